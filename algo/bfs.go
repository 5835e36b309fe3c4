package algo

import (
	"slices"

	"findapath/internal/platform/memory"
	"findapath/model"
)

// BFS is the lectures' breadth-first search.
const BFS Algorithm = "bfs"

// BreadthFirst is from the second lecture. Cells leave the queue in order of
// their distance from the start, so the path has the fewest moves.
func (s *search) BreadthFirst() []model.Index {
	waiting := s.emptyQueue()
	space := s.mazeSpace() // every unblocked cell is unvisited

	waiting.add(s.start)
	space.markVisited(s.start)
	space.recordOrigin(s.start)

	for !waiting.isEmpty() && waiting.front() != s.end {
		here := waiting.remove()

		for neighbour, move := range s.unvisitedNeighbours(here) {
			waiting.add(neighbour)
			space.markVisited(neighbour)
			space.recordFirstAccess(neighbour, move) // undoing that move leads back to here
		}

		if s.isCancelled() {
			return nil
		}
	}

	if waiting.isEmpty() {
		return nil // there is no path
	}
	return s.walkBack(s.end, s.start)
}

// walkBack follows the first-accessed records from a cell back to where the search began.
// It returns the cells in the order of travel.
func (s *search) walkBack(from, origin model.Index) []model.Index {
	path := s.roomForAnyPath()

	here := from
	path = append(path, here)
	for here != origin {
		here = s.firstAccessedFrom(here)
		path = append(path, here)
	}

	slices.Reverse(path)
	return memory.Copy(nil, path)
}
