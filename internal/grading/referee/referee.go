// Package referee holds the rules of the lectures' two searches. It follows someone else's run
// a move at a time, and allows any neighbour order.
package referee

import (
	"fmt"
	"slices"

	"findapath/algo"
	"findapath/internal/oplog"
	"findapath/internal/search/metric"
	"findapath/model"
)

// Mistake names a way to go wrong.
type Mistake string

// The mistakes. The names are part of mazecli's JSON.
const (
	Reversed        Mistake = "reversed"
	ZeroBased       Mistake = "zero-based"
	SwappedAxes     Mistake = "swapped-axes"
	MissingStart    Mistake = "missing-start"
	MissingEnd      Mistake = "missing-end"
	PastEnd         Mistake = "past-end"
	Jump            Mistake = "jump"
	Diagonal        Mistake = "diagonal"
	ThroughWall     Mistake = "through-wall"
	Outside         Mistake = "outside"
	Revisit         Mistake = "revisit"
	DeadEndsKept    Mistake = "dead-ends-kept"
	NotShortest     Mistake = "not-shortest"
	FalseNoPath     Mistake = "false-no-path"
	EarlyPop        Mistake = "early-pop"
	OutOfTurn       Mistake = "out-of-turn"
	WrongOrder      Mistake = "wrong-order"
	WrongStart      Mistake = "wrong-start"
	StopsShort      Mistake = "stops-short"
	MissedNeighbour Mistake = "missed-neighbour"
)

// Fault is a wrong move.
type Fault struct {
	Mistake Mistake
	Cell    model.Cell
	Reason  string       // a sentence on which rule it breaks
	Advice  string       // a sentence on the likely cause in a program
	Legal   []model.Cell // the cells that could have been used instead
}

// Referee follows one run of DFS or BFS.
type Referee struct {
	maze    *model.Maze
	isBFS   bool
	waiting []model.Cell              // the stack from the bottom, or the queue from the front
	from    map[model.Cell]model.Cell // every visited cell, and the one that first accessed it
	here    model.Cell                // the cell last removed from the queue
	log     oplog.Log
}

// New returns a referee for algo.DFS or algo.BFS.
func New(m *model.Maze, algorithm algo.Algorithm) *Referee {
	return &Referee{maze: m, isBFS: algorithm == algo.BFS, from: map[model.Cell]model.Cell{}}
}

// Log is the legal moves so far.
func (r *Referee) Log() oplog.Log { return r.log }

// HasVisited reports whether a cell has been pushed or added.
func (r *Referee) HasVisited(cell model.Cell) bool {
	_, visited := r.from[cell]
	return visited
}

// Next is the top of the stack or the front of the queue, or the zero cell if it is empty.
func (r *Referee) Next() model.Cell {
	switch {
	case len(r.waiting) == 0:
		return model.Cell{}
	case r.isBFS:
		return r.waiting[0]
	}
	return r.waiting[len(r.waiting)-1]
}

// AtWork is the cell whose neighbours are being looked at.
func (r *Referee) AtWork() model.Cell {
	if r.isBFS {
		return r.here
	}
	return r.Next()
}

// Addable lists the cells that may be pushed or added now.
func (r *Referee) Addable() (cells []model.Cell) {
	if len(r.log) == 0 {
		return []model.Cell{r.maze.Start()}
	}
	if at := r.AtWork(); at != (model.Cell{}) && at != r.maze.End() {
		for move := range metric.Move(4) {
			if to := move.From(at); r.maze.At(to) != model.Wall && !r.HasVisited(to) {
				cells = append(cells, to)
			}
		}
	}
	return cells
}

// MustRemove reports whether the only legal move is to pop or remove Next.
func (r *Referee) MustRemove() bool {
	return len(r.waiting) > 0 && r.Next() != r.maze.End() && len(r.Addable()) == 0
}

// IsOver reports whether the lecture's loop has ended.
func (r *Referee) IsOver() bool { return len(r.Addable()) == 0 && !r.MustRemove() }

// Legal lists the cells with which a legal move can be made now.
func (r *Referee) Legal() []model.Cell {
	if r.MustRemove() {
		return []model.Cell{r.Next()}
	}
	return r.Addable()
}

// Path follows the first-accessed records from the end. It is empty unless the end has been visited.
func (r *Referee) Path() (path []model.Cell) {
	for cell := r.maze.End(); r.HasVisited(cell); cell = r.from[cell] {
		path = append(path, cell)
	}
	slices.Reverse(path)
	return path
}

// either picks the words for DFS or for BFS.
func (r *Referee) either(dfs, bfs string) string {
	if r.isBFS {
		return bfs
	}
	return dfs
}

func (r *Referee) fault(mistake Mistake, cell model.Cell, reason, advice string) *Fault {
	return &Fault{mistake, cell, reason, advice, r.Legal()}
}

// Add pushes a cell or adds it to the queue. If that is not legal it changes nothing, and says why.
func (r *Referee) Add(cell model.Cell) *Fault {
	if fault := r.judgeAdd(cell); fault != nil {
		return fault
	}
	move, _ := metric.Between(r.AtWork(), cell)
	r.from[cell] = r.AtWork()
	r.waiting = append(r.waiting, cell)
	r.log = append(r.log, oplog.New(oplog.Add, r.maze.Index(cell), move))
	return nil
}

