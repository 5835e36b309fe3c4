package trial

import (
	"context"
	"iter"
	"maps"
	"slices"
	"time"

	"findapath/internal/grading/check"
	"findapath/internal/grading/diagnosis"
	"findapath/internal/grading/referee"
	"findapath/internal/grading/shrink"
	"findapath/internal/grading/testset"
	"findapath/model"
)

// Shrinking has time for about runsInBudget of the program's usual runs, within these bounds.
const (
	leastBudget  = 2 * time.Second
	mostBudget   = 10 * time.Second
	runsInBudget = 100
)

// shrink returns a result that was really seen, with the whole of its time, on a maze that is no larger.
func (s *session) shrink(ctx context.Context, failure Result) (Result, error) {
	if s.options.OnlyExtra {
		return failure, nil
	}
	usual := s.usualTime()
	deadline := time.Now().Add(min(max(runsInBudget*usual, leastBudget), mostBudget))
	// A run that takes ten times as long as usual is taken for endless. That is put to the test at the end.
	quickLimit := min(max(10*usual, 100*time.Millisecond), s.timeLimit())

	var err error
	isTried := map[string]bool{}
	smallest := shrink.Smallest(failure.Maze, s.assignment.Rules(), func(mazes iter.Seq[*model.Maze]) *model.Maze {
		if err != nil {
			return nil
		}
		var found *model.Maze
		cases := casesUntil(deadline, "smallest", without(maps.Clone(isTried), mazes))
		err = s.runEach(ctx, s.legible(ctx, cases), quickLimit, func(r Result) bool {
			isTried[testset.Key(r.Maze)] = true
			if r.failsLike(failure) {
				found = r.Maze
			}
			return found == nil && time.Now().Before(deadline)
		})
		return found
	})
	if err != nil || smallest == failure.Maze {
		return failure, err
	}

	confirmed, err := s.runAlone(ctx, Case{Name: "smallest", Maze: smallest})
	if err != nil || !confirmed.failsLike(failure) {
		return failure, err
	}
	return confirmed, nil
}

func without(keys map[string]bool, mazes iter.Seq[*model.Maze]) iter.Seq[*model.Maze] {
	return func(yield func(*model.Maze) bool) {
		for m := range mazes {
			if !keys[testset.Key(m)] && !yield(m) {
				return
			}
		}
	}
}

// usualTime is the middle time of the runs that ended by themselves, or 0.
func (s *session) usualTime() time.Duration {
	if len(s.runTimes) == 0 {
		return 0
	}
	slices.Sort(s.runTimes)
	return s.runTimes[len(s.runTimes)/2]
}

// observe keeps what naming the bug will need of a result.
func (s *session) observe(ctx context.Context, r Result) {
	const mostPasses = 2000 // a long hunt needs no more memory than a short one
	key := testset.Key(r.Maze)
	if s.isObserved[key] || r.Verdict == Correct && len(s.isObserved) >= mostPasses {
		return
	}
	s.isObserved[key] = true
	if !r.isEndless() {
		s.runTimes = append(s.runTimes, r.took)
	}
	// A right program has no bug to name, so its answers are not read again unless they are too large to keep.
	const mostKeptBytes = 4 << 10
	if r.Verdict == Correct && len(r.Output.Text)+len(r.Stderr)+len(r.Input.Text) <= mostKeptBytes {
		s.unread = append(s.unread, r)
	} else {
		s.observations = append(s.observations, s.observationOf(ctx, r))
	}
}

func (s *session) nameBug(ctx context.Context) diagnosis.Bug {
	for _, r := range s.unread {
		s.observations = append(s.observations, s.observationOf(ctx, r))
	}
	return diagnosis.Name(ctx, s.assignment, s.observations)
}

func (s *session) observationOf(ctx context.Context, r Result) diagnosis.Observation {
	o := diagnosis.Observation{Maze: r.Maze, IsFailure: r.Verdict != Correct}
	switch {
	case r.isEndless():
		o.Behaviour = diagnosis.NeverEnds
	case r.Verdict == Crashed:
		o.Behaviour = diagnosis.Crashes
	case r.Verdict == Unreadable:
		o.Behaviour = diagnosis.GivesNoAnswer
	case r.Report.Mistake == referee.FalseNoPath || r.Verdict == Correct && !testset.HasPath(r.Maze):
		o.Behaviour = diagnosis.SaysNoPath
	default:
		reading, _ := check.Preview(ctx, r.Maze, r.Output, CheckOptions(s.assignment)) // the caller sees a cancel
		o.Cells = reading.Cells
		if reading.SaysNoPath { // the verdict was on its log
			o.Behaviour = diagnosis.SaysNoPath
		}
	}
	return o
}
