package grid

import (
	"slices"

	"findapath/model"
	"findapath/model/mazefile/internal/chars"
	"findapath/model/mazefile/internal/draft"
	"findapath/model/mazefile/internal/source"
)

// maxRawCells bounds a grid before its frame and spacing are taken away.
const maxRawCells = 3*model.MaxCells + 1<<16

const maxBlankRows = 1 << 16

// block is a run of lines that look like rows of one grid. Its rows have been rewritten in place as symbols.
type block struct {
	rows      []source.Span
	blankRows []source.Span // lines of nothing but spaces or empty cells, which may be rows too
	cells     int
	widest    int // with its indentation
	widestRow int // without its indentation, and not counting rules
	isLiteral bool
}

func (b *block) area() int { return len(b.rows) * b.widestRow }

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
	body := chars.Trim(row)
	b.cells += len(body)
	if !isRule(body) {
		b.widestRow = max(b.widestRow, len(body))
	}
	b.widest = max(b.widest, len(chars.TrimRight(row)))
	b.rows = append(b.rows, store(text, line, row))
}

// blockFinder takes a text's lines one by one, and keeps the largest block.
type blockFinder struct {
	text          *source.Text
	splitter      *splitter
	best, current block
	others        []otherLine
	blankRows     []source.Span

	lastLine       uint32
	isInGap        bool // there are lines between the last row and here
	gapHasText     bool // other than comments
	isDoubleSpaced bool // the last row followed a gap too
}

// findBlock returns the largest block, the first of equals, and the lines that are not rows.
func findBlock(s *splitter) (block, []otherLine, error) {
	f := blockFinder{text: s.text, splitter: s}
	longestLine := maxRawCells
	if s.isTable() {
		longestLine *= 4
	}
	for span, line := range s.text.Lines() {
		if len(line) > longestLine {
			return block{}, nil, draft.TooManyCells(span.Number())
		}
		f.isInGap = f.isInGap || span.Line > f.lastLine+1
		f.lastLine = span.Line
		f.takeLine(span, line)
		if f.current.isTooBig() {
			return block{}, nil, draft.TooManyCells(span.Number())
		}
	}
	if f.current.area() > f.best.area() || len(f.best.rows) == 0 {
		f.best = f.current
	}
	f.best.blankRows = f.blankRows
	return f.best, f.others, nil
}

func (f *blockFinder) takeLine(span source.Span, line []byte) {
	kind, value := parseHeader(f.text, line)
	if kind != notHeader {
		f.takeOther(otherLine{line: span.Number(), kind: kind, value: value}, line)
		return
	}
	row, isRow := f.splitter.split(line)
	switch {
	case !isRow:
		other := otherLine{line: span.Number(), width: len(row)}
		if len(row) > 0 && len(f.others) < maxOtherLines {
			other.damage = f.splitter.damage(span.Number())
		}
		f.takeOther(other, line)
	case len(chars.Trim(row)) == 0:
		f.isInGap = true
		if len(row) > 1 && len(f.blankRows) < maxBlankRows {
			f.blankRows = append(f.blankRows, store(f.text, span, row))
		}
	default:
		f.takeRow(span, row)
	}
}

func (f *blockFinder) takeOther(other otherLine, line []byte) {
	if len(f.others) < maxOtherLines {
		f.others = append(f.others, other)
	}
	f.isInGap = true
	f.gapHasText = f.gapHasText || !chars.IsComment(line)
}

func (f *blockFinder) takeRow(span source.Span, row []byte) {
	if f.isInGap && !f.continuesAfterGap(row) {
		f.beginBlock()
	}
	f.isDoubleSpaced = f.isInGap && len(f.current.rows) > 0
	f.isInGap = false
	f.gapHasText = false
	f.current.add(f.text, span, row)
}

// beginBlock keeps the better of the two blocks, and reuses the other's memory.
func (f *blockFinder) beginBlock() {
	if f.current.area() > f.best.area() {
		f.best, f.current = f.current, f.best
	}
	f.current = block{rows: f.current.rows[:0]}
}

// continuesAfterGap reports whether a row belongs to the block above the gap.
func (f *blockFinder) continuesAfterGap(row []byte) bool {
	if f.gapHasText {
		return false
	}
	rows := f.current.rows
	if len(rows) <= 1 || f.isDoubleSpaced {
		return true
	}
	last := chars.TrimRight(f.text.At(rows[len(rows)-1]))
	next := chars.TrimRight(row)
	if isAllWall(last) && isAllWall(next) {
		return false // one maze's bottom wall, and then another's top
	}
	mayBeRagged := chars.Contains(last, ' ') || chars.Contains(next, ' ')
	return mayBeRagged || len(next) == len(last) || len(next) == f.current.widest
}

func isAllWall(row []byte) bool {
	row = chars.Trim(row)
	return chars.IsWall(row[0]) && isOneSymbol(row)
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
