package algo

import (
	"slices"

	"findapath/internal/oplog"
	"findapath/model"
)

// Bidirectional runs one breadth-first search from the start and one from the end. They take
// turns, a whole ring of cells each, which is what makes their first meeting a shortest path.
func (s *search) Bidirectional() []model.Index {
	queues := [2]queue{s.emptyQueue(0), s.emptyQueue(1)}

	queues[0].add(s.start)
	s.markVisited(s.start, noMove)
	if s.start == s.end {
		return []model.Index{s.start}
	}
	s.takeSide(1)
	queues[1].add(s.end)
	s.markVisited(s.end, noMove)

	for turn := 0; !queues[0].isEmpty() && !queues[1].isEmpty(); turn = 1 - turn {
		waiting := &queues[turn]
		s.takeSide(turn)

		for range len(*waiting) {
			here := waiting.remove()
			s.note(oplog.Remove, here, noMove)

			if other, met := s.touchesOtherSide(here); met {
				if s.side == oplog.FromEnd {
					return s.join(other, here)
				}
				return s.join(here, other)
			}
			for moves := s.unvisitedBeside(here) | s.unvisitedDiagonally(here); moves.exist(); moves = moves.rest() {
				neighbour, move := s.follow(here, moves)
				waiting.add(neighbour)
				s.markVisited(neighbour, move)
			}
			if s.interrupted() {
				return nil
			}
		}
	}
	return nil
}

// takeSide makes what follows the work of the start's search (0) or the end's (1).
func (s *search) takeSide(side int) {
	s.side, s.visitedMark = oplog.Event(side)*oplog.FromEnd, visited|mark(side)*visitedFromEnd
}

// touchesOtherSide finds a neighbour that the other search has visited.
func (s *search) touchesOtherSide(here model.Index) (model.Index, bool) {
	for moves := s.unblockedAround(here); moves.exist(); moves = moves.rest() {
		neighbour, _ := s.follow(here, moves)
		if mark := s.marks[neighbour]; mark&visited != 0 && mark&visitedFromEnd != s.marks[here]&visitedFromEnd {
			return neighbour, true
		}
	}
	return 0, false
}

// join makes one path of the two halves that meet at these neighbouring cells.
func (s *search) join(startSide, endSide model.Index) []model.Index {
	secondHalf := s.walkBack(endSide, s.end)
	slices.Reverse(secondHalf)
	return append(s.walkBack(startSide, s.start), secondHalf...)
}
