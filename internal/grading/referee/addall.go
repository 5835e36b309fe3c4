package referee

import (
	"slices"

	"findapath/model"
)

// addAll holds the rules of the styles that take a cell out and then put all its neighbours in:
// PushAll, MarkOnPop and MarkOnRemoval.
type addAll struct {
	textbook
	waiting []model.Cell // the stack from the bottom, or the queue from the front
	atWork  model.Cell
	untried []model.Cell // the neighbours of atWork that are still to be added
}

func (a *addAll) usesQueue() bool { return a.variant.Style == MarkOnRemoval }

func (a *addAll) marksOnAdd() bool { return a.variant.Style == PushAll }

func (a *addAll) Next() model.Cell {
	switch {
	case len(a.waiting) == 0:
		return model.Cell{}
	case a.usesQueue():
		return a.waiting[0]
	}
	return a.waiting[len(a.waiting)-1]
}

func (a *addAll) AtWork() model.Cell { return a.atWork }

func (a *addAll) Addable() []model.Cell {
	if !a.hasBegun {
		return []model.Cell{a.maze.Start()}
	}
	return a.untried
}

func (a *addAll) MustRemove() bool {
	return len(a.waiting) > 0 && len(a.untried) == 0 && a.Next() != a.maze.End()
}

func (a *addAll) IsOver() bool { return len(a.Addable()) == 0 && !a.MustRemove() }

func (a *addAll) IsNextIdle() bool {
	if a.marksOnAdd() || !a.MustRemove() || !a.IsBarred(a.Next()) {
		return false
	}
	return !a.variant.RepeatsWork || len(a.neighboursToAdd(a.Next())) == 0
}

func (a *addAll) Add(cell model.Cell) *Fault {
	if !slices.Contains(a.Addable(), cell) {
		return a.whyNotAdd(a, cell)
	}
	a.untried = without(a.untried, cell)
	a.waiting = append(a.waiting, cell)
	if a.marksOnAdd() {
		a.marked.add(cell)
	}
	a.noteAdd(cell, a.atWork)
	return nil
}

func (a *addAll) Remove(cell model.Cell) *Fault {
	if !a.MustRemove() || cell != a.Next() {
		return a.whyNotRemove(a, cell)
	}
	isIdle := a.IsNextIdle()
	if a.usesQueue() {
		a.waiting = a.waiting[1:]
	} else {
		a.waiting = a.waiting[:len(a.waiting)-1]
	}
	a.noteRemoval(cell)
	if isIdle {
		a.atWork = model.Cell{}
		return nil
	}
	a.marked.add(cell)
	a.atWork = cell
	a.untried = a.neighboursToAdd(cell)
	return nil
}

// Explains asks only that each cell was added by the one before it. Where a cell is added twice,
// some programs keep its first record and some its last.
func (a *addAll) Explains(path []model.Cell) bool {
	for i := 1; i < len(path); i++ {
		stopsBesideEnd := path[i] == a.maze.End() && path[i-1] == a.atWork
		if !a.wasAddedBy(path[i], path[i-1]) && !stopsBesideEnd {
			return false
		}
	}
	return true
}
