package testset

import (
	"cmp"

	"findapath/internal/grading/assignment"
	"findapath/model"
)

// Fit makes a maze obey the rules: it is padded with walls, and any end that must be elsewhere is joined to its
// place by a corridor. It returns nil if that is not enough.
func Fit(inner *model.Maze, rules assignment.Rules) *model.Maze {
	margin := rules.Margin()
	rows := max(inner.Rows()+2*margin, rules.Rows.Least)
	cols := max(inner.Cols()+2*margin, rules.Cols.Least)
	if rules.Square {
		rows = max(rows, cols)
		cols = rows
	}
	m, err := model.New(rows, cols)
	if err != nil {
		return nil
	}
	start := model.Cell{Row: inner.Start().Row + margin, Col: inner.Start().Col + margin}
	end := model.Cell{Row: inner.End().Row + margin, Col: inner.End().Col + margin}
	m.SetStart(start)
	m.SetEnd(end)
	for _, cell := range cellsOf(m) {
		if inner.At(model.Cell{Row: cell.Row - margin, Col: cell.Col - margin}) == model.Wall {
			m.Set(cell, model.Wall)
		}
	}

	topLeft, bottomRight := rules.Corners(m)
	if rules.Gaps {
		m.SetStart(dig(m, start, model.Cell{Row: start.Row, Col: 1}))
		m.SetEnd(dig(m, end, model.Cell{Row: end.Row, Col: cols}))
	}
	if rules.FixedStart && !rules.Gaps {
		m.SetStart(dig(m, start, topLeft))
	}
	if rules.FixedEnd && !rules.Gaps {
		m.SetEnd(dig(m, end, bottomRight))
	}
	if !rules.Allows(m) {
		return nil
	}
	return m
}

// dig opens a corridor from one cell to another, and returns the other.
func dig(m *model.Maze, from, to model.Cell) model.Cell {
	for from != to {
		if from.Row != to.Row {
			from.Row += cmp.Compare(to.Row, from.Row)
		} else {
			from.Col += cmp.Compare(to.Col, from.Col)
		}
		m.Set(from, model.Open)
	}
	return to
}

func cellsOf(m *model.Maze) []model.Cell {
	var cells []model.Cell
	for row := 1; row <= m.Rows(); row++ {
		for col := 1; col <= m.Cols(); col++ {
			cells = append(cells, model.Cell{Row: row, Col: col})
		}
	}
	return cells
}
