package judge

import (
	"fmt"

	"findapath/internal/grading/claim"
	"findapath/internal/grading/referee"
	"findapath/internal/search/metric"
	"findapath/model"
)

// PathReview is what is right and wrong with a list of cells, taken as a path of any length.
type PathReview struct {
	Fault    *Fault          // nil if it is a legal path
	Repaired []claim.Printed // the legal path that it is, or that it would be but for how it is printed

	drawable []claim.Printed // as much as can be drawn, up to the fault

	// The list counts its cells in another way, and even so it is not a path. It may be another course's.
	isMiscounted bool
	leaps        bool // and its second mistake is one that a list of visits would make
}

// ReviewPath holds one or more cells to the rules of a path. Where a fault has a likely cause,
// such as printing the path backwards, it names the cause.
func (j *Judge) ReviewPath(cells []claim.Printed) PathReview {
	review, hasRepeats := j.reviewRepeats(cells)
	if hasRepeats {
		return review
	}
	return j.reviewAsPrinted(cells)
}

func (j *Judge) reviewAsPrinted(cells []claim.Printed) PathReview {
	legalCount, fault := walk(j.maze, cells)
	if fault == nil {
		return PathReview{Repaired: cells, drawable: cells}
	}
	review, isRepaired := j.repair(cells)
	if isRepaired {
		return review
	}

	review = PathReview{Fault: fault, drawable: cells[:legalCount]}
	switch fault.Mistake {
	case referee.WrongStart:
		return j.lookForTwoMistakes(cells, review)
	case referee.Jump, referee.Diagonal, referee.Revisit:
		if listsEveryVisit(j.maze, cells) {
			review.Fault = j.deadEndsKept(cells[legalCount-1], cells[legalCount])
		}
	}
	return review
}

// walk returns how many cells make a legal beginning of a path, and what is wrong after that.
func walk(m *model.Maze, cells []claim.Printed) (int, *Fault) {
	first := cells[0]
	if first.Cell != m.Start() {
		reason := fmt.Sprintf("The path begins at %v, but the start is %v.", first.Cell, m.Start())
		return 0, faultAt(first, referee.WrongStart, reason, referee.AdviceWrongStart, m.Start())
	}

	w := walker{maze: m, here: m.Start(), visited: map[model.Cell]bool{m.Start(): true}}
	for i := 1; i < len(cells); i++ {
		isLast := i == len(cells)-1
		fault := w.faultOfMove(cells[i], isLast)
		if fault != nil {
			return i, fault
		}
		w.here = cells[i].Cell
		w.visited[w.here] = true
	}

	if w.here != m.End() {
		reason := fmt.Sprintf("The path stops at %v, but the end is %v.", w.here, m.End())
		const advice = "Go on until the end is reached, and if it never is, say that there is no path."
		return len(cells), w.fault(cells[len(cells)-1], referee.StopsShort, reason, advice)
	}
	return len(cells), nil
}

// walker is part of the way along a path.
type walker struct {
	maze    *model.Maze
	here    model.Cell
	visited map[model.Cell]bool
}

// faultOfMove returns nil if the path may go on to a cell.
func (w walker) faultOfMove(to claim.Printed, isLast bool) *Fault {
	end := w.maze.End()
	_, touches := metric.Between(w.here, to.Cell)
	// A far-off last cell is a jump, even onto a wall: it may be two numbers that were never meant as a cell.
	isStray := isLast && !touches

	switch {
	case w.here == end && to.Cell != end:
		reason := fmt.Sprintf("The path reaches the end, %v, but goes on to %v.", end, to.Cell)
		return w.fault(to, referee.PastEnd, reason, referee.AdvicePastEnd)
	case !w.maze.Contains(to.Cell):
		reason := fmt.Sprintf("%v is outside the maze, but the path goes there from %v.", to.Cell, w.here)
		return w.fault(to, referee.Outside, reason, referee.AdviceOutside)
	case w.maze.At(to.Cell) == model.Wall && !isStray:
		reason := fmt.Sprintf("%v is blocked, but the path enters it from %v.", to.Cell, w.here)
		return w.fault(to, referee.ThroughWall, reason, referee.AdviceThroughWall)
	case w.visited[to.Cell]:
		reason := fmt.Sprintf("The path visits %v a second time.", to.Cell)
		return w.fault(to, referee.Revisit, reason, referee.AdviceRevisit)
	case !touches:
		reason := fmt.Sprintf("The path jumps from %v to %v, which is not a neighbour.", w.here, to.Cell)
		const advice = "Check that no cell of the path is lost, and that no dead end is kept."
		return w.fault(to, referee.Jump, reason, advice)
	case !metric.Beside(w.here, to.Cell):
		reason := fmt.Sprintf("The path moves diagonally from %v to %v.", w.here, to.Cell)
		return w.fault(to, referee.Diagonal, reason, referee.AdviceDiagonal+" If you do, a cell is missing here.")
	}
	return nil
}

func (w walker) fault(at claim.Printed, mistake referee.Mistake, reason, advice string) *Fault {
	return faultAt(at, mistake, reason, advice, w.legalMoves()...)
}

func (w walker) legalMoves() []model.Cell {
	if w.here == w.maze.End() {
		return nil
	}
	var legal []model.Cell
	for _, neighbour := range referee.Neighbours(w.here) {
		if w.maze.At(neighbour) != model.Wall && !w.visited[neighbour] {
			legal = append(legal, neighbour)
		}
	}
	return legal
}

// isLikePath reports whether cells that begin at the start reach the end, or mostly touch one another.
func isLikePath(m *model.Maze, cells []claim.Printed) bool {
	joined := 0 // the moves to a cell that touches the one before
	for i := 1; i < len(cells); i++ {
		if cells[i].Cell == m.End() {
			return true
		}
		rows, cols := metric.Gap(cells[i-1].Cell, cells[i].Cell)
		if max(rows, cols) == 1 {
			joined++
		}
	}
	return joined > 0 && 3*joined >= 2*(len(cells)-1)
}
