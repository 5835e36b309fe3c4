package replay

import (
	"math"
	"sort"

	"findapath/internal/oplog"
	"findapath/internal/search/catalogue"
	"findapath/internal/search/metric"
	"findapath/model"
)

const (
	blockSize            = 64
	blocksBetweenReports = 4096
	never                = math.MaxInt32
)

// block sums up blockSize operations of the log, so that counting never reads more than that many.
type block struct {
	adds, size, peak int32 // the counts before its first operation
	leastSize        int32 // from then to its last operation
	lastRemoval      int32 // the step by which every cell added in it has been removed, or never
}

// counts are the totals after some operations.
type counts struct {
	adds int
	size int // of the stack or queue
	peak int // the greatest size so far
}

// after returns the counts one operation later.
func (c counts) after(event oplog.Event) counts {
	switch event.Op() {
	case oplog.Add:
		c.adds++
		c.size++
		c.peak = max(c.peak, c.size)
	case oplog.Remove:
		c.size--
	}
	return c
}

// index reads the whole log once. It reports how far it has got to mayGoOn, and stops if that returns false.
func (r *Run) index(mayGoOn func(done float64) bool) {
	tileCount := len(r.Maze.Tiles())
	r.addedAt = make([]int32, tileCount)
	r.removedAt = make([]int32, tileCount)
	r.makeRoomForDistances()
	var deltas [metric.MoveCount]model.Index
	for move := range deltas {
		deltas[move] = metric.Move(move).Delta(r.Maze)
	}

	r.blocks = make([]block, len(r.Log)/blockSize+1)
	var totals counts
	for number := range r.blocks {
		isTimeToReport := number%blocksBetweenReports == 0
		if isTimeToReport && !mayGoOn(float64(number)/float64(len(r.blocks))) {
			return
		}
		totals = r.indexBlock(number, totals, &deltas)
	}

	// A stack or a single queue can be listed from the counts alone.
	if r.HasPriorities() || r.Search.Frontier == catalogue.TwoQueues {
		r.indexLastRemovals()
	}
	r.indexPath()
}

// makeRoomForDistances keeps a number for each cell only if it must, as on the largest maze that is 64 MB or more.
func (r *Run) makeRoomForDistances() {
	switch {
	case r.HasPriorities():
		r.costs = make([]metric.Length, len(r.Maze.Tiles()))
	case r.StackIsPath(): // a cell's distance is its height in the stack
	case r.Search.Frontier == catalogue.Queue: // cells are added in order of distance
		r.ringStarts = []int32{1}
	default:
		r.moves = make([]int32, len(r.Maze.Tiles()))
	}
}

// movesTo returns how many moves a visited cell is from where its search began, along the search's own route.
func (r *Run) movesTo(cell model.Index) int {
	step := r.addedAt[cell]
	switch {
	case r.moves != nil:
		return int(r.moves[cell])
	case r.ringStarts != nil:
		return sort.Search(len(r.ringStarts), func(ring int) bool { return r.ringStarts[ring] > step }) - 1
	}
	return r.countsAfter(int(step)).size - 1
}

// indexBlock takes the counts before a block, and returns those after it.
func (r *Run) indexBlock(number int, totals counts, deltas *[metric.MoveCount]model.Index) counts {
	summary := &r.blocks[number]
	*summary = block{adds: int32(totals.adds), size: int32(totals.size), peak: int32(totals.peak)}
	leastSize := totals.size
	step := number * blockSize
	for _, event := range r.eventsOfBlock(number, len(r.Log)) {
		step++
		cell := event.Index()
		totals = totals.after(event)
		if event.Op() == oplog.Remove {
			r.removedAt[cell] = int32(step)
			leastSize = min(leastSize, totals.size)
			continue
		}
		if event.Op() == oplog.Add {
			r.addedAt[cell] = int32(step)
		}
		if r.isOrigin(step) {
			continue
		}
		from := cell - deltas[event.Move()]
		switch {
		case r.costs != nil:
			r.costs[cell] = r.costs[from] + event.Move().Cost(r.Maze.Tiles()[cell])
		case r.moves != nil:
			r.moves[cell] = r.moves[from] + 1
		case r.ringStarts != nil && r.addedAt[from] >= r.ringStarts[len(r.ringStarts)-1]:
			r.ringStarts = append(r.ringStarts, int32(step)) // it is reached from the outermost ring so far
		}
	}
	summary.leastSize = int32(leastSize)
	return totals
}

func (r *Run) indexLastRemovals() {
	for i, event := range r.Log {
		if event.Op() == oplog.Add {
			summary := &r.blocks[i/blockSize]
			summary.lastRemoval = max(summary.lastRemoval, r.removalOf(event.Index()))
		}
	}
}

// eventsOfBlock returns those of a block's operations that are among the first ops of the log.
func (r *Run) eventsOfBlock(number, ops int) oplog.Log {
	first := number * blockSize
	return r.Log[first:min(first+blockSize, ops)]
}

// removalOf returns the step that removes a cell, or never.
func (r *Run) removalOf(cell model.Index) int32 {
	if r.removedAt[cell] == 0 {
		return never
	}
	return r.removedAt[cell]
}

func (r *Run) countsAfter(ops int) counts {
	number := ops / blockSize
	summary := r.blocks[number]
	totals := counts{adds: int(summary.adds), size: int(summary.size), peak: int(summary.peak)}
	for _, event := range r.eventsOfBlock(number, ops) {
		totals = totals.after(event)
	}
	return totals
}

// stepOfAdd returns the step that adds the n-th cell, counting from 1.
func (r *Run) stepOfAdd(n int) int {
	blockAfter := sort.Search(len(r.blocks), func(i int) bool { return int(r.blocks[i].adds) >= n })
	number := blockAfter - 1
	step := number * blockSize
	adds := int(r.blocks[number].adds)
	for adds < n {
		step++
		if r.Event(step).Op() == oplog.Add {
			adds++
		}
	}
	return step
}

// lastPushTo returns the latest step, up to a given one, that raised the stack to a height.
// size is the stack's size after the given step, and is not below that height.
func (r *Run) lastPushTo(height, step, size int) int {
	for {
		number := (step - 1) / blockSize
		if int(r.blocks[number].leastSize) >= height { // nothing in the block touches that height
			step = number * blockSize
			size = int(r.blocks[number].size)
			continue
		}
		// Undo the step.
		if r.Event(step).Op() == oplog.Remove {
			size++
		} else {
			size--
		}
		if size < height {
			return step
		}
		step--
	}
}
