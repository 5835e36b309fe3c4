package referee

import (
	"fmt"
	"slices"

	"findapath/internal/oplog"
	"findapath/internal/search/metric"
	"findapath/model"
)

// textbook is what the rules of the other styles have in common.
type textbook struct {
	maze     *model.Maze
	variant  Variant
	words    wording
	hasBegun bool
	marked   cellSet
	addedBy  cellTable[moveSet] // every cell that has been added, and the moves that have led to it
	log      oplog.Log
}

// moveSet has a bit for each metric.Move.
type moveSet uint8

func newTextbook(m *model.Maze, variant Variant, words wording) textbook {
	return textbook{
		maze:    m,
		variant: variant,
		words:   words,
		marked:  newCellSet(m),
		addedBy: newCellTable[moveSet](m),
	}
}

// Log leaves out the moves with cells outside the maze, which cannot be shown.
func (t *textbook) Log() oplog.Log { return t.log }

func (t *textbook) HasVisited(cell model.Cell) bool { return t.addedBy.at(cell) != 0 }

func (t *textbook) IsBarred(cell model.Cell) bool {
	return t.maze.At(cell) == model.Wall || t.marked.has(cell)
}

// neighboursToAdd lists those that pass the variant's filter.
func (t *textbook) neighboursToAdd(cell model.Cell) []model.Cell {
	cells := make([]model.Cell, 0, 4)
	for _, neighbour := range Neighbours(cell) {
		if t.passesFilter(neighbour) {
			cells = append(cells, neighbour)
		}
	}
	return cells
}

func (t *textbook) passesFilter(cell model.Cell) bool {
	switch t.variant.Filter {
	case UnvisitedOnly:
		return !t.IsBarred(cell)
	case OpenOnly:
		return t.maze.At(cell) != model.Wall
	case InsideOnly:
		return t.maze.Contains(cell)
	default:
		return true
	}
}

func (t *textbook) noteAdd(cell, from model.Cell) {
	var move metric.Move // none reaches the start
	if t.hasBegun {
		move, _ = metric.Between(from, cell)
	}
	t.hasBegun = true
	t.addedBy.set(cell, t.addedBy.at(cell)|1<<move)
	if t.maze.Contains(cell) {
		t.log = append(t.log, oplog.New(oplog.Add, t.maze.Index(cell), move))
	}
}

func (t *textbook) noteRemoval(cell model.Cell) {
	if t.maze.Contains(cell) {
		t.log = append(t.log, oplog.New(oplog.Remove, t.maze.Index(cell), 0))
	}
}

func (t *textbook) wasAddedBy(cell, from model.Cell) bool {
	move, _ := metric.Between(from, cell)
	return t.addedBy.at(cell)&(1<<move) != 0
}

// without takes a cell out of a list, in place.
func without(cells []model.Cell, unwanted model.Cell) []model.Cell {
	return slices.DeleteFunc(cells, func(cell model.Cell) bool { return cell == unwanted })
}

func (t *textbook) fault(run Rules, mistake Mistake, cell model.Cell, reason, advice string) *Fault {
	legal := run.Addable()
	if run.MustRemove() {
		legal = []model.Cell{run.Next()}
	}
	// A cell of the ring round the maze cannot be pointed at.
	legal = slices.DeleteFunc(slices.Clone(legal), func(c model.Cell) bool { return !t.maze.Contains(c) })
	return &Fault{Mistake: mistake, Cell: cell, Reason: reason, Advice: advice, Legal: legal}
}

// whyNotAdd names the first rule that an illegal push, add or call breaks.
func (t *textbook) whyNotAdd(run Rules, cell model.Cell) *Fault {
	atWork := run.AtWork()
	added := t.words.added
	_, touches := metric.Between(atWork, cell)
	isFilteredOut := !t.passesFilter(cell)
	switch {
	case run.IsOver() && run.Next() == t.maze.End():
		return t.pastEnd(run, cell, added)
	case isFilteredOut && !t.maze.Contains(cell):
		reason := fmt.Sprintf("%v is outside the maze, so it cannot be %s.", cell, added)
		return t.fault(run, Outside, cell, reason, AdviceOutside)
	case isFilteredOut && t.maze.At(cell) == model.Wall:
		reason := fmt.Sprintf("%v is blocked, so it cannot be %s.", cell, added)
		return t.fault(run, ThroughWall, cell, reason, AdviceThroughWall)
	case isFilteredOut:
		reason := fmt.Sprintf("%v has been visited, so it cannot be %s again.", cell, added)
		return t.fault(run, Revisit, cell, reason, "Check that every cell is marked visited, the start included.")
	case atWork == model.Cell{}:
		reason := fmt.Sprintf("No cell is being worked on, so %v cannot be %s.", cell, added)
		return t.fault(run, OutOfTurn, cell, reason, t.words.jumpAdvice)
	case metric.Beside(atWork, cell):
		reason := fmt.Sprintf("%v has already been %s from %v.", cell, added, atWork)
		return t.fault(run, Revisit, cell, reason, "Try each neighbour of a cell once.")
	case touches && atWork != cell:
		reason := fmt.Sprintf("%v is diagonal from %v, so it is not a neighbour.", cell, atWork)
		return t.fault(run, Diagonal, cell, reason, AdviceDiagonal)
	}
	reason := fmt.Sprintf("%v is not a neighbour of %v, %s.", cell, atWork, t.words.atWork)
	return t.fault(run, Jump, cell, reason, t.words.jumpAdvice)
}

// whyNotRemove names the first rule that an illegal pop, removal or return breaks.
func (t *textbook) whyNotRemove(run Rules, cell model.Cell) *Fault {
	removed := t.words.removed
	untried := run.Addable()
	switch {
	case len(untried) > 0:
		reason := fmt.Sprintf("%v still has a neighbour, %v, which must be %s before %v is %s.",
			run.AtWork(), untried[0], t.words.added, cell, removed)
		return t.fault(run, MissedNeighbour, cell, reason, adviceMissedNeighbour)
	case run.Next() == t.maze.End():
		return t.pastEnd(run, cell, removed)
	case run.IsOver():
		reason := fmt.Sprintf("The %s is empty, so nothing can be %s.", t.words.frontier, removed)
		return t.fault(run, OutOfTurn, cell, reason, "Test for empty at the top of the loop.")
	}
	reason := fmt.Sprintf("%v is %s, so %v cannot be %s.", run.Next(), t.words.next, cell, removed)
	return t.fault(run, OutOfTurn, cell, reason, t.words.outOfTurnAdvice)
}

func (t *textbook) pastEnd(run Rules, cell model.Cell, verb string) *Fault {
	reason := fmt.Sprintf("The end, %v, has been reached, so the search is over, but the log goes on: %v is %s.",
		t.maze.End(), cell, verb)
	return t.fault(run, PastEnd, cell, reason, AdvicePastEnd)
}
