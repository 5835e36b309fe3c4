package grid

import (
	"bytes"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"findapath/model/mazefile/internal/chars"
	"findapath/model/mazefile/internal/draft"
	"findapath/model/mazefile/internal/source"
)

// A splitter turns a line into a row of one-byte symbols, whatever separates its cells.
// An empty cell becomes a space, and a number or a word gets a control code.
type splitter struct {
	text      *source.Text
	separator byte     // a space stands for any run of white space
	names     []string // names[i] has the code firstNameCode+i

	// The last line that was split:
	row          []byte
	badCells     int // those that are no symbol
	firstBadCell []byte
}

const (
	firstNameCode = 0x0E
	maxNames      = 16
	otherNameCode = 0xFF // shared by any further names

	maxBadCells   = 2 // a line with more is not a damaged row, but something else
	maxCellLength = 32
)

var commentMark = []byte("//")

func (s *splitter) isTable() bool { return s.separator != noSeparator }

// hasPrintedSeparator reports whether an empty cell can be seen, as it can between commas or tabs.
func (s *splitter) hasPrintedSeparator() bool { return s.isTable() && s.separator != ' ' }

// split returns a line's symbols, which last until the next call, and whether it is a row of a grid.
func (s *splitter) split(line []byte) ([]byte, bool) {
	line, _, hasComment := bytes.Cut(line, commentMark)
	if hasComment {
		line = chars.TrimRight(line)
		if len(line) == 0 {
			return nil, false
		}
	}
	if !s.isTable() {
		line = bytes.Trim(line, "\t")
		return line, s.text.Options.HasStatedLines() || !s.text.IsProse(line)
	}
	s.splitCells(line)
	if s.badCells > maxBadCells {
		return nil, false
	}
	// A heading row may name its column of row numbers.
	isHeadingRow := s.badCells == 1 && s.row[0] == ' ' && countsUp(s.row[1:], 3)
	return s.row, s.badCells == 0 || isHeadingRow
}

func (s *splitter) splitCells(line []byte) {
	s.row = s.row[:0]
	s.badCells = 0
	if s.separator == ' ' {
		line = chars.Trim(line)
	}
	if len(line) == 0 {
		return
	}
	for len(s.row) <= maxRawCells && s.badCells <= maxBadCells {
		length := s.cellLength(line)
		if length == 1 && line[0] > ' ' {
			s.row = append(s.row, line[0]) // by far the commonest cell
		} else {
			s.addCell(line[:length])
		}
		if length == len(line) {
			return
		}
		line = line[length+1:]
		if s.separator == ' ' {
			line = chars.TrimLeft(line)
		}
	}
}

// cellLength is the distance to the next separator, or to the end of the line.
func (s *splitter) cellLength(line []byte) int {
	for i, b := range line {
		if b == s.separator || (s.separator == ' ' && chars.IsSpace(b)) {
			return i
		}
	}
	return len(line)
}

func (s *splitter) addCell(cell []byte) {
	symbol, isSymbol := s.symbolOf(unquote(cell))
	if !isSymbol {
		if s.badCells == 0 {
			s.firstBadCell = chars.Head(cell, 30)
		}
		s.badCells++
		symbol = ' '
	}
	s.row = append(s.row, symbol)
}

// damage describes the line last split if it is a row but for a cell or two, and otherwise is nil.
func (s *splitter) damage(line int) error {
	if !s.isTable() || s.badCells > maxBadCells || countFilled(s.row) < 3*s.badCells {
		return nil
	}
	if s.text.HasUndecodable(s.firstBadCell) {
		return draft.NotUTF8(line)
	}
	cell := s.decode(chars.Trim(s.firstBadCell))
	return draft.Refusef(line, "the cell %q is neither a wall, an open cell nor a mark", cell)
}

func unquote(cell []byte) []byte {
	cell = chars.Trim(cell)
	if len(cell) > 3 && cell[0] == '=' {
		cell = cell[1:] // ="1" is how a spreadsheet is told to keep text
	}
	last := len(cell) - 1
	if last > 0 && chars.Among(cell[0], quotes) && cell[last] == cell[0] {
		return chars.Trim(cell[1:last])
	}
	return cell
}

func (s *splitter) symbolOf(cell []byte) (byte, bool) {
	switch {
	case len(cell) == 0:
		return ' ', true
	case len(cell) == 1:
		return cell[0], cell[0] > ' '
	case len(cell) > maxCellLength:
		return 0, false
	}
	withDecimalPoint := strings.Replace(string(cell), ",", ".", 1)
	value, err := strconv.ParseFloat(withDecimalPoint, 64)
	isSmallWholeNumber := err == nil && value == float64(int16(value))
	if isSmallWholeNumber {
		return s.symbolOfName(strconv.Itoa(int(value))), true
	}
	if err == nil && chars.IsDigit(cell[0]) && strings.Contains(withDecimalPoint, ".") {
		return s.symbolOfName(withDecimalPoint), true
	}
	symbol, isKnown := chars.SymbolOfWord(string(cell))
	isStatedCell := s.hasPrintedSeparator() && s.text.Options.HasStatedLines()
	if isKnown || !isStatedCell {
		return symbol, isKnown
	}
	word := s.decode(cell)
	if !isWord(word) {
		return symbol, false
	}
	return s.symbolOfName(strings.ToLower(word)), true
}

// isWord tells a word of the file's own, such as "mur", from a run of cells between commas.
func isWord(cell string) bool {
	isAllLetters := strings.TrimFunc(cell, unicode.IsLetter) == ""
	return isAllLetters && len(cell) > 2 && !isOneSymbol([]byte(cell))
}

func (s *splitter) decode(cell []byte) string {
	var word strings.Builder
	for _, code := range cell {
		word.WriteRune(s.text.Decode(code))
	}
	return word.String()
}

func (s *splitter) symbolOfName(name string) byte {
	if len(name) == 1 {
		return name[0]
	}
	i := slices.Index(s.names, name)
	if i >= 0 {
		return firstNameCode + byte(i)
	}
	if len(s.names) == maxNames {
		return otherNameCode
	}
	s.names = append(s.names, name)
	return firstNameCode + byte(len(s.names)-1)
}

// name returns a symbol as the user would type it.
func (s *splitter) name(symbol byte) string {
	i := int(symbol) - firstNameCode
	if i >= 0 && i < len(s.names) {
		return s.names[i]
	}
	return s.text.Name(symbol)
}

// symbolsNamed is the inverse of name. Several characters name several symbols.
func (s *splitter) symbolsNamed(name string) []byte {
	i := slices.Index(s.names, strings.ToLower(name))
	if i >= 0 {
		return []byte{firstNameCode + byte(i)}
	}
	symbol, isKnown := chars.SymbolOfWord(name)
	if isKnown {
		return []byte{symbol}
	}
	if name == draft.SpaceName {
		return []byte{' '}
	}
	var symbols []byte
	for _, r := range name {
		symbols = append(symbols, s.text.Encode(r))
	}
	return symbols
}
