package lesson

import (
	"strings"
	"testing"

	"findapath/algo"
	"findapath/internal/search/replay"
	"findapath/internal/testkit/mazetest"
	"findapath/model"
)

func TestSentencesGiveTheReason(t *testing.T) {
	maze := mazetest.Draw("s.e", ".#.")
	for _, c := range []struct {
		algorithm algo.Algorithm
		step      int
		want      string
	}{
		{algo.DFS, 2, "(2,1) is unvisited, so (2,1) is pushed."},
		{algo.DFS, 3, "(2,1) has no open, unvisited neighbour, so it is popped."},
		{algo.DFS, 4, "(2,1) is visited and (1,2) is unvisited, so (1,2) is pushed."},
		{algo.DFS, 5, "(2,2) is blocked and (1,3) is unvisited, so (1,3) is pushed."},
		{algo.DFS, 7, "(1,3) is on top, so it moves to the second stack, which reverses the order."},
		{algo.DFS, 12, "The end is printed last, so the path is complete: 2 moves, 4 cells visited."},
		{algo.BFS, 5, "(2,1) is in front and is not the end, so it is removed; it has no unvisited neighbour to add."},
		{algo.BFS, 10, "(1,3) was first accessed from (1,2), so (1,2) comes before it in the path."},
		{algo.AStar, 3, "(2,1) is a new neighbour of (1,1), so it is added with f = 1 + 3 = 4."},
	} {
		run, _ := replay.Record(t.Context(), maze, algo.Options{Algorithm: c.algorithm}, nil)
		if got := Sentence(run, c.step); got != c.want {
			t.Errorf("%s step %d: %s", c.algorithm, c.step, got)
		}
	}
}

func TestEveryBeatLightsALineAndNamesRealCells(t *testing.T) {
	for seed := range 180 {
		r := mazetest.Seeded(seed)
		run, _ := replay.Record(t.Context(), mazetest.Decorate(r, mazetest.Random(r, 7)), mazetest.AnyOptions(r, algo.Algorithms()[seed%6]), nil)
		for step := 1; step <= run.Len(); step++ {
			for _, beat := range Beats(run, step) {
				if beat.Line < 0 || beat.Line >= len(beat.Listing.Lines) || !strings.HasSuffix(beat.Sentence, ".") || strings.Contains(beat.Sentence, "(0,") {
					t.Fatalf("seed %d step %d: %+v", seed, step, beat)
				}
			}
		}
	}
}

func TestDescribeGivesACellsRecord(t *testing.T) {
	maze := mazetest.Draw("sce", ".#.")
	run, _ := replay.Record(t.Context(), maze, algo.Options{Algorithm: algo.BFS}, nil)
	if got := Describe(maze, run.At(4), model.Cell{Row: 1, Col: 2}); got != "(1,2) coin, in the queue, visit 3, from (1,1), distance 1" {
		t.Error(got)
	}
	if got := Describe(maze, replay.Moment{}, model.Cell{Row: 2, Col: 2}); got != "(2,2) wall" {
		t.Error(got)
	}
}

func TestCaveats(t *testing.T) {
	for _, c := range []struct {
		options algo.Options
		costs   bool
		want    string
	}{
		{algo.Options{Algorithm: algo.BFS}, true, "ignores costs"},
		{algo.Options{Algorithm: algo.BFS}, false, ""},
		{algo.Options{Algorithm: algo.AStar, Diagonal: true, Heuristic: algo.Manhattan}, false, "may miss"},
		{algo.Options{Algorithm: algo.AStar, Diagonal: true, Heuristic: algo.Octile}, true, ""},
	} {
		if got := Caveat(c.options, c.costs); !strings.Contains(got, c.want) || (got == "") != (c.want == "") {
			t.Errorf("%+v: %q", c.options, got)
		}
	}
}
