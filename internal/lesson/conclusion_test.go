package lesson

import (
	"math"
	"strconv"
	"testing"

	"findapath/algo"
	"findapath/internal/search/catalogue"
	"findapath/internal/search/replay"
	"findapath/internal/testkit/mazetest"
	"findapath/model"
)

func TestAComparisonDrawsItsConclusion(t *testing.T) {
	dfs, bfs := algo.Options{}, algo.Options{Algorithm: algo.BFS}
	for _, comparison := range []struct {
		maze        *model.Maze
		left, right algo.Options
		want        string
	}{
		{
			mazetest.Draw("s.e", "..."), dfs, bfs,
			"Breadth-first found the shorter path, of 2 moves against 4, but it had to visit more cells: 6 against 5.",
		},
		{
			mazetest.Draw("s9e", "..."), dfs, bfs,
			"Depth-first found the cheaper path, costing 4 against 10, and it visited fewer cells too: 5 against 6.",
		},
		{
			mazetest.Draw("s.e", ".#."), dfs, algo.Options{Order: "RDLU"},
			"Both found the same path, but the right search visited fewer cells: 3 against 4.",
		},
		{
			mazetest.Draw("s#e"), dfs, bfs,
			"There is no path, and a search can be sure of that only once it has nothing left to try.",
		},
	} {
		left, _ := replay.Record(t.Context(), comparison.maze, comparison.left, nil)
		right, _ := replay.Record(t.Context(), comparison.maze, comparison.right, nil)
		if got := Conclusion(left, right); got != comparison.want {
			t.Error(got)
		}
	}
}

func TestScoresAddUpAsTheyAreShown(t *testing.T) {
	random := mazetest.Seeded(1)
	for range 1000 {
		g := float64(random.IntN(50)) + math.Sqrt2*float64(random.IntN(50))
		h := math.Sqrt2 * float64(random.IntN(50))
		shown := Scores(catalogue.Of(algo.AStar).Priority, replay.Entry{G: g, H: h, F: g + h})
		var read [3]float64
		for i, text := range shown {
			read[i], _ = strconv.ParseFloat(text, 64)
		}
		if math.Abs(read[0]+read[1]-read[2]) > 1e-9 || math.Abs(read[1]-h) > 0.01 {
			t.Fatalf("%v and %v are shown as %v", g, h, shown)
		}
	}
}
