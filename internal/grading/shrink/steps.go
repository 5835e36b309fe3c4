package shrink

import (
	"iter"
	"slices"

	"findapath/internal/grading/assignment"
	"findapath/model"
)

// band is some rows, or some columns, side by side. The zero band has none.
type band struct{ first, count int }

// bandsIn lists bands of the lines from first to last: halves, then quarters, and so on down to single lines.
func bandsIn(first, last int) []band {
	var bands []band
	for count := (last - first + 1) / 2; count >= 1; count /= 2 {
		for from := last - count + 1; from >= first; from -= count {
			bands = append(bands, band{first: from, count: count})
		}
	}
	return bands
}

// before is where a line was before the band was taken out.
func (b band) before(line int) int {
	if line >= b.first {
		return line + b.count
	}
	return line
}

// after is where a line is once the band is out. One that was in the band goes to the nearest that is left.
func (b band) after(line, lines, margin int) int {
	switch {
	case line < b.first:
		return line
	case line >= b.first+b.count:
		return line - b.count
	}
	return min(b.first, lines-b.count-margin)
}

// cut is the rows and the columns to take out.
type cut struct{ rows, cols band }

func cutsOf(m *model.Maze, rules assignment.Rules) []cut {
	topLeft, bottomRight := rules.Corners(m)
	rowBands := bandsIn(topLeft.Row, bottomRight.Row)
	colBands := bandsIn(topLeft.Col, bottomRight.Col)
	var cuts []cut
	if rules.Square {
		for _, rows := range rowBands {
			for _, cols := range colBands {
				if rows.count == cols.count {
					cuts = append(cuts, cut{rows: rows, cols: cols})
				}
			}
		}
		return cuts
	}
	for _, rows := range rowBands {
		cuts = append(cuts, cut{rows: rows})
	}
	for _, cols := range colBands {
		cuts = append(cuts, cut{cols: cols})
	}
	slices.SortStableFunc(cuts, func(a, b cut) int { return b.rows.count + b.cols.count - a.rows.count - a.cols.count })
	return cuts
}

func withFewerLines(m *model.Maze, rules assignment.Rules) iter.Seq[*model.Maze] {
	return func(yield func(*model.Maze) bool) {
		for _, c := range cutsOf(m, rules) {
			if !yield(c.appliedTo(m, rules.Margin())) {
				return
			}
		}
	}
}

func (c cut) appliedTo(m *model.Maze, margin int) *model.Maze {
	smaller, _ := model.New(m.Rows()-c.rows.count, m.Cols()-c.cols.count) // a band is at most half of the lines
	moved := func(cell model.Cell) model.Cell {
		return model.Cell{Row: c.rows.after(cell.Row, m.Rows(), margin), Col: c.cols.after(cell.Col, m.Cols(), margin)}
	}
	smaller.SetStart(moved(m.Start()))
	smaller.SetEnd(moved(m.End()))
	for row := 1; row <= smaller.Rows(); row++ {
		for col := 1; col <= smaller.Cols(); col++ {
			if m.At(model.Cell{Row: c.rows.before(row), Col: c.cols.before(col)}) == model.Wall {
				smaller.Set(model.Cell{Row: row, Col: col}, model.Wall)
			}
		}
	}
	return smaller
}

// withFewerWalls opens all the walls inside any border, then each half of them, and so on.
func withFewerWalls(m *model.Maze, rules assignment.Rules) iter.Seq[*model.Maze] {
	walls := slices.DeleteFunc(assignment.Walls(m), func(wall model.Cell) bool { return isInBorder(m, rules, wall) })
	return func(yield func(*model.Maze) bool) {
		for count := len(walls); count >= 1; count /= 2 {
			for some := range slices.Chunk(walls, count) {
				opened := m.Clone()
				for _, wall := range some {
					opened.Set(wall, model.Open)
				}
				if !yield(opened) {
					return
				}
			}
		}
	}
}

func isInBorder(m *model.Maze, rules assignment.Rules, cell model.Cell) bool {
	first, last := rules.Corners(m)
	return cell.Row < first.Row || cell.Row > last.Row || cell.Col < first.Col || cell.Col > last.Col
}

// withAnEndMoved moves the start or the end towards the top left.
func withAnEndMoved(m *model.Maze, rules assignment.Rules) iter.Seq[*model.Maze] {
	topLeft, _ := rules.Corners(m)
	var mazes []*model.Maze
	move := func(from model.Cell, set func(*model.Maze, model.Cell) bool) {
		for _, to := range []model.Cell{
			topLeft,
			{Row: topLeft.Row, Col: from.Col},
			{Row: from.Row, Col: topLeft.Col},
			{Row: from.Row - 1, Col: from.Col},
			{Row: from.Row, Col: from.Col - 1},
		} {
			moved := m.Clone()
			moved.Set(to, model.Open)
			set(moved, to)
			if isInBorder(m, rules, from) {
				moved.Set(from, model.Wall) // the old gap is shut
			}
			mazes = append(mazes, moved)
		}
	}
	move(m.Start(), (*model.Maze).SetStart)
	move(m.End(), (*model.Maze).SetEnd)
	return slices.Values(mazes)
}
