package samples

import (
	"io/fs"
	"slices"
	"testing"

	"findapath/algo"
	"findapath/internal/search/replay"
	"findapath/model"
)

func TestEveryFileIsListedAndOpens(t *testing.T) {
	all := slices.Concat(Lessons(), BugCatchers())
	for _, s := range all {
		if _, err := s.Maze(); err != nil {
			t.Error(s.Name, err)
		}
	}
	top, _ := fs.Glob(files, "*.maze")
	bugs, _ := fs.Glob(files, "bugs/*.maze")
	if len(top)+len(bugs) != len(all) {
		t.Errorf("%d files, but %d samples", len(top)+len(bugs), len(all))
	}
}

// trial is a maze with the results of searching it.
type trial struct {
	maze                                          *model.Maze
	dfs, dfsUpFirst, bfs, dijkstra, astar, greedy algo.Result
}

func searchEveryWay(t *testing.T, sample Sample) trial {
	m, err := sample.Maze()
	if err != nil {
		t.Fatal(err)
	}
	solve := func(options algo.Options) algo.Result {
		result, err := algo.Solve(t.Context(), m, options)
		if err != nil {
			t.Fatal(err)
		}
		return result
	}
	return trial{
		maze:       m,
		dfs:        solve(algo.Options{Algorithm: algo.DFS}),
		dfsUpFirst: solve(algo.Options{Algorithm: algo.DFS, Order: "URDL"}),
		bfs:        solve(algo.Options{Algorithm: algo.BFS}),
		dijkstra:   solve(algo.Options{Algorithm: algo.Dijkstra}),
		astar:      solve(algo.Options{Algorithm: algo.AStar}),
		greedy:     solve(algo.Options{Algorithm: algo.Greedy}),
	}
}

// makesItsPoint has a test for each lesson.
var makesItsPoint = map[string]func(trial) bool{
	"two-routes":    func(t trial) bool { return t.bfs.Found() && t.dfs.Moves() >= 2*t.bfs.Moves() },
	"first-steps":   func(t trial) bool { return t.dfs.Visited < 10 && t.dfs.Visited > len(t.dfs.Path) },
	"dead-ends":     func(t trial) bool { return t.dfs.Found() && t.dfs.Visited > 2*len(t.dfs.Path) },
	"open-room":     func(t trial) bool { return t.dfs.Moves() > 4*t.bfs.Moves() },
	"lucky-dive":    func(t trial) bool { return 3*t.dfs.Visited < t.bfs.Visited },
	"order-matters": func(t trial) bool { return t.dfs.Moves() != t.dfsUpFirst.Moves() },
	"one-way-only":  func(t trial) bool { return t.dfs.Found() && slices.Equal(t.dfs.Path, t.bfs.Path) },
	"no-path":       func(t trial) bool { return !t.dfs.Found() && t.dfs.Visited == t.bfs.Visited },
	"start-is-end":  func(t trial) bool { return len(t.dfs.Path) == 1 },
	"swamp":         func(t trial) bool { return t.dijkstra.Cost < t.bfs.Cost && t.dijkstra.Moves() > t.bfs.Moves() },
	"greedy-trap":   func(t trial) bool { return t.greedy.Moves() > t.astar.Moves() },
	"coins": func(t trial) bool {
		return replay.Coins(t.maze, t.bfs.Path) == 0 && replay.Coins(t.maze, t.dfs.Path) > 0
	},
}

func TestEachLessonsPointIsTrue(t *testing.T) {
	for _, sample := range Lessons() {
		if !makesItsPoint[sample.Name](searchEveryWay(t, sample)) {
			t.Errorf("%s does not show that: %s", sample.Name, sample.Point)
		}
	}
}
