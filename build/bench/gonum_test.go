package bench

import (
	"math"
	"runtime"
	"testing"

	"gonum.org/v1/gonum/graph"
	"gonum.org/v1/gonum/graph/path"
	"gonum.org/v1/gonum/graph/simple"
	"gonum.org/v1/gonum/graph/traverse"

	"findapath/algo"
	"findapath/internal/search/metric"
	"findapath/model"
)

// BenchmarkGonum does the work of BenchmarkSearch with gonum, whose graphs are built before the clock starts.
func BenchmarkGonum(b *testing.B) {
	loads := workloads(b)
	for _, search := range searches {
		b.Run(search.name, func(b *testing.B) {
			var graphs []*simple.WeightedUndirectedGraph
			for _, load := range loads {
				graphs = append(graphs, asGraph(load.maze, search.options.Diagonal))
			}
			gonum := bestOf(1, runtime.GC, func() {
				for i, load := range loads {
					for _, trip := range load.trips {
						gonumSearch(graphs[i], load.maze, search.options.Algorithm, trip)
					}
				}
			})
			bareArrays := bestOf(searchRuns, runtime.GC, bareArrayJob(loads))
			report(b, gonum[0], bareArrays[0], bareArraysUnit)
		})
	}
}

func asGraph(maze *model.Maze, diagonal bool) *simple.WeightedUndirectedGraph {
	// An edge goes both ways, so half the moves are enough.
	moves := []metric.Move{metric.Down, metric.Right}
	if diagonal {
		moves = append(moves, metric.DownRight, metric.DownLeft)
	}
	g := simple.NewWeightedUndirectedGraph(0, math.Inf(1))
	for index := range model.Index(len(maze.Tiles())) {
		from := maze.Cell(index)
		for _, move := range moves {
			to := move.From(from)
			if isPassable(maze, from, to) {
				cost := metric.Float(move.Cost(model.Open))
				g.SetWeightedEdge(simple.WeightedEdge{F: simple.Node(index), T: simple.Node(maze.Index(to)), W: cost})
			}
		}
	}
	return g
}

// isPassable reports whether two touching cells are open, with no wall's corner between them.
func isPassable(maze *model.Maze, from, to model.Cell) bool {
	for _, cell := range []model.Cell{from, to, {Row: from.Row, Col: to.Col}, {Row: to.Row, Col: from.Col}} {
		if maze.At(cell) == model.Wall {
			return false
		}
	}
	return true
}

func gonumSearch(g *simple.WeightedUndirectedGraph, maze *model.Maze, algorithm algo.Algorithm, trip trip) {
	start := simple.Node(maze.Index(trip.start))
	end := simple.Node(maze.Index(trip.end))
	cellOf := func(node graph.Node) model.Cell { return maze.Cell(model.Index(node.ID())) }
	switch algorithm {
	case algo.BFS:
		new(traverse.BreadthFirst).Walk(g, start, func(node graph.Node, _ int) bool { return node.ID() == end.ID() })
	case algo.AStar:
		path.AStar(start, end, g, func(from, to graph.Node) float64 {
			rows, cols := metric.Gap(cellOf(from), cellOf(to))
			return metric.Float(metric.Octile(rows, cols))
		})
	default:
		path.DijkstraFromTo(start, end, g)
	}
}
