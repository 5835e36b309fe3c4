package model

import (
	"fmt"
	"strconv"
	"strings"
)

// Cell is a place in a maze. Rows and columns count from 1, so the zero Cell is no place at all.
type Cell struct{ Row, Col int }

// String gives the cell as users see it: (row,column).
func (c Cell) String() string {
	return "(" + strconv.Itoa(c.Row) + "," + strconv.Itoa(c.Col) + ")"
}

// ParseCell reads ROW,COL, with or without round brackets.
func ParseCell(text string) (Cell, error) {
	rowText, colText, _ := strings.Cut(strings.Trim(text, "() "), ",")
	row, rowErr := strconv.Atoi(strings.TrimSpace(rowText))
	col, colErr := strconv.Atoi(strings.TrimSpace(colText))
	if rowErr != nil || colErr != nil || row < 1 || col < 1 {
		return Cell{}, fmt.Errorf("%q is not a cell: write ROW,COL counted from 1, such as 3,5", text)
	}
	return Cell{row, col}, nil
}
