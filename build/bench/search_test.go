package bench

import (
	"runtime"
	"testing"

	"findapath/algo"
	"findapath/model"
)

const (
	searchRuns     = 30
	bareArraysUnit = "x-bare-array-loop"
)

// bareArrayBFS is what the searches are measured against. It allocates nothing, and does not even recover its path.
func bareArrayBFS(walls, seen []byte, queue []int32, stride, start, end int32) bool {
	copy(seen, walls)
	queue[0] = start
	seen[start] = 1
	moves := [4]int32{stride, 1, -stride, -1}
	back := 1
	for front := 0; front < back; front++ {
		here := queue[front]
		if here == end {
			return true
		}
		for _, move := range moves {
			next := here + move
			if seen[next] == 0 {
				seen[next] = 1
				queue[back] = next
				back++
			}
		}
	}
	return false
}

// bareArrayJob allocates its arrays at once, and returns a job that does every trip with them.
func bareArrayJob(loads []workload) func() {
	type arrays struct {
		walls, seen []byte
		queue       []int32
	}
	var prepared []arrays
	for _, load := range loads {
		tiles := load.maze.Tiles()
		walls := make([]byte, len(tiles))
		for i, tile := range tiles {
			if tile == model.Wall {
				walls[i] = 1
			}
		}
		seen := make([]byte, len(tiles))
		prepared = append(prepared, arrays{walls: walls, seen: seen, queue: make([]int32, len(tiles))})
	}
	return func() {
		for i, load := range loads {
			a := prepared[i]
			stride := int32(load.maze.Stride())
			for _, trip := range load.trips {
				bareArrayBFS(a.walls, a.seen, a.queue, stride, load.maze.Index(trip.start), load.maze.Index(trip.end))
			}
		}
	}
}

var searches = []struct {
	name    string
	options algo.Options
}{
	{"BFS", algo.Options{Algorithm: algo.BFS}},
	{"AStar", algo.Options{Algorithm: algo.AStar, Diagonal: true}},
	{"Dijkstra", algo.Options{Algorithm: algo.Dijkstra, Diagonal: true}},
}

// BenchmarkSearch times what mazecli scen does: a new solver for each maze, and the path recovered each time.
func BenchmarkSearch(b *testing.B) {
	loads := workloads(b)
	for _, search := range searches {
		b.Run(search.name, func(b *testing.B) {
			ours := func() { solveAll(b, loads, search.options) }
			times := bestOf(searchRuns, runtime.GC, bareArrayJob(loads), ours)
			report(b, times[1], times[0], bareArraysUnit)
		})
	}
}

func solveAll(b *testing.B, loads []workload, options algo.Options) {
	for _, load := range loads {
		var solver algo.Solver
		for _, trip := range load.trips {
			load.maze.SetStart(trip.start)
			load.maze.SetEnd(trip.end)
			_, err := solver.Solve(b.Context(), load.maze, options)
			must(b, err)
		}
	}
}
