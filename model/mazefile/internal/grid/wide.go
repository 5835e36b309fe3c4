package grid

import (
	"bytes"
	"slices"

	"findapath/model/mazefile/internal/chars"
	"findapath/model/mazefile/internal/heading"
	"findapath/model/mazefile/internal/source"
)

// chooseCellWidth reads two characters as one cell, if the grid is drawn like "# # #" or like "##  ##".
func (r *rectangle) chooseCellWidth(h *heading.Heading) {
	width := r.text.Options.CellWidth
	mayBeWide := !r.splitter.isTable() && len(r.rows) > 2 && !h.GivesSize(len(r.rows), r.cols)
	if width == 0 && mayBeWide && (r.isSpacedOut() || r.isDoubled(h)) {
		width = 2
		r.notes.Warnf(r.rows[0].Number(), "each cell is read as two characters wide")
	}
	if width > 1 {
		r.cellWidth = width
		r.cols = (r.cols + width - 1) / width // rounded up, as no space need follow the last cell
	}
}

// isSpacedOut reports whether the grid has a space after every cell.
func (r *rectangle) isSpacedOut() bool {
	first := chars.Trim(r.text.At(r.rows[0]))
	cells := len(bytes.Fields(first))
	isSpaced := cells >= 3 && 3*cells > len(first)
	return isSpaced && r.allPairs(func(_, second byte) bool { return second == ' ' })
}

// isDoubled needs more than walls that come in pairs, as a small or an empty maze may have those by chance.
func (r *rectangle) isDoubled(h *heading.Heading) bool {
	hasDoubledEnd, mixedPairs := false, 0
	isPaired := r.cols%2 == 0 && r.allPairs(func(first, second byte) bool {
		hasDoubledEnd = hasDoubledEnd || (first == second && chars.Among(chars.Lower(first), "se"))
		if first != second && (first != '[' || second != ']') {
			mixedPairs++
			return mixedPairs <= 2 && !chars.IsWall(first) && !chars.IsWall(second) && !chars.IsDigit(first)
		}
		return true
	})
	if !isPaired || r.hasFrame() {
		return false
	}
	hasInnerWall := slices.ContainsFunc(r.rows, func(span source.Span) bool {
		row := chars.Trim(r.text.At(span))
		return len(row) > 0 && !isOneSymbol(row)
	})
	isWalledOnTop := 2*chars.Count(r.text.At(r.rows[0]), r.text.At(r.rows[0])[r.left]) >= r.cols &&
		!chars.IsFloor(r.text.At(r.rows[0])[r.left])
	return hasDoubledEnd || h.GivesSize(len(r.rows), r.cols/2) || (r.cols >= 10 && hasInnerWall && isWalledOnTop)
}

// allPairs reports whether every two characters that would make a cell pass a test.
func (r *rectangle) allPairs(passes func(first, second byte) bool) bool {
	for _, span := range r.rows {
		row := r.text.At(span)
		for two := range slices.Chunk(row[min(r.left, len(row)):], 2) {
			second := byte(' ')
			if len(two) == 2 {
				second = two[1]
			}
			if !passes(two[0], second) {
				return false
			}
		}
	}
	return true
}
