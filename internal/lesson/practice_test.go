package lesson

import (
	"slices"
	"strings"
	"testing"

	"findapath/algo"
	"findapath/algo/generate"
	"findapath/internal/search/replay"
	"findapath/internal/testkit/mazetest"
	"findapath/model"
)

var taught = []algo.Algorithm{algo.DFS, algo.BFS}

// clickAtRandom goes on until an exercise is over, and holds that only a right answer moves the timeline.
func clickAtRandom(t *testing.T, seed int, maze *model.Maze, e interface {
	Choose(model.Cell)
	IsOver() bool
	Latest() Feedback
	Run() *replay.Run
},
) {
	random := mazetest.Seeded(seed)
	for !e.IsOver() {
		before := e.Run().Len()
		e.Choose(mazetest.AnyCell(random, maze))
		if isRefused := e.Latest().Tone == Wrong; isRefused != (e.Run().Len() == before) {
			t.Fatalf("seed %d: %+v, from step %d to %d", seed, e.Latest(), before, e.Run().Len())
		}
		if e.IsOver() != (e.Latest().Tone == Finished) {
			t.Fatalf("seed %d: %+v", seed, e.Latest())
		}
	}
}

func TestWithAnOrderOnlyTheAppsOwnSearchAndRecoveryAreAllowed(t *testing.T) {
	for seed := range 200 {
		random := mazetest.Seeded(seed)
		maze := mazetest.Random(random, 5)
		options := algo.Options{Algorithm: taught[seed%2], Order: algo.Orders()[random.IntN(24)]}
		practice := NewPractice(maze, options.Algorithm, options.Order)
		clickAtRandom(t, seed, maze, practice)

		want, got := recorded(t, maze, options), practice.Run()
		wantLen := want.Len()
		if practice.Pours() {
			wantLen -= len(want.Path) // it stops before the printing
		}
		if !slices.Equal(got.Log, want.Log) || !slices.Equal(got.Path, want.Path) || got.Len() != wantLen {
			t.Fatalf("seed %d: %s", seed, practice.Log())
		}
		for step := range got.Len() + 1 {
			if Sentence(got, step) == "" {
				t.Fatalf("seed %d: step %d has no sentence", seed, step)
			}
		}
	}
}

func TestTheStudentPoursTheStackOrWalksBack(t *testing.T) {
	maze := mazetest.Draw("s......e")
	phases := map[algo.Algorithm]replay.Phase{algo.DFS: replay.Pouring, algo.BFS: replay.WalkingBack}
	for algorithm, phase := range phases {
		practice := NewPractice(maze, algorithm, algo.DefaultOrder)
		for !practice.IsRecovering() {
			practice.Hint()
			practice.Choose(practice.Hinted[0])
		}
		practice.Choose(maze.Start())
		practice.SkipRest()
		if practice.Tone != Wrong || practice.CanRemove() || strings.Contains(practice.Log(), "path:") {
			t.Fatalf("%s: %+v\n%s", algorithm, practice.Feedback, practice.Log())
		}
		for col := 8; col > 8-enoughToShow; col-- {
			practice.Choose(model.Cell{Row: 1, Col: col})
			now := practice.Run().At(practice.Run().Len())
			if now.Phase != phase || maze.Cell(now.Current).Col != col {
				t.Fatalf("%s: at column %d, %+v", algorithm, col, now)
			}
		}
		practice.SkipRest()
		if !practice.IsOver() || practice.Mistakes != 1 || !strings.Contains(practice.Log(), "path: (1,1) (1,2)") {
			t.Errorf("%s: %s", algorithm, practice.Log())
		}
	}
}

