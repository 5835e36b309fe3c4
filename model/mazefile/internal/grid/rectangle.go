package grid

import (
	"slices"

	"findapath/model"
	"findapath/model/mazefile/internal/chars"
	"findapath/model/mazefile/internal/draft"
	"findapath/model/mazefile/internal/source"
)

// missingCell pads the short rows of a grid whose open cells are not blank. It is read as a wall.
const missingCell = 0x01

// rectangle is a grid of symbols with its margins taken away.
type rectangle struct {
	text     *source.Text
	splitter *splitter
	notes    draft.Notes

	rows      []source.Span
	cols      int
	left      int  // where column 1 is in each row
	cellWidth int  // in characters
	padding   byte // what a short row goes on with
	wasFramed bool
	symbolOf  [256]byte // each character as the legend knows it; see foldCase
}

// speltAt gives a cell's character. Of a wide cell's characters, that is the first that is not floor.
func (r *rectangle) speltAt(cell model.Cell) byte {
	row := r.text.At(r.rows[cell.Row-1])
	x := r.left + (cell.Col-1)*r.cellWidth
	if x >= len(row) {
		return r.padding
	}
	for _, spelt := range chars.Head(row[x:], r.cellWidth) {
		if !chars.IsPlainFloor(spelt) {
			return spelt
		}
	}
	return row[x]
}

// eachRow gives every row's characters. The slice lasts until the next call.
func (r *rectangle) eachRow(visit func(row int, symbols []byte)) {
	buffer := make([]byte, r.cols)
	for i, span := range r.rows {
		row := i + 1
		symbols := r.text.At(span)
		if r.cellWidth == 1 && len(symbols) >= r.left+r.cols {
			visit(row, symbols[r.left:r.left+r.cols])
			continue
		}
		for x := range buffer {
			buffer[x] = r.speltAt(model.Cell{Row: row, Col: x + 1})
		}
		visit(row, buffer)
	}
}

// find returns the first cell that has a symbol, or the zero Cell.
func (r *rectangle) find(symbol byte) model.Cell {
	var found model.Cell
	r.eachRow(func(row int, symbols []byte) {
		if found.Row > 0 {
			return
		}
		x := slices.IndexFunc(symbols, func(b byte) bool { return r.symbolOf[b] == symbol })
		if x >= 0 {
			found = model.Cell{Row: row, Col: x + 1}
		}
	})
	return found
}

// countBorder counts each symbol in the outermost cells, and those cells.
func (r *rectangle) countBorder() (bySymbol [256]int, length int) {
	for cell := range draft.Border(len(r.rows), r.cols) {
		bySymbol[chars.Lower(r.speltAt(cell))]++
		length++
	}
	return bySymbol, length
}

// hasFrame reports whether the grid has the drawing's complete ring of stars.
func (r *rectangle) hasFrame() bool {
	if r.splitter.isTable() || len(r.rows) < 3 || r.cols < 3 {
		return false
	}
	for cell := range draft.Border(len(r.rows), r.cols) {
		if r.speltAt(cell) != '*' {
			return false
		}
	}
	return true
}

func (r *rectangle) removeFrame() {
	r.rows = r.rows[1 : len(r.rows)-1]
	r.left += r.cellWidth
	r.cols -= 2
	r.wasFramed = true
}
