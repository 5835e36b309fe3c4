package bench

import (
	"math"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"gonum.org/v1/gonum/graph"
	"gonum.org/v1/gonum/graph/path"
	"gonum.org/v1/gonum/graph/simple"
	"gonum.org/v1/gonum/graph/traverse"

	"findapath/algo"
	"findapath/algo/generate"
	"findapath/internal/search/metric"
	"findapath/internal/search/scenario"
	"findapath/internal/testkit/mazetest"
	"findapath/model"
	"findapath/model/mazefile"
)

// workload is ten long searches on one maze.
type workload struct {
	maze  *model.Maze
	trips [][2]model.Cell
}

func workloads(b *testing.B) (loads []workload) {
	if folder := os.Getenv("MOVINGAI"); folder != "" {
		return movingAI(b, folder)
	}
	wide := mazetest.Open(512, 512)
	plan := generated(b, generate.Backtracker, 31, 0)
	for i := range 512 * 512 { // corridors 32 cells wide, between walls of one
		along := func(n int) int { return 2*(n/33) + 1 + n%33/32 }
		wide.Set(model.Cell{Row: i/512 + 1, Col: i%512 + 1}, plan.At(model.Cell{Row: along(i / 512), Col: along(i % 512)}))
	}
	r := mazetest.Seeded(1)
	for _, m := range []*model.Maze{generated(b, generate.Backtracker, 512, 0), wide, generated(b, generate.Scatter, 512, 70)} {
		load := workload{maze: m}
		for len(load.trips) < 10 {
			from, to := model.Cell{Row: 1 + r.IntN(40), Col: 1 + r.IntN(40)}, model.Cell{Row: 512 - r.IntN(40), Col: 512 - r.IntN(40)}
			if m.At(from) != model.Wall && m.At(to) != model.Wall {
				load.trips = append(load.trips, [2]model.Cell{from, to})
			}
		}
		loads = append(loads, load)
	}
	return loads
}

// movingAI takes the last ten scenarios of each 512×512 map in a folder, or of every map if none is that size.
func movingAI(b *testing.B, folder string) (loads []workload) {
	names, _ := filepath.Glob(filepath.Join(folder, "*512*.map.scen"))
	if len(names) == 0 {
		names, _ = filepath.Glob(filepath.Join(folder, "*.map.scen"))
	}
	for _, name := range names {
		text, err := os.ReadFile(name)
		must(b, err)
		scenarios, err := scenario.Parse(text)
		must(b, err)
		text, err = os.ReadFile(strings.TrimSuffix(name, ".scen"))
		must(b, err)
		file, err := mazefile.Read(b.Context(), strings.NewReader(string(text)), mazefile.Options{})
		must(b, err)
		load := workload{maze: file.Maze}
		for _, s := range scenarios[max(len(scenarios)-10, 0):] {
			load.trips = append(load.trips, [2]model.Cell{s.Start, s.End})
		}
		loads = append(loads, load)
	}
	if len(loads) == 0 {
		b.Fatal("there is no .map.scen file in ", folder)
	}
	return loads
}

// floor is BFS over bare arrays. It allocates nothing, and does not even recover its path.
func floor(walls, seen []byte, queue []int32, stride, start, end int32) bool {
	copy(seen, walls)
	queue[0], seen[start] = start, 1
	moves := [4]int32{stride, 1, -stride, -1}
	for front, back := 0, 1; front < back; front++ {
		here := queue[front]
		if here == end {
			return true
		}
		for _, move := range moves {
			if next := here + move; seen[next] == 0 {
				seen[next], queue[back] = 1, next
				back++
			}
		}
	}
	return false
}

