package grid

import (
	"bytes"
	"cmp"
	"slices"

	"findapath/model"
	"findapath/model/mazefile/internal/chars"
	"findapath/model/mazefile/internal/draft"
	"findapath/model/mazefile/internal/source"
)

// newRectangle decides which blanks are open cells and which are indentation or trailing space.
// size is what a size line says, if there is one.
func newRectangle(s *splitter, b block, size model.Cell) (*rectangle, error) {
	r := &rectangle{text: s.text, splitter: s, rows: b.rows, step: 1, padding: ' '}
	if !s.isTable() && r.isSpacedOut() {
		r.step = 2
	}
	if r.hasBlankCells() {
		r.fitWithBlanks(b.blankRows, size)
		return r, nil
	}
	if err := r.fitWithoutBlanks(); err != nil {
		return nil, err
	}
	return r, nil
}

// isSpacedOut reports whether the grid has a space after every cell, as in "# # #".
func (r *rectangle) isSpacedOut() bool {
	var isUsed [2]bool // the even places, and the odd ones
	for _, span := range r.rows {
		for x, symbol := range r.text.At(span) {
			if symbol == ' ' {
				continue
			}
			isUsed[x%2] = true
			if isUsed[0] && isUsed[1] {
				return false
			}
		}
	}
	first := chars.Trim(r.text.At(r.rows[0]))
	return len(r.rows) > 2 && len(first) >= 5 && 3*len(bytes.Fields(first)) > len(first)
}

// mayBeFloor reports whether a symbol is neither a usual wall, nor a usual start or end.
func mayBeFloor(symbol byte) bool { return !chars.IsWall(symbol) && !chars.IsStartOrEnd(symbol) }

// hasBlankCells reports whether blanks lie between other symbols, or nothing else could be the floor.
func (r *rectangle) hasBlankCells() bool {
	first := r.text.At(r.rows[0])
	firstWidth := len(chars.Trim(first))
	hasPrintedSeparator := r.splitter.separator > ' '
	hasFloor, hasBlanks := false, false
	for _, span := range r.rows {
		row := r.text.At(span)
		body := chars.Trim(row)
		if chars.Contains(body, ' ') {
			return true
		}
		// A table's empty cell is typed on purpose, unless its whole column is empty.
		if hasPrintedSeparator && len(row) == len(first) && !haveSameMargins(row, first) {
			return true
		}
		hasBlanks = hasBlanks || len(body) < len(row) || len(body) != firstWidth
		hasFloor = hasFloor || slices.ContainsFunc(body, mayBeFloor)
	}
	return hasBlanks && !hasFloor
}

func haveSameMargins(a, b []byte) bool {
	return chars.Indent(a) == chars.Indent(b) && len(chars.TrimRight(a)) == len(chars.TrimRight(b))
}

// fitWithoutBlanks trims every row. A few short rows are filled with walls; worse is refused.
func (r *rectangle) fitWithoutBlanks() error {
	rowsOfWidth := map[int]int{}
	for i, span := range r.rows {
		row := r.text.At(span)
		width := len(chars.Trim(row))
		r.rows[i].From += uint32(chars.Indent(row))
		r.rows[i].To = r.rows[i].From + uint32(width)
		rowsOfWidth[width]++
	}
	r.cols = commonestWidth(rowsOfWidth)
	r.padding = missingCell
	mostRowsAgree := 4*rowsOfWidth[r.cols] >= 3*len(r.rows)
	const problem = "this row has %d cells where others have %d"
	for _, span := range r.rows {
		width := len(r.text.At(span))
		if width == r.cols {
			continue
		}
		if width > r.cols || !mostRowsAgree {
			return draft.Refusef(span.Number(), problem+", so this is not a grid", width, r.cols)
		}
		r.notes.Warnf(span.Number(), problem+"; the missing cells are read as walls", width, r.cols)
	}
	return nil
}

