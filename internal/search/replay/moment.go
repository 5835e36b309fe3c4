package replay

import (
	"findapath/algo"
	"findapath/internal/oplog"
	"findapath/internal/search/metric"
	"findapath/model"
)

// Phase is a part of the timeline.
type Phase uint8

// The phases, in order. A run has only some of those after Decided.
const (
	Ready       Phase = iota // step 0
	Searching                // a step for each operation
	Decided                  // one step: the loop has ended
	Pouring                  // DFS moves its stack onto a second stack
	Printing                 // and prints from that
	WalkingBack              // the others follow the first-accessed records
	Tracing                  // a student's path is drawn, a cell a step
)

// Len is the number of the run's last step.
func (r *Run) Len() int {
	switch {
	case r.ByHand:
		return len(r.Log) + len(r.Path)
	case r.Options.Algorithm == algo.DFS:
		return len(r.Log) + 1 + 2*len(r.Path)
	}
	return len(r.Log) + 1 + len(r.Path)
}

// Moment is the state of a run after some step. The zero Moment has no run, and shows nothing.
type Moment struct {
	Run     *Run
	Step    int
	Ops     int // how many operations have been done
	Phase   Phase
	Current model.Index // the cell at work, or 0

	// Run.Path[PathFrom:PathTo] is known, and Run.Path[PouredFrom:] has reached the second stack.
	PathFrom, PathTo, PouredFrom int
}

// At returns the moment after a step, which is held to the run's length.
func (r *Run) At(step int) Moment {
	step = min(max(step, 0), r.Len())
	cells := len(r.Path)
	m := Moment{Run: r, Step: step, Ops: min(step, len(r.Log)), PouredFrom: cells}
	switch after := step - len(r.Log) - 1; {
	case step == 0:
	case step <= len(r.Log):
		m.Phase, m.Current = Searching, r.atWork(step)
	case r.ByHand:
		m.Phase, m.PathTo, m.Current = Tracing, after+1, r.Path[after]
	case after == 0:
		m.Phase = Decided
	case r.Options.Algorithm != algo.DFS:
		m.Phase, m.PathFrom, m.PathTo, m.Current = WalkingBack, cells-after, cells, r.Path[cells-after]
	case after <= cells:
		m.Phase, m.PouredFrom, m.Current = Pouring, cells-after, r.Path[cells-after]
	default:
		m.Phase, m.PouredFrom, m.PathTo, m.Current = Printing, 0, after-cells, r.Path[after-cells-1]
	}
	if m.IsOver() {
		m.Current = 0
	}
	return m
}

// IsOver reports whether this is the last step of one of the app's own searches.
func (m Moment) IsOver() bool { return m.Run != nil && !m.Run.ByHand && m.Step == m.Run.Len() }

// atWork is the top of the stack, or the cell last removed from the queue.
func (r *Run) atWork(step int) model.Index {
	e := r.Event(step)
	switch isDFS := r.Options.Algorithm == algo.DFS; {
	case isDFS && e.Op() == oplog.Remove:
		return r.parentBy(int(r.opened[e.Index()]))
	case isDFS || e.Op() == oplog.Remove:
		return e.Index()
	}
	return r.parentBy(step)
}

// parentBy returns the cell from which a step reached its cell, or 0.
func (r *Run) parentBy(step int) model.Index {
	if r.isOrigin(step) {
		return 0
	}
	e := r.Event(step)
	return e.Index() - e.Move().Delta(r.Maze)
}

// State is how far a search has got with a cell.
type State uint8

// The states.
const (
	Unvisited State = iota
	Waiting         // in the stack or the queue
	Done
)

// State returns the state of a cell.
func (m Moment) State(cell model.Index) State {
	// Subtracting 1 makes "does not happen" the largest number.
	switch ops := uint32(m.Ops); {
	case ops == 0 || uint32(m.Run.opened[cell]-1) >= ops:
		return Unvisited
	case uint32(m.Run.closed[cell]-1) >= ops:
		return Waiting
	}
	return Done
}

// Visited is how many cells have been marked visited.
func (m Moment) Visited() int { return m.Run.counts(m.Ops).adds }

// Peak is the most that the stack or queue has held.
func (m Moment) Peak() int { return m.Run.counts(m.Ops).peak }

// CellRecord is what a search knows about a cell that it has visited.
type CellRecord struct {
	Number   int         // 1 for the first cell visited
	From     model.Index // the cell that first accessed it, or gave it its best cost; 0 if none did
	Move     metric.Move // the move from there
	Distance float64     // moves from where the search began, or g
	FromEnd  bool        // it was reached by the search that began at the end
}

// Record returns a cell's record, or false if it is unvisited.
func (m Moment) Record(cell model.Index) (CellRecord, bool) {
	if m.State(cell) == Unvisited {
		return CellRecord{}, false
	}
	r, step := m.Run, m.lastReached(cell)
	e := r.Event(step)
	record := CellRecord{Number: r.counts(int(r.opened[cell])).adds, From: r.parentBy(step), Move: e.Move(), FromEnd: e.IsFromEnd()}
	if r.costs != nil {
		record.Distance = metric.Float(r.costBy(step))
	} else {
		record.Distance = float64(r.moves[cell])
	}
	return record, true
}

// lastReached returns the latest step so far that added or updated a visited cell.
// An update is among the few operations that follow the removal of a neighbour.
func (m Moment) lastReached(cell model.Index) int {
	r := m.Run
	last := int(r.opened[cell])
	if r.costs == nil {
		return last
	}
	for move := range metric.Move(8) {
		removed := int(r.closed[cell+move.Delta(r.Maze)])
		if removed < last {
			continue
		}
		for step := removed + 1; step <= m.Ops && r.Event(step).Op() != oplog.Remove; step++ {
			if r.Event(step).Index() == cell {
				last = step
			}
		}
	}
	return last
}

// costBy returns the g that a step gave its cell.
func (r *Run) costBy(step int) metric.Length {
	if r.isOrigin(step) {
		return 0
	}
	e := r.Event(step)
	return r.costs[r.parentBy(step)] + e.Move().Cost(r.Maze.Tiles()[e.Index()])
}
