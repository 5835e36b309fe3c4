// Package replay indexes the log of a search, so that any moment of it can be looked at
// without replaying the ones before.
package replay

import (
	"context"
	"image"

	"findapath/algo"
	"findapath/internal/oplog"
	"findapath/internal/platform/memory"
	"findapath/internal/search/catalogue"
	"findapath/internal/search/metric"
	"findapath/model"
)

// Run is a search that is over. It never changes. Its step n is the moment after the n-th operation of its log.
type Run struct {
	algo.Result
	Maze    *model.Maze
	Options algo.Options
	Search  *catalogue.Entry // the entry of Options.Algorithm, or of the other textbook's form that a student wrote
	Coins   int              // on the path
	ByHand  bool             // a student's run, which may stop anywhere and keep to no order

	onlyTraces bool // the path is drawn as it was printed, and not recovered as in the lectures
	stepsCut   int  // from the end of the timeline

	// These four are indexed by cell.
	addedAt, removedAt []int32         // a step, or 0 if it does not happen
	moves              []int32         // from where the search began; nil if there is a cheaper way to tell
	ringStarts         []int32         // for a queue, the first step that adds a cell at each distance
	costs              []metric.Length // the final g; nil for the others

	history   *history // only if a cell may be added more than once
	heuristic metric.Heuristic
	blocks    []block
	pathBoxes []image.Rectangle
}

// bigMazeTiles is the size from which a solver's arrays are worth giving back before the index needs room.
const bigMazeTiles = 1 << 22

// Record runs a search and indexes it. progress, if not nil, is given numbers from 0 to 1.
func Record(ctx context.Context, maze *model.Maze, options algo.Options, progress func(float64)) (*Run, error) {
	if progress == nil {
		progress = func(float64) {}
	}
	options, err := options.Complete()
	if err != nil {
		return nil, err
	}

	// Searching is the first half of the progress, and indexing the second.
	cells := float64(maze.Rows() * maze.Cols())
	solver := algo.Solver{Record: true, Progress: func(visited int) { progress(float64(visited) / cells / 2) }}
	result, err := solver.Solve(ctx, maze, options)
	if err != nil {
		return nil, err
	}
	if len(maze.Tiles()) > bigMazeTiles {
		memory.GiveBack()
	}

	run := newRun(maze, options, result)
	run.index(func(done float64) bool {
		progress(0.5 + done/2)
		return ctx.Err() == nil
	})
	return run, ctx.Err()
}

// ByHand indexes a student's legal operations, to be followed by the path that they gave.
func ByHand(maze *model.Maze, algorithm algo.Algorithm, log oplog.Log, path []model.Index) *Run {
	return ByHandAs(catalogue.Of(algorithm), maze, algorithm, log, path)
}

// ByHandAs is ByHand for a log that follows the given form of the algorithm, which may be another textbook's.
func ByHandAs(
	search *catalogue.Entry, maze *model.Maze, algorithm algo.Algorithm, log oplog.Log, path []model.Index,
) *Run {
	options := algo.Options{Algorithm: algorithm, Order: algo.DefaultOrder}
	run := newRun(maze, options, algo.Result{Log: log, Path: path})
	run.Search = search
	run.ByHand = true
	run.onlyTraces = true
	run.index(func(float64) bool { return true })
	if search.Marking != catalogue.OnAdd {
		run.indexHistory()
	}
	run.Visited = run.At(len(log)).Visited()
	return run
}

// WithRecovery is a student's whole search, followed by the lectures' recovery of its path.
func (r *Run) WithRecovery() *Run {
	whole := *r
	whole.onlyTraces = false
	whole.Coins = Coins(r.Maze, r.Path)
	return &whole
}

// UpTo is the run with a timeline that stops at a step, so that nobody can look ahead.
func (r *Run) UpTo(step int) *Run {
	cut := *r
	cut.stepsCut = max(r.wholeLen()-step, 0)
	return &cut
}

func newRun(maze *model.Maze, options algo.Options, result algo.Result) *Run {
	return &Run{
		Result:    result,
		Maze:      maze,
		Options:   options,
		Search:    catalogue.Of(options.Algorithm),
		heuristic: metric.HeuristicOf(options.Heuristic),
	}
}

// HasPriorities reports whether the run's cells have a g, an h and an f.
func (r *Run) HasPriorities() bool { return r.Search.Frontier == catalogue.PriorityQueue }

// StackIsPath reports whether the waiting cells are always a path from the start.
func (r *Run) StackIsPath() bool { return r.Search.Recovery == catalogue.PourStack }

// Len is the number of the run's last step.
func (r *Run) Len() int { return r.wholeLen() - r.stepsCut }

func (r *Run) wholeLen() int {
	const decision = 1
	switch {
	case r.onlyTraces:
		return len(r.Log) + len(r.Path)
	case r.StackIsPath(): // each cell of the path is poured, and then printed
		return len(r.Log) + decision + 2*len(r.Path)
	default:
		return len(r.Log) + decision + len(r.Path)
	}
}

// Event returns the operation of a step from 1 to len(Log).
func (r *Run) Event(step int) oplog.Event { return r.Log[step-1] }

// VisitedAt returns the step that first adds a cell, or 0 if none does.
func (r *Run) VisitedAt(cell model.Index) int { return int(r.addedAt[cell]) }

// isOrigin reports whether a step adds a cell that nothing led to: the start, or the end for a search of its own.
func (r *Run) isOrigin(step int) bool {
	return step == 1 || (step == 2 && r.Event(step).IsFromEnd())
}

// ReachedFrom returns the cell from which a step adds or updates its cell, or 0 if the search begins there.
func (r *Run) ReachedFrom(step int) model.Index {
	if r.isOrigin(step) {
		return 0
	}
	event := r.Event(step)
	return event.Index() - event.Move().Delta(r.Maze)
}
