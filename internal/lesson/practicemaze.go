package lesson

import (
	"cmp"
	"context"
	"slices"

	"findapath/algo"
	"findapath/algo/generate"
	"findapath/internal/oplog"
	"findapath/model"
)

// PracticeMaze says how the maze of a seed is made. It must never change, as logs are checked against it.
func PracticeMaze(seed uint64) generate.Options {
	return generate.Options{Kind: generate.Prim, Rows: 5, Cols: 7, Loops: generate.DefaultLoops, Seed: seed}
}

// IsInstructive reports whether a maze is worth searching by hand in an order, or in the usual one if that is empty:
// depth-first search has to back up, and its path is longer than breadth-first search's.
func IsInstructive(maze *model.Maze, order algo.Order) bool {
	order = cmp.Or(order, algo.DefaultOrder)
	solver := algo.Solver{Record: true}
	deep, err := solver.Solve(context.Background(), maze, algo.Options{Algorithm: algo.DFS, Order: order})
	isPop := func(event oplog.Event) bool { return event.Op() == oplog.Remove }
	if err != nil || !slices.ContainsFunc(deep.Log, isPop) {
		return false
	}
	wide, err := algo.Solve(context.Background(), maze, algo.Options{Algorithm: algo.BFS, Order: order})
	return err == nil && deep.Moves() > wide.Moves()
}

// NextPracticeSeed returns the first seed from this one on whose maze is instructive. Seeds are skipped,
// and never given other mazes, so that a released seed keeps its own.
func NextPracticeSeed(ctx context.Context, seed uint64, order algo.Order) (uint64, error) {
	for ; ; seed++ {
		maze, err := generate.New(ctx, PracticeMaze(seed))
		err = cmp.Or(err, ctx.Err())
		if err != nil || IsInstructive(maze, order) {
			return seed, err
		}
	}
}
