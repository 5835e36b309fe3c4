package algo

import (
	"findapath/internal/oplog"
	"findapath/internal/search/metric"
	"findapath/model"
)

// f is a cell's priority. The lowest leaves the queue first.
func (s *search) f(cell model.Index, g metric.Length) metric.Length {
	var h metric.Length
	if s.priority.CountsEstimate {
		h = s.heuristic.Estimate(s.maze.Cell(cell), s.maze.End())
	}
	return s.priority.Of(g, h)
}

// BestFirst is Dijkstra's algorithm, A* and greedy best-first search. Among cells of equal
// priority, the one that was added or updated last goes first. A cell that has left the queue
// is done and is never reopened. Greedy search keeps the first way that it finds to each cell.
func (s *search) BestFirst() []model.Index {
	tiles := s.maze.Tiles()
	g := s.emptyCosts()
	waiting := &s.byPriority

	g[s.start] = 0
	waiting.reset(s.start, s.f(s.start, 0))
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

		for moves := s.unvisitedBeside(here) | s.unvisitedDiagonally(here); moves.exist(); moves = moves.rest() {
			neighbour, move := s.follow(here, moves)
			cost := g[here] + move.Cost(tiles[neighbour])
			if !s.isWaiting(neighbour) || cost < g[neighbour] && s.priority.CountsCost {
				g[neighbour] = cost
				waiting.add(neighbour, s.f(neighbour, cost))
				s.markWaiting(neighbour, move)
			}
		}
		if s.interrupted() {
			return nil
		}
	}
	return nil
}

// emptyCosts returns an array for g. A cell's entry means something only once the cell has been added.
func (s *search) emptyCosts() []metric.Length {
	if len(s.costs) < len(s.marks) {
		s.costs = make([]metric.Length, len(s.marks))
	}
	return s.costs
}

func (s *search) isWaiting(cell model.Index) bool { return s.marks[cell]&inPriorityQueue != 0 }

func (s *search) isDone(cell model.Index) bool { return s.marks[cell]&visited != 0 }

// markWaiting records the best way so far to a cell in the priority queue.
func (s *search) markWaiting(cell model.Index, move metric.Move) {
	op := oplog.Update
	if !s.isWaiting(cell) {
		op = oplog.Add
		s.visited++
	}
	s.marks[cell] = inPriorityQueue | mark(move)
	s.note(op, cell, move)
}

func (s *search) markDone(cell model.Index) {
	s.marks[cell] |= visited
	s.note(oplog.Remove, cell, noMove)
}
