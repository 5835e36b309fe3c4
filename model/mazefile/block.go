package mazefile

import (
	"bytes"
	"slices"

	"findapath/model"
)

// maxRawCells bounds a grid before its frame and spacing are taken away.
const maxRawCells = 3*model.MaxCells + 1<<16

const tooManyCells = "the maze is over the limit of 16,777,216 cells (4096×4096)"

// block is a run of lines that look like rows of one grid. Its rows have been rewritten in place as symbols.
type block struct {
	rows      []span
	blankRows []span // lines of nothing but spaces or empty cells, which may be rows too
	cells     int
	widest    int
	widestRow int // not counting rules
	isLiteral bool
}

func (b *block) area() int { return len(b.rows) * b.widestRow }

// store puts a row's symbols over the line that they came from. A line of empty cells
// has one more cell than it has bytes, and loses it here; blank rows are padded later.
func (t *text) store(s span, row []byte) span {
	s.to = s.from + uint32(copy(t.at(s), row))
	return s
}

// findBlock returns the largest block, the first of equals, and the other lines that have something on them.
func findBlock(p *splitter) (best block, others []otherLine, err error) {
	var (
		current   block
		gap       int  // lines since the last row
		afterText bool // the gap has text other than comments
		spaced    bool // the last row also followed a gap
		blanks    []span
	)
	for s, line := range p.lines() {
		if len(line) > 4*maxRawCells || p.separator == 0 && len(line) > maxRawCells {
			return block{}, nil, overLimit(int(s.line), tooManyCells)
		}
		other, isHeader := parseHeader(s, line)
		row, isRow := line, false
		if !isHeader {
			row, isRow = p.split(line)
		}
		switch body := trim(row); {
		case !isRow:
			if len(others) < maxOtherLines {
				if !isHeader && len(row) > 0 {
					other.damage, other.width = p.damage(), len(row)
				}
				others = append(others, other)
			}
			gap, afterText = gap+1, afterText || !isComment(line)
		case len(body) == 0:
			if gap++; len(row) > 1 && len(blanks) < 1<<16 {
				blanks = append(blanks, p.store(s, row))
			}
		default:
			if gap > 0 && (afterText || !current.continuesWith(p.text, row, spaced)) {
				if current.area() > best.area() {
					best, current = current, best
				}
				current = block{rows: current.rows[:0]}
			}
			spaced, gap, afterText = gap > 0 && len(current.rows) > 0, 0, false
			if len(current.rows) == 1<<20 {
				current.rows = slices.Grow(current.rows, model.MaxCells) // at once, or growing would hold two copies
			}
			if current.cells += len(body); !isRule(body) {
				current.widestRow = max(current.widestRow, len(body))
			}
			current.widest = max(current.widest, len(trimRight(row)))
			current.rows = append(current.rows, p.store(s, row))
			if current.cells > maxRawCells || len(current.rows) > model.MaxCells+64 {
				return block{}, nil, overLimit(int(s.line), tooManyCells)
			}
		}
	}
	if current.area() > best.area() || len(best.rows) == 0 {
		best = current
	}
	best.blankRows = blanks
	return best, others, nil
}

// continuesWith reports whether a row that follows empty lines or comments belongs to the block.
func (b *block) continuesWith(t *text, row []byte, spaced bool) bool {
	if len(b.rows) == 0 {
		return true
	}
	last, next := trimRight(t.at(b.rows[len(b.rows)-1])), trimRight(row)
	if isSolid(last) && isSolid(next) && !spaced && len(b.rows) > 1 {
		return false // one maze's bottom wall, and then another's top
	}
	mayBeRagged := bytes.IndexByte(last, ' ') >= 0 || bytes.IndexByte(next, ' ') >= 0
	return len(next) == len(last) || len(next) == b.widest || len(b.rows) == 1 || spaced || mayBeRagged
}

func isSolid(row []byte) bool {
	row = trim(row)
	return isWallSymbol(row[0]) && bytes.Count(row, row[:1]) == len(row)
}

