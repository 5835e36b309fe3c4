package lesson

import (
	"slices"
	"strings"
	"testing"

	"findapath/algo"
	"findapath/internal/search/replay"
	"findapath/internal/testkit/mazetest"
	"findapath/model"
)

func recorded(t *testing.T, maze *model.Maze, options algo.Options) *replay.Run {
	t.Helper()
	run, err := replay.Record(t.Context(), maze, options, nil)
	if err != nil {
		t.Fatal(err)
	}
	return run
}

func TestSentencesGiveTheReason(t *testing.T) {
	maze := mazetest.Draw("s.e", ".#.")
	examples := []struct {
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
		{algo.PushAll, 4, "(1,2) is unvisited, so it is pushed, marked, and recorded as first accessed from (1,1)."},
		{algo.AStar, 3, "(2,1) is a new neighbour of (1,1), so it is added with f = 1 + 3 = 4."},
	}
	for _, example := range examples {
		run := recorded(t, maze, algo.Options{Algorithm: example.algorithm})
		got := Sentence(run, example.step)
		if got != example.want {
			t.Errorf("%s step %d: %s", example.algorithm, example.step, got)
		}
	}
}

func isSound(beat Beat) bool {
	lightsALine := beat.Line >= 0 && beat.Line < len(beat.Listing.Lines)
	namesNoCell := strings.Contains(beat.Sentence, "(0,")
	hasABlank := strings.Contains(beat.Sentence, "$")
	return lightsALine && strings.HasSuffix(beat.Sentence, ".") && !namesNoCell && !hasABlank
}

func TestEveryBeatLightsALineAndNamesRealCells(t *testing.T) {
	algorithms := algo.Algorithms()
	for seed := range 180 {
		random := mazetest.Seeded(seed)
		maze := mazetest.Decorate(random, mazetest.Random(random, 7))
		run := recorded(t, maze, mazetest.AnyOptions(random, algorithms[seed%len(algorithms)]))
		for step := 1; step <= run.Len(); step++ {
			beats := Beats(run, step)
			if len(beats) == 0 {
				t.Fatalf("seed %d step %d: nothing is said", seed, step)
			}
			for _, beat := range beats {
				if !isSound(beat) {
					t.Fatalf("seed %d step %d: %+v", seed, step, beat)
				}
			}
		}
	}
}

func TestDescribeGivesACellsRecord(t *testing.T) {
	maze := mazetest.Draw("sce", ".#.")
	run := recorded(t, maze, algo.Options{Algorithm: algo.BFS})
	coin := Describe(maze, run.At(4), model.Cell{Row: 1, Col: 2})
	if coin != "(1,2) coin, in the queue, visit 3, from (1,1), distance 1" {
		t.Error(coin)
	}
	wall := Describe(maze, replay.Moment{}, model.Cell{Row: 2, Col: 2})
	if wall != "(2,2) wall" {
		t.Error(wall)
	}
}

func TestCaveats(t *testing.T) {
	examples := []struct {
		options  algo.Options
		hasCosts bool
		want     string
	}{
		{algo.Options{Algorithm: algo.BFS}, true, "ignores costs"},
		{algo.Options{Algorithm: algo.BFS}, false, ""},
		{algo.Options{Algorithm: algo.AStar, Diagonal: true, Heuristic: algo.Manhattan}, false, "may miss"},
		{algo.Options{Algorithm: algo.AStar, Diagonal: true, Heuristic: algo.Octile}, true, ""},
	}
	for _, example := range examples {
		got := Caveat(example.options, example.hasCosts)
		isUnwanted := example.want == "" && got != ""
		if isUnwanted || !strings.Contains(got, example.want) {
			t.Errorf("%+v: %q", example.options, got)
		}
	}
}

func TestAnOutcomeHasOnlyThePartsThatApply(t *testing.T) {
	partsByMaze := map[string][]string{
		"se":   {"1 move", "2 cells visited"},
		"s3ce": {"3 moves", "cost 5", "1 coin", "4 cells visited"},
		"s#e":  {"No path", "1 cell visited"},
	}
	for row, want := range partsByMaze {
		run := recorded(t, mazetest.Draw(row), algo.Options{})
		summary := OutcomeOf(run.Result, run.Coins)
		if !slices.Equal(summary.Parts(), want) || summary.String() != strings.Join(want, ", ") {
			t.Errorf("%s: %q, or %q", row, summary.Parts(), summary)
		}
	}
}

func TestEmptyStores(t *testing.T) {
	kinds := map[algo.Algorithm]replay.StoreKind{
		algo.DFS:           replay.Stack,
		algo.BFS:           replay.Queue,
		algo.Bidirectional: replay.Queue,
		algo.Greedy:        replay.PriorityQueue,
	}
	for algorithm, kind := range kinds {
		stores := EmptyStores(algorithm)
		if len(stores) != 1 || stores[0].Kind != kind || stores[0].Entries(0, 10) != nil {
			t.Errorf("%s: %+v", algorithm, stores)
		}
	}
}
