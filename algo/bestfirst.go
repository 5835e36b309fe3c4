package algo

import (
	"findapath/internal/search/metric"
	"findapath/model"
)

// The best-first searches. With g the cost from the start and h the estimate of the cost to the end:
const (
	Dijkstra Algorithm = "dijkstra" // takes the cell with the least g
	AStar    Algorithm = "astar"    // takes the cell with the least g + h
	Greedy   Algorithm = "greedy"   // takes the cell with the least h
)

// BestFirst is Dijkstra's algorithm, A* and greedy best-first search, which differ only in their priority.
// Among cells of equal priority, the one that was added or updated last goes first.
//
// A cell that has left the queue is done, and is never reopened. So A* finds the cheapest path if its heuristic is
// consistent: no move may lower h by more than the move costs. All four heuristics are, except Manhattan distance
// with diagonals, where a move that costs √2 lowers h by 2. Dijkstra's algorithm is A* with h = 0, so it always finds
// the cheapest path. Greedy search promises nothing, and keeps the first way that it finds to each cell.
func (s *search) BestFirst() []model.Index {
	tiles := s.maze.Tiles()
	g := s.emptyCosts()
	waiting := &s.priorityQueue

	g[s.start] = 0
	waiting.reset(s.start, s.priorityOf(s.start, 0))
	s.markWaiting(s.start, noMove)

	for !waiting.isEmpty() {
		here := waiting.removeLowest()
		if s.isDone(here) {
			continue // an entry left behind by an update
		}
		if here == s.end {
			return s.walkBack(s.end, s.start)
		}
		s.markDone(here)

		for neighbour, move := range s.unvisitedNeighbours(here) {
			cost := g[here] + move.Cost(tiles[neighbour])
			isNew := !s.isWaiting(neighbour)
			if isNew || (cost < g[neighbour] && s.priority.CountsCost) {
				g[neighbour] = cost
				waiting.add(neighbour, s.priorityOf(neighbour, cost))
				s.markWaiting(neighbour, move)
			}
		}

		if s.isCancelled() {
			return nil
		}
	}
	return nil // there is no path
}

// priorityOf returns f for a cell that costs g to reach.
func (s *search) priorityOf(cell model.Index, g metric.Length) metric.Length {
	var h metric.Length
	if s.priority.CountsEstimate {
		h = s.heuristic.Estimate(s.maze.Cell(cell), s.maze.End())
	}
	return s.priority.Of(g, h)
}

// emptyCosts returns an array for g. A cell's entry means something only once the cell has been added.
func (s *search) emptyCosts() []metric.Length {
	if len(s.costs) < len(s.space) {
		s.costs = make([]metric.Length, len(s.space))
	}
	return s.costs
}
