package testset

import (
	"iter"

	"findapath/internal/grading/assignment"
	"findapath/model"
)

// TinyCells is the size up to which there are few enough mazes to try them all: 301.
const TinyCells = 4

// Tiny lists every maze of up to so many cells, the smallest first, each fitted to the rules.
func Tiny(rules assignment.Rules, mostCells int) iter.Seq[*model.Maze] {
	return func(yield func(*model.Maze) bool) {
		isListed := map[string]bool{}
		for _, inner := range everyMazeUpTo(mostCells) {
			m := Fit(inner, rules)
			if m == nil || isListed[Key(m)] {
				continue
			}
			isListed[Key(m)] = true
			if !yield(m) {
				return
			}
		}
	}
}

func everyMazeUpTo(mostCells int) []*model.Maze {
	var mazes []*model.Maze
	for cells := 1; cells <= mostCells; cells++ {
		for rows := 1; rows <= cells; rows++ {
			if cells%rows == 0 {
				mazes = append(mazes, everyMazeOfSize(rows, cells/rows)...)
			}
		}
	}
	return mazes
}

func everyMazeOfSize(rows, cols int) []*model.Maze {
	var mazes []*model.Maze
	cells := cellsOf(open(rows, cols))
	for _, start := range cells {
		for _, end := range cells {
			m := open(rows, cols)
			m.SetStart(start)
			m.SetEnd(end)
			mazes = append(mazes, withEveryChoiceOfWalls(m)...)
		}
	}
	return mazes
}

func withEveryChoiceOfWalls(m *model.Maze) []*model.Maze {
	mazes := []*model.Maze{m}
	for _, cell := range cellsOf(m) {
		for _, without := range mazes { // only those that there were before this cell
			with := without.Clone()
			if with.Set(cell, model.Wall) {
				mazes = append(mazes, with)
			}
		}
	}
	return mazes
}

// open returns a maze without walls, whose size must be known to be valid.
func open(rows, cols int) *model.Maze {
	m, _ := model.New(rows, cols)
	return m
}
