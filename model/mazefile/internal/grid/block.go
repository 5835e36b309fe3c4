package grid

import (
	"slices"

	"findapath/model"
	"findapath/model/mazefile/internal/chars"
	"findapath/model/mazefile/internal/draft"
	"findapath/model/mazefile/internal/heading"
	"findapath/model/mazefile/internal/source"
)

// maxRawCells bounds a grid before its frame and spacing are taken away.
const maxRawCells = 3*model.MaxCells + 1<<16

// block is a run of lines that look like rows of one grid. Its rows have been rewritten in place as symbols.
type block struct {
	rows      []source.Span
	cells     int
	widest    int // of the rows that are not rules
	isLiteral bool
}

func (b *block) lines() draft.Lines {
	return draft.Lines{First: b.rows[0].Number(), Last: b.rows[len(b.rows)-1].Number()}
}

func (b *block) area() int { return len(b.rows) * b.widest }

func (b *block) isTooBig() bool {
	return b.cells > maxRawCells || len(b.rows) > model.MaxCells+maxBanners
}

// store puts a row's symbols over the line that they came from. A line of empty cells
// has one more cell than it has bytes, and loses it here; blank rows are padded later.
func store(text *source.Text, line source.Span, row []byte) source.Span {
	length := copy(text.At(line), row)
	line.To = line.From + uint32(length)
	return line
}

func (b *block) add(text *source.Text, line source.Span, row []byte) {
	if len(b.rows) == 1<<20 {
		b.rows = slices.Grow(b.rows, model.MaxCells) // at once, or growing would hold two copies
	}
	b.cells += len(chars.Trim(row))
	if !isRule(row) {
		b.widest = max(b.widest, len(chars.TrimRight(row)))
	}
	b.rows = append(b.rows, store(text, line, row))
}

// findings are what a text's lines turned out to be.
type findings struct {
	largest     block
	firstGrid   draft.Lines // the first block that has several rows
	gridRows    int         // in all such blocks
	numberLines []heading.Line
	damage      error // why the first line that is nearly a row is not one
}

// checkRows refuses a text without rows, or with a damaged one, since leaving that out would move every row below it.
func (f *findings) checkRows() error {
	if f.damage == nil && len(f.largest.rows) == 0 {
		return errNoGrid
	}
	return f.damage
}

// blockFinder takes a text's lines one by one.
type blockFinder struct {
	findings
	splitter      *splitter
	shape         shape
	hasBlankFloor bool
	current       block

	lastRowLine    uint32
	gapHasText     bool // since the last row, and other than comments
	isDoubleSpaced bool // the last row followed a gap
}

// findBlocks keeps the largest block, and of equals the first.
func findBlocks(s *splitter, usual shape) (findings, error) {
	f := blockFinder{splitter: s, shape: usual, hasBlankFloor: usual.floor.isBlank(s.text.Options)}
	longestLine := maxRawCells
	if s.isTable() {
		longestLine *= 4
	}
	for span, line := range s.text.Lines() {
		if len(line) <= longestLine {
			f.takeLine(span, line)
		}
		if len(line) > longestLine || f.current.isTooBig() {
			return findings{}, draft.TooManyCells(span.Number())
		}
	}
	f.endBlock()
	return f.findings, nil
}

func (f *blockFinder) takeLine(span source.Span, line []byte) {
	row, isRow := f.splitter.split(line)
	followsRow := len(f.current.rows) > 0 && span.Line == f.lastRowLine+1
	numbers, isNumbers := heading.Parse(f.splitter.text, span.Number(), line)
	isRowOfNumbers := isNumbers && isRow && f.shape.fitsNumbers(f.splitter, numbers, row, followsRow)
	switch {
	case isNumbers && !isRowOfNumbers:
		if len(f.numberLines) < heading.MaxLines {
			f.numberLines = append(f.numberLines, numbers)
		}
		f.gapHasText = true
	case !isRow:
		if f.damage == nil && len(row) > 0 && (len(row) == f.shape.width || f.shape.width == 0) {
			f.damage = f.splitter.damage(span.Number())
		}
		f.gapHasText = f.gapHasText || !chars.IsComment(line)
	case len(chars.Trim(row)) > 0 || (f.hasBlankFloor && len(row) >= f.shape.width && len(row) > 0):
		f.takeRow(span, row)
	}
}

func (f *blockFinder) takeRow(span source.Span, row []byte) {
	followsGap := len(f.current.rows) > 0 && span.Line > f.lastRowLine+1
	if followsGap && !f.continuesAfterGap(row) {
		f.endBlock()
	}
	f.isDoubleSpaced = followsGap && len(f.current.rows) > 0
	f.gapHasText = false
	f.lastRowLine = span.Line
	f.current.add(f.splitter.text, span, row)
}

// endBlock keeps the larger of the two blocks, and reuses the other's memory.
func (f *blockFinder) endBlock() {
	if len(f.current.rows) > 1 && f.current.widest > 0 {
		f.gridRows += len(f.current.rows)
		if f.firstGrid.First == 0 {
			first := f.current
			first.trimBanners(f.splitter)
			f.firstGrid = first.lines()
		}
	}
	if f.current.area() > f.largest.area() || len(f.largest.rows) == 0 {
		f.largest, f.current = f.current, f.largest
	}
	f.current = block{rows: f.current.rows[:0]}
}

// continuesAfterGap reports whether a row belongs to the block above the gap.
func (f *blockFinder) continuesAfterGap(row []byte) bool {
	rows := f.current.rows
	if f.gapHasText || f.splitter.text.Options.HasStatedLines() {
		return !f.gapHasText
	}
	if len(rows) == 1 || f.isDoubleSpaced {
		return true
	}
	last := chars.TrimRight(f.splitter.text.At(rows[len(rows)-1]))
	next := chars.TrimRight(row)
	if isAllWall(last) && isAllWall(next) && len(f.numberLines) == 0 {
		return false // one maze's bottom wall, and then another's top
	}
	return f.hasBlankFloor || len(next) == len(last) || len(next) == f.current.widest
}

func isAllWall(row []byte) bool {
	row = chars.Trim(row)
	return len(row) > 2 && (chars.IsWall(row[0]) || row[0] == '1') && isOneSymbol(row)
}

func isOneSymbol(row []byte) bool { return chars.Count(row, row[0]) == len(row) }

// isRule reports whether a line is one punctuation mark repeated, like an underline or a maze's top wall.
func isRule(line []byte) bool {
	line = chars.Trim(line)
	if len(line) >= 5 && line[0] == '+' && line[len(line)-1] == '+' {
		line = line[1 : len(line)-1] // the side of a box
	}
	return len(line) >= 3 && chars.Among(line[0], "=-_~*#+/%") && isOneSymbol(line)
}
