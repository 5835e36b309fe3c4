package check

import (
	"context"
	"regexp"
	"strconv"
	"strings"

	"findapath/internal/grading/convention"
	"findapath/internal/grading/judge"
	"findapath/internal/grading/referee"
	"findapath/model"
)

// headlines word each mistake for the student who made it. They go on from "Your path" or "Your search".
var headlines = map[referee.Mistake]string{
	referee.Reversed:        "is printed backwards",
	referee.ZeroBased:       CountedFromZero,
	referee.SwappedAxes:     "has its rows and columns swapped",
	referee.MissingStart:    "leaves out the start",
	referee.MissingEnd:      "leaves out the end",
	referee.PastEnd:         "goes on past the end",
	referee.Jump:            "jumps to a cell that is not a neighbour",
	referee.Diagonal:        "makes a diagonal move",
	referee.ThroughWall:     "goes through a wall",
	referee.Outside:         "leaves the maze",
	referee.Revisit:         "goes to the same cell twice",
	referee.DeadEndsKept:    "still has dead ends in it",
	referee.NotShortest:     "is not the shortest",
	referee.EarlyPop:        "pops a cell too soon",
	referee.OutOfTurn:       "takes a cell out of turn",
	referee.WrongOrder:      "tries the neighbours in another order",
	referee.WrongStart:      "does not begin at the start",
	referee.StopsShort:      "stops before it reaches the end",
	referee.MissedNeighbour: "misses a neighbour",
}

// ForStudent is the verdict as a sentence.
func (r *Report) ForStudent() string {
	switch {
	case r.Verdict == Correct:
		return "Your answer is right"
	case r.FailureLine > 0:
		return "Your program failed before it gave an answer"
	case r.Verdict == Unreadable && len(r.Suggestions) > 0:
		return "How does your program give its answer?"
	case r.Verdict == Unreadable:
		return "Your answer could not be read"
	case r.Mistake == referee.FalseNoPath:
		return "Your program misses a path that is there"
	case r.Mistake == judge.FalsePath:
		return "Your program finds a path where there is none"
	case r.Mistake == judge.WrongLength:
		return "Your path's length is wrong"
	case r.IsOtherSearch:
		return "Your search is not the one that was asked for"
	case r.IsRefusedStyle:
		return "Your search is not the lecture's"
	case r.IsRepeat:
		return "Your path has its start or end printed twice"
	case r.IsLogAtFault:
		return "Your search " + r.aboutMistake()
	}
	return "Your path " + r.aboutMistake()
}

// CountedFromZero is the one wording of that mistake, however it is found. It goes on from "Your path".
const CountedFromZero = "is counted from 0, and not from 1"

func (r *Report) aboutMistake() string {
	if r.Mistake == referee.ZeroBased && r.base == convention.FromZero {
		return "is counted from -1, and not from 0"
	}
	return headlines[r.Mistake]
}

// separateAdvice fills in Evidence. A verdict that has been withdrawn keeps no advice.
func (r *Report) separateAdvice(m *model.Maze, course convention.Convention) {
	r.Advice = inCourseTerms(r.Advice, m, course)
	before, after, hasAdvice := strings.Cut(r.Message, " "+r.Advice)
	if r.Advice == "" || !hasAdvice {
		r.Advice = ""
		r.Evidence = r.Message
		return
	}
	r.Evidence = before + after
}

// otherCountings offers the way of counting that a wrong path seems to use, in case that is the course's.
func (r *Report) otherCountings(ctx context.Context, m *model.Maze, output Output, options Options) []Suggestion {
	var label string
	course := &options.Convention
	switch {
	case r.Mistake == referee.ZeroBased && course.Base != convention.FromZero:
		label = "My course counts from 0"
		course.Base = convention.FromZero
	case r.Mistake == referee.SwappedAxes && course.Axes != convention.XY:
		label = "My course gives x, then y"
		course.Axes = convention.XY
	default:
		return nil
	}
	preview, _ := Preview(ctx, m, output, options) // Check reports a cancelled context
	return []Suggestion{{Label: label, Convention: *course, Preview: preview.Description}}
}

// InCourseTerms puts a sentence about the maze as the course counts its cells.
func InCourseTerms(sentence string, m *model.Maze, course convention.Convention) string {
	return inCourseTerms(sentence, m, course)
}

// Span is the bytes of a line from one up to another. The zero Span has none.
type Span struct{ From, To int }

var printedNumber = regexp.MustCompile(`-?\d+`)

// FindWrongCell finds the cell at fault in the line that the verdict names. It serves only to light that cell.
func (r *Report) FindWrongCell(line string, m *model.Maze, course convention.Convention) Span {
	numbers := printedNumber.FindAllStringIndex(line, -1)
	valueOf := func(i int) int {
		value, _ := strconv.Atoi(line[numbers[i][0]:numbers[i][1]])
		return value
	}
	var found []Span
	switch course.AnswerForm() {
	case convention.Numbers:
		for i, number := range numbers {
			if course.CellNumbered(m, valueOf(i)) == r.Wrong {
				found = append(found, Span{From: number[0], To: number[1]})
			}
		}
	case convention.Cells:
		// If there is an odd number of them, the first is a count or a step's number.
		for i := len(numbers) % 2; i+1 < len(numbers); i += 2 {
			if course.CellAt(valueOf(i), valueOf(i+1)) == r.Wrong {
				found = append(found, withBrackets(line, Span{From: numbers[i][0], To: numbers[i+1][1]}))
			}
		}
	default:
	}
	switch {
	case len(found) == 0:
		return Span{}
	case len(found) > 1 && (r.Mistake == referee.Revisit || r.Mistake == referee.DeadEndsKept):
		return found[1]
	}
	return found[0]
}

func withBrackets(line string, span Span) Span {
	if span.From == 0 || span.To == len(line) {
		return span
	}
	if ends := line[span.From-1:span.From] + line[span.To:span.To+1]; ends == "()" || ends == "[]" {
		return Span{From: span.From - 1, To: span.To + 1}
	}
	return span
}
