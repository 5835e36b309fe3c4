package check

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"findapath/internal/grading/convention"
	"findapath/internal/grading/referee"
	"findapath/internal/grading/transcript"
	"findapath/internal/text/phrase"
	"findapath/model"
)

// The judge and the referee write every cell as model.Cell does.
var writtenCell = regexp.MustCompile(`\((-?\d+),(-?\d+)\)`)

var (
	columnFirstTerms = strings.NewReplacer(
		"gives the column before the row", "gives y before x", "Print the row first.", "Print x, the column, first.")
	fromZeroTerms = strings.NewReplacer("counts rows and columns from 0", "counts rows and columns from -1")
	sentenceStart = strings.NewReplacer(". cell ", ". Cell ")
)

// inCourseTerms is the one place where the judge's messages are put as the course counts its cells.
func inCourseTerms(message string, m *model.Maze, course convention.Convention) string {
	message = writtenCell.ReplaceAllStringFunc(message, func(written string) string {
		numbers := writtenCell.FindStringSubmatch(written)
		row, _ := strconv.Atoi(numbers[1])
		col, _ := strconv.Atoi(numbers[2])
		return course.CellName(m, model.Cell{Row: row, Col: col})
	})
	if course.Axes == convention.XY {
		message = columnFirstTerms.Replace(message)
	}
	if course.Base == convention.FromZero {
		message = fromZeroTerms.Replace(message)
	}
	return phrase.Capital(sentenceStart.Replace(message))
}

// explain adds what the reader knows and the judge does not.
func (r *Report) explain(reading transcript.Reading) {
	failure := reading.Failure
	switch {
	case reading.IsNotText:
		r.Message = reading.Obstacle
	case r.Verdict != Unreadable && failure.Line > 0 && !failure.IsUsage():
		r.Message += fmt.Sprintf(" Line %d also shows that %s", failure.Line, failure)
	case r.Verdict != Unreadable:
		return
	case failure.Line > 0:
		r.Message += fmt.Sprintf(" %sLine %d shows that %s", r.contents(reading), failure.Line, failure)
	case reading.Obstacle != "":
		r.Message = strings.TrimSpace(r.Message + " " + r.contents(reading) + reading.Obstacle)
	case reading.Claim.IsAmbiguous && reading.Claim.IsPathUnnamed:
		r.Message += " " + r.contents(reading) + transcript.AdviceOnDebugging
	case r.contents(reading) != "" || reading.Claim.HasAnswer():
		r.Message = strings.TrimSpace(r.Message + " " + r.contents(reading))
	default:
		r.Message += " " + reading.Lack() + " " + reading.Ending
	}
	r.Message = strings.TrimSpace(r.Message)
}

// contents is a sentence and a space on what the output has, or nothing.
func (r *Report) contents(reading transcript.Reading) string {
	parts := reading.Contents()
	if r.AboutLog != "" {
		parts = slices.Insert(parts, 0, r.AboutLog)
	}
	if len(parts) == 0 {
		return ""
	}
	return "It has " + phrase.List(parts, "and") + ". "
}

// noteOtherMaze says first if the output seems to be for another maze. If that is sure enough, there is no verdict.
func (r *Report) noteOtherMaze(m *model.Maze, reading transcript.Reading, options Options) {
	header := reading.Header
	name := nameOfMazeWith(header, options.OtherMazes)
	isProvedByPath := r.Verdict == Correct && (reading.Claim.HasPath() || reading.Claim.Drawing != nil)
	fitsOnlyOther := name != "" && !header.IsExactly(m) && r.Verdict != Correct && !r.isMiscounted()
	if isProvedByPath || header.Fits(m) && !fitsOnlyOther {
		return
	}

	r.MayBeOtherMaze = true
	own := transcript.HeaderOf(m, header)
	note := fmt.Sprintf("The output may be for another maze: it gives %s, and this maze has %s.",
		describeHeader(header, m, options.Convention), describeHeader(own, m, options.Convention))
	if name != "" {
		note += fmt.Sprintf(" It fits the maze %s.", Printable(name))
	}
	// A start or an end alone may be the program's own mistake in reading the file.
	if name == "" && header.FitsSize(m) {
		r.Message = note + " If it is for this one: " + r.Message
		return
	}
	r.Withdraw(note + " Run the program on this maze, and check that output.")
}

func (r *Report) isMiscounted() bool {
	return r.Mistake == referee.ZeroBased || r.Mistake == referee.SwappedAxes
}

func nameOfMazeWith(header transcript.Header, mazes map[string]*model.Maze) string {
	if header == (transcript.Header{}) {
		return ""
	}
	for _, name := range slices.Sorted(maps.Keys(mazes)) {
		if header.IsExactly(mazes[name]) {
			return name
		}
	}
	return ""
}

func describeHeader(header transcript.Header, m *model.Maze, course convention.Convention) string {
	course.Form = convention.Cells // a cell's number means nothing without the maze's width
	var parts []string
	if header.Size != nil {
		parts = append(parts, fmt.Sprintf("the size %d×%d", header.Size.Row, header.Size.Col))
	}
	if header.Start != nil {
		parts = append(parts, "the start "+course.CellName(m, *header.Start))
	}
	if header.End != nil {
		parts = append(parts, "the end "+course.CellName(m, *header.End))
	}
	return phrase.List(parts, "and")
}

// adviceOnFlags says what to state for the output to be read, or to excuse how it counts.
// The window shows it too, so it is in plain words, with each flag as an aside.
func (r *Report) adviceOnFlags(stated convention.Convention, reading transcript.Reading) string {
	const mostNamed = 3
	miscount := cmp.Or(r.Mistake, r.Miscount)
	isUnexplained := r.Verdict == Unreadable && reading.MayBeInOtherForm() && !r.MayBeOtherMaze
	switch {
	case miscount == referee.ZeroBased && stated.Base == "":
		return "If the course counts from 0, state that (in mazecli, --base 0)."
	case miscount == referee.SwappedAxes && stated.Axes == "":
		return "If the course gives x and then y, state that (in mazecli, --axes xy)."
	case r.MayMeanNoPath:
		return "If it is, state its words for no path (in mazecli, --no-path)."
	case len(r.Suggestions) == 0 && isUnexplained && stated.Form == "":
		return "If it answers in another form, state that, and any words for no path " +
			"(in mazecli, --answer and --no-path)."
	case len(r.Suggestions) == 0:
		return ""
	}
	var ways []string
	for _, suggestion := range r.Suggestions[:min(len(r.Suggestions), mostNamed)] {
		flags := suggestion.Convention.Flags()
		if flags == "" {
			flags = "--answer cells"
		}
		ways = append(ways, suggestion.Label+" (in mazecli, "+flags+")")
	}
	return "Ways to read it: " + strings.Join(ways, "; or: ") + "."
}