func TestChosenMazesNeedAPopAndTellTheSearchesApartInEveryOrder(t *testing.T) {
	for i, order := range algo.Orders() {
		from := uint64(i * 7)
		seed, err := NextPracticeSeed(t.Context(), from, order)
		asReleased := generate.Options{Kind: generate.Prim, Rows: 5, Cols: 7, Loops: 15, Seed: seed}
		maze, _ := generate.New(t.Context(), asReleased)
		deep := recorded(t, maze, algo.Options{Algorithm: algo.DFS, Order: order})
		wide := recorded(t, maze, algo.Options{Algorithm: algo.BFS})
		if err != nil || seed < from || len(deep.Log) == len(deep.Path) || deep.Moves() == wide.Moves() {
			t.Errorf("%s, from %d: seed %d, %v", order, from, seed, err)
		}
	}
}

func TestAPredictionExplainsEveryAnswerAndNeverShowsWhatIsToCome(t *testing.T) {
	for seed := range 200 {
		random := mazetest.Seeded(seed)
		maze := mazetest.Random(random, 5)
		run := recorded(t, maze, algo.Options{Algorithm: taught[seed%2], Order: algo.Orders()[random.IntN(24)]})
		step := random.IntN(len(run.Log))
		until := step + 1 + random.IntN(len(run.Log)-step)
		prediction := NewPrediction(run, step, until)
		if prediction.Run().Len() != step {
			t.Fatalf("seed %d: the timeline has %d steps at step %d", seed, prediction.Run().Len(), step)
		}
		clickAtRandom(t, seed, maze, prediction)
		if prediction.Run().Len() != until || !strings.Contains(prediction.Message, Sentence(run, until)) {
			t.Fatalf("seed %d: %+v", seed, prediction.Feedback)
		}
	}
}

func TestAChallengeKeepsToItsLimits(t *testing.T) {
	maze := mazetest.Draw("s.#", "...", "#.e")
	challenge := NewChallenge(maze, algo.DefaultOrder, Goal{Kind: NoPath}, 2)
	for _, move := range []struct {
		row, col int
		tone     Tone
	}{{1, 1, Wrong}, {1, 3, Plain}, {1, 2, Plain}, {2, 1, Wrong}, {1, 3, Plain}, {2, 1, Finished}, {1, 2, Plain}} {
		challenge.Choose(model.Cell{Row: move.row, Col: move.col})
		if challenge.Tone != move.tone {
			t.Fatalf("%+v: %+v", move, challenge.Feedback)
		}
	}
	if mazetest.Text(maze) != mazetest.Text(mazetest.Draw("s.#", "...", "#.e")) {
		t.Error("the scene's own maze was changed")
	}
}

func TestEachGoal(t *testing.T) {
	longWay, shut := mazetest.Draw("s.e", ".#.", "..."), mazetest.Draw("s#e")
	for text, want := range map[string]bool{
		"dfs path 3 times bfs": true, "dfs path 4 times bfs": false, "dfs path as short as bfs": false,
		"stack holds 7": true, "stack holds 8": false, "queue holds 2": true, "queue holds 3": false,
		"shortest path 2": true, "shortest path 3": false, "no path": false,
	} {
		goal, err := ParseGoal(text)
		holds, standing := goal.Check(longWay, algo.DefaultOrder)
		if err != nil || goal.String() != text || holds != want {
			t.Errorf("%s: %v, %v. %s", text, err, holds, standing)
		}
		if holds, _ = goal.Check(shut, algo.DefaultOrder); holds != (goal.Kind == NoPath) {
			t.Errorf("%s holds with no path: %v", text, holds)
		}
	}
}

func TestACellThatIsNotOnTopOrInFrontIsToldSo(t *testing.T) {
	maze := mazetest.Draw("s..", "..e")
	for algorithm, want := range map[algo.Algorithm]string{algo.DFS: "on top", algo.BFS: "in front"} {
		run := recorded(t, maze, algo.Options{Algorithm: algorithm})
		step, waiting := 2, maze.Start()
		if algorithm == algo.BFS {
			step, waiting = 4, model.Cell{Row: 1, Col: 2}
		}
		prediction := NewPrediction(run, step, step+1)
		prediction.Choose(waiting)
		if !strings.Contains(prediction.Message, "only the cell "+want) {
			t.Error(prediction.Message)
		}
	}
}
