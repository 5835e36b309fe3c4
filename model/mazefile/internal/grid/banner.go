package grid

import (
	"slices"

	"findapath/model/mazefile/internal/chars"
	"findapath/model/mazefile/internal/pair"
	"findapath/model/mazefile/internal/source"
)

// maxBanners is how many rows may be dropped, and how many at each end of a block are looked at.
const maxBanners = 64

// trimBanners drops titles, underlines and captions that touch the grid's top or bottom.
func (b *block) trimBanners(text *source.Text) {
	tally := rowTally{ofWidth: map[int]int{}}
	for i, span := range b.rows {
		if i < maxBanners || i >= len(b.rows)-maxBanners {
			tally.add(text.At(span), 1)
		}
	}
	for dropped := 0; dropped < maxBanners && len(b.rows) > 1; dropped++ {
		first := text.At(b.rows[0])
		last := text.At(b.rows[len(b.rows)-1])
		switch {
		case tally.isBanner(first):
			tally.add(first, -1)
			b.rows = b.rows[1:]
		case tally.isBanner(last):
			tally.add(last, -1)
			b.rows = b.rows[:len(b.rows)-1]
		default:
			return
		}
	}
}

// rowTally counts rows, to show which of them is unlike the rest.
type rowTally struct {
	rows       int
	ofWidth    map[int]int
	withSymbol [256]int // letters in lower case, and rules aside
}

func (t *rowTally) add(row []byte, change int) {
	t.rows += change
	t.ofWidth[len(chars.TrimRight(row))] += change
	if isRule(row) {
		return
	}
	for _, symbol := range distinctSymbols(row) {
		t.withSymbol[symbol] += change
	}
}

// usualWidth is the commonest width. A tie goes to the given width, or else to the greater.
func (t *rowTally) usualWidth(preferred int) int {
	usual := preferred
	for width, count := range t.ofWidth {
		winsTie := count == t.ofWidth[usual] && usual != preferred && width > usual
		if count > t.ofWidth[usual] || winsTie {
			usual = width
		}
	}
	return usual
}

func (t *rowTally) isBanner(row []byte) bool {
	width := len(chars.TrimRight(row))
	usual := t.usualWidth(width)
	mayLose := min(t.withSymbol[' '], 1) // a row whose last cell is a space may have lost it
	isMisfit := width > usual || width < usual-mayLose
	body := chars.Trim(row)

	if isRule(body) {
		mostRowsAgree := 2*t.ofWidth[usual] > t.rows
		isInNoRow := t.withSymbol[body[0]] == 0
		if isMisfit {
			return mostRowsAgree || isInNoRow
		}
		return isInNoRow && !chars.IsWall(body[0])
	}

	odd := t.findOddSymbols(body)
	if t.rows > 2 && odd.kinds > 0 && t.isWord(body) {
		return true
	}
	if !isMisfit {
		return t.rows > 2 && odd.areAdjacent && odd.areMost && odd.kinds >= 3
	}
	_, rest, isNumber := pair.Number(body)
	isShortNumber := isNumber && len(rest) == 0 && 2*width < usual
	return isShortNumber || (odd.kinds > 0 && odd.areAdjacent && (odd.areMost || odd.kinds >= 3))
}

// oddSymbols describes the symbols that one row has and no other.
type oddSymbols struct {
	kinds       int  // walls and floors aside
	areAdjacent bool // two stand side by side, like the letters of a word
	areMost     bool // they are at least half of what is on the row
}

func (t *rowTally) findOddSymbols(body []byte) oddSymbols {
	isOdd := func(symbol byte) bool { return symbol != ' ' && t.withSymbol[chars.Lower(symbol)] == 1 }
	var odd oddSymbols
	count := 0
	for i, symbol := range body {
		if !isOdd(symbol) {
			continue
		}
		count++
		if i > 0 && isOdd(body[i-1]) {
			odd.areAdjacent = true
		}
	}
	odd.areMost = 2*count >= countFilled(body)
	for _, symbol := range distinctSymbols(body) {
		if isOdd(symbol) && !chars.IsWall(symbol) && !chars.IsFloor(symbol) {
			odd.kinds++
		}
	}
	return odd
}

// isWord reports whether a row is nothing but letters, of several kinds, that the other rows hardly have.
func (t *rowTally) isWord(body []byte) bool {
	for _, symbol := range body {
		if !chars.IsLetter(symbol) || chars.IsWall(symbol) || t.withSymbol[chars.Lower(symbol)] > 2 {
			return false
		}
	}
	return len(distinctSymbols(body)) >= 3
}

// distinctSymbols lists a row's symbols, letters in lower case.
func distinctSymbols(row []byte) []byte {
	var seen [256]bool
	var symbols []byte
	for _, symbol := range row {
		if seen[symbol] {
			continue
		}
		seen[symbol] = true
		if !slices.Contains(symbols, chars.Lower(symbol)) {
			symbols = append(symbols, chars.Lower(symbol))
		}
	}
	return symbols
}

// countFilled counts the cells of a row that are not blank.
func countFilled(row []byte) int { return len(row) - chars.Count(row, ' ') }