func (r *Referee) judgeAdd(cell model.Cell) *Fault {
	if slices.Contains(r.Addable(), cell) {
		return nil
	}
	at, verb := r.AtWork(), r.either("pushed", "added")
	_, touches := metric.Between(at, cell)
	switch {
	case len(r.log) == 0:
		return r.fault(WrongStart, cell, fmt.Sprintf("The start, %v, must be %s first, not %v.", r.maze.Start(), verb, cell), AdviceWrongStart)
	case r.IsOver() && len(r.waiting) > 0:
		return r.pastEnd(cell, verb)
	case !r.maze.Contains(cell):
		return r.fault(Outside, cell, fmt.Sprintf("%v is outside the maze, so it cannot be %s.", cell, verb), AdviceOutside)
	case r.maze.At(cell) == model.Wall:
		return r.fault(ThroughWall, cell, fmt.Sprintf("%v is blocked, so it cannot be %s.", cell, verb), AdviceThroughWall)
	case r.HasVisited(cell):
		return r.fault(Revisit, cell, fmt.Sprintf("%v has been visited, so it cannot be %s again.", cell, verb), r.revisitAdvice(cell))
	case len(r.waiting) == 0 && len(r.Addable()) == 0:
		return r.fault(Jump, cell, fmt.Sprintf("The %s is empty, so the search is over and %v cannot be %s.", r.either("stack", "queue"), cell, verb),
			"Stop the loop when nothing is left.")
	case at == model.Cell{}:
		return r.fault(OutOfTurn, cell, fmt.Sprintf("The front, %v, must be removed before %v can be added.", r.Next(), cell), "Remove the front first, then add its neighbours.")
	case touches && !metric.Beside(at, cell):
		return r.fault(Diagonal, cell, fmt.Sprintf("%v is diagonal from %v, so it is not a neighbour.", cell, at), AdviceDiagonal)
	}
	return r.fault(Jump, cell, fmt.Sprintf("%v is not a neighbour of %v, %s.", cell, at, r.either("the top of the stack", "the cell last removed")),
		r.either("Push ONE neighbour of the top, then look at the new top.", "Add only the neighbours of the cell just removed."))
}

func (r *Referee) revisitAdvice(cell model.Cell) string {
	switch {
	case cell == r.maze.Start():
		return "Mark the start visited before the loop begins."
	case r.isBFS && slices.Contains(r.waiting, cell):
		return "Mark a cell visited when it is added, not when it is removed."
	case !r.isBFS && cell == r.Next():
		return "Check that you print the cell being pushed, not the one being left."
	}
	return AdviceRevisit
}

func (r *Referee) pastEnd(cell model.Cell, verb string) *Fault {
	return r.fault(PastEnd, cell, fmt.Sprintf("The end, %v, is %s, so the search is over and %v cannot be %s.", r.maze.End(), r.either("on top", "in front"), cell, verb), AdvicePastEnd)
}

// Remove pops a cell or removes it from the queue. If that is not legal it changes nothing, and says why.
func (r *Referee) Remove(cell model.Cell) *Fault {
	verb, addable := r.either("popped", "removed"), r.Addable()
	switch {
	case len(r.waiting) == 0:
		return r.fault(OutOfTurn, cell, fmt.Sprintf("The %s is empty, so nothing can be %s.", r.either("stack", "queue"), verb), "Test for empty at the top of the loop.")
	case r.IsOver():
		return r.pastEnd(cell, verb)
	case cell != r.Next():
		return r.fault(OutOfTurn, cell, fmt.Sprintf("%v is %s, so %v cannot be %s.", r.Next(), r.either("on top", "in front"), cell, verb),
			r.either("A stack gives up its newest cell: check which cell you pop, and which you print.", "A queue gives up its oldest cell: add at the back and remove from the front."))
	case len(addable) > 0 && r.isBFS:
		return r.fault(MissedNeighbour, cell, fmt.Sprintf("%v still has an unvisited neighbour, %v, which must be added before %v is removed.", r.here, addable[0], cell),
			"Try all four neighbours, each with its own if, and check the bounds at every edge.")
	case len(addable) > 0:
		return r.fault(EarlyPop, cell, fmt.Sprintf("%v still has an unvisited neighbour, %v, so it cannot be popped yet.", cell, addable[0]), AdviceEarlyPop)
	}
	if r.isBFS {
		r.here, r.waiting = cell, r.waiting[1:]
	} else {
		r.waiting = r.waiting[:len(r.waiting)-1]
	}
	r.log = append(r.log, oplog.New(oplog.Remove, r.maze.Index(cell), 0))
	return nil
}

// Advice for the mistakes that both a log and a path can show.
const (
	AdviceWrongStart  = "Check how the start is read from the file."
	AdviceOutside     = "Put a border of walls round the maze, or check the bounds before each move."
	AdviceThroughWall = "Check that a cell is open before you move to it, and that walls are stored row first."
	AdviceRevisit     = "Mark each cell visited as you reach it, and never unmark it."
	AdviceDiagonal    = "Move only down, right, up and left."
	AdvicePastEnd     = "Test for the end on every turn of the loop, before looking at any neighbour."
	AdviceEarlyPop    = "Pop only when all four neighbours are blocked or visited, and check the bounds at every edge."
)
