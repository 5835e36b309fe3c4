package grid

import (
	"findapath/model/mazefile/internal/chars"
	"findapath/model/mazefile/internal/pair"
	"findapath/model/mazefile/internal/source"
)

// trimLabels drops a heading row and a numbering column, and reports whether there were any.
func (b *block) trimLabels(text *source.Text, isTable bool) bool {
	if len(b.rows) < 3 {
		return false
	}
	hasHeading := isHeading(text.At(b.rows[0]), isTable)
	if hasHeading {
		b.rows = b.rows[1:]
	}
	if !isTable {
		if hasHeading {
			b.trimRowNumbers(text)
		}
		return hasHeading
	}
	column := b.topOfFirstColumn(text)
	hasNumbering := countsUp(column, 5) || (hasHeading && countsUp(column, 2))
	if hasNumbering {
		for i := range b.rows {
			b.rows[i].From = min(b.rows[i].From+1, b.rows[i].To)
		}
	}
	return hasHeading || hasNumbering
}

func isHeading(row []byte, isTable bool) bool {
	hasEmptyCorner := isTable && len(row) > 0 && row[0] == ' '
	if hasEmptyCorner {
		return countsUp(chars.Trim(row), 3)
	}
	return countsUp(chars.Trim(row), 5)
}

// trimRowNumbers drops the numbers that begin the rows of a grid of characters, if they count from 0 or 1.
func (b *block) trimRowNumbers(text *source.Text) {
	first, _, isNumbered := pair.Number(chars.TrimLeft(text.At(b.rows[0])))
	if !isNumbered || first > 1 {
		return
	}
	for i, span := range b.rows {
		_, rest, _ := pair.Number(chars.TrimLeft(text.At(span)))
		if len(chars.Trim(rest)) > 0 {
			b.rows[i].From = span.To - uint32(len(rest))
		}
	}
}

// maxLabels is how many labels are checked. Beyond that they would have two digits.
const maxLabels = 9

func (b *block) topOfFirstColumn(text *source.Text) []byte {
	var column []byte
	for _, span := range b.rows[:min(len(b.rows), maxLabels)] {
		column = append(column, chars.Head(text.At(span), 1)...)
	}
	return column
}

// countsUp reports whether symbols run 0 1 2, 1 2 3 or A B C.
func countsUp(symbols []byte, atLeast int) bool {
	if len(symbols) < atLeast || !chars.Among(symbols[0], "01aA") {
		return false
	}
	for i, symbol := range chars.Head(symbols, maxLabels) {
		if symbol != symbols[0]+byte(i) {
			return false
		}
	}
	return true
}
