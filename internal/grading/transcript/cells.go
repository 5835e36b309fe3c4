package transcript

import (
	"strings"

	"findapath/internal/search/metric"
	"findapath/model"
)

// number is a whole number in a line.
type number struct{ value, from, to int }

// found is a cell in a line.
type found struct {
	model.Cell
	from, to int
}

func isDigit(b byte) bool { return b >= '0' && b <= '9' }

func isLetter(b byte) bool { return b >= 'a' && b <= 'z' || b >= 'A' && b <= 'Z' }

// numbersIn leaves out decimals, dates, long runs of digits, and digits that end a name.
func numbersIn(line string) []number {
	const longest = 8
	var numbers []number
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

// numberedLine is a line and the numbers on it.
type numberedLine struct {
	text    string
	numbers []number
}

// gap is the text before the i-th number, or after the last.
func (line numberedLine) gap(i int) string {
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
func (line numberedLine) pairs(first int, belongsWithNext func(i int) bool) []found {
	var cells []found
	for i := first; i+1 < len(line.numbers); i++ {
		if !belongsWithNext(i) {
			continue
		}
		left, right := line.numbers[i], line.numbers[i+1]
		cell := model.Cell{Row: left.value, Col: right.value}
		between := line.gap(i + 1)
		if len(between) >= len("row") && wordsOf(between).mention(vocabulary{"row"}) {
			cell = model.Cell{Row: right.value, Col: left.value}
		}
		cells = append(cells, found{Cell: cell, from: left.from, to: right.to})
		i++
	}
	return cells
}

// beginsWithCounter reports whether the first number counts the program's steps.
func (line numberedLine) beginsWithCounter() bool {
	count := len(line.numbers)
	return count%2 == 1 && (count == 3 || line.gap(1) != line.gap(2)) && line.gap(1) != ","
}

// cellsIn pairs a line's numbers by the strongest sign that it has: brackets, commas, or just being there.
func cellsIn(text string) []found {
	line := numberedLine{text: text, numbers: numbersIn(text)}
	if len(line.numbers) < 2 {
		return nil
	}
	cells := line.pairs(0, func(i int) bool { return areBracketed(line.gap(i), line.gap(i+1), line.gap(i+2)) })
	if len(cells) > 0 {
		return cells
	}

	cells = line.pairs(0, func(i int) bool { return line.gap(i+1) == "," })
	if len(cells) == 0 {
		cells = line.pairs(0, func(i int) bool { return wordsOf(line.gap(i + 1)).mention(columnWords) })
	}
	first := 0
	if line.beginsWithCounter() {
		first = 1
	}
	if len(cells) == 0 && (len(line.numbers)-first)%2 == 0 {
		cells = line.pairs(first, func(i int) bool {
			return len(wordsOf(line.gap(i+1)).without(vocabulary{"row", "and"})) == 0
		})
	}
	if len(cells) >= 2 && line.gap(1) == line.gap(2) && !isTrail(cells) {
		return nil // a row of a table
	}
	return cells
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
	seen := map[model.Cell]bool{}
	joined := 0
	for i, cell := range cells {
		seen[cell.Cell] = true
		if i > 0 && metric.Beside(cells[i-1].Cell, cell.Cell) {
			joined++
		}
	}
	first, last := cells[0], cells[len(cells)-1]
	mostlyFollow := 3*joined >= 2*(len(cells)-1)
	mostlyDiffer := 4*len(seen) >= 3*len(cells)
	endsAreZerosAndOnes := max(first.Row, first.Col, last.Row, last.Col) <= 1
	return mostlyFollow && mostlyDiffer && !endsAreZerosAndOnes
}
