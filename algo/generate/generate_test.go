package generate

import (
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"slices"
	"testing"

	"findapath/algo"
	"findapath/internal/testkit/mazetest"
	"findapath/model"
)

func TestEverySizeIsSolvableAndHasNoLoopUnasked(t *testing.T) {
	sizes := [][2]int{{1, 400}, {301, 4}, {6, 500}}
	for i := 1; i < 100; i++ {
		sizes = append(sizes, [2]int{1 + i/10, 1 + i%10})
	}
	for _, kind := range Kinds() {
		for seed, size := range sizes {
			m, err := New(t.Context(), Options{Kind: kind, Rows: size[0], Cols: size[1], Seed: uint64(seed)})
			if err != nil {
				t.Fatal(err)
			}
			if result, _ := algo.Solve(t.Context(), m, algo.Options{}); !result.Found() || m.Rows() != size[0] || m.Cols() != size[1] || m.At(m.Start()) == model.Wall {
				t.Fatalf("%s %v: %s", kind, size, mazetest.Text(m))
			}
			if kind != Scatter && loops(m) != 0 {
				t.Fatalf("%s %v is not a tree: %s", kind, size, mazetest.Text(m))
			}
		}
	}
}

// loops counts the passages beyond those that a tree of the open cells needs.
func loops(m *model.Maze) int {
	count, tiles := 1, m.Tiles()
	for i, tile := range tiles {
		if tile != model.Wall {
			count--
			for _, next := range []int{i + 1, i + m.Stride()} {
				if tiles[next] != model.Wall {
					count++
				}
			}
		}
	}
	return count
}

func TestDefaultLoopsMakeTheSearchesDiffer(t *testing.T) {
	for _, kind := range Kinds() {
		differ := 0
		for seed := range uint64(40) {
			m, _ := New(t.Context(), Options{kind, 21, 31, seed, DefaultLoops})
			if kind != Scatter && loops(m) != 23 {
				t.Fatalf("%s has %d loops, not 15%% of 150 walls", kind, loops(m))
			}
			dfs, _ := algo.Solve(t.Context(), m, algo.Options{})
			bfs, _ := algo.Solve(t.Context(), m, algo.Options{Algorithm: algo.BFS})
			if !slices.Equal(dfs.Path, bfs.Path) {
				differ++
			}
		}
		if differ < 28 {
			t.Errorf("%s: the paths differ in only %d of 40 mazes", kind, differ)
		}
	}
}

// If this fails, a seed that a teacher has written down now gives another maze. Mend the code, not the sums.
func TestSeedsNeverChange(t *testing.T) {
	var sums []string
	for _, kind := range Kinds() {
		sum := crc32.NewIEEE()
		for _, size := range [][2]int{{21, 31}, {40, 18}, {3, 300}} {
			m, _ := New(t.Context(), Options{kind, size[0], size[1], 2026, DefaultLoops})
			_, _ = sum.Write([]byte(mazetest.Text(m)))
		}
		sums = append(sums, fmt.Sprintf("%s %08x", kind, sum.Sum32()))
	}
	if got := fmt.Sprint(sums); got != "[backtracker 9679bd21 prim d3df9d1a kruskal b259381b wilson 1b463211 division e5e2e1e2 scatter 37ba5f1e]" {
		t.Error(got)
	}
}

func TestRefusalsAndCancelling(t *testing.T) {
	for _, o := range []Options{{"spiral", 5, 5, 1, 0}, {Prim, 1, 1, 1, 0}, {Prim, 0, 5, 1, 0}, {Prim, 5, 5, 1, 101}, {Prim, 5000, 5000, 1, 0}} {
		if _, err := New(t.Context(), o); err == nil {
			t.Errorf("%+v was accepted", o)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, kind := range Kinds() {
		if _, err := New(ctx, Options{kind, 700, 700, 1, 10}); !errors.Is(err, context.Canceled) {
			t.Errorf("%s: %v", kind, err)
		}
	}
}
