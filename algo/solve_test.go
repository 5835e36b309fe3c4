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

func solveRecorded(t *testing.T, maze *model.Maze, options algo.Options) algo.Result {
	t.Helper()
	solver := algo.Solver{Record: true}
	result, err := solver.Solve(t.Context(), maze, options)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func logText(maze *model.Maze, log oplog.Log) string {
	signs := map[oplog.Op]string{oplog.Add: "+", oplog.Remove: "-", oplog.Update: "~"}
	var steps []string
	for _, event := range log {
		steps = append(steps, signs[event.Op()]+maze.Cell(event.Index()).String())
	}
	return strings.Join(steps, " ")
}

func TestWorkedExamples(t *testing.T) {
	examples := []struct {
		name        string
		maze        *model.Maze
		options     algo.Options
		steps, path string
	}{
		{
			name:  "DFS backs out of a dead end",
			maze:  mazetest.Draw("s.e", ".#."),
			steps: "+(1,1) +(2,1) -(2,1) +(1,2) +(1,3)",
			path:  "[(1,1) (1,2) (1,3)]",
		},
		{
			name:    "the order is obeyed",
			maze:    mazetest.Draw("s.e", ".#."),
			options: algo.Options{Order: "RDLU"},
			steps:   "+(1,1) +(1,2) +(1,3)",
			path:    "[(1,1) (1,2) (1,3)]",
		},
		{
			name:    "BFS goes on until the end is in front",
			maze:    mazetest.Draw("se", ".."),
			options: algo.Options{Algorithm: algo.BFS},
			steps:   "+(1,1) -(1,1) +(2,1) +(1,2) -(2,1) +(2,2)",
			path:    "[(1,1) (1,2)]",
		},
		{
			name:    "the push-all DFS pops a cell before it pushes the neighbours",
			maze:    mazetest.Draw("s.", ".e"),
			options: algo.Options{Algorithm: algo.PushAll},
			steps:   "+(1,1) -(1,1) +(2,1) +(1,2) -(1,2) +(2,2)",
			path:    "[(1,1) (1,2) (2,2)]",
		},
		{
			name:  "DFS with start on end",
			maze:  mazetest.Draw("b."),
			steps: "+(1,1)",
			path:  "[(1,1)]",
		},
		{
			name:    "BFS with start on end",
			maze:    mazetest.Draw("b."),
			options: algo.Options{Algorithm: algo.BFS},
			steps:   "+(1,1)",
			path:    "[(1,1)]",
		},
		{
			name:  "no path",
			maze:  mazetest.Draw("s#e"),
			steps: "+(1,1) -(1,1)",
			path:  "[]",
		},
		{
			name:    "no corner is cut",
			maze:    mazetest.Draw("s#", ".e"),
			options: algo.Options{Algorithm: algo.BFS, Diagonal: true},
			steps:   "+(1,1) -(1,1) +(2,1) -(2,1) +(2,2)",
			path:    "[(1,1) (2,1) (2,2)]",
		},
		{
			name:    "the newest of equals goes first",
			maze:    mazetest.Draw("s.", ".e"),
			options: algo.Options{Algorithm: algo.AStar},
			steps:   "+(1,1) -(1,1) +(2,1) +(1,2) -(1,2) +(2,2)",
			path:    "[(1,1) (1,2) (2,2)]",
		},
	}
	for _, example := range examples {
		result := solveRecorded(t, example.maze, example.options)
		steps := logText(example.maze, result.Log)
		path := fmt.Sprint(mazetest.Cells(example.maze, result.Path))
		if steps != example.steps || path != example.path {
			t.Errorf("%s: steps %s, path %s", example.name, steps, path)
		}
	}
}

// legalMoves is the movement rule, written without the searches' bit tricks. It gives the cost to each neighbour.
func legalMoves(maze *model.Maze, from model.Cell, diagonal bool) map[model.Cell]float64 {
	isOpen := func(row, col int) bool { return maze.At(model.Cell{Row: row, Col: col}) != model.Wall }
	costs := map[model.Cell]float64{}
	for move := range metric.Move(metric.MoveCount) {
		to := move.From(from)
		isAllowed := diagonal || !move.IsDiagonal()
		cutsNoCorner := isOpen(from.Row, to.Col) && isOpen(to.Row, from.Col)
		if isAllowed && cutsNoCorner && isOpen(to.Row, to.Col) {
			length := math.Hypot(float64(to.Row-from.Row), float64(to.Col-from.Col))
			costs[to] = length * float64(maze.At(to).Cost())
		}
	}
	return costs
}

func byCost(cost float64) float64 { return cost }

func byMoves(float64) float64 { return 1 }

// leastTotal relaxes edges until nothing changes. It returns the least total weight to the end, if there is a path.
func leastTotal(maze *model.Maze, diagonal bool, weigh func(cost float64) float64) (float64, bool) {
	least := map[model.Cell]float64{maze.Start(): 0}
	changed := []model.Cell{maze.Start()}
	for len(changed) > 0 {
		from := changed[0]
		changed = changed[1:]
		for to, cost := range legalMoves(maze, from, diagonal) {
			total := least[from] + weigh(cost)
			old, isKnown := least[to]
			if !isKnown || total < old-1e-9 {
				least[to] = total
				changed = append(changed, to)
			}
		}
	}
	total, found := least[maze.End()]
	return total, found
}

func checkPathIsLegal(maze *model.Maze, options algo.Options, result algo.Result) error {
	_, isSolvable := leastTotal(maze, options.Diagonal, byMoves)
	if result.Found() != isSolvable {
		return errors.New("wrong about there being a path")
	}
	if !isSolvable {
		return nil
	}
	path := mazetest.Cells(maze, result.Path)
	total := 0.0
	for i := 1; i < len(path); i++ {
		cost, isLegal := legalMoves(maze, path[i-1], options.Diagonal)[path[i]]
		if !isLegal {
			return errors.New("an illegal move")
		}
		total += cost
	}
	if path[0] != maze.Start() || path[len(path)-1] != maze.End() || math.Abs(total-result.Cost) > 1e-6 {
		return errors.New("wrong ends or cost")
	}
	return nil
}

func checkPathIsAsGoodAsPromised(maze *model.Maze, options algo.Options, result algo.Result) error {
	overestimates := options.Diagonal && options.Heuristic == algo.Manhattan
	switch {
	case options.Algorithm == algo.BFS || options.Algorithm == algo.Bidirectional:
		fewest, _ := leastTotal(maze, options.Diagonal, byMoves)
		if result.Moves() != int(fewest) {
			return errors.New("not the fewest moves")
		}
	case options.Algorithm == algo.Dijkstra || (options.Algorithm == algo.AStar && !overestimates):
		cheapest, _ := leastTotal(maze, options.Diagonal, byCost)
		if math.Abs(cheapest-result.Cost) > 1e-6 {
			return errors.New("not the cheapest")
		}
	}
	return nil
}

func TestEveryPathIsLegalAndAsGoodAsPromised(t *testing.T) {
	var reused algo.Solver
	for seed := range 300 {
		random := mazetest.Seeded(seed)
		maze := mazetest.Random(random, 16)
		if seed%2 == 0 {
			mazetest.Decorate(random, maze)
		}
		for _, algorithm := range algo.Algorithms() {
			options := mazetest.AnyOptions(random, algorithm)
			result := solveRecorded(t, maze, options)
			again, err := reused.Solve(t.Context(), maze, options)
			if !slices.Equal(result.Path, again.Path) || result.Visited != again.Visited {
				err = errors.New("a reused solver that does not record gives another result")
			}
			err = errors.Join(err,
				checkPathIsLegal(maze, options, result),
				checkPathIsAsGoodAsPromised(maze, options, result))
			if err != nil {
				t.Fatalf("seed %d, %+v on %s: %v", seed, options, mazetest.Text(maze), err)
			}
		}
	}
}

func TestWideFrontiers(t *testing.T) {
	// The larger maze makes a queue outgrow its first array.
	for _, side := range []int{400, 1200} {
		maze := mazetest.Open(side, side)
		maze.SetStart(model.Cell{Row: side / 2, Col: side / 2})
		for _, algorithm := range []algo.Algorithm{algo.BFS, algo.Dijkstra} {
			result, err := algo.Solve(t.Context(), maze, algo.Options{Algorithm: algorithm})
			if err != nil || result.Moves() != side || result.Visited != side*side {
				t.Errorf("%s: %d moves, %d visited, error %v", algorithm, result.Moves(), result.Visited, err)
			}
		}
	}
}

func TestCancellingStopsALongSearch(t *testing.T) {
	maze := mazetest.Open(700, 700)
	maze.Set(model.Cell{Row: 699, Col: 700}, model.Wall)
	maze.Set(model.Cell{Row: 700, Col: 699}, model.Wall)
	for _, algorithm := range []algo.Algorithm{algo.DFS, algo.BFS, algo.AStar} {
		ctx, cancel := context.WithCancel(t.Context())
		reports := 0
		solver := algo.Solver{Progress: func(int) {
			reports++
			cancel()
		}}
		_, err := solver.Solve(ctx, maze, algo.Options{Algorithm: algorithm})
		if !errors.Is(err, context.Canceled) || reports != 1 {
			t.Errorf("%s: %v after %d reports", algorithm, err, reports)
		}
		cancel()
	}
}

func TestOptionsAreChecked(t *testing.T) {
	invalid := []algo.Options{
		{Algorithm: "best"},
		{Order: "DRU"},
		{Order: "DDUL"},
		{Order: "DRUX"},
		{Heuristic: "guess"},
	}
	for _, options := range invalid {
		if _, err := algo.Solve(t.Context(), mazetest.Open(1, 1), options); err == nil {
			t.Errorf("%+v was accepted", options)
		}
	}
	orders := algo.Orders()
	if len(orders) != 24 || orders[0] != algo.DefaultOrder {
		t.Error(orders)
	}
}

func TestTheConstantsNameWhatIsListed(t *testing.T) {
	algorithms := []algo.Algorithm{
		algo.DFS, algo.BFS, algo.Bidirectional, algo.Dijkstra, algo.AStar, algo.Greedy, algo.PushAll,
	}
	if !slices.Equal(algo.Algorithms()[:len(algorithms)], algorithms) {
		t.Errorf("the searches are %v", algo.Algorithms())
	}
	heuristics := []algo.Heuristic{algo.Manhattan, algo.Octile, algo.Euclidean, algo.Chebyshev}
	if !slices.Equal(algo.Heuristics(), heuristics) {
		t.Errorf("the heuristics are %v", algo.Heuristics())
	}
}
