package algo_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"findapath/algo"
	"findapath/internal/oplog"
	"findapath/internal/search/metric"
	"findapath/internal/testkit/mazetest"
	"findapath/model"
)

func record(t *testing.T, m *model.Maze, o algo.Options) (algo.Result, string) {
	t.Helper()
	result, err := (&algo.Solver{Record: true}).Solve(t.Context(), m, o)
	if err != nil {
		t.Fatal(err)
	}
	var steps []string
	for _, e := range result.Log {
		steps = append(steps, map[oplog.Op]string{oplog.Add: "+", oplog.Remove: "-", oplog.Update: "~"}[e.Op()]+m.Cell(e.Index()).String())
	}
	return result, strings.Join(steps, " ")
}

func TestWorkedExamples(t *testing.T) {
	fork := mazetest.Draw("s.e", ".#.")
	for _, c := range []struct {
		name        string
		maze        *model.Maze
		options     algo.Options
		steps, path string
	}{
		{"DFS backs out of a dead end", fork, algo.Options{}, "+(1,1) +(2,1) -(2,1) +(1,2) +(1,3)", "[(1,1) (1,2) (1,3)]"},
		{"the order is obeyed", fork, algo.Options{Order: "RDLU"}, "+(1,1) +(1,2) +(1,3)", "[(1,1) (1,2) (1,3)]"},
		{"BFS goes on until the end is in front", mazetest.Draw("se", ".."), algo.Options{Algorithm: algo.BFS},
			"+(1,1) -(1,1) +(2,1) +(1,2) -(2,1) +(2,2)", "[(1,1) (1,2)]"},
		{"DFS with start on end", mazetest.Draw("b."), algo.Options{}, "+(1,1)", "[(1,1)]"},
		{"BFS with start on end", mazetest.Draw("b."), algo.Options{Algorithm: algo.BFS}, "+(1,1)", "[(1,1)]"},
		{"no path", mazetest.Draw("s#e"), algo.Options{}, "+(1,1) -(1,1)", "[]"},
		{"no corner is cut", mazetest.Draw("s#", ".e"), algo.Options{Algorithm: algo.BFS, Diagonal: true},
			"+(1,1) -(1,1) +(2,1) -(2,1) +(2,2)", "[(1,1) (2,1) (2,2)]"},
		{"the newest of equals goes first", mazetest.Draw("s.", ".e"), algo.Options{Algorithm: algo.AStar},
			"+(1,1) -(1,1) +(2,1) +(1,2) -(1,2) +(2,2)", "[(1,1) (1,2) (2,2)]"},
	} {
		result, steps := record(t, c.maze, c.options)
		if path := fmt.Sprint(mazetest.Cells(c.maze, result.Path)); steps != c.steps || path != c.path {
			t.Errorf("%s: steps %s, path %s", c.name, steps, path)
		}
	}
}

// legalMoves is the movement rule, written without the searches' bit tricks.
func legalMoves(m *model.Maze, from model.Cell, diagonal bool) map[model.Cell]float64 {
	costs := map[model.Cell]float64{}
	for move := range metric.Move(8) {
		to := move.From(from)
		open := func(row, col int) bool { return m.At(model.Cell{Row: row, Col: col}) != model.Wall }
		if open(to.Row, to.Col) && open(from.Row, to.Col) && open(to.Row, from.Col) && (diagonal || !move.IsDiagonal()) {
			costs[to] = math.Hypot(float64(to.Row-from.Row), float64(to.Col-from.Col)) * float64(m.At(to).Cost())
		}
	}
	return costs
}

// best relaxes edges until nothing changes, and returns the least total to the end.
func best(m *model.Maze, diagonal, countMoves bool) (float64, bool) {
	least := map[model.Cell]float64{m.Start(): 0}
	for work := []model.Cell{m.Start()}; len(work) > 0; work = work[1:] {
		for to, cost := range legalMoves(m, work[0], diagonal) {
			if countMoves {
				cost = 1
			}
			if old, seen := least[to]; !seen || least[work[0]]+cost < old-1e-9 {
				least[to] = least[work[0]] + cost
				work = append(work, to)
			}
		}
	}
	total, found := least[m.End()]
	return total, found
}

