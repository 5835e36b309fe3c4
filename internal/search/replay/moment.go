package replay

import (
	"findapath/internal/oplog"
	"findapath/model"
)

// Phase is a part of the timeline.
type Phase uint8

// The phases, in order. A run has only some of those after Decided.
const (
	Ready       Phase = iota // step 0
	Searching                // a step for each operation
	Decided                  // one step: the loop has ended
	Pouring                  // a stack that is the path moves onto a second stack
	Printing                 // and is printed from that
	WalkingBack              // the other searches follow the first-accessed records
	Tracing                  // a student's path is drawn, a cell a step
)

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
	moment := Moment{Run: r, Step: step, Ops: min(step, len(r.Log)), PouredFrom: len(r.Path)}
	stepsAfterLog := step - len(r.Log)
	switch {
	case step == 0:
		moment.Phase = Ready
	case step <= len(r.Log):
		moment.Phase = Searching
		moment.Current = r.cellAtWork(step)
	case r.onlyTraces:
		moment.Phase = Tracing
		moment.PathTo = stepsAfterLog
		moment.Current = r.Path[moment.PathTo-1]
	case stepsAfterLog == 1:
		moment.Phase = Decided
	default:
		moment.recoverPath(stepsAfterLog - 1)
	}
	if moment.IsOver() {
		moment.Current = 0
	}
	return moment
}

// recoverPath fills in a moment that is some steps into the recovery of the path.
func (m *Moment) recoverPath(steps int) {
	path := m.Run.Path
	switch {
	case !m.Run.StackIsPath():
		m.Phase = WalkingBack
		m.PathFrom = len(path) - steps
		m.PathTo = len(path)
		m.Current = path[m.PathFrom]
	case steps <= len(path):
		m.Phase = Pouring
		m.PouredFrom = len(path) - steps
		m.Current = path[m.PouredFrom]
	default:
		m.Phase = Printing
		m.PouredFrom = 0
		m.PathTo = steps - len(path)
		m.Current = path[m.PathTo-1]
	}
}

// IsOver reports whether this is the last step of a search that is followed to its very end.
func (m Moment) IsOver() bool { return m.Run != nil && !m.Run.onlyTraces && m.Step == m.Run.wholeLen() }

// cellAtWork is the top of a stack that is the path. In any other search it is the cell that was last removed.
func (r *Run) cellAtWork(step int) model.Index {
	event := r.Event(step)
	isRemoval := event.Op() == oplog.Remove
	switch {
	case r.history != nil:
		return r.history.steps[step-1].atWork
	case r.StackIsPath() && isRemoval:
		return r.ReachedFrom(r.VisitedAt(event.Index()))
	case r.StackIsPath() || isRemoval:
		return event.Index()
	default:
		return r.ReachedFrom(step)
	}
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
	if m.Ops > 0 && m.Run.history != nil {
		return m.Run.history.cellAt(cell, m.Ops).state
	}
	return m.QuickState(cell)
}

// QuickState is State for loops over pixels, and is small enough to go inline. It knows only of a cell's first
// visit, so a cell that a student's recursion unmarks stays Done.
func (m Moment) QuickState(cell model.Index) State {
	switch {
	case m.Ops == 0 || isStillToCome(m.Run.addedAt[cell], m.Ops):
		return Unvisited
	case isStillToCome(m.Run.removedAt[cell], m.Ops):
		return Waiting
	default:
		return Done
	}
}

// isStillToCome reports whether a step is later than ops, or is 0, "does not happen". This runs for every pixel,
// so it makes one comparison: without a sign, 0 less 1 is the largest number.
func isStillToCome(step int32, ops int) bool { return uint32(step-1) >= uint32(ops) }

// Visited is how many cells have been marked visited.
func (m Moment) Visited() int {
	if m.Run.history != nil && m.Ops > 0 {
		return int(m.Run.history.steps[m.Ops-1].marked)
	}
	return m.Run.countsAfter(m.Ops).adds
}

// Peak is the most that the stack or queue has held.
func (m Moment) Peak() int { return m.Run.countsAfter(m.Ops).peak }
