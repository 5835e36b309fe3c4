// Package replay indexes the log of a search, so that any moment of it can be looked at
// without replaying the ones before.
package replay

import (
	"context"
	"image"
	"math"
	"sort"

	"findapath/algo"
	"findapath/internal/oplog"
	"findapath/internal/platform/memory"
	"findapath/internal/search/metric"
	"findapath/model"
)

const (
	blockSize = 64
	never     = math.MaxInt32
)

// block sums up blockSize operations of the log, so that counting never reads more than that many.
type block struct {
	adds, size, peak int32 // before its first operation
	lowest           int32 // the least size from then to its last operation
	lastClosed       int32 // the step by which every cell added in it has been removed, or never
}

// Run is a search that is over. It never changes.
type Run struct {
	algo.Result
	Maze    *model.Maze
	Options algo.Options
	Coins   int  // on the path
	ByHand  bool // a student's run, which may stop anywhere and has no recovery of the path

	// Step n is the moment after the n-th operation. 0 means that it does not happen.
	opened, closed []int32
	moves          []int32         // from where the search began; nil for a best-first search
	costs          []metric.Length // the final g; nil for the others
	estimate       metric.Heuristic
	blocks         []block
	pathBoxes      []image.Rectangle
}

// Record runs a search and indexes it. progress, if not nil, is given numbers from 0 to 1.
func Record(ctx context.Context, m *model.Maze, options algo.Options, progress func(float64)) (*Run, error) {
	if progress == nil {
		progress = func(float64) {}
	}
	options, err := options.Complete()
	if err != nil {
		return nil, err
	}
	solver := algo.Solver{Record: true, Progress: func(visited int) { progress(float64(visited) / float64(2*m.Rows()*m.Cols())) }}
	result, err := solver.Solve(ctx, m, options)
	if err != nil {
		return nil, err
	}
	if len(m.Tiles()) > 1<<22 {
		memory.GiveBack() // the solver's arrays, before the index needs room
	}
	r := &Run{Result: result, Maze: m, Options: options}
	r.index(func(done float64) bool { progress(0.5 + done/2); return ctx.Err() == nil })
	return r, ctx.Err()
}

// ByHand indexes a student's legal operations, to be followed by the path that they gave.
func ByHand(m *model.Maze, algorithm algo.Algorithm, log oplog.Log, path []model.Index) *Run {
	r := &Run{Maze: m, Options: algo.Options{Algorithm: algorithm, Order: algo.DefaultOrder}, ByHand: true}
	r.Log, r.Path = log, path
	r.index(func(float64) bool { return true })
	r.Visited = r.counts(len(log)).adds
	return r
}

// IsBestFirst reports whether the search has a priority queue.
func IsBestFirst(a algo.Algorithm) bool {
	return a == algo.Dijkstra || a == algo.AStar || a == algo.Greedy
}

func (r *Run) index(goOn func(done float64) bool) {
	tiles := r.Maze.Tiles()
	r.opened, r.closed = make([]int32, len(tiles)), make([]int32, len(tiles))
	if IsBestFirst(r.Options.Algorithm) {
		r.costs = make([]metric.Length, len(tiles))
		r.estimate = metric.HeuristicOf(r.Options.Heuristic)
	} else {
		r.moves = make([]int32, len(tiles))
	}
	r.blocks = make([]block, len(r.Log)/blockSize+1)
	var deltas [8]model.Index
	for move := range deltas {
		deltas[move] = metric.Move(move).Delta(r.Maze)
	}

	var now block
	for i, e := range r.Log {
		if i%blockSize == 0 {
			now.lowest = now.size
			r.blocks[i/blockSize] = now
			if i%(1<<18) == 0 && !goOn(float64(i)/float64(len(r.Log))) {
				return
			}
		}
		cell := e.Index()
		switch e.Op() {
		case oplog.Remove:
			r.closed[cell] = int32(i + 1)
			now.size--
			b := &r.blocks[i/blockSize]
			b.lowest = min(b.lowest, now.size)
			continue
		case oplog.Add:
			r.opened[cell] = int32(i + 1)
			now.adds++
			now.size++
			now.peak = max(now.peak, now.size)
		case oplog.Update:
		}
		switch parent := cell - deltas[e.Move()]; {
		case r.isOrigin(i + 1):
		case r.costs != nil:
			r.costs[cell] = r.costs[parent] + e.Move().Cost(tiles[cell])
		default:
			r.moves[cell] = r.moves[parent] + 1
		}
	}
	if len(r.Log)%blockSize == 0 {
		now.lowest = now.size
		r.blocks[len(r.blocks)-1] = now
	}
	if r.costs != nil || r.Options.Algorithm == algo.Bidirectional {
		r.indexLastClosed()
	}
	r.indexPath()
}

func (r *Run) indexLastClosed() {
	for i, e := range r.Log {
		if e.Op() == oplog.Add {
			b := &r.blocks[i/blockSize]
			b.lastClosed = max(b.lastClosed, r.closedAt(e.Index()))
		}
	}
}

func (r *Run) closedAt(cell model.Index) int32 {
	if step := r.closed[cell]; step != 0 {
		return step
	}
	return never
}

// isOrigin reports whether a step adds a cell that nothing led to.
func (r *Run) isOrigin(step int) bool {
	return step == 1 || step == 2 && r.Options.Algorithm == algo.Bidirectional
}

// Event returns the operation of a step from 1 to len(Log).
func (r *Run) Event(step int) oplog.Event { return r.Log[step-1] }

// VisitedAt returns the step that marks a cell visited, or 0 if none does.
func (r *Run) VisitedAt(cell model.Index) int { return int(r.opened[cell]) }

type counts struct{ adds, size, peak int }

func (c *counts) apply(e oplog.Event) {
	switch e.Op() {
	case oplog.Add:
		c.adds++
		c.size++
		c.peak = max(c.peak, c.size)
	case oplog.Remove:
		c.size--
	case oplog.Update:
	}
}

func (r *Run) counts(ops int) counts {
	b := r.blocks[ops/blockSize]
	c := counts{int(b.adds), int(b.size), int(b.peak)}
	for _, e := range r.Log[ops-ops%blockSize : ops] {
		c.apply(e)
	}
	return c
}

// nthAdd returns the step that adds the n-th cell, counting from 1.
func (r *Run) nthAdd(n int) int {
	b := sort.Search(len(r.blocks), func(i int) bool { return int(r.blocks[i].adds) >= n }) - 1
	step := b * blockSize
	for adds := int(r.blocks[b].adds); adds < n; step++ {
		if r.Log[step].Op() == oplog.Add {
			adds++
		}
	}
	return step
}

// pushedToHeight returns the cell that stands at a height in the stack after so many operations.
// It was pushed just after the stack was last lower than that.
func (r *Run) pushedToHeight(height, ops int) model.Index {
	for b := (ops - 1) / blockSize; ; b-- {
		if int(r.blocks[b].lowest) >= height {
			continue
		}
		c, found := counts{size: int(r.blocks[b].size)}, model.Index(0)
		for _, e := range r.Log[b*blockSize : min((b+1)*blockSize, ops)] {
			if c.apply(e); e.Op() == oplog.Add && c.size == height {
				found = e.Index()
			}
		}
		if found != 0 {
			return found
		}
	}
}