func TestEveryPathIsLegalAndAsGoodAsPromised(t *testing.T) {
	var reused algo.Solver
	for seed := range 300 {
		r := mazetest.Seeded(seed)
		m := mazetest.Random(r, 16)
		if seed%2 == 0 {
			mazetest.Decorate(r, m)
		}
		for _, algorithm := range algo.Algorithms() {
			o := mazetest.AnyOptions(r, algorithm)
			result, _ := record(t, m, o)
			again, _ := reused.Solve(t.Context(), m, o)
			fail := func(what string) { t.Fatalf("seed %d, %+v on %s: %s", seed, o, mazetest.Text(m), what) }
			if !slices.Equal(result.Path, again.Path) || result.Visited != again.Visited {
				fail("a reused solver that does not record gives another result")
			}
			fewest, solvable := best(m, o.Diagonal, true)
			if result.Found() != solvable {
				fail("wrong about there being a path")
			}
			if !solvable {
				continue
			}
			path, total := mazetest.Cells(m, result.Path), 0.0
			for i := 1; i < len(path); i++ {
				cost, legal := legalMoves(m, path[i-1], o.Diagonal)[path[i]]
				if !legal {
					fail("an illegal move")
				}
				total += cost
			}
			if path[0] != m.Start() || path[len(path)-1] != m.End() || math.Abs(total-result.Cost) > 1e-6 {
				fail("wrong ends or cost")
			}
			if (algorithm == algo.BFS || algorithm == algo.Bidirectional) && result.Moves() != int(fewest) {
				fail("not the fewest moves")
			}
			overestimates := o.Diagonal && o.Heuristic == algo.Manhattan
			if algorithm == algo.Dijkstra || algorithm == algo.AStar && !overestimates {
				if cheapest, _ := best(m, o.Diagonal, false); math.Abs(cheapest-result.Cost) > 1e-6 {
					fail("not the cheapest")
				}
			}
		}
	}
}

func TestWideFrontiers(t *testing.T) {
	m := mazetest.Open(400, 400)
	m.SetStart(model.Cell{Row: 200, Col: 200})
	for _, algorithm := range []algo.Algorithm{algo.BFS, algo.Dijkstra} {
		if result, _ := algo.Solve(t.Context(), m, algo.Options{Algorithm: algorithm}); result.Moves() != 400 || result.Visited != 400*400 {
			t.Errorf("%s: %d moves, %d visited", algorithm, result.Moves(), result.Visited)
		}
	}
}

func TestCancellingStopsALongSearch(t *testing.T) {
	m := mazetest.Open(700, 700)
	m.Set(model.Cell{Row: 699, Col: 700}, model.Wall)
	m.Set(model.Cell{Row: 700, Col: 699}, model.Wall)
	for _, algorithm := range []algo.Algorithm{algo.DFS, algo.BFS, algo.AStar} {
		ctx, cancel := context.WithCancel(t.Context())
		calls := 0
		solver := algo.Solver{Progress: func(int) { calls++; cancel() }}
		if _, err := solver.Solve(ctx, m, algo.Options{Algorithm: algorithm}); !errors.Is(err, context.Canceled) || calls != 1 {
			t.Errorf("%s: %v after %d reports", algorithm, err, calls)
		}
		cancel()
	}
}

func TestOptionsAreChecked(t *testing.T) {
	for _, o := range []algo.Options{{Algorithm: "best"}, {Order: "DRU"}, {Order: "DDUL"}, {Order: "DRUX"}, {Heuristic: "guess"}} {
		if _, err := algo.Solve(t.Context(), mazetest.Open(1, 1), o); err == nil {
			t.Errorf("%+v was accepted", o)
		}
	}
	if orders := algo.Orders(); len(orders) != 24 || orders[0] != algo.DefaultOrder {
		t.Error(orders)
	}
}