// commonestWidth gives a tie to the greater width.
func commonestWidth(rowsOfWidth map[int]int) int {
	commonest := 0
	for width, count := range rowsOfWidth {
		if count > rowsOfWidth[commonest] || (count == rowsOfWidth[commonest] && width > commonest) {
			commonest = width
		}
	}
	return commonest
}

// sides describes the outermost columns that have anything in them.
type sides struct {
	left, right               int // the first such column, and the one after the last
	wallsOnLeft, wallsOnRight int // rows that have something there other than a blank, a start or an end
	usualLength               int // of more than half the rows with their blanks, or 0
}

func (r *rectangle) measureSides() sides {
	s := sides{left: maxRawCells}
	for _, span := range r.rows {
		row := r.text.At(span)
		s.left = min(s.left, chars.Indent(row))
		s.right = max(s.right, len(chars.TrimRight(row)))
	}
	rowsOfLength := map[int]int{}
	for _, span := range r.rows {
		row := r.text.At(span)
		rowsOfLength[len(row)]++
		if mayBeWallAt(row, s.left) {
			s.wallsOnLeft++
		}
		if mayBeWallAt(row, s.right-1) {
			s.wallsOnRight++
		}
	}
	commonest := commonestWidth(rowsOfLength)
	if 2*rowsOfLength[commonest] > len(r.rows) {
		s.usualLength = commonest
	}
	return s
}

func mayBeWallAt(row []byte, x int) bool {
	return x >= 0 && x < len(row) && row[x] != ' ' && !chars.IsStartOrEnd(row[x])
}

// fitWithBlanks takes the blanks beyond a side that is mostly wall for margin, and those beyond an open side for cells.
func (r *rectangle) fitWithBlanks(blankRows []source.Span, size model.Cell) {
	s := r.measureSides()
	left, right := s.left, s.right
	if r.step == 1 && size.Col != right-left {
		if 2*s.wallsOnLeft < len(r.rows) {
			left = 0
		}
		if 2*s.wallsOnRight < len(r.rows) {
			right = max(right, s.usualLength)
		}
	}
	if left != s.left || right != s.right {
		r.notes.Warnf(r.rows[0].Number(), "the blanks at the side of the grid are read as open cells")
	}
	r.left = left
	r.cols = (right - left + r.step - 1) / r.step // rounded up, as no space need follow the last cell

	isWalledOnLeft := 4*s.wallsOnLeft >= 3*len(r.rows)
	if !isWalledOnLeft || size.Row > len(r.rows) {
		r.addBlankRows(blankRows)
	}
}

// addBlankRows takes in the full-width blank lines that lie in the grid or touch an open top or bottom.
func (r *rectangle) addBlankRows(blanks []source.Span) {
	blanks = slices.DeleteFunc(blanks, func(span source.Span) bool { return len(r.text.At(span)) < r.left+r.cols-1 })
	isBlank := map[uint32]bool{}
	for _, span := range blanks {
		isBlank[span.Line] = true
	}
	top, bottom := r.rows[0], r.rows[len(r.rows)-1]
	firstLine, lastLine := top.Line, bottom.Line
	for r.isMostlyOpen(top) && isBlank[firstLine-1] {
		firstLine--
	}
	for r.isMostlyOpen(bottom) && isBlank[lastLine+1] {
		lastLine++
	}
	for _, span := range blanks {
		if span.Line >= firstLine && span.Line <= lastLine {
			r.rows = append(r.rows, span)
		}
	}
	slices.SortStableFunc(r.rows, func(a, b source.Span) int { return cmp.Compare(a.Line, b.Line) })
	lines := int(lastLine-firstLine) + 1
	if lines > len(r.rows) {
		r.notes.Warnf(int(firstLine), "empty lines inside the grid are not read as rows")
	}
}

func (r *rectangle) isMostlyOpen(row source.Span) bool { return 2*countFilled(r.text.At(row)) < r.cols }
