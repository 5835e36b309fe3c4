package scoring

import (
	"context"
	"slices"
	"strings"

	"findapath/internal/grading/assignment"
	"findapath/internal/grading/check"
	"findapath/internal/grading/convention"
	"findapath/internal/grading/referee"
	"findapath/internal/grading/testset"
	"findapath/internal/grading/trial"
	"findapath/model"
)

// recount is a slip that one output cannot prove, as a length that is 1 too many may be a bug or a way of counting.
// It is taken for a slip only if it explains most of a program's answers.
type recount struct {
	mistake  string
	headline string
	fits     func(context.Context, trial.Result) bool // whether an answer is right once the slip is allowed for

	fitting []int // the questions that it fits
}

type recounts []*recount

// The names of the slips that the judge has none for.
const (
	otherBase    = "other-base"
	otherCount   = "other-count"
	printedTwice = "printed-twice"
)

func newRecounts(a assignment.Assignment) recounts {
	stated := trial.CheckOptions(a)
	course := stated.Convention
	other := stated
	switch course.AnswerForm() {
	case convention.Length:
		other.Convention.Counts = convention.CountsCells
		headline := "Your length counts cells, and not moves"
		if course.Counts == convention.CountsCells {
			other.Convention.Counts = convention.CountsMoves
			headline = "Your length counts moves, and not cells"
		}
		return recounts{{mistake: otherCount, headline: headline, fits: isRightWith(other)}}
	case convention.Cells, convention.Numbers:
		other.Convention.Base = convention.FromZero
		mistake := string(referee.ZeroBased)
		headline := "Your path " + check.CountedFromZero
		if course.Base == convention.FromZero {
			other.Convention.Base = convention.FromOne
			mistake = otherBase
			headline = "Your path is counted from 1, and not from 0"
		}
		return recounts{{mistake: mistake, headline: headline, fits: isRightWith(other)}}
	case convention.Directions:
		const mistake = string(referee.Reversed)
		return recounts{
			{mistake: mistake, headline: "Your moves are printed last first", fits: isRightBackwards(stated, 1)},
			{mistake: mistake, headline: "Your moves go from the end to the start", fits: isRightBackwards(stated, -1)},
		}
	default:
		return nil
	}
}

func isRightWith(options check.Options) func(context.Context, trial.Result) bool {
	return func(ctx context.Context, r trial.Result) bool {
		report, err := check.Check(ctx, r.Maze, r.Output, options)
		return err == nil && (report.Verdict == check.Correct || report.IsAnswerSound)
	}
}

// isRightBackwards takes the moves last first. If the sign is -1, it also turns each one round.
func isRightBackwards(stated check.Options, sign int) func(context.Context, trial.Result) bool {
	return func(ctx context.Context, r trial.Result) bool {
		reading, _ := check.Preview(ctx, r.Maze, r.Output, stated) // the caller sees a cancel
		cells := reading.Cells
		here := r.Maze.Start()
		var path strings.Builder
		path.WriteString("Path: " + here.String())
		for i := len(cells) - 1; i > 0; i-- {
			here = model.Cell{
				Row: here.Row + sign*(cells[i].Row-cells[i-1].Row),
				Col: here.Col + sign*(cells[i].Col-cells[i-1].Col),
			}
			path.WriteString(" " + here.String())
		}
		asCells := check.Options{Algorithm: stated.Algorithm, Order: stated.Order}
		report, err := check.Check(ctx, r.Maze, check.Output{Text: path.String()}, asCells)
		return reading.HasAnswer && err == nil && report.Verdict == check.Correct
	}
}

func (all recounts) take(ctx context.Context, r trial.Result, question int) {
	isUnexplained := r.Verdict == trial.Unreadable || r.Verdict == trial.Wrong && !r.IsSlip()
	if !isUnexplained || !testset.HasPath(r.Maze) {
		return
	}
	for _, one := range all {
		if one.fits(ctx, r) {
			one.fitting = append(one.fitting, question)
		}
	}
}

// best returns the slip that explains the most, or nil unless that is three quarters of the failures with a path.
func (all recounts) best(scheme Scheme, answers []Answer) *recount {
	if len(all) == 0 {
		return nil
	}
	best := slices.MaxFunc(all, func(a, b *recount) int { return len(a.fitting) - len(b.fitting) })
	withPath := scheme.count(answers, func(q Question, _ Answer) bool { return q.HasPath })
	solved := scheme.count(answers, isSolved)
	failed := withPath - solved
	const leastFitting = 3
	if len(best.fitting) < leastFitting || 4*len(best.fitting) < 3*failed {
		return nil
	}
	return best
}

// excuse makes slips of the answers that it fits, and returns how many of them had been unreadable.
func (r *recount) excuse(answers []Answer) int {
	unreadable := 0
	for _, question := range r.fitting {
		if answers[question].Verdict == trial.Unreadable {
			unreadable++
		}
		r.explain(&answers[question])
	}
	return unreadable
}

func (r *recount) explain(answer *Answer) {
	answer.Verdict = trial.Wrong
	answer.Mistake = r.mistake
	answer.Headline = r.headline
	answer.Message = r.headline + ". Apart from that, the answer is right."
	answer.IsSlip = true
}
