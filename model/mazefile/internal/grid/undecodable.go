package grid

import (
	"bytes"

	"findapath/model/mazefile/internal/chars"
	"findapath/model/mazefile/internal/heading"
	"findapath/model/mazefile/internal/source"
)

// spoiltLine would be a header or a row if its undecodable bytes were spaces.
type spoiltLine struct {
	number   int
	isHeader bool
	width    int // of the row, without the blanks around it
}

// findSpoiltLines must be called before any line is rewritten.
func findSpoiltLines(text *source.Text, separator byte) []spoiltLine {
	if text.IsAllDecoded() {
		return nil
	}
	var spoilt []spoiltLine
	trial := splitter{text: text, separator: separator}
	for span, line := range text.Lines() {
		beforeComment, _, _ := bytes.Cut(line, commentMark)
		respaced := text.Respaced(beforeComment)
		if respaced == nil || len(spoilt) == heading.MaxLines {
			continue
		}
		row, isRow := trial.split(respaced)
		switch {
		case isHeader(text, line):
			// The undecodable bytes are in its comment.
		case isHeader(text, respaced):
			spoilt = append(spoilt, spoiltLine{number: span.Number(), isHeader: true})
		case isRow && !text.HasUndecodable(row):
			spoilt = append(spoilt, spoiltLine{number: span.Number(), width: len(chars.Trim(row))})
		}
	}
	return spoilt
}

// firstUndecodableLine finds a line in which an undecodable byte decides the maze, or returns 0.
// That is a row of the block, or a line that would have been a header or one more row.
func (b *block) firstUndecodableLine(text *source.Text, spoilt []spoiltLine) int {
	if text.IsAllDecoded() {
		return 0
	}
	isRowWidth := map[int]bool{}
	for _, span := range b.rows {
		row := text.At(span)
		if text.HasUndecodable(row) {
			return span.Number()
		}
		isRowWidth[len(chars.Trim(row))] = true
	}
	for _, line := range spoilt {
		if line.isHeader || isRowWidth[line.width] {
			return line.number
		}
	}
	return 0
}
