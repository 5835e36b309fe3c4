// Package algo holds the searches. Each is a plain loop in a file of its own:
// read dfs.go and bfs.go beside the lectures.
package algo

import (
	"context"

	"findapath/internal/oplog"
	"findapath/internal/search/catalogue"
	"findapath/internal/search/metric"
	"findapath/model"
)

// Result is the outcome of a search.
type Result struct {
	Path    []model.Index // from start to end, or empty if there is none; see [model.Maze.Cell]
	Cost    float64       // of the path: each move costs the cell that it enters, times √2 if it is diagonal
	Visited int           // how many cells were marked visited, the start included
	Log     oplog.Log     // every operation, in order; empty unless Solver.Record is set
}

// Found reports whether there is a path.
func (r Result) Found() bool { return len(r.Path) > 0 }

// Moves is the number of moves in the path, or 0 if there is none.
func (r Result) Moves() int { return max(len(r.Path)-1, 0) }

// Solve searches m from its start to its end. No path is a result, not an error:
// the errors are options that are not valid and a cancelled context.
func Solve(ctx context.Context, m *model.Maze, options Options) (Result, error) {
	return new(Solver).Solve(ctx, m, options)
}

// Solver runs one search after another, and keeps its working arrays between them.
// The zero value is ready to use.
type Solver struct {
	Record   bool              // note every operation in Result.Log
	Progress func(visited int) // if set, it is called now and then during a long search

	search search
}

// Solve is like the function of the same name. The maze must not change while it runs.
func (solver *Solver) Solve(ctx context.Context, m *model.Maze, options Options) (Result, error) {
	options, err := options.Complete()
	if err != nil {
		return Result{}, err
	}
	s := &solver.search
	s.reset(m, options, solver.Record)
	s.askIfCancelled = func() bool {
		if solver.Progress != nil {
			solver.Progress(s.visitedCount)
		}
		return ctx.Err() != nil
	}

	path := catalogue.Of(options.Algorithm).Loop(s)
	if err := ctx.Err(); err != nil {
		return Result{}, err
	}
	result := Result{Path: path, Cost: costOf(m, path), Visited: s.visitedCount}
	if s.log != nil {
		result.Log = s.log.events
	}
	return result, nil
}

func costOf(m *model.Maze, path []model.Index) float64 {
	tiles := m.Tiles()
	stride := model.Index(m.Stride())
	var total metric.Length
	for i := 1; i < len(path); i++ {
		indexGap := max(path[i]-path[i-1], path[i-1]-path[i])
		// All straight moves cost the same, and so do all diagonal ones, so one of each stands for the rest.
		move := metric.DownRight
		if indexGap == 1 || indexGap == stride {
			move = metric.Down
		}
		total += move.Cost(tiles[path[i]])
	}
	return metric.Float(total)
}
