package generate

import (
	"context"
	"errors"
	"hash/crc32"
	"slices"
	"testing"

	"findapath/algo"
	"findapath/internal/testkit/mazetest"
	"findapath/model"
)

type size struct{ rows, cols int }

func generated(t *testing.T, options Options) *model.Maze {
	t.Helper()
	maze, err := New(t.Context(), options)
	if err != nil {
		t.Fatal(err)
	}
	return maze
}

func pathThrough(t *testing.T, maze *model.Maze, algorithm algo.Algorithm) []model.Index {
	t.Helper()
	result, err := algo.Solve(t.Context(), maze, algo.Options{Algorithm: algorithm})
	if err != nil {
		t.Fatal(err)
	}
	return result.Path
}

// countLoops counts the passages beyond those that a tree of the open cells needs.
func countLoops(maze *model.Maze) int {
	tiles := maze.Tiles()
	openCells := 0
	passages := 0
	for i, tile := range tiles {
		if tile == model.Wall {
			continue
		}
		openCells++
		for _, next := range []int{i + 1, i + maze.Stride()} {
			if tiles[next] != model.Wall {
				passages++
			}
		}
	}
	return passages - (openCells - 1)
}

func TestEverySizeIsSolvableAndHasNoLoopUnasked(t *testing.T) {
	sizes := []size{{1, 400}, {301, 4}, {6, 500}}
	for i := 1; i < 100; i++ { // from 1×2 to 10×10
		sizes = append(sizes, size{rows: 1 + i/10, cols: 1 + i%10})
	}
	for _, kind := range Kinds() {
		for seed, size := range sizes {
			maze := generated(t, Options{Kind: kind, Rows: size.rows, Cols: size.cols, Seed: uint64(seed)})
			hasSize := maze.Rows() == size.rows && maze.Cols() == size.cols
			isSolvable := maze.At(maze.Start()) != model.Wall && len(pathThrough(t, maze, algo.DFS)) > 0
			if !hasSize || !isSolvable {
				t.Fatalf("%s %v: %s", kind, size, mazetest.Text(maze))
			}
			if kind != Scatter && countLoops(maze) != 0 {
				t.Fatalf("%s %v is not a tree: %s", kind, size, mazetest.Text(maze))
			}
		}
	}
}

func TestDefaultLoopsMakeTheSearchesDiffer(t *testing.T) {
	for _, kind := range Kinds() {
		differing := 0
		for seed := range uint64(40) {
			maze := generated(t, Options{Kind: kind, Rows: 21, Cols: 31, Seed: seed, Loops: DefaultLoops})
			if kind != Scatter && countLoops(maze) != 23 {
				t.Fatalf("%s has %d loops, not 15%% of 150 walls", kind, countLoops(maze))
			}
			if !slices.Equal(pathThrough(t, maze, algo.DFS), pathThrough(t, maze, algo.BFS)) {
				differing++
			}
		}
		if differing < 28 {
			t.Errorf("%s: the paths differ in only %d of 40 mazes", kind, differing)
		}
	}
}

// If this fails, a seed that a teacher has written down now gives another maze. Mend the code, not the sums.
func TestSeedsNeverChange(t *testing.T) {
	sums := map[Kind]uint32{
		Backtracker: 0x9679bd21,
		Prim:        0xd3df9d1a,
		Kruskal:     0xb259381b,
		Wilson:      0x1b463211,
		Division:    0xe5e2e1e2,
		Scatter:     0x37ba5f1e,
	}
	for _, kind := range Kinds() {
		var text []byte
		for _, size := range []size{{21, 31}, {40, 18}, {3, 300}} {
			maze := generated(t, Options{Kind: kind, Rows: size.rows, Cols: size.cols, Seed: 2026, Loops: DefaultLoops})
			text = append(text, mazetest.Text(maze)...)
		}
		sum := crc32.ChecksumIEEE(text)
		if sum != sums[kind] {
			t.Errorf("%s has the sum %#08x", kind, sum)
		}
	}
}

func TestBadOptionsAreRefused(t *testing.T) {
	invalid := []Options{
		{Kind: "spiral", Rows: 5, Cols: 5},
		{Kind: Prim, Rows: 1, Cols: 1},
		{Kind: Prim, Rows: 0, Cols: 5},
		{Kind: Prim, Rows: 5, Cols: 5, Loops: 101},
		{Kind: Prim, Rows: 5000, Cols: 5000},
	}
	for _, options := range invalid {
		if _, err := New(t.Context(), options); err == nil {
			t.Errorf("%+v was accepted", options)
		}
	}
}

func TestEveryKindCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, kind := range Kinds() {
		_, err := New(ctx, Options{Kind: kind, Rows: 700, Cols: 700, Seed: 1, Loops: 10})
		if !errors.Is(err, context.Canceled) {
			t.Errorf("%s: %v", kind, err)
		}
	}
}
