package shrink

import (
	"iter"
	"testing"

	"findapath/internal/grading/assignment"
	"findapath/internal/grading/testset"
	"findapath/internal/testkit/mazetest"
	"findapath/model"
)

func smallestThat(t *testing.T, fails func(*model.Maze) bool, tests assignment.Tests) *model.Maze {
	t.Helper()
	rules := assignment.Assignment{Tests: tests}.Rules()
	firstFailing := func(mazes iter.Seq[*model.Maze]) *model.Maze {
		for m := range mazes {
			if err := rules.Check(m); err != nil {
				t.Fatal(mazetest.Text(m), err)
			}
			if fails(m) {
				return m
			}
		}
		return nil
	}
	return Smallest(firstFailing(testset.Larger(rules, tests.Seed)), rules, firstFailing)
}

func TestABugPastColumnNineShrinksToOneRow(t *testing.T) {
	for seed := range uint64(20) {
		m := smallestThat(t, func(m *model.Maze) bool { return m.End().Col > 9 }, assignment.Tests{Seed: seed})
		if got := mazetest.Text(m); got != "s........e" {
			t.Errorf("seed %d: %s", seed, got)
		}
	}
}

func TestTheSmallestFailsAndObeysTheRules(t *testing.T) {
	fails := func(m *model.Maze) bool { return m.Rows() >= 6 && !testset.HasPath(m) }
	for seed := range uint64(24) {
		m := smallestThat(t, fails, assignment.Tests{
			Seed:   seed,
			Square: seed%2 == 0,
			Border: seed%4 < 2,
			Ends:   []assignment.Ends{assignment.Anywhere, assignment.Corners, assignment.Gaps}[seed%3],
		})
		if !fails(m) || m.Rows() > 7 {
			t.Errorf("seed %d: %s", seed, mazetest.Text(m))
		}
	}
}
