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

func (s *search) markVisited(cell model.Index) { s.markVisitedBy(startSide, cell) }

func (s *search) markVisitedBy(side side, cell model.Index) {
	s.space[cell] = visitedBit | cellState(side)
	s.visitedCount++
}

func (s *search) isVisitedBy(side side, cell model.Index) bool {
	return s.space[cell]&^moveBits == visitedBit|cellState(side)
}

// recordFirstAccess notes from where the search reached the cell that it has just added and marked.
// The lecture keeps that cell's row and column. The move from there says as much in three bits.
func (s *search) recordFirstAccess(cell, from model.Index) {
	move := s.moveByDelta[cell-from+s.largestDelta]
	s.space[cell] |= cellState(move)
	s.log.note(oplog.Add, cell, move)
}

// recordOrigin takes the place of recordFirstAccess for a cell at which a search begins.
func (s *search) recordOrigin(cell model.Index) { s.log.note(oplog.Add, cell, noMove) }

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
