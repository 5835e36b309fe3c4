package grid

import (
	"slices"

	"findapath/model"
	"findapath/model/mazefile/internal/chars"
	"findapath/model/mazefile/internal/heading"
	"findapath/model/mazefile/internal/source"
)

// newRectangle decides which blanks are open cells, and which are margin. filled are the lines that are not empty.
func newRectangle(s *splitter, b block, h *heading.Heading, filled lineSet) (*rectangle, error) {
	whole := &rectangle{text: s.text, splitter: s, rows: b.rows, cellWidth: 1, padding: ' '}
	var floor floorFinder
	rowsOfLength := map[int]int{}
	for i, span := range b.rows {
		row := s.text.At(span)
		if !s.isTable() || len(chars.Trim(row)) > 0 { // a table's blank row has lost a cell
			rowsOfLength[len(row)]++
		}
		if i < maxBanners || !floor.hasInnerBlanks && chars.Contains(chars.Trim(row), ' ') {
			floor.add(row)
		}
	}
	r := whole.withoutBlankMargins()
	if !floor.isBlank(s.text.Options) && len(r.rows) > 0 {
		if err := r.fitWithoutBlanks(); err != nil {
			return nil, err
		}
		r.chooseCellWidth(h)
		return r, nil
	}

	whole.cols = r.left + r.cols
	if usual := commonest(rowsOfLength); 2*rowsOfLength[usual] > len(b.rows) || s.isTable() {
		whole.cols = max(whole.cols, usual)
	}
	if len(r.rows) > 0 {
		r.chooseCellWidth(h)
	}
	if r.cellWidth == 1 && b.isLiteral {
		return whole, nil // its quotes show where each row ends
	}
	if r.cellWidth == 1 {
		r = chooseMargins(r, whole, h, filled)
	}
	if lines := r.rows[len(r.rows)-1].Number() - r.rows[0].Number() + 1; lines > len(r.rows) {
		r.notes.Warnf(r.rows[0].Number(), "empty lines and comments inside the grid are not read as rows")
	}
	return r, nil
}

// withoutBlankMargins is the smallest rectangle that has all that is not blank.
func (r *rectangle) withoutBlankMargins() *rectangle {
	tight := *r
	first, last, left, right := len(r.rows), -1, maxRawCells, 0
	for i, span := range r.rows {
		row := chars.TrimRight(r.text.At(span))
		if len(row) > 0 {
			first, last = min(first, i), i
			left, right = min(left, chars.Indent(row)), max(right, len(row))
		}
	}
	tight.rows = nil
	if last >= 0 {
		tight.rows, tight.left, tight.cols = r.rows[first:last+1], left, right-left
	}
	return &tight
}

// chooseMargins goes by the size line. Without one, blanks are margin round a walled maze, and otherwise cells.
func chooseMargins(tight, whole *rectangle, h *heading.Heading, filled lineSet) *rectangle {
	if len(tight.rows) == 0 || h.GivesSize(len(whole.rows), whole.cols) {
		return whole
	}
	onBorder, length := tight.countBorder()
	gaps := onBorder[' ']
	isWalled := gaps <= 2 && min(len(tight.rows), tight.cols) >= 3
	// A gap in the wall may lead out to a row of spaces, which is then a part of the maze.
	mayLeadOut := gaps > 0 && len(whole.rows) > len(tight.rows) && !whole.splitter.isTable()
	if (isWalled && !mayLeadOut) || h.GivesSize(len(tight.rows), tight.cols) {
		return tight
	}
	for _, size := range h.Sizes() {
		if whole.growTo(size, tight.left+tight.cols, filled) {
			return whole
		}
	}
	if whole.text.Options.HasStatedLines() {
		lines := whole.text.Options.Lines
		whole.growTo(model.Cell{Row: lines.Last - lines.First + 1, Col: whole.cols}, whole.cols, filled)
	}
	isMostlyWalled := 3*gaps <= length && !whole.splitter.isTable() && !whole.text.Options.HasStatedLines()
	switch {
	case len(whole.rows) == len(tight.rows) && whole.cols == tight.cols:
	case isMostlyWalled:
		tight.notes.Warnf(whole.rows[0].Number(), "the blanks round the grid are read as a margin, not as cells")
		return tight
	default:
		whole.notes.Warnf(whole.rows[0].Number(), "the blanks round the grid are read as cells, not as a margin")
	}
	return whole
}

// growTo gives back the blanks that an editor has trimmed: it widens the rows, and takes empty lines for rows.
// It reports false, and changes nothing, unless that makes exactly the size.
func (r *rectangle) growTo(size model.Cell, leastCols int, filled lineSet) bool {
	first, last := r.rows[0].Number(), r.rows[len(r.rows)-1].Number()
	mayAdd := func(line int) bool {
		isInFile := line >= max(r.text.Options.Lines.First, 1) && line <= r.text.LineCount()
		return last-first+1 < size.Row && isInFile && !filled.has(line)
	}
	if size.Col < leastCols || size.Row < len(r.rows) || size.Row > model.MaxCells {
		return false
	}
	if size.Row > len(r.rows) {
		for mayAdd(first - 1) {
			first--
		}
		for mayAdd(last + 1) {
			last++
		}
		if last-first+1 != size.Row {
			return false
		}
		rows := make([]source.Span, size.Row)
		for i := range rows {
			rows[i].Line = uint32(first + i)
		}
		for _, span := range r.rows {
			rows[span.Number()-first] = span
		}
		if slices.ContainsFunc(rows, func(s source.Span) bool { return s.To == 0 && filled.has(s.Number()) }) {
			return false
		}
		r.rows = rows
	}
	r.cols = size.Col
	return true
}
