package judge

import (
	"slices"

	"findapath/algo"
	"findapath/internal/grading/claim"
	"findapath/internal/search/metric"
	"findapath/model"
)

// asDrawn puts the marks in order for a replay. The route may cut corners that the program went round, so this is
// a path through all the marks if one is found, or else the route as far as it has no other marks beside it.
func (marks markedCells) asDrawn(route []claim.Printed, orders []algo.Order) []claim.Printed {
	if len(route)-1 == marks.moves() {
		return route
	}
	for _, order := range orders {
		path := marks.walkIn(order)
		if len(path)-1 == marks.moves() && path[len(path)-1].Cell == marks.maze.End() {
			return path
		}
	}
	for i, printed := range route {
		neighbours := marks.neighbours(marks.maze.Index(printed.Cell))
		beside := slices.DeleteFunc(neighbours[:], func(index model.Index) bool { return !marks.has(index) })
		if len(beside) > min(i+1, 2) { // the start has one neighbour on a plain line, and the rest have two
			return route[:i+1]
		}
	}
	return route
}

// walkIn goes from the start, always to the first new mark in an order, until it is at the end or is stuck.
// That retraces the path of any depth-first search in that order, which would have gone to that cell too.
func (marks markedCells) walkIn(order algo.Order) []claim.Printed {
	m := marks.maze
	isWalked := make([]bool, len(marks.lines))
	var path []claim.Printed
	for here := m.Start(); ; {
		isWalked[m.Index(here)] = true
		path = append(path, claim.At(here, int(marks.lines[m.Index(here)])))
		way := slices.IndexFunc([]rune(order), func(letter rune) bool {
			next := m.Index(metric.Lettered(letter).From(here))
			return marks.has(next) && !isWalked[next]
		})
		if way < 0 || here == m.End() {
			return path
		}
		here = metric.Lettered(rune(order[way])).From(here)
	}
}
