package algo

import "findapath/model"

// PushAll is the depth-first search of many other textbooks: "BFS with a stack".
const PushAll Algorithm = "push-all"

// PushAll is BreadthFirst with a stack in place of the queue. It is not the lectures' DepthFirst: its stack holds
// cells that are still to be tried, not a path, so the path must come from the first-accessed records.
func (s *search) PushAll() []model.Index {
	waiting := s.emptyStack()
	space := s.mazeSpace() // every unblocked cell is unvisited

	waiting.push(s.start)
	space.markVisited(s.start)
	space.recordOrigin(s.start)

	for !waiting.isEmpty() && waiting.top() != s.end {
		here := waiting.top()
		waiting.pop()

		for neighbour, move := range s.unvisitedNeighbours(here) {
			waiting.push(neighbour)
			space.markVisited(neighbour)
			space.recordFirstAccess(neighbour, move)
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
