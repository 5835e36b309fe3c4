package mazefile

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// A splitter turns a line into a row of one-byte symbols, whatever separates its cells.
// An empty cell becomes a space, and a number of several characters gets a control code.
type splitter struct {
	*text
	separator byte     // 0 if every character is a cell; a space stands for any run of white space
	numbers   []string // numbers[i] has the code firstNumber+i
	row       []byte
	strange   []byte // the first cell of the last row that was no symbol
	strangers int    // and how many were not
}

const (
	firstNumber = 0x0E
	maxNumbers  = 16
)

var symbolOfWord = map[string]byte{
	"wall": '#', "blocked": '#', "block": '#', "open": '.', "path": '.', "free": '.', "empty": '.', "floor": '.',
	"start": 's', "end": 'e', "goal": 'e', "exit": 'e', "finish": 'e', "true": '1', "false": '0',
}

// chooseSeparator picks the separator that splits most of a sample of the lines into symbols.
func chooseSeparator(t *text, sample [][]byte) byte {
	total := 0
	for _, line := range sample {
		if !t.isProse(line) && !isRule(line) {
			total += len(trim(line))
		}
	}
	for _, separator := range []byte{',', ';', '\t', ' '} {
		p := splitter{text: t, separator: separator}
		weightOfWidth, weight, hasFloor := map[int]int{}, 0, false
		for _, line := range sample {
			body := trim(line)
			if separator == '\t' && len(body) == 1 {
				body = line // a lone wall among empty cells
			}
			row, ok := p.split(line)
			if _, isPair := parsePair(line); isPair {
				weight += len(body) / 2 // a size line fits any separator
			} else if ok && len(row) > 1 && bytes.IndexByte(body, separator) >= 0 {
				weight += len(body)
				weightOfWidth[len(row)] += len(body)
				hasFloor = hasFloor || slices.ContainsFunc(row, func(b byte) bool { return !isWallSymbol(b) && !among(lower(b), markSymbols) })
			}
		}
		// Spaces may be the open cells of a drawing, so they separate only if the rows then agree.
		agreeing := 0
		for _, w := range weightOfWidth {
			agreeing = max(agreeing, w)
		}
		if agreeing > 0 && (separator != ' ' && 2*weight > total || hasFloor && 4*agreeing > 3*weight && 3*weight > 2*total) {
			return separator
		}
	}
	return 0
}

// split returns a line's symbols, which last until the next call, or false if it is no row of a grid.
func (p *splitter) split(line []byte) ([]byte, bool) {
	if comment := bytes.Index(line, []byte("//")); comment >= 0 {
		if line = trimRight(line[:comment]); len(line) == 0 {
			return nil, false
		}
	}
	if p.separator == 0 {
		line = bytes.Trim(line, "\t")
		return line, !p.isProse(line)
	}
	p.row, p.strangers = p.row[:0], 0
	if p.separator == ' ' {
		line = trim(line)
	}
	for more := len(line) > 0; more && len(p.row) <= maxRawCells; {
		length := 0
		for length < len(line) && line[length] != p.separator && (p.separator != ' ' || !isSpace(line[length])) {
			length++
		}
		symbol, ok := p.symbol(line[:length])
		if !ok {
			if p.strangers++; p.strangers == 1 {
				p.strange = line[:min(length, 30)]
			} else if p.strangers > 2 {
				return nil, false
			}
			symbol = ' '
		}
		p.row = append(p.row, symbol)
		if more = length < len(line); more {
			if line = line[length+1:]; p.separator == ' ' {
				line = trimLeft(line)
			}
		}
	}
	// A heading row may name its column of row numbers.
	return p.row, p.strangers == 0 || p.strangers == 1 && p.row[0] == ' ' && countsUp(p.row[1:], 3)
}

// damage describes the line last split if it is a row but for a cell or two, or is "".
func (p *splitter) damage() string {
	if p.separator == 0 || p.strangers > 2 || len(p.row)-bytes.Count(p.row, []byte{' '}) < 3*p.strangers {
		return ""
	}
	var cell strings.Builder
	for _, b := range trim(p.strange) {
		cell.WriteRune(p.decode(b))
	}
	return fmt.Sprintf("the cell %q is neither a wall, an open cell nor a mark", cell.String())
}

func (p *splitter) symbol(field []byte) (byte, bool) {
	if len(field) == 1 && field[0] > ' ' {
		return field[0], true
	}
	field = trim(field)
	if len(field) > 3 && field[0] == '=' {
		field = field[1:] // ="1" is how a spreadsheet is told to keep text
	}
	if last := len(field) - 1; last > 0 && among(field[0], `"'`) && field[last] == field[0] {
		field = trim(field[1:last])
	}
	switch {
	case len(field) == 0:
		return ' ', true
	case len(field) == 1:
		return field[0], field[0] > ' '
	case len(field) > 32:
		return 0, false
	}
	if value, err := strconv.ParseFloat(strings.Replace(string(field), ",", ".", 1), 64); err == nil && value == float64(int16(value)) {
		return p.numberSymbol(int(value))
	}
	symbol, known := symbolOfWord[strings.ToLower(string(field))]
	return symbol, known
}

func (p *splitter) numberSymbol(n int) (byte, bool) {
	if n >= 0 && n <= 9 {
		return '0' + byte(n), true
	}
	name := strconv.Itoa(n)
	i := slices.Index(p.numbers, name)
	if i < 0 {
		if i = len(p.numbers); i == maxNumbers {
			return otherGlyph, true
		}
		p.numbers = append(p.numbers, name)
	}
	return firstNumber + byte(i), true
}

// name returns a symbol as the user would type it.
func (p *splitter) name(symbol byte) string {
	if i := int(symbol) - firstNumber; i >= 0 && i < len(p.numbers) {
		return p.numbers[i]
	}
	return string(p.decode(symbol))
}

// symbolsNamed is the inverse of name. Several characters name several symbols.
func (p *splitter) symbolsNamed(name string) []byte {
	if i := slices.Index(p.numbers, name); i >= 0 {
		return []byte{firstNumber + byte(i)}
	}
	if symbol, known := symbolOfWord[strings.ToLower(name)]; known {
		return []byte{symbol}
	}
	if name == "space" {
		return []byte{' '}
	}
	var symbols []byte
	for _, r := range name {
		symbols = append(symbols, lower(p.encode(r)))
	}
	return symbols
}

// isRule reports whether a line is one punctuation mark repeated, like an underline or a maze's top wall.
func isRule(line []byte) bool {
	if line = trim(line); len(line) >= 5 && line[0] == '+' && line[len(line)-1] == '+' {
		line = line[1 : len(line)-1] // the side of a box
	}
	return len(line) >= 3 && among(line[0], "=-_~*#+/%") && bytes.Count(line, line[:1]) == len(line)
}
