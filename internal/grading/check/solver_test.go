package check_test

import (
	"slices"

	"findapath/algo"
	"findapath/internal/search/metric"
	"findapath/model"
)

// student is a solver as a student might write it. Its zero value is right, and each field is a bug.
type student struct {
	bfs   bool
	order algo.Order

	startNotMarked, endTestedAfterPop, endNeverTested, neverBacksUp bool
	marksOnRemoval, takesFromBack, pushesAtLeastOnce, diagonals     bool
	swapsAxes, notReversed, printsVisits, printsVisitsIfLost        bool

	// How far beyond the maze its idea of each edge is.
	bottomOut, rightOut, topOut, leftOut int
}

type step struct {
	isAdd bool
	cell  model.Cell
}

type solved struct {
	steps []step
	path  []model.Cell
}

func (s student) neighbours(m *model.Maze, at model.Cell, seen map[model.Cell]bool) []model.Cell {
	var moves []metric.Move
	for _, letter := range s.order {
		moves = append(moves, metric.Lettered(letter))
	}
	if s.diagonals {
		moves = append(moves, metric.DownRight, metric.UpRight, metric.UpLeft, metric.DownLeft)
	}
	var cells []model.Cell
	for _, move := range moves {
		to := move.From(at)
		inRows := to.Row >= 1-s.topOut && to.Row <= m.Rows()+s.bottomOut
		inCols := to.Col >= 1-s.leftOut && to.Col <= m.Cols()+s.rightOut
		if inRows && inCols && !seen[to] && (!m.Contains(to) || m.At(to) != model.Wall) {
			cells = append(cells, to)
		}
	}
	return cells
}

// attempt is a student's search while it runs.
type attempt struct {
	student
	maze    *model.Maze
	waiting []model.Cell
	seen    map[model.Cell]bool
	from    map[model.Cell]model.Cell
	steps   []step
}

func (s student) solve(m *model.Maze) solved {
	a := attempt{
		student: s,
		maze:    m,
		waiting: []model.Cell{m.Start()},
		seen:    map[model.Cell]bool{m.Start(): !s.startNotMarked},
		from:    map[model.Cell]model.Cell{},
		steps:   []step{{isAdd: true, cell: m.Start()}},
	}
	path := a.search()
	if s.printsVisits && path != nil || s.printsVisitsIfLost && path == nil {
		path = a.visits()
	}
	if s.notReversed {
		slices.Reverse(path)
	}
	if s.swapsAxes {
		for i, cell := range path {
			path[i] = model.Cell{Row: cell.Col, Col: cell.Row}
		}
	}
	return solved{steps: a.steps, path: path}
}

func (a *attempt) search() []model.Cell {
	testsForEnd := !a.pushesAtLeastOnce && !a.endTestedAfterPop
	for len(a.waiting) > 0 {
		next := len(a.waiting) - 1
		if a.bfs && !a.takesFromBack {
			next = 0
		}
		here := a.waiting[next]
		if here == a.maze.End() && testsForEnd && !a.endNeverTested {
			return a.path()
		}
		neighbours := a.neighbours(a.maze, here, a.seen)
		if !a.bfs && len(neighbours) > 0 {
			a.add(neighbours[0], here)
			testsForEnd = !a.endTestedAfterPop
			continue
		}
		if a.neverBacksUp {
			break
		}
		a.remove(next)
		testsForEnd = true
		for _, cell := range neighbours {
			a.add(cell, here)
		}
	}
	return nil
}

func (a *attempt) add(cell, parent model.Cell) {
	a.waiting = append(a.waiting, cell)
	a.steps = append(a.steps, step{isAdd: true, cell: cell})
	a.seen[cell] = !a.marksOnRemoval
	_, isKnown := a.from[cell]
	if !isKnown {
		a.from[cell] = parent
	}
}

func (a *attempt) remove(index int) {
	cell := a.waiting[index]
	a.waiting = slices.Delete(a.waiting, index, index+1)
	a.steps = append(a.steps, step{cell: cell})
	a.seen[cell] = true
}

func (a *attempt) path() []model.Cell {
	if !a.bfs {
		return a.waiting
	}
	var path []model.Cell
	for cell := a.maze.End(); cell != (model.Cell{}); cell = a.from[cell] {
		path = append(path, cell)
	}
	slices.Reverse(path)
	return path
}

func (a *attempt) visits() []model.Cell {
	var cells []model.Cell
	for _, st := range a.steps {
		if st.isAdd {
			cells = append(cells, st.cell)
		}
	}
	return cells
}
