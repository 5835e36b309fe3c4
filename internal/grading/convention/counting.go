package convention

import (
	"fmt"

	"findapath/model"
)

// first is the number of the first row, column or cell.
func (c Convention) first() int {
	if c.Base == FromZero {
		return 0
	}
	return 1
}

// CellAt returns the maze's cell that the course means by two numbers, in the order in which it prints them.
func (c Convention) CellAt(left, right int) model.Cell {
	shift := 1 - c.first()
	if c.Axes == XY {
		return model.Cell{Row: right + shift, Col: left + shift}
	}
	return model.Cell{Row: left + shift, Col: right + shift}
}

// CellNumbered returns the cell with a number, counting row by row. A number past either end is outside the maze.
func (c Convention) CellNumbered(m *model.Maze, number int) model.Cell {
	index := number - c.first()
	col := (index%m.Cols() + m.Cols()) % m.Cols()
	row := (index - col) / m.Cols()
	return model.Cell{Row: row + 1, Col: col + 1}
}

// CellName names one of the maze's cells as the course does.
func (c Convention) CellName(m *model.Maze, cell model.Cell) string {
	row := cell.Row - 1 + c.first()
	col := cell.Col - 1 + c.first()
	switch {
	case c.Form == Numbers && cell.Col >= 1 && cell.Col <= m.Cols():
		return fmt.Sprintf("cell %d", (cell.Row-1)*m.Cols()+col)
	case c.Axes == XY:
		return fmt.Sprintf("(%d,%d)", col, row)
	}
	return fmt.Sprintf("(%d,%d)", row, col)
}
