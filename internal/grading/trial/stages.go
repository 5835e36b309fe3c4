package trial

import (
	"context"
	"iter"
	"slices"
	"strings"
	"time"

	"findapath/internal/grading/assignment"
	"findapath/internal/grading/convention"
	"findapath/internal/grading/testset"
	"findapath/model"
)

const mostTimeOuts = 3

// try goes through the stages, and fills in the summary.
func (s *session) try(ctx context.Context, cases []Case, summary *Summary) error {
	find := s.findFailure
	if s.options.Exam != nil {
		find = s.sit
	}
	failure, err := find(ctx, cases, summary)
	if err != nil {
		return err
	}
	if failure == nil {
		summary.describe(nil)
		summary.addCaution(s.lateCrash(ctx, summary.Results))
		return ctx.Err()
	}

	smallest, err := s.shrink(ctx, *failure)
	if err != nil {
		return err
	}
	s.locateCrash(ctx, &smallest)
	smallest.Stage = Smallest
	s.report(smallest)
	summary.Smallest = &smallest
	summary.Bug = s.nameBug(ctx)
	summary.describe(&smallest)
	summary.MayLackInput = s.mayLackInput(summary.Results)
	if summary.MayLackInput {
		summary.addCaution(aboutInput(s.assignment))
	}
	return ctx.Err()
}

// findFailure goes through the stages up to the shrinking, and returns the failure to shrink, if there is one.
func (s *session) findFailure(ctx context.Context, cases []Case, summary *Summary) (*Result, error) {
	failure, err := s.tryLast(ctx)
	if err != nil {
		return nil, err
	}
	summary.Results, err = s.tryFixed(ctx, cases)
	if err != nil {
		return nil, err
	}
	for i, r := range summary.Results {
		if r.Verdict != Correct && !r.IsSkipped && (failure == nil || r.rank() < failure.rank()) {
			failure = &summary.Results[i]
		}
	}
	if failure == nil && !s.options.OnlyExtra {
		return s.hunt(ctx, summary)
	}
	return failure, nil
}

// tryLast returns the result of the last trial's smallest failure, if that still fails.
func (s *session) tryLast(ctx context.Context) (*Result, error) {
	last := s.options.Last
	if last == nil || s.options.OnlyExtra || !s.assignment.Rules().Allows(last) {
		return nil, nil
	}
	result, err := s.runAlone(ctx, Case{Name: "last-smallest", Maze: last})
	if err != nil {
		return nil, err
	}
	result.Stage = Last
	s.observe(ctx, result)
	s.report(result)
	if result.Verdict == Correct {
		return nil, nil
	}
	return &result, nil
}

func (s *session) tryFixed(ctx context.Context, cases []Case) ([]Result, error) {
	var results []Result
	timeOuts := 0
	err := s.runEach(ctx, slices.Values(cases), s.timeLimit(), func(r Result) bool {
		results = append(results, r)
		s.report(r)
		if r.isEndless() {
			timeOuts++
		}
		return timeOuts < mostTimeOuts
	})
	if err != nil {
		return nil, err
	}
	for _, c := range cases[len(results):] {
		r := skipped(c, results[len(results)-1].Verdict, "The program had to be stopped on three mazes before this.")
		results = append(results, r)
		s.report(r)
	}
	return results, nil
}

// hunt looks for a failure in every tiny maze, and then in larger ones. A slow program may not finish the tiny ones,
// as they have only half of the time.
func (s *session) hunt(ctx context.Context, summary *Summary) (*Result, error) {
	rules := s.assignment.Rules()
	began := time.Now()
	tiny := casesUntil(began.Add(s.options.Hunt/2), "hunt", testset.Tiny(rules, testset.TinyCells))
	larger := casesUntil(began.Add(s.options.Hunt), "hunt", testset.Larger(rules, s.assignment.Tests.Seed))
	for _, cases := range []iter.Seq[Case]{tiny, larger} {
		failure, err := s.huntIn(ctx, s.legible(ctx, cases), summary)
		if failure != nil || err != nil {
			return failure, err
		}
	}
	return nil, nil
}

// huntIn returns the first failure among some mazes, if there is one.
func (s *session) huntIn(ctx context.Context, cases iter.Seq[Case], summary *Summary) (*Result, error) {
	var failure *Result
	err := s.runEach(ctx, cases, s.timeLimit(), func(r Result) bool {
		summary.Hunted++
		if r.Verdict != Correct && !s.isOurDoubt(r) {
			failure = &r
		}
		return failure == nil
	})
	if failure == nil || err != nil {
		return nil, err
	}
	failure.Stage = Hunt
	s.report(*failure)
	return failure, nil
}

// isOurDoubt reports whether an answer may be unreadable by no fault of the program: a picture of a few cells is
// hard to know for one, and a depth-first length cannot always be checked.
func (s *session) isOurDoubt(r Result) bool {
	form := s.assignment.Answer.Form
	openCells := r.Maze.Rows()*r.Maze.Cols() - len(assignment.Walls(r.Maze))
	isHardToRead := form == convention.Length || form == convention.Drawing && openCells <= testset.TinyCells
	return r.Verdict == Unreadable && isHardToRead && strings.TrimSpace(r.Output.Text) != ""
}

func casesUntil(deadline time.Time, name string, mazes iter.Seq[*model.Maze]) iter.Seq[Case] {
	return func(yield func(Case) bool) {
		for m := range mazes {
			if !time.Now().Before(deadline) || !yield(Case{Name: name, Maze: m}) {
				return
			}
		}
	}
}
