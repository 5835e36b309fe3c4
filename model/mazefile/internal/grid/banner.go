package grid

import (
	"findapath/model/mazefile/internal/chars"
)

// maxBanners is how many rows may be dropped, and how many at each end of a block are looked at.
const maxBanners = 64

// trimBanners drops titles, underlines, legends and closing marks that touch the grid's top or bottom.
func (b *block) trimBanners(s *splitter) {
	tally := rowTally{ofWidth: map[int]int{}, isTable: s.isTable()}
	for i, span := range b.rows {
		if i < maxBanners || i >= len(b.rows)-maxBanners {
			tally.add(s.text.At(span), 1)
		}
	}
	for dropped := 0; dropped < maxBanners && len(b.rows) > 1; dropped++ {
		first, second := s.text.At(b.rows[0]), s.text.At(b.rows[1])
		last, lastButOne := s.text.At(b.rows[len(b.rows)-1]), s.text.At(b.rows[len(b.rows)-2])
		switch {
		case tally.isBanner(first) && !isLongWall(first, second):
			tally.add(first, -1)
			b.rows = b.rows[1:]
		case tally.isBanner(last) && !isLongWall(last, lastButOne):
			tally.add(last, -1)
			b.rows = b.rows[:len(b.rows)-1]
		default:
			return
		}
	}
}

// isLongWall reports whether a row is the maze's top or bottom wall, typed with one character too many.
func isLongWall(row, neighbour []byte) bool {
	row, neighbour = chars.Trim(row), chars.Trim(neighbour)
	return isAllWall(row) && len(row) == len(neighbour)+1 && row[0] == neighbour[0] && !isAllWall(neighbour)
}

// rowTally counts rows, to show which of them is unlike the rest.
type rowTally struct {
	isTable    bool
	rows       int
	ofWidth    map[int]int // without the blanks that end a row, and with them
	withSymbol [256]int    // letters in lower case, and rules aside
}

func (t *rowTally) add(row []byte, change int) {
	if len(chars.Trim(row)) == 0 {
		return
	}
	t.rows += change
	t.ofWidth[len(row)] += change
	if trimmed := len(chars.TrimRight(row)); trimmed < len(row) {
		t.ofWidth[trimmed] += change
	}
	for symbol, isThere := range symbolsIn(row) {
		if isThere && !isRule(row) {
			t.withSymbol[symbol] += change
		}
	}
}

func (t *rowTally) isBanner(row []byte) bool {
	body := chars.Trim(row)
	if len(body) == 0 {
		return false
	}
	usual := commonest(t.ofWidth)
	width := len(chars.TrimRight(row))
	mayLose := min(t.withSymbol[' '], 1) // a row whose last cell is a space may have lost it
	isMisfit := t.ofWidth[len(row)] < t.ofWidth[usual] && (width > usual || width < usual-mayLose)
	mostRowsAgree := 2*t.ofWidth[usual] > t.rows
	if isRule(body) {
		isInNoRow := t.withSymbol[body[0]] == 0
		return (isMisfit && mostRowsAgree) || (isInNoRow && (isMisfit || !chars.IsWall(body[0])))
	}
	foreignKinds, rareLetters := t.countOddKinds(body)
	isWord := !t.isTable && t.rows > 2 && (foreignKinds >= 3 || (rareLetters >= 3 && t.rows+foreignKinds > 3))
	return isWord || (isMisfit && mostRowsAgree && (foreignKinds > 0 || 2*width <= usual))
}

// countOddKinds counts a row's symbols that no other row has, the floor and the ends aside.
// If the row is all letters, it also counts those that hardly any other row has.
func (t *rowTally) countOddKinds(body []byte) (foreignKinds, rareLetters int) {
	isAllLetters := true
	for i, isThere := range symbolsIn(body) {
		symbol := byte(i)
		if !isThere {
			continue
		}
		isAllLetters = isAllLetters && chars.IsLetter(symbol) && !chars.IsWall(symbol) && t.withSymbol[symbol] <= 2
		rareLetters++
		if t.withSymbol[symbol] == 1 && !chars.IsFloor(symbol) && !chars.Among(symbol, "se23") {
			foreignKinds++
		}
	}
	if !isAllLetters {
		rareLetters = 0
	}
	return foreignKinds, rareLetters
}

// symbolsIn marks a row's symbols, letters in lower case.
func symbolsIn(row []byte) (isThere [256]bool) {
	for _, symbol := range row {
		isThere[chars.Lower(symbol)] = true
	}
	return isThere
}

// countFilled counts the cells of a row that are not blank.
func countFilled(row []byte) int { return len(row) - chars.Count(row, ' ') }
