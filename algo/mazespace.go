package algo

import (
	"findapath/internal/oplog"
	"findapath/internal/search/metric"
	"findapath/model"
)

// cellState is what the lectures' "maze space" holds for a cell, packed into a byte. It begins as the cell's tile,
// where only a wall has the top bit set. So that one bit comes to mean "blocked or visited".
type cellState = model.Tile

const (
	visitedBit cellState = 0b1000_0000 // in a best-first search: the cell is done
	endSideBit cellState = 0b0100_0000 // it was visited by the search that began at the end
	waitingBit cellState = 0b0010_0000 // it has been added to the priority queue
	moveBits   cellState = 0b0000_0111 // the move that reached it, which is its first-accessed record
)

// side is where a search began. Only a bidirectional search has an endSide.
type side cellState

const (
	startSide side = 0
	endSide        = side(endSideBit)
)

// noMove stands in for the move of the start, and of a cell that is removed.
const noMove metric.Move = 0

// mazeSpace is how a search marks its cells. A loop keeps it in a local variable, where the compiler can see that
// marking a cell and recording its first access write to the same byte. That makes BFS about 5% faster.
type mazeSpace struct {
	cells  []cellState
	search *search
}

func (s *search) mazeSpace() mazeSpace { return mazeSpace{cells: s.space, search: s} }

func (m mazeSpace) markVisited(cell model.Index) { m.markVisitedBy(startSide, cell) }

func (m mazeSpace) markVisitedBy(side side, cell model.Index) {
	m.search.visitedCount++
	m.cells[cell] = visitedBit | cellState(side)
}

// recordFirstAccess notes from where the search reached the cell that it has just added and marked.
// The lecture keeps that cell's row and column. The move from there says as much in three bits.
func (m mazeSpace) recordFirstAccess(cell model.Index, move metric.Move) {
	m.cells[cell] |= cellState(move)
	m.search.log.note(oplog.Add, cell, move)
}

// recordOrigin takes the place of recordFirstAccess for a cell at which a search begins.
func (m mazeSpace) recordOrigin(cell model.Index) { m.search.log.note(oplog.Add, cell, noMove) }

func (s *search) isVisitedBy(side side, cell model.Index) bool {
	return s.space[cell]&^moveBits == visitedBit|cellState(side)
}

// firstAccessedFrom returns the cell from which the search reached this one.
func (s *search) firstAccessedFrom(cell model.Index) model.Index {
	move := s.space[cell] & moveBits
	return cell - s.deltaByMove[move]
}

// markWaiting records the best way so far to a cell in the priority queue.
func (s *search) markWaiting(cell model.Index, move metric.Move) {
	op := oplog.Update
	if !s.isWaiting(cell) {
		op = oplog.Add
		s.visitedCount++
	}
	s.space[cell] = waitingBit | cellState(move)
	s.log.note(op, cell, move)
}

func (s *search) isWaiting(cell model.Index) bool { return s.space[cell]&waitingBit != 0 }

// markDone records that a cell has left the priority queue.
func (s *search) markDone(cell model.Index) {
	s.space[cell] |= visitedBit
	s.log.note(oplog.Remove, cell, noMove)
}

func (s *search) isDone(cell model.Index) bool { return s.space[cell]&visitedBit != 0 }
