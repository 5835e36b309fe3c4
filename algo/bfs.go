package algo

import (
	"slices"

	"findapath/internal/oplog"
	"findapath/internal/platform/memory"
	"findapath/model"
)

// BreadthFirst is the lectures' breadth-first search. Cells leave the queue in order of
// their distance from the start, so the path has the fewest moves.
func (s *search) BreadthFirst() []model.Index {
	waiting := s.emptyQueue(0)

	waiting.add(s.start)
	s.markVisited(s.start, noMove)

	for !waiting.isEmpty() && waiting.front() != s.end {
		here := waiting.remove()
		s.note(oplog.Remove, here, noMove)

		for moves := s.unvisitedBeside(here) | s.unvisitedDiagonally(here); moves.exist(); moves = moves.rest() {
			neighbour, move := s.follow(here, moves)
			waiting.add(neighbour)
			s.markVisited(neighbour, move) // and record that here first accessed it
		}
		if s.interrupted() {
			return nil
		}
	}

	if waiting.isEmpty() {
		return nil
	}
	return s.walkBack(s.end, s.start)
}

// walkBack is from the second lecture. It follows the first-accessed records from a cell
// back to where the search began, and returns the cells in the order of travel.
func (s *search) walkBack(from, origin model.Index) []model.Index {
	path := append(s.emptyQueue(0), from) // the search is done with that room
	for here := from; here != origin; {
		here = s.firstAccessedFrom(here)
		path = append(path, here)
	}
	slices.Reverse(path)
	return memory.Copy(nil, path)
}
