package algo

import (
	"slices"

	"findapath/model"
)

// Bidirectional is breadth-first search from both ends at once.
const Bidirectional Algorithm = "bidirectional"

// Bidirectional runs one breadth-first search from the start and one from the end. They take
// turns, a whole ring of cells each, which is what makes their first meeting a shortest path.
func (s *search) Bidirectional() []model.Index {
	space := s.mazeSpace() // every unblocked cell is unvisited

	waiting := s.emptyQueue() // the queue whose turn it is
	waiting.add(s.start)
	space.markVisitedBy(startSide, s.start)
	space.recordOrigin(s.start)
	if s.start == s.end {
		return []model.Index{s.start}
	}

	resting := s.emptyQueue()
	resting.add(s.end)
	space.markVisitedBy(endSide, s.end)
	s.log.switchSide()
	space.recordOrigin(s.end)

	thisSide, otherSide := startSide, endSide
	for !waiting.isEmpty() && !resting.isEmpty() {
		s.log.switchSide()
		cellsInRing := waiting.size()
		for range cellsInRing {
			here := waiting.remove()

			other, haveMet := s.neighbourVisitedBy(otherSide, here)
			if haveMet {
				return s.joinHalves(here, other)
			}

			for neighbour, move := range s.unvisitedNeighbours(here) {
				waiting.add(neighbour)
				space.markVisitedBy(thisSide, neighbour)
				space.recordFirstAccess(neighbour, move)
			}

			if s.isCancelled() {
				return nil
			}
		}
		waiting, resting = resting, waiting
		thisSide, otherSide = otherSide, thisSide
	}
	return nil // there is no path
}

// neighbourVisitedBy finds a neighbour that one side's search has visited.
func (s *search) neighbourVisitedBy(side side, here model.Index) (model.Index, bool) {
	for moves := s.unblockedMoves(here); !moves.isEmpty(); moves = moves.withoutFirst() {
		neighbour := here + s.firstDeltaOf[moves]
		if s.isVisitedBy(side, neighbour) {
			return neighbour, true
		}
	}
	return 0, false
}

// joinHalves makes one path of the two halves that meet at these neighbouring cells.
func (s *search) joinHalves(a, b model.Index) []model.Index {
	if s.isVisitedBy(endSide, a) {
		a, b = b, a
	}
	firstHalf := s.walkBack(a, s.start)
	secondHalf := s.walkBack(b, s.end)
	slices.Reverse(secondHalf)
	return append(firstHalf, secondHalf...)
}
