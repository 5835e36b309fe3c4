package check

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

func isLetter(b byte) bool { return b|0x20 >= 'a' && b|0x20 <= 'z' }

// numbersIn leaves out decimals, dates, long runs of digits, and digits that end a name.
func numbersIn(line string) (numbers []number) {
	byteAt := func(i int) byte {
		if i < 0 || i >= len(line) {
			return ' '
		}
		return line[i]
	}
	joins := func(mark, digit int) bool {
		return (byteAt(mark) == '.' || byteAt(mark) == '/') && isDigit(byteAt(digit))
	}
	for i := 0; i < len(line); i++ {
		if !isDigit(line[i]) {
			continue
		}
		n := number{from: i}
		for ; isDigit(byteAt(i)); i++ {
			n.value = (n.value*10 + int(line[i]-'0')) % 1e8
		}
		n.to = i
		if byteAt(n.from-1) == '-' && strings.IndexByte("([{, ", byteAt(n.from-2)) >= 0 {
			n.value, n.from = -n.value, n.from-1
		}
		endsName := isLetter(byteAt(n.from-1)) && isLetter(byteAt(n.from-2))
		if n.to-n.from <= 8 && !endsName && !joins(n.to, n.to+1) && !joins(n.from-1, n.from-2) {
			numbers = append(numbers, n)
		}
	}
	return numbers
}

// cellsIn pairs a line's numbers by the strongest sign that it has: brackets, commas, or just being there.
func cellsIn(line string) []found {
	numbers := numbersIn(line)
	if len(numbers) < 2 {
		return nil
	}
	gap := func(i int) string { // the text before the i-th number
		from, to := 0, len(line)
		if i > 0 {
			from = numbers[i-1].to
		}
		if i < len(numbers) {
			to = numbers[i].from
		}
		return strings.TrimSpace(line[from:to])
	}
	pairs := func(from int, belong func(i int) bool) (cells []found) {
		for i := from; i+1 < len(numbers); i++ {
			if !belong(i) {
				continue
			}
			cell := model.Cell{Row: numbers[i].value, Col: numbers[i+1].value}
			if between := gap(i + 1); len(between) >= 3 && wordsOf(between).mention(vocabulary{"row"}) {
				cell = model.Cell{Row: cell.Col, Col: cell.Row}
			}
			cells = append(cells, found{cell, numbers[i].from, numbers[i+1].to})
			i++
		}
		return cells
	}

	if cells := pairs(0, func(i int) bool { return areBracketed(gap(i), gap(i+1), gap(i+2)) }); len(cells) > 0 {
		return cells
	}
	counter := 0 // 1 if the line begins by counting its steps
	if len(numbers)%2 == 1 && (len(numbers) == 3 || gap(1) != gap(2)) && gap(1) != "," {
		counter = 1
	}
	cells := pairs(0, func(i int) bool { return gap(i+1) == "," })
	if len(cells) == 0 {
		cells = pairs(0, func(i int) bool { return len(gap(i+1)) > 0 && wordsOf(gap(i+1)).mention(vocabulary{"col*", "y", "c"}) })
	}
	if len(cells) == 0 && (len(numbers)-counter)%2 == 0 {
		cells = pairs(counter, func(i int) bool { return len(wordsOf(gap(i+1)).without(vocabulary{"row", "and"})) == 0 })
	}
	if len(cells) >= 2 && gap(1) == gap(2) && !isTrail(cells) {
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
	return len(label) <= 6 && !strings.ContainsAny(label, ")]}>") && (between == "][" || !strings.ContainsAny(between, "()[]{}<>"))
}

// isTrail reports whether cells mostly follow one from another, and mostly differ.
func isTrail(cells []found) bool {
	seen, joined := map[model.Cell]bool{}, 0
	for i, cell := range cells {
		if seen[cell.Cell] = true; i > 0 && metric.Beside(cells[i-1].Cell, cell.Cell) {
			joined++
		}
	}
	return 3*joined >= 2*(len(cells)-1) && 4*len(seen) >= 3*len(cells) && max(cells[0].Row, cells[0].Col, cells[len(cells)-1].Row, cells[len(cells)-1].Col) > 1
}
