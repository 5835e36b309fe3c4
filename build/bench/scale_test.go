package bench

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"runtime/debug"
	"testing"

	"findapath/algo"
	"findapath/algo/generate"
	"findapath/model"
	"findapath/model/mazefile"
)

// The larger has ten times the cells.
const (
	smallSide = 1295
	largeSide = 4096
)

// BenchmarkScale reports the time at 4096×4096, and its ratio to the time for a tenth of the cells.
func BenchmarkScale(b *testing.B) {
	for _, kind := range generate.Kinds() {
		scaleGenerating(b, kind)
	}
	mazes := map[int]*model.Maze{
		smallSide: generated(b, generate.Kruskal, smallSide, generate.DefaultLoops),
		largeSide: generated(b, generate.Kruskal, largeSide, generate.DefaultLoops),
	}
	for _, format := range mazefile.Writable() {
		scaleSavingAndReading(b, mazes, format)
	}
	for _, algorithm := range algo.Algorithms() {
		scaleSolving(b, "solve/", mazes, algorithm)
	}

	// With the end walled in, a search visits every cell. A bidirectional one would see at once that there is no path.
	for side, maze := range mazes {
		maze.Set(model.Cell{Row: side - 1, Col: side}, model.Wall)
		maze.Set(model.Cell{Row: side, Col: side - 1}, model.Wall)
	}
	for _, algorithm := range algo.Algorithms() {
		if algorithm != algo.Bidirectional {
			scaleSolving(b, "no-path/", mazes, algorithm)
		}
	}
}

// atBothSizes times a job on the small side and on the large. Each begins with no memory in hand.
func atBothSizes(b *testing.B, name string, job func(b *testing.B, side int)) {
	b.Run(name, func(b *testing.B) {
		times := bestOf(7, debug.FreeOSMemory, func() { job(b, smallSide) }, func() { job(b, largeSide) })
		report(b, times[1], times[0], "x-smaller-maze")
	})
}

func scaleGenerating(b *testing.B, kind generate.Kind) {
	atBothSizes(b, "generate-4-seeds/"+string(kind), func(b *testing.B, side int) {
		for seed := range uint64(4) { // how long Wilson's first walks take is luck
			options := generate.Options{Kind: kind, Rows: side, Cols: side, Seed: seed, Loops: generate.DefaultLoops}
			_, err := generate.New(b.Context(), options)
			must(b, err)
		}
	})
}

func scaleSavingAndReading(b *testing.B, mazes map[int]*model.Maze, format mazefile.Format) {
	atBothSizes(b, "save/"+string(format), func(b *testing.B, side int) {
		must(b, mazefile.Write(io.Discard, mazes[side], format))
	})

	paths := map[int]string{}
	for side, maze := range mazes {
		var content bytes.Buffer
		must(b, mazefile.Write(&content, maze, format))
		paths[side] = filepath.Join(b.TempDir(), "maze")
		must(b, os.WriteFile(paths[side], content.Bytes(), 0o600))
	}
	atBothSizes(b, "read/"+string(format), func(b *testing.B, side int) {
		file, err := os.Open(paths[side])
		must(b, err)
		_, err = mazefile.Read(b.Context(), file, mazefile.Options{})
		must(b, err)
		must(b, file.Close())
	})
}

func scaleSolving(b *testing.B, prefix string, mazes map[int]*model.Maze, algorithm algo.Algorithm) {
	atBothSizes(b, prefix+string(algorithm), func(b *testing.B, side int) {
		_, err := algo.Solve(b.Context(), mazes[side], algo.Options{Algorithm: algorithm})
		must(b, err)
	})
}