// trimBanners drops titles, underlines and captions that touch the grid's top or bottom.
func (b *block) trimBanners(t *text) {
	var rowsWith [256]int // how many rows have each symbol, rules aside
	widths := map[int]int{}
	tally := func(row []byte, change int) {
		widths[len(trimRight(row))] += change
		if !isRule(row) {
			for _, symbol := range distinct(row) {
				rowsWith[symbol] += change
			}
		}
	}
	const sampled = 64
	for i, s := range b.rows {
		if i < sampled || i >= len(b.rows)-sampled {
			tally(t.at(s), 1)
		}
	}
	for dropped := 0; len(b.rows) > 1 && dropped < sampled; dropped++ {
		switch first, last := t.at(b.rows[0]), t.at(b.rows[len(b.rows)-1]); {
		case isBanner(first, &rowsWith, widths):
			tally(first, -1)
			b.rows = b.rows[1:]
		case isBanner(last, &rowsWith, widths):
			tally(last, -1)
			b.rows = b.rows[:len(b.rows)-1]
		default:
			return
		}
	}
}

func isBanner(row []byte, rowsWith *[256]int, widths map[int]int) bool {
	width, body := len(trimRight(row)), trim(row)
	usual, rows := width, 0
	for w, count := range widths {
		rows += count
		if count > widths[usual] || count == widths[usual] && usual != width && w > usual {
			usual = w
		}
	}
	// A row whose last cell is a space may have lost it.
	misfits := width > usual || width < usual-min(rowsWith[' '], 1)
	if isRule(row) {
		isStranger := rowsWith[body[0]] == 0
		return misfits && 2*widths[usual] > rows || isStranger && (misfits || !isWallSymbol(body[0]))
	}

	alien, touching := 0, false
	for i, symbol := range body {
		if symbol != ' ' && rowsWith[lower(symbol)] == 1 {
			alien++
			touching = touching || i > 0 && body[i-1] != ' ' && rowsWith[lower(body[i-1])] == 1
		}
	}
	kinds := 0
	for _, symbol := range distinct(body) {
		if rowsWith[symbol] == 1 && !isWallSymbol(symbol) && !isFloorSymbol(symbol) {
			kinds++
		}
	}
	isWord := !slices.ContainsFunc(body, func(b byte) bool { return !isLetter(b) || isWallSymbol(b) || rowsWith[lower(b)] > 2 })
	if isWord && len(distinct(body)) >= 3 && kinds > 0 && rows > 2 {
		return true
	}
	mostlyAlien := 2*alien >= len(body)-bytes.Count(body, []byte{' '})
	if misfits {
		_, rest, isNumber := parseNumber(body)
		return isNumber && len(rest) == 0 && 2*width < usual || kinds > 0 && touching && (mostlyAlien || kinds >= 3)
	}
	return touching && mostlyAlien && kinds >= 3 && rows > 2
}

// distinct lists a row's symbols, letters in lower case.
func distinct(row []byte) []byte {
	var seen [256]bool
	var symbols []byte
	for _, symbol := range row {
		if !seen[symbol] {
			if seen[symbol] = true; !slices.Contains(symbols, lower(symbol)) {
				symbols = append(symbols, lower(symbol))
			}
		}
	}
	return symbols
}

// trimLabels drops a heading row and a numbering column, and says whether there were any.
func (b *block) trimLabels(t *text, isTable bool) (dropped bool) {
	if len(b.rows) < 3 {
		return false
	}
	if heading := t.at(b.rows[0]); countsUp(trim(heading), 5) || isTable && heading[0] == ' ' && countsUp(trim(heading), 3) {
		b.rows, dropped = b.rows[1:], true
	}
	if !isTable {
		if first, _, isNumbered := parseNumber(trimLeft(t.at(b.rows[0]))); dropped && isNumbered && first <= 1 {
			for i, s := range b.rows {
				if _, rest, _ := parseNumber(trimLeft(t.at(s))); len(trim(rest)) > 0 {
					b.rows[i].from = s.to - uint32(len(rest))
				}
			}
		}
		return dropped
	}
	var column []byte
	for _, s := range b.rows[:min(len(b.rows), 9)] {
		column = append(column, t.at(s)[0])
	}
	if countsUp(column, 5) || dropped && countsUp(column, 2) {
		for i := range b.rows {
			b.rows[i].from++
		}
		dropped = true
	}
	return dropped
}

func countsUp(symbols []byte, atLeast int) bool {
	if len(symbols) < atLeast || !among(symbols[0], "01aA") {
		return false
	}
	for i, symbol := range symbols[:min(len(symbols), 9)] {
		if symbol != symbols[0]+byte(i) {
			return false
		}
	}
	return true
}
