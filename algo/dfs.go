package algo

import "findapath/model"

// DFS is the lectures' depth-first search.
const DFS Algorithm = "dfs"

// DepthFirst is from the first lecture. The stack always holds a path from the start to its top.
func (s *search) DepthFirst() []model.Index {
	trail := s.emptyStack()
	space := s.mazeSpace() // every unblocked cell is unvisited

	trail.push(s.start)
	space.markVisited(s.start)
	space.recordOrigin(s.start)

	for !trail.isEmpty() && trail.top() != s.end {
		here := trail.top()

		neighbour, move, exists := s.firstUnvisitedNeighbour(here)
		if exists {
			trail.push(neighbour)
			space.markVisited(neighbour)
			space.recordFirstAccess(neighbour, move) // only for the picture: the stack already holds the path
		} else {
			trail.pop()
		}

		if s.isCancelled() {
			return nil
		}
	}

	if trail.isEmpty() {
		return nil // there is no path
	}
	return startToEnd(trail.withoutLog())
}

// startToEnd is from the second lecture. The stack has the end on top,
// so it is poured into a second stack, which then has the start on top.
func startToEnd(first stack) []model.Index {
	second := stackWithRoomFor(first.size())
	for !first.isEmpty() {
		second.push(first.top())
		first.pop()
	}

	path := make([]model.Index, 0, second.size())
	for !second.isEmpty() {
		path = append(path, second.top())
		second.pop()
	}
	return path
}