func floorWork(loads []workload) func() {
	var walls, seen [][]byte
	var queues [][]int32
	for _, load := range loads {
		blocked := make([]byte, len(load.maze.Tiles()))
		for i, tile := range load.maze.Tiles() {
			blocked[i] = byte(tile >> 7)
		}
		walls, seen, queues = append(walls, blocked), append(seen, make([]byte, len(blocked))), append(queues, make([]int32, len(blocked)))
	}
	return func() {
		for i, load := range loads {
			for _, trip := range load.trips {
				floor(walls[i], seen[i], queues[i], int32(load.maze.Stride()), load.maze.Index(trip[0]), load.maze.Index(trip[1]))
			}
		}
	}
}

var searches = []struct {
	name string
	algo.Options
}{
	{"BFS", algo.Options{Algorithm: algo.BFS}},
	{"AStar", algo.Options{Algorithm: algo.AStar, Diagonal: true}},
	{"Dijkstra", algo.Options{Algorithm: algo.Dijkstra, Diagonal: true}},
}

// BenchmarkSearch times what mazecli scen does: a new solver for each maze, and the path recovered each time.
func BenchmarkSearch(b *testing.B) {
	loads := workloads(b)
	for _, s := range searches {
		b.Run(s.name, func(b *testing.B) {
			times := bestOf(30, runtime.GC, floorWork(loads), func() {
				for _, load := range loads {
					var solver algo.Solver
					for _, trip := range load.trips {
						load.maze.SetStart(trip[0])
						load.maze.SetEnd(trip[1])
						_, err := solver.Solve(b.Context(), load.maze, s.Options)
						must(b, err)
					}
				}
			})
			report(b, times[1], times[0], "x-floor")
		})
	}
}

func asGraph(m *model.Maze, diagonal bool) *simple.WeightedUndirectedGraph {
	g := simple.NewWeightedUndirectedGraph(0, math.Inf(1))
	for i := range m.Tiles() {
		from := m.Cell(model.Index(i))
		for _, move := range []metric.Move{metric.Down, metric.Right, metric.DownRight, metric.DownLeft} {
			to := move.From(from)
			open := func(row, col int) bool { return m.At(model.Cell{Row: row, Col: col}) != model.Wall }
			if (diagonal || !move.IsDiagonal()) && open(from.Row, from.Col) && open(to.Row, to.Col) && open(from.Row, to.Col) && open(to.Row, from.Col) {
				g.SetWeightedEdge(simple.WeightedEdge{F: simple.Node(i), T: simple.Node(m.Index(to)), W: metric.Float(move.Cost(model.Open))})
			}
		}
	}
	return g
}

// BenchmarkGonum does the same work with gonum, whose graphs are built before the clock starts.
func BenchmarkGonum(b *testing.B) {
	loads := workloads(b)
	for _, s := range searches {
		b.Run(s.name, func(b *testing.B) {
			var graphs []*simple.WeightedUndirectedGraph
			for _, load := range loads {
				graphs = append(graphs, asGraph(load.maze, s.Diagonal))
			}
			took := bestOf(1, runtime.GC, func() {
				for i, load := range loads {
					for _, trip := range load.trips {
						gonumSearch(graphs[i], load.maze, s.Algorithm, trip)
					}
				}
			})
			report(b, took[0], bestOf(30, runtime.GC, floorWork(loads))[0], "x-floor")
		})
	}
}

func gonumSearch(g *simple.WeightedUndirectedGraph, m *model.Maze, algorithm algo.Algorithm, trip [2]model.Cell) {
	from, to := simple.Node(m.Index(trip[0])), simple.Node(m.Index(trip[1]))
	switch algorithm {
	case algo.BFS:
		new(traverse.BreadthFirst).Walk(g, from, func(n graph.Node, _ int) bool { return n.ID() == to.ID() })
	case algo.AStar:
		path.AStar(from, to, g, func(x, y graph.Node) float64 {
			return metric.Float(metric.Octile(metric.Gap(m.Cell(model.Index(x.ID())), m.Cell(model.Index(y.ID())))))
		})
	default:
		path.DijkstraFromTo(from, to, g)
	}
}
