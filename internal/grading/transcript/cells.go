package transcript

import (
	"slices"
	"strings"

	"findapath/internal/search/metric"
	"findapath/model"
)

// number is a whole number in a line.
type number struct{ value, from, to int }

// found is a cell in a line.
type found struct {
	model.Cell      // its two numbers, before the course's way of counting is allowed for
	namesAxes  bool // the line says which is the row
	from, to   int
}

const digits = "0123456789"

func isDigit(b byte) bool { return b >= '0' && b <= '9' }

func isLetter(b byte) bool { return b >= 'a' && b <= 'z' || b >= 'A' && b <= 'Z' }

// appendNumbers leaves out decimals, dates, long runs of digits, and digits that end a name.
func appendNumbers(numbers []number, line string) []number {
	const longest = 8
	numbers = slices.Grow(numbers, countNumbers(line))
	for i := 0; i < len(line); i++ {
		if !isDigit(line[i]) {
			continue
		}
		n := numberAt(line, i)
		i = n.to
		endsName := isLetter(byteAt(line, n.from-1)) && isLetter(byteAt(line, n.from-2))
		isPartOfMore := joinsDigits(line, n.to, n.to+1) || joinsDigits(line, n.from-1, n.from-2)
		if n.to-n.from <= longest && !endsName && !isPartOfMore {
			numbers = append(numbers, n)
		}
	}
	return numbers
}

func countNumbers(line string) int {
	count := 0
	for i := range len(line) {
		if isDigit(line[i]) && !isDigit(byteAt(line, i+1)) {
			count++
		}
	}
	return count
}

// numberAt reads the digits that begin at from, and any minus sign before them.
func numberAt(line string, from int) number {
	n := number{from: from, to: from}
	for isDigit(byteAt(line, n.to)) {
		n.value = (n.value*10 + int(line[n.to]-'0')) % 1e8
		n.to++
	}
	if byteAt(line, from-1) == '-' && strings.IndexByte("([{, ", byteAt(line, from-2)) >= 0 {
		n.value = -n.value
		n.from--
	}
	return n
}

// byteAt takes what lies beyond the line for spaces.
func byteAt(line string, i int) byte {
	if i < 0 || i >= len(line) {
		return ' '
	}
	return line[i]
}

func joinsDigits(line string, sign, digit int) bool {
	return (byteAt(line, sign) == '.' || byteAt(line, sign) == '/') && isDigit(byteAt(line, digit))
}

// cellFinder finds the cells on one line after another. What it returns is good until the next line.
type cellFinder struct {
	text    string
	numbers []number
	cells   []found
}

// gap is the text before the i-th number, or after the last.
func (line *cellFinder) gap(i int) string {
	from, to := 0, len(line.text)
	if i > 0 {
		from = line.numbers[i-1].to
	}
	if i < len(line.numbers) {
		to = line.numbers[i].from
	}
	return strings.TrimSpace(line.text[from:to])
}

// pairs makes a cell of each number that belongs with the next, from the first-th on.
func (line *cellFinder) pairs(first int, belongsWithNext func(i int) bool) []found {
	cells := line.cells[:0]
	cells = slices.Grow(cells, len(line.numbers)/2)
	for i := first; i+1 < len(line.numbers); i++ {
		if !belongsWithNext(i) {
			continue
		}
		left, right := line.numbers[i], line.numbers[i+1]
		cell := model.Cell{Row: left.value, Col: right.value}
		between := line.gap(i + 1)
		isRowLast := len(between) >= len("row") && wordsOf(between).mention(rowWord)
		if isRowLast {
			cell = model.Cell{Row: right.value, Col: left.value}
		}
		namesAxes := isRowLast || strings.Contains(between, "col")
		cells = append(cells, found{Cell: cell, namesAxes: namesAxes, from: left.from, to: right.to})
		i++
	}
	line.cells = cells
	return cells
}

