package diagnosis

import (
	"cmp"
	"slices"

	"findapath/algo"
	"findapath/internal/grading/assignment"
	"findapath/model"
)

// frontier is how a search keeps the cells that it has still to deal with.
type frontier int

const (
	lectureStack frontier = iota // one neighbour at a time, as recursion also does
	pushAllStack
	queue
)

type prediction struct {
	behaviour Behaviour
	cells     []model.Cell
}

var moves = map[rune]model.Cell{'D': {Row: 1}, 'R': {Col: 1}, 'U': {Row: -1}, 'L': {Col: -1}}

// search is a faulty search under way. Package algo has only right ones.
type search struct {
	fault
	maze      *model.Maze
	order     algo.Order
	wallsRead map[model.Cell]bool // nil, unless the fault is in how it reads them
	cameFrom  map[model.Cell]model.Cell
	visited   []model.Cell
}

func simulate(m *model.Maze, f fault, kind frontier, order algo.Order) prediction {
	s := &search{fault: f, maze: m, order: order}
	s.readWalls()
	s.cameFrom = map[model.Cell]model.Cell{}
	s.visit(m.Start(), model.Cell{})

	waiting := []model.Cell{m.Start()}
	for len(waiting) > 0 {
		next := len(waiting) - 1
		if kind == queue {
			next = 0
		}
		here := waiting[next]
		if s.stopsAt(here) {
			return prediction{behaviour: GivesPath, cells: s.printed(here)}
		}
		neighbours := s.unvisitedNeighbours(here)
		if kind == lectureStack && len(neighbours) > 0 {
			neighbours = neighbours[:1]
		} else {
			waiting = slices.Delete(waiting, next, next+1)
		}
		if kind == lectureStack && len(neighbours) == 0 && f.atDeadEnd != GivesPath {
			return prediction{behaviour: f.atDeadEnd}
		}
		for _, neighbour := range neighbours {
			s.visit(neighbour, here)
		}
		waiting = append(waiting, neighbours...)
	}
	return prediction{behaviour: cmp.Or(f.withoutPath, SaysNoPath)}
}

func (s *search) readWalls() {
	if s.walls == nil {
		return
	}
	s.wallsRead = map[model.Cell]bool{}
	for _, wall := range s.walls(assignment.Walls(s.maze)) {
		s.wallsRead[wall] = true
	}
}

func (s *search) isWall(cell model.Cell) bool {
	if s.walls == nil {
		return s.maze.At(cell) == model.Wall
	}
	return s.wallsRead[cell]
}

func (s *search) visit(cell, from model.Cell) {
	s.cameFrom[cell] = from
	s.visited = append(s.visited, cell)
}

func (s *search) stopsAt(cell model.Cell) bool {
	if s.isEnd != nil {
		return s.isEnd(s.maze, cell)
	}
	return cell == s.maze.End()
}

func (s *search) unvisitedNeighbours(here model.Cell) []model.Cell {
	neighbours := make([]model.Cell, 0, len(s.order))
	for _, move := range s.order {
		cell := model.Cell{Row: here.Row + moves[move].Row, Col: here.Col + moves[move].Col}
		_, isVisited := s.cameFrom[cell]
		isShunned := move == s.skippedMove || s.shuns != nil && s.shuns(s.maze, cell)
		if s.maze.Contains(cell) && !s.isWall(cell) && !isVisited && !isShunned {
			neighbours = append(neighbours, cell)
		}
	}
	return neighbours
}

func (s *search) printed(last model.Cell) []model.Cell {
	if s.printsVisited {
		return s.visited
	}
	var path []model.Cell
	for cell := last; cell != (model.Cell{}); cell = s.cameFrom[cell] {
		path = append(path, cell)
	}
	slices.Reverse(path)
	if s.prints != nil {
		return s.prints(path)
	}
	return path
}
