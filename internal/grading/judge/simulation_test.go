package judge

import (
	"slices"

	"findapath/algo"
	"findapath/internal/grading/claim"
	"findapath/internal/grading/referee"
	"findapath/internal/search/metric"
	"findapath/model"
)

// program is a student's search in any style. It is written without the referee, as a check on it.
type program struct {
	referee.Variant
	order algo.Order
	bug   bug

	omitsStart, omitsIdleRemovals, omitsRemovals, omitsAdds bool
	stopsAtAdd, keepsFirstRecord                            bool
}

type bug uint8

const (
	noBug bug = iota
	startIsNotMarked
	missesLastRow
	missesFirstColumn
	ignoresAWall
	movesDiagonally
	neverStops
	bugCount
)

// mostSteps cuts short a recursion that unmarks, which may take exponential time.
const mostSteps = 3000

// execution is a program while it runs.
type execution struct {
	program
	maze    *model.Maze
	marked  map[model.Cell]bool
	from    map[model.Cell]model.Cell
	waiting []model.Cell
	made    claim.Claim
	hole    model.Cell // the wall that ignoresAWall takes for open
	steps   int
}

// run returns what the program prints, or false if it takes too long.
func (p program) run(m *model.Maze) (claim.Claim, bool) {
	e := execution{program: p, maze: m, marked: map[model.Cell]bool{}, from: map[model.Cell]model.Cell{}}
	var found bool
	switch p.Style {
	case referee.Lecture:
		found = e.lecture()
	case referee.Recursive:
		found = e.recurse(m.Start(), model.Cell{})
	default:
		found = e.addAll()
	}

	line := len(e.made.Log) + 1
	if !found {
		e.made.NoPathLine = line
		return e.made, e.steps < mostSteps
	}
	for cell := m.End(); cell != m.Start(); cell = e.from[cell] {
		e.made.Path = append(e.made.Path, claim.At(cell, line))
	}
	e.made.Path = append(e.made.Path, claim.At(m.Start(), line))
	slices.Reverse(e.made.Path)
	return e.made, e.steps < mostSteps
}

func (p program) task() Task {
	if p.Style == referee.MarkOnRemoval {
		return bfs
	}
	return dfs
}

func (e *execution) printAdd(cell model.Cell) {
	e.steps++
	if !e.omitsAdds && (e.steps > 1 || !e.omitsStart) {
		e.made.Log = append(e.made.Log, claim.Add(cell, len(e.made.Log)+1))
	}
}

func (e *execution) printRemoval(cell model.Cell, isIdle bool) {
	if !e.omitsRemovals && (!isIdle || !e.omitsIdleRemovals) {
		e.made.Log = append(e.made.Log, claim.Remove(cell, len(e.made.Log)+1))
	}
}

func (e *execution) isBlocked(cell model.Cell) bool {
	isWall := e.maze.At(cell) == model.Wall
	if e.bug == ignoresAWall && isWall && e.maze.Contains(cell) && e.hole == (model.Cell{}) {
		e.hole = cell
	}
	isMissed := e.bug == missesLastRow && cell.Row == e.maze.Rows() || e.bug == missesFirstColumn && cell.Col == 1
	isHole := cell == e.hole && e.maze.Contains(cell)
	return isWall && !isHole || isMissed && cell != e.maze.Start()
}

func (e *execution) mark(cell model.Cell) {
	isForgotten := e.bug == startIsNotMarked && e.steps == 1
	e.marked[cell] = !isForgotten
}

func (e *execution) isEnd(cell model.Cell) bool { return cell == e.maze.End() && e.bug != neverStops }

func (e *execution) neighbours(cell model.Cell) []model.Cell {
	var cells []model.Cell
	if e.bug == movesDiagonally {
		cells = append(cells, metric.DownRight.From(cell))
	}
	for _, letter := range e.order {
		cells = append(cells, metric.Lettered(letter).From(cell))
	}
	return cells
}

func (e *execution) isWanted(cell model.Cell) bool {
	switch e.Filter {
	case referee.UnvisitedOnly:
		return !e.isBlocked(cell) && !e.marked[cell]
	case referee.OpenOnly:
		return !e.isBlocked(cell)
	case referee.InsideOnly:
		return e.maze.Contains(cell)
	default:
		return true
	}
}

func (e *execution) add(cell, from model.Cell) {
	e.printAdd(cell)
	e.waiting = append(e.waiting, cell)
	_, hasRecord := e.from[cell]
	keepsRecord := e.keepsFirstRecord || e.marked[cell]
	if !hasRecord || !keepsRecord {
		e.from[cell] = from
	}
	if e.Style == referee.PushAll || e.Style == referee.Lecture {
		e.mark(cell)
	}
}

func (e *execution) takeNext() model.Cell {
	place := len(e.waiting) - 1
	if e.Style == referee.MarkOnRemoval {
		place = 0
	}
	cell := e.waiting[place]
	e.waiting = slices.Delete(e.waiting, place, place+1)
	return cell
}

func (e *execution) lecture() bool {
	e.add(e.maze.Start(), model.Cell{})
	for len(e.waiting) > 0 {
		top := e.waiting[len(e.waiting)-1]
		if e.isEnd(top) {
			return true
		}
		neighbours := e.neighbours(top)
		chosen := slices.IndexFunc(neighbours, e.isWanted)
		if chosen < 0 {
			e.printRemoval(e.takeNext(), false)
		} else {
			e.add(neighbours[chosen], top)
		}
	}
	return e.marked[e.maze.End()]
}

func (e *execution) addAll() bool {
	e.add(e.maze.Start(), model.Cell{})
	for len(e.waiting) > 0 && e.steps < mostSteps {
		here := e.takeNext()
		isStale := e.marked[here] && e.Style != referee.PushAll
		isIdle := e.isBlocked(here) || isStale && !e.RepeatsWork
		e.printRemoval(here, isIdle)
		if isIdle {
			continue
		}
		if e.Style != referee.PushAll {
			e.mark(here)
		}
		if e.isEnd(here) || e.addNeighbours(here) {
			return true
		}
	}
	return e.marked[e.maze.End()]
}

// addNeighbours reports whether the search stops.
func (e *execution) addNeighbours(here model.Cell) bool {
	for _, neighbour := range e.neighbours(here) {
		if !e.isWanted(neighbour) {
			continue
		}
		e.add(neighbour, here)
		if e.stopsAtAdd && e.isEnd(neighbour) {
			return true
		}
	}
	return false
}

func (e *execution) recurse(cell, caller model.Cell) bool {
	e.printAdd(cell)
	if e.isBlocked(cell) || e.marked[cell] || e.steps >= mostSteps {
		e.printRemoval(cell, true)
		return false
	}
	e.mark(cell)
	e.from[cell] = caller
	if e.isEnd(cell) {
		return true
	}
	for _, neighbour := range e.neighbours(cell) {
		if e.isWanted(neighbour) && e.recurse(neighbour, cell) {
			return true
		}
	}
	e.marked[cell] = !e.Unmarks
	e.printRemoval(cell, false)
	return false
}
