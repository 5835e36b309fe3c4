package grid

import (
	"bytes"
	"slices"

	"findapath/model/mazefile/internal/chars"
	"findapath/model/mazefile/internal/draft"
	"findapath/model/mazefile/internal/heading"
	"findapath/model/mazefile/internal/source"
)

// shape is what a file's rows are like. It tells whether a line of blanks, or of a few numbers, is one of them.
type shape struct {
	width int // the commonest, with any blanks at the ends
	floor floorFinder
}

func shapeOf(s *splitter, sample [][]byte) shape {
	var found shape
	rowsOfWidth := map[int]int{}
	for _, line := range sample {
		row, isRow := s.split(line)
		if !isRow || len(row) == 0 || (isHeader(s.text, line) && !s.hasPrintedSeparator()) {
			continue
		}
		rowsOfWidth[len(row)]++
		if !isRule(row) {
			rowsOfWidth[len(row)] += countFilled(row)
		}
		if !isHeader(s.text, line) {
			found.floor.add(row)
		}
	}
	found.width = commonest(rowsOfWidth)
	return found
}

// isHeader reports whether a line is two numbers, as a size or a position is.
func isHeader(text *source.Text, line []byte) bool {
	numbers, isNumbers := heading.Parse(text, 0, line)
	return isNumbers && numbers.Count() == 2
}

// commonest gives a tie to the greater key.
func commonest(counts map[int]int) int {
	best := 0
	for key, count := range counts {
		if count > counts[best] || (count == counts[best] && key > best) {
			best = key
		}
	}
	return best
}

// fitsNumbers reports whether a line of numbers is a row, and not a size or a position.
func (s *shape) fitsNumbers(split *splitter, numbers heading.Line, row []byte, followsRow bool) bool {
	if !numbers.IsBare() {
		return false
	}
	body := chars.Trim(row)
	if numbers.Count() == 1 && !split.isTable() {
		return 2*len(body) > s.width || (len(body) > 1 && body[0] == '0')
	}
	if len(row) != s.width && len(chars.TrimRight(row)) != s.width {
		return numbers.Count() > 2 && followsRow // a row that is too short or too long
	}
	if split.isTable() && (numbers.Count() > 2 || numbers.Count() == s.width) {
		return true
	}
	mayBeWallsAndEnds := len(bytes.Trim(body, " 123")) == 0 && (split.isTable() || s.floor.count['1'] > 0)
	return s.floor.isBlank(split.text.Options) && (followsRow || mayBeWallsAndEnds)
}

// floorFinder tells from some rows whether their open cells are blanks.
type floorFinder struct {
	count          [256]int
	hasInnerBlanks bool
}

func (f *floorFinder) add(row []byte) {
	body := chars.Trim(row)
	f.hasInnerBlanks = f.hasInnerBlanks || chars.Contains(body, ' ')
	if isRule(body) {
		body = body[:0]
	}
	for _, symbol := range body {
		f.count[symbol]++
	}
}

// isBlank reports whether blanks lie between other symbols, or nothing else could be the floor.
func (f *floorFinder) isBlank(options source.Options) bool {
	namesSpace := func(s draft.Symbol) bool { return s.Name == draft.SpaceName }
	if f.hasInnerBlanks || slices.ContainsFunc(options.Symbols, namesSpace) {
		return true
	}
	kinds := 0
	for symbol, count := range f.count {
		if count > 0 && chars.IsFloor(byte(symbol)) {
			return false
		}
		if count > 1 {
			kinds++
		}
	}
	return kinds < 2
}
