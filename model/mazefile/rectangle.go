package mazefile

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"

	"findapath/model"
)

// rectangle is a grid of symbols with its margins taken away.
type rectangle struct {
	*splitter
	notes
	rows    []span
	left    int // where column 1 is in each row
	cols    int
	stride  int  // 2 if every second character is a space
	padding byte // what a short row goes on with
}

// missing pads the short rows of a grid whose open cells are not blank. It is read as a wall.
const missing = 0x01

// symbolAt counts rows and columns from 1.
func (g *rectangle) symbolAt(cell model.Cell) byte {
	row := g.at(g.rows[cell.Row-1])
	if x := g.left + (cell.Col-1)*g.stride; x < len(row) {
		return lower(row[x])
	}
	return g.padding
}

// eachRow gives every row's symbols, not yet in lower case. The slice lasts until the next call.
func (g *rectangle) eachRow(visit func(row int, symbols []byte)) {
	buffer := make([]byte, g.cols)
	for i, s := range g.rows {
		symbols := g.at(s)
		if g.stride == 1 && len(symbols) >= g.left+g.cols {
			visit(i+1, symbols[g.left:g.left+g.cols])
			continue
		}
		for col := range buffer {
			buffer[col] = g.symbolAt(model.Cell{Row: i + 1, Col: col + 1})
		}
		visit(i+1, buffer)
	}
}

// find returns the first cell that has a symbol.
func (g *rectangle) find(symbol byte) (cell model.Cell) {
	g.eachRow(func(row int, symbols []byte) {
		if cell.Row == 0 {
			if col := slices.IndexFunc(symbols, func(b byte) bool { return lower(b) == symbol }); col >= 0 {
				cell = model.Cell{Row: row, Col: col + 1}
			}
		}
	})
	return cell
}

// newRectangle decides which blanks are open cells and which are indentation or trailing space.
// size is what a size line says, if there is one.
func newRectangle(p *splitter, b block, size model.Cell) (*rectangle, error) {
	g := &rectangle{splitter: p, rows: b.rows, stride: 1, padding: ' '}
	if p.separator == 0 && g.isSpacedOut() {
		g.stride = 2
	}
	if !g.hasBlankCells() {
		return g, g.fitWithoutBlanks()
	}

	left, right := maxRawCells, 0
	for _, s := range g.rows {
		row := p.at(s)
		left, right = min(left, len(row)-len(trimLeft(row))), max(right, len(trimRight(row)))
	}
	isTerrain := func(symbol byte) bool { return symbol != ' ' && !among(lower(symbol), markSymbols) }
	onLeft, onRight, widths := 0, 0, map[int]int{}
	for _, s := range g.rows {
		row := p.at(s)
		widths[len(row)]++
		if left < len(row) && isTerrain(row[left]) {
			onLeft++
		}
		if len(row) >= right && isTerrain(row[right-1]) {
			onRight++
		}
	}
	// Blanks beyond a side that is mostly wall are margin. Beyond an open side they are cells.
	g.left, g.cols = left, right-left
	if g.stride == 1 && size.Col != g.cols {
		if 2*onLeft < len(g.rows) {
			g.left = 0
		}
		for width, count := range widths {
			if 2*onRight < len(g.rows) && 2*count > len(g.rows) {
				right = max(right, width)
			}
		}
		if right-g.left != g.cols {
			g.warn(int(g.rows[0].line), "the blanks at the side of the grid are read as open cells")
		}
		g.cols = right - g.left
	}
	g.cols = (g.cols + g.stride - 1) / g.stride
	if 4*onLeft < 3*len(g.rows) || size.Row > len(g.rows) {
		g.addBlankRows(b.blankRows)
	}
	return g, nil
}

// isSpacedOut reports whether the grid has a space after every cell, as in "# # #".
func (g *rectangle) isSpacedOut() bool {
	var used [2]bool
	for _, s := range g.rows {
		for x, symbol := range g.at(s) {
			if symbol != ' ' {
				if used[x%2] = true; used[0] && used[1] {
					return false
				}
			}
		}
	}
	first := trim(g.at(g.rows[0]))
	return len(g.rows) > 2 && len(first) >= 5 && 3*len(bytes.Fields(first)) > len(first)
}

