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

func TestEachLessonsPointIsTrue(t *testing.T) {
	var m *model.Maze
	by := func(a algo.Algorithm, order algo.Order) algo.Result {
		result, _ := algo.Solve(t.Context(), m, algo.Options{Algorithm: a, Order: order})
		return result
	}
	var dfs, bfs algo.Result
	claims := map[string]func() bool{
		"two-routes":    func() bool { return bfs.Found() && dfs.Moves() >= 2*bfs.Moves() },
		"first-steps":   func() bool { return dfs.Visited < 10 && dfs.Visited > len(dfs.Path) },
		"dead-ends":     func() bool { return dfs.Found() && dfs.Visited > 2*len(dfs.Path) },
		"open-room":     func() bool { return dfs.Moves() > 4*bfs.Moves() },
		"lucky-dive":    func() bool { return 3*dfs.Visited < bfs.Visited },
		"order-matters": func() bool { return dfs.Moves() != by(algo.DFS, "URDL").Moves() },
		"one-way-only":  func() bool { return dfs.Found() && slices.Equal(dfs.Path, bfs.Path) },
		"no-path":       func() bool { return !dfs.Found() && dfs.Visited == bfs.Visited },
		"start-is-end":  func() bool { return len(dfs.Path) == 1 },
		"coins":         func() bool { return replay.Coins(m, bfs.Path) == 0 && replay.Coins(m, dfs.Path) > 0 },
		"swamp":         func() bool { best := by(algo.Dijkstra, ""); return best.Cost < bfs.Cost && best.Moves() > bfs.Moves() },
		"greedy-trap":   func() bool { return by(algo.Greedy, "").Moves() > by(algo.AStar, "").Moves() },
	}
	for _, s := range Lessons() {
		m, _ = s.Maze()
		if dfs, bfs = by(algo.DFS, ""), by(algo.BFS, ""); !claims[s.Name]() {
			t.Errorf("%s does not show that: %s", s.Name, s.Point)
		}
	}
}
