package replay

import (
	"findapath/internal/oplog"
	"findapath/internal/search/metric"
	"findapath/model"
)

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
	run := m.Run
	if run.history != nil {
		now := run.history.cellAt(cell, m.Ops)
		return now.record, now.isMarked
	}
	step := m.lastReached(cell)
	event := run.Event(step)
	record := CellRecord{
		Number:  run.countsAfter(run.VisitedAt(cell)).adds,
		From:    run.ReachedFrom(step),
		Move:    event.Move(),
		FromEnd: event.IsFromEnd(),
	}
	if run.HasPriorities() {
		record.Distance = metric.Float(run.costAt(step))
	} else {
		record.Distance = float64(run.movesTo(cell))
	}
	return record, true
}

// Scored returns a visited cell's g, h and f in a best-first search.
func (m Moment) Scored(cell model.Index) Entry { return m.Run.entryAt(m.lastReached(cell)) }

// lastReached returns the latest step so far that added or updated a visited cell.
// An update is among the few operations that follow the removal of a neighbour.
func (m Moment) lastReached(cell model.Index) int {
	run := m.Run
	last := run.VisitedAt(cell)
	if !run.HasPriorities() {
		return last
	}
	for move := range metric.Move(metric.MoveCount) {
		neighbour := cell + move.Delta(run.Maze)
		removal := int(run.removedAt[neighbour])
		if removal < last {
			continue
		}
		for step := removal + 1; step <= m.Ops && run.Event(step).Op() != oplog.Remove; step++ {
			if run.Event(step).Index() == cell {
				last = step
			}
		}
	}
	return last
}

// costAt returns the g that a step gave its cell.
func (r *Run) costAt(step int) metric.Length {
	if r.isOrigin(step) {
		return 0
	}
	event := r.Event(step)
	tile := r.Maze.Tiles()[event.Index()]
	return r.costs[r.ReachedFrom(step)] + event.Move().Cost(tile)
}

// scoresAt returns the g, h and f that a step gave its cell.
func (r *Run) scoresAt(step int) (g, h, f metric.Length) {
	g = r.costAt(step)
	if r.Search.UsesHeuristic() {
		cell := r.Maze.Cell(r.Event(step).Index())
		h = r.heuristic.Estimate(cell, r.Maze.End())
	}
	return g, h, r.Search.Priority.Of(g, h)
}

func (r *Run) entryAt(step int) Entry {
	g, h, f := r.scoresAt(step)
	return Entry{Cell: r.Event(step).Index(), G: metric.Float(g), H: metric.Float(h), F: metric.Float(f)}
}
