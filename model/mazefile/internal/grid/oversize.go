package grid

import (
	"bytes"

	"findapath/model"
	"findapath/model/mazefile/internal/chars"
	"findapath/model/mazefile/internal/draft"
	"findapath/model/mazefile/internal/pair"
	"findapath/model/mazefile/internal/source"
)

// The limit on cells is checked exactly once a grid is measured. This file only refuses huge ones sooner.

// RefuseHugeFile refuses a very long file whose first part is already too big a grid, and passes any other file on.
// It spares decoding the whole of a grid of wide characters.
func RefuseHugeFile(file *source.File) (*draft.Draft, error) {
	const enough = 5 * model.MaxCells
	if len(file.Data) < 3*enough/2 {
		return nil, draft.ErrOtherFormat
	}
	top, err := file.Head(1 << 16).Text()
	if err != nil || beginsWithPairs(top) {
		return nil, draft.ErrOtherFormat
	}
	head, err := file.Head(enough).Text()
	if err != nil {
		return nil, draft.ErrOtherFormat
	}
	return RefuseHugeText(head)
}

// RefuseHugeText refuses a text that is plainly too big a grid, and passes any other text on.
func RefuseHugeText(text *source.Text) (*draft.Draft, error) {
	if len(text.Data) > model.MaxCells && !beginsWithPairs(text) && hasTooManyRows(text) {
		return nil, draft.TooManyCells(0)
	}
	return nil, draft.ErrOtherFormat
}

// beginsWithPairs reports whether a text is a course file, whose bad lines are only skipped.
func beginsWithPairs(text *source.Text) bool {
	pairs := 0
	for span, line := range text.Lines() {
		if pair.Is(line) {
			pairs++
		}
		if span.Line == 1000 {
			break
		}
	}
	return pairs > 3
}

// hasTooManyRows counts the lines that are as long as a row from the middle.
func hasTooManyRows(text *source.Text) bool {
	const plainlyTooMany = model.MaxCells + model.MaxCells/100
	middle := middleLine(text.Data)
	cellsInRow := leastCellsIn(text, middle)
	if cellsInRow < 1 {
		return false
	}
	rows := -2 // two may be a frame
	for _, line := range text.Lines() {
		if len(line) != len(middle) {
			continue
		}
		rows++
		if rows*cellsInRow > plainlyTooMany {
			return true
		}
	}
	return false
}

func middleLine(data []byte) []byte {
	from := bytes.LastIndexByte(data[:len(data)/2], '\n') + 1
	line, _, _ := bytes.Cut(data[from:], []byte{'\n'})
	return line
}

// leastCellsIn counts what are surely cells in a line. It is under 1 if the line may not be a plain row.
func leastCellsIn(text *source.Text, line []byte) int {
	if pair.Is(line) || bytes.ContainsAny(line, "[{"+quotes) {
		return 0
	}
	sample := [][]byte{chars.Head(line, maxSampledLine)}
	trial := splitter{text: text, separator: chooseSeparator(text, sample)}
	row, isRow := trial.split(line)
	if !isRow {
		return 0
	}
	cells := countFilled(row)
	if bytes.HasPrefix(chars.Trim(row), []byte{'*'}) {
		cells -= 2 // they may be a frame
	}
	return cells
}