// hasBlankCells reports whether blanks lie between other symbols, or nothing else could be the floor.
func (g *rectangle) hasBlankCells() bool {
	hasFloor, hasBlanks := false, false
	for _, s := range g.rows {
		row := g.at(s)
		body := trim(row)
		if bytes.IndexByte(body, ' ') >= 0 {
			return true
		}
		// A table's empty cell is typed on purpose, unless its whole column is empty.
		if first := g.at(g.rows[0]); g.separator > ' ' && len(row) == len(first) && (len(trimLeft(row)) != len(trimLeft(first)) || len(trimRight(row)) != len(trimRight(first))) {
			return true
		}
		hasBlanks = hasBlanks || len(body) < len(row) || len(body) != len(trim(g.at(g.rows[0])))
		hasFloor = hasFloor || slices.ContainsFunc(body, func(b byte) bool { return !isWallSymbol(b) && !among(lower(b), markSymbols) })
	}
	return hasBlanks && !hasFloor
}

// fitWithoutBlanks trims every row. A few short rows are filled with walls; worse is refused.
func (g *rectangle) fitWithoutBlanks() error {
	widths := map[int]int{}
	for i, s := range g.rows {
		row := g.at(s)
		g.rows[i].from += uint32(len(row) - len(trimLeft(row)))
		g.rows[i].to = g.rows[i].from + uint32(len(trim(row)))
		widths[len(trim(row))]++
	}
	for width, count := range widths {
		if count > widths[g.cols] || count == widths[g.cols] && width > g.cols {
			g.cols = width
		}
	}
	g.padding = missing
	for _, s := range g.rows {
		if width := len(g.at(s)); width != g.cols {
			problem := fmt.Sprintf("this row has %d cells where others have %d", width, g.cols)
			if width > g.cols || 4*widths[g.cols] < 3*len(g.rows) {
				return refuse(int(s.line), problem+", so this is not a grid")
			}
			g.warn(int(s.line), problem+"; the missing cells are read as walls")
		}
	}
	return nil
}

// addBlankRows takes in the full-width blank lines that lie in the grid or touch an open top or bottom.
func (g *rectangle) addBlankRows(blanks []span) {
	blanks = slices.DeleteFunc(blanks, func(s span) bool { return len(g.at(s)) < g.left+g.cols-1 })
	isBlank := map[uint32]bool{}
	for _, s := range blanks {
		isBlank[s.line] = true
	}
	isOpen := func(s span) bool { return 2*(len(g.at(s))-bytes.Count(g.at(s), []byte{' '})) < g.cols }
	top, bottom := g.rows[0], g.rows[len(g.rows)-1]
	first, last := top.line, bottom.line
	for isOpen(top) && isBlank[first-1] {
		first--
	}
	for isOpen(bottom) && isBlank[last+1] {
		last++
	}
	for _, s := range blanks {
		if s.line >= first && s.line <= last {
			g.rows = append(g.rows, s)
		}
	}
	slices.SortStableFunc(g.rows, func(a, b span) int { return cmp.Compare(a.line, b.line) })
	if int(last-first)+1 > len(g.rows) {
		g.warn(int(first), "empty lines inside the grid are not read as rows")
	}
}

// hasFrame reports whether the grid has the drawing's complete ring of stars.
func (g *rectangle) hasFrame() bool {
	if g.separator != 0 || len(g.rows) < 3 || g.cols < 3 {
		return false
	}
	for cell := range border(len(g.rows), g.cols) {
		if g.symbolAt(cell) != '*' {
			return false
		}
	}
	return true
}

func (g *rectangle) removeFrame() {
	g.rows, g.left, g.cols = g.rows[1:len(g.rows)-1], g.left+g.stride, g.cols-2
}