// beginsWithCounter reports whether the first number counts the program's steps.
func (line *cellFinder) beginsWithCounter() bool {
	count := len(line.numbers)
	return count%2 == 1 && (count == 3 || line.gap(1) != line.gap(2)) && line.gap(1) != ","
}

// cellsIn pairs a line's numbers by the strongest sign that it has: brackets, commas, or just being there.
func (line *cellFinder) cellsIn(text string) []found {
	line.text = text
	line.numbers = appendNumbers(line.numbers[:0], text)
	if len(line.numbers) < 2 {
		return nil
	}
	cells := line.pairs(0, func(i int) bool { return areBracketed(line.gap(i), line.gap(i+1), line.gap(i+2)) })
	if len(cells) > 0 {
		return cells
	}

	if line.isRowOfBits() {
		return nil
	}
	cells = line.pairs(0, func(i int) bool { return line.gap(i+1) == "," })
	if len(cells) == 0 {
		cells = line.pairs(0, func(i int) bool { return wordsOf(line.gap(i + 1)).mention(columnWord) })
	}
	first := 0
	if line.beginsWithCounter() {
		first = 1
	}
	if len(cells) == 0 && (len(line.numbers)-first)%2 == 0 {
		cells = line.pairs(first, func(i int) bool {
			between := wordsOf(line.gap(i + 1))
			return between.isEmpty() || between.telling == 0 && between.mention(rowWord) || line.gap(i+1) == "and"
		})
	}
	if len(cells) >= 2 && line.gap(1) == line.gap(2) && !isTrail(cells) {
		return nil // a row of a table
	}
	return cells
}

// isRowOfBits reports whether the line is three or more zeros and ones, evenly set out.
func (line *cellFinder) isRowOfBits() bool {
	isBig := func(n number) bool { return n.value > 1 }
	return len(line.numbers) > 2 && line.gap(1) == line.gap(2) && !slices.ContainsFunc(line.numbers, isBig)
}

// numbersAsCells finds the cells of a course that gives each one number, which is kept as the row.
func (line *cellFinder) numbersAsCells(text string) []found {
	line.numbers = appendNumbers(line.numbers[:0], text)
	line.cells = slices.Grow(line.cells[:0], len(line.numbers))
	line.text = text
	for i, n := range line.numbers {
		opensBracket := i+1 < len(line.numbers) && strings.HasSuffix(line.gap(i), "(")
		isPair := opensBracket && strings.HasPrefix(line.gap(i+2), ")")
		if isPair && len(line.numbers) > 2 {
			return nil // these are coordinates
		}
		next := byteAt(text, n.to)
		isCounter := i == 0 && len(line.numbers) == 2 && (next == ':' || next == '.' || next == ')')
		if !isCounter {
			line.cells = append(line.cells, found{Cell: model.Cell{Row: n.value}, from: n.from, to: n.to})
		}
	}
	return line.cells
}

func areBracketed(before, between, after string) bool {
	open := strings.LastIndexAny(before, "([{<")
	if open < 0 || after == "" || !strings.ContainsAny(after[:1], ")]}>") {
		return false
	}
	label := before[open+1:]
	if len(label) > 6 || strings.ContainsAny(label, ")]}>") {
		return false
	}
	return between == "][" || !strings.ContainsAny(between, "()[]{}<>")
}

// isTrail reports whether cells mostly follow one from another, and mostly differ.
func isTrail(cells []found) bool {
	joined, returns := 0, 0
	for i := 1; i < len(cells); i++ {
		if metric.Beside(cells[i-1].Cell, cells[i].Cell) {
			joined++
		}
		if cells[i].Cell == cells[i-1].Cell || i > 1 && cells[i].Cell == cells[i-2].Cell {
			returns++
		}
	}
	first, last := cells[0], cells[len(cells)-1]
	mostlyFollow := 3*joined >= 2*(len(cells)-1)
	mostlyDiffer := 4*returns <= len(cells)
	endsAreZerosAndOnes := max(first.Row, first.Col, last.Row, last.Col) <= 1
	return mostlyFollow && mostlyDiffer && !endsAreZerosAndOnes
}
