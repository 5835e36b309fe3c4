package algo

import (
	"findapath/internal/oplog"
	"findapath/model"
)

// DepthFirst is the first lecture's depth-first search. The stack always holds
// a path from the start to its top.
func (s *search) DepthFirst() []model.Index {
	var trail stack

	trail.push(s.start)
	s.markVisited(s.start, noMove)

	for !trail.isEmpty() && trail.top() != s.end {
		top := trail.top()
		if moves := s.unvisitedBeside(top) | s.unvisitedDiagonally(top); moves.exist() {
			neighbour, move := s.follow(top, moves)
			trail.push(neighbour)
			s.markVisited(neighbour, move)
		} else {
			s.note(oplog.Remove, trail.pop(), noMove)
		}
		if s.interrupted() {
			return nil
		}
	}

	if trail.isEmpty() {
		return nil
	}
	return startToEnd(trail)
}

// startToEnd is from the second lecture. The stack has the end on top,
// so it is poured into a second stack, which then has the start on top.
func startToEnd(first stack) []model.Index {
	second := make(stack, 0, len(first))
	for !first.isEmpty() {
		second.push(first.pop())
	}

	path := make([]model.Index, 0, len(second))
	for !second.isEmpty() {
		path = append(path, second.pop())
	}
	return path
}
