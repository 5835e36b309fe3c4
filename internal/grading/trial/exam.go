package trial

import (
	"context"
	"slices"

	"findapath/internal/grading/assignment"
	"findapath/internal/grading/check"
	"findapath/internal/grading/testset"
)

// Exam is the mazes of a trial that counts for marks. Many trials may share one, at the same time.
//
// Nothing that is counted in such a trial depends on the machine's speed or its number of cores. The mazes are run
// one after another, the hunt is a list, and a program that hangs on some mazes is still given the others.
// Only the results that are reported have their output: those in the summary do not, but for Worst and Smallest.
type Exam struct {
	testset.Set
	Hunt []Case
}

// NewExam makes an assignment's mazes. Its own are looked for from a folder.
func NewExam(ctx context.Context, a assignment.Assignment, folder string) (*Exam, error) {
	if err := CheckOptions(a).Validate(); err != nil {
		return nil, err
	}
	set, err := mazesFor(ctx, a, Options{AssignmentFolder: folder})
	if err != nil {
		return nil, err
	}
	hunt := slices.DeleteFunc(testset.Hunt(a), func(c Case) bool { return !isLegible(ctx, a, c.Maze) })
	return &Exam{Set: set, Hunt: hunt}, ctx.Err()
}

// hopelessRuns is how many runs from the first must all be stopped, for the rest of an exam not to be run.
const hopelessRuns = 6

// sit is findFailure for an exam.
func (s *session) sit(ctx context.Context, cases []Case, summary *Summary) (*Result, error) {
	err := s.sitFixed(ctx, cases, summary)
	if err == nil && summary.Worst == nil {
		summary.Worst, err = s.huntIn(ctx, slices.Values(s.options.Exam.Hunt), summary)
	}
	if err != nil || summary.Worst == nil {
		return nil, err
	}
	again, err := s.runAlone(ctx, summary.Worst.Case)
	summary.IsUnsteady = again.Verdict == Correct
	return summary.Worst, err
}

// sitFixed fills in the summary's results, and the worst of them.
func (s *session) sitFixed(ctx context.Context, cases []Case, summary *Summary) error {
	hasEverEnded := false
	err := s.runEach(ctx, slices.Values(cases), s.timeLimit(), func(r Result) bool {
		s.report(r)
		summary.Results = append(summary.Results, r.withoutOutput())
		if r.Verdict != Correct && (summary.Worst == nil || r.rank() < summary.Worst.rank()) {
			summary.Worst = &r
		}
		hasEverEnded = hasEverEnded || !r.isEndless()
		return hasEverEnded || len(summary.Results) < hopelessRuns
	})
	if err != nil {
		return err
	}
	for _, c := range cases[len(summary.Results):] {
		r := skipped(c, TimedOut, "The program had to be stopped on each of the first six mazes.")
		summary.Results = append(summary.Results, r)
		s.report(r)
	}
	return nil
}

// withoutOutput lets go of what may be megabytes.
func (r Result) withoutOutput() Result {
	r.Output = check.Output{}
	r.Stderr = ""
	return r
}

// rank is least for the failure that a student most needs to see, and may.
func (r Result) rank() int {
	const wrong, unreadable, slip, tooShortToRead, hidden = 0, 1, 2, 3, 4
	rank := wrong
	switch {
	case r.Verdict == Unreadable && testset.HasShortPath(r.Maze):
		rank = tooShortToRead
	case r.Verdict == Unreadable:
		rank = unreadable
	case r.IsSlip():
		rank = slip
	}
	if r.Kind == testset.HiddenMaze {
		rank += hidden
	}
	return rank
}
