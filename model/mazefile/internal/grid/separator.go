package grid

import (
	"slices"

	"findapath/model/mazefile/internal/chars"
	"findapath/model/mazefile/internal/source"
)

// noSeparator means that every character is a cell.
const noSeparator = 0

const maxSampledLine = 1 << 16

// sampleLines returns enough of a text's first lines to choose its separator by.
func sampleLines(text *source.Text) [][]byte {
	const enough = 1 << 18
	var sample [][]byte
	size := 0
	for _, line := range text.Lines() {
		line = chars.Head(line, maxSampledLine)
		sample = append(sample, line)
		size += len(line)
		if size > enough {
			break
		}
	}
	return sample
}

// chooseSeparator picks the separator that splits most of a sample of the lines into symbols.
func chooseSeparator(text *source.Text, sample [][]byte) byte {
	total := 0 // characters in the lines that could be rows
	for _, line := range sample {
		if !text.IsProse(line) && !isRule(line) {
			total += len(chars.Trim(line))
		}
	}
	for _, separator := range []byte{',', ';', '\t', ' '} {
		fit := trySeparator(text, sample, separator)
		if fit.agreeing == 0 {
			continue
		}
		// Spaces may be the open cells of a drawing, so they separate only if the rows then agree.
		splitsMost := separator != ' ' && 2*fit.split > total
		rowsAgree := fit.hasFloor && 4*fit.agreeing > 3*fit.split && 3*fit.split > 2*total
		if splitsMost || rowsAgree {
			return separator
		}
	}
	return noSeparator
}

// separatorFit is how well a separator suits a sample.
type separatorFit struct {
	split    int // characters in the lines that it splits into symbols
	agreeing int // those of them in rows of the commonest width
	hasFloor bool
}

func trySeparator(text *source.Text, sample [][]byte, separator byte) separatorFit {
	var fit separatorFit
	trial := splitter{text: text, separator: separator}
	splitByWidth := map[int]int{}
	for _, line := range sample {
		body := chars.Trim(line)
		if separator == '\t' && len(body) == 1 {
			body = line // a lone wall among empty cells
		}
		row, isRow := trial.split(line)
		switch {
		case isHeader(text, line):
			fit.split += len(body) / 2 // a size line fits any separator
		case isRow && len(row) > 1 && chars.Contains(body, separator):
			fit.split += len(body)
			splitByWidth[len(row)] += len(body)
			fit.agreeing = max(fit.agreeing, splitByWidth[len(row)])
			fit.hasFloor = fit.hasFloor || slices.ContainsFunc(row, mayBeFloor)
		}
	}
	return fit
}

// mayBeFloor reports whether a symbol is neither a usual wall, nor a usual start or end.
func mayBeFloor(symbol byte) bool { return !chars.IsWall(symbol) && !chars.IsStartOrEnd(symbol) }
