package referee

import (
	"fmt"
	"slices"

	"findapath/internal/search/metric"
	"findapath/model"
)

// wording is how a fault is told for a stack, or for a queue.
type wording struct {
	frontier        string
	added           string
	removed         string
	next            string // where the next cell to leave is
	atWork          string
	jumpAdvice      string
	outOfTurnAdvice string
}

var stackWording = wording{
	frontier:        "stack",
	added:           "pushed",
	removed:         "popped",
	next:            "on top",
	atWork:          "the top of the stack",
	jumpAdvice:      "Push ONE neighbour of the top, then look at the new top.",
	outOfTurnAdvice: "A stack gives up its newest cell: check which cell you pop, and which you print.",
}

var queueWording = wording{
	frontier:        "queue",
	added:           "added",
	removed:         "removed",
	next:            "in front",
	atWork:          "the cell last removed",
	jumpAdvice:      "Add only the neighbours of the cell just removed.",
	outOfTurnAdvice: "A queue gives up its oldest cell: add at the back and remove from the front.",
}

var pushAllWording = wording{
	frontier:        "stack",
	added:           "pushed",
	removed:         "popped",
	next:            "on top",
	atWork:          "the cell last popped",
	jumpAdvice:      "Push only the neighbours of the cell just popped.",
	outOfTurnAdvice: stackWording.outOfTurnAdvice,
}

var recursionWording = wording{
	frontier:        "stack",
	added:           "entered",
	removed:         "left",
	next:            "the latest call",
	atWork:          "the latest call",
	jumpAdvice:      "A call goes on only to the neighbours of its own cell.",
	outOfTurnAdvice: "The latest call returns first: check which cell you print.",
}

const adviceMissedNeighbour = "Try all four neighbours, each with its own if, and check the bounds at every edge."

func (r *Referee) fault(mistake Mistake, cell model.Cell, reason, advice string) *Fault {
	return &Fault{Mistake: mistake, Cell: cell, Reason: reason, Advice: advice, Legal: r.Legal()}
}

// whyNotAdd names the first rule that an illegal push or add breaks.
func (r *Referee) whyNotAdd(cell model.Cell) *Fault {
	atWork := r.AtWork()
	added := r.words.added
	_, touches := metric.Between(atWork, cell)
	switch {
	case len(r.log) == 0:
		reason := fmt.Sprintf("The start, %v, must be %s first, not %v.", r.maze.Start(), added, cell)
		return r.fault(WrongStart, cell, reason, AdviceWrongStart)
	case r.IsOver() && len(r.waiting) > 0:
		return r.pastEnd(cell, added)
	case !r.maze.Contains(cell):
		reason := fmt.Sprintf("%v is outside the maze, so it cannot be %s.", cell, added)
		return r.fault(Outside, cell, reason, AdviceOutside)
	case r.maze.At(cell) == model.Wall:
		reason := fmt.Sprintf("%v is blocked, so it cannot be %s.", cell, added)
		return r.fault(ThroughWall, cell, reason, AdviceThroughWall)
	case r.HasVisited(cell):
		reason := fmt.Sprintf("%v has been visited, so it cannot be %s again.", cell, added)
		return r.fault(Revisit, cell, reason, r.revisitAdvice(cell))
	case r.IsOver():
		reason := fmt.Sprintf("The %s is empty, so the search is over and %v cannot be %s.",
			r.words.frontier, cell, added)
		return r.fault(Jump, cell, reason, "Stop the loop when nothing is left.")
	case atWork == model.Cell{}:
		reason := fmt.Sprintf("The front, %v, must be removed before %v can be added.", r.Next(), cell)
		return r.fault(OutOfTurn, cell, reason, "Remove the front first, then add its neighbours.")
	case touches && !metric.Beside(atWork, cell):
		reason := fmt.Sprintf("%v is diagonal from %v, so it is not a neighbour.", cell, atWork)
		return r.fault(Diagonal, cell, reason, AdviceDiagonal)
	}
	reason := fmt.Sprintf("%v is not a neighbour of %v, %s.", cell, atWork, r.words.atWork)
	return r.fault(Jump, cell, reason, r.words.jumpAdvice)
}

func (r *Referee) revisitAdvice(cell model.Cell) string {
	switch {
	case cell == r.maze.Start():
		return "Mark the start visited before the loop begins."
	case r.usesQueue && slices.Contains(r.waiting, cell):
		return "Mark a cell visited when it is added, not when it is removed."
	case !r.usesQueue && cell == r.Next():
		return "Check that you print the cell being pushed, not the one being left."
	}
	return AdviceRevisit
}

// whyNotRemove names the first rule that an illegal pop or removal breaks.
func (r *Referee) whyNotRemove(cell model.Cell) *Fault {
	removed := r.words.removed
	switch {
	case len(r.waiting) == 0:
		reason := fmt.Sprintf("The %s is empty, so nothing can be %s.", r.words.frontier, removed)
		return r.fault(OutOfTurn, cell, reason, "Test for empty at the top of the loop.")
	case r.IsOver():
		return r.pastEnd(cell, removed)
	case cell != r.Next():
		reason := fmt.Sprintf("%v is %s, so %v cannot be %s.", r.Next(), r.words.next, cell, removed)
		return r.fault(OutOfTurn, cell, reason, r.words.outOfTurnAdvice)
	}

	unvisited := r.Addable()[0]
	if r.usesQueue {
		reason := fmt.Sprintf("%v still has an unvisited neighbour, %v, which must be added before %v is removed.",
			r.lastRemoved, unvisited, cell)
		return r.fault(MissedNeighbour, cell, reason, adviceMissedNeighbour)
	}
	reason := fmt.Sprintf("%v still has an unvisited neighbour, %v, so it cannot be popped yet.", cell, unvisited)
	return r.fault(EarlyPop, cell, reason, AdviceEarlyPop)
}

func (r *Referee) pastEnd(cell model.Cell, verb string) *Fault {
	reason := fmt.Sprintf("The end, %v, is %s, so the search is over and %v cannot be %s.",
		r.maze.End(), r.words.next, cell, verb)
	return r.fault(PastEnd, cell, reason, AdvicePastEnd)
}
