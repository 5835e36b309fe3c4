package grid

import (
	"findapath/model/mazefile/internal/chars"
	"findapath/model/mazefile/internal/draft"
)

const (
	unevenRow         = "this row has %d cells where others have %d"
	listsCannotBeRead = "; lists of walls, rectangles or edges cannot be read, but for the course's pairs of numbers"
)

// fitWithoutBlanks trims every row, and gives the grid the width of most of them.
func (r *rectangle) fitWithoutBlanks() error {
	rowsOfWidth := map[int]int{}
	for i, span := range r.rows {
		row := r.text.At(span)
		from, to := chars.Indent(row), len(chars.TrimRight(row))
		if r.splitter.hasPrintedSeparator() { // an empty cell is typed on purpose, unless its whole column is empty
			from, to = r.left, min(len(row), r.left+r.cols)
		}
		from = min(from, to)
		r.rows[i].From, r.rows[i].To = span.From+uint32(from), span.From+uint32(to)
		rowsOfWidth[to-from]++
	}
	if r.splitter.hasPrintedSeparator() && r.left > 0 {
		r.notes.Warnf(r.rows[0].Number(), "the empty columns beside the table are not read as cells")
	}
	r.left, r.cols, r.padding = 0, commonest(rowsOfWidth), missingCell
	if r.text.Options.HasStatedLines() { // the user says that all are rows, so none is too long
		for width := range rowsOfWidth {
			r.cols = max(r.cols, width)
		}
		return r.checkWidths(true)
	}
	mostRowsAgree := 4*rowsOfWidth[r.cols] >= 3*len(r.rows)
	return r.checkWidths(mostRowsAgree)
}

// checkWidths warns of the uneven rows that can be mended, and refuses any other.
func (r *rectangle) checkWidths(mayFill bool) error {
	for _, span := range r.rows {
		row := r.text.At(span)
		switch {
		case len(row) == r.cols:
		case len(row) < r.cols && mayFill:
			r.notes.Warnf(span.Number(), unevenRow+"; the missing cells are read as walls", len(row), r.cols)
		case len(row) > r.cols && isAllWall(row):
			r.notes.Warnf(span.Number(), unevenRow+"; as it is all wall, the rest is left out", len(row), r.cols)
		case r.splitter.isTable():
			return draft.Refusef(span.Number(), unevenRow+", so this is not a grid"+listsCannotBeRead, len(row), r.cols)
		default:
			return draft.Refusef(span.Number(), unevenRow+"; make all the rows the same length", len(row), r.cols)
		}
	}
	return nil
}
