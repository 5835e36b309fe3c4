// Package pair parses lines of two whole numbers, which make up a course file and may stand beside a grid.
package pair

import (
	"bytes"

	"findapath/model"
	"findapath/model/mazefile/internal/chars"
)

// Pair is a line with two whole numbers. A file may have millions, so it is kept small enough to pass in registers.
type Pair struct {
	model.Cell
	Letter       byte // the one letter that follows them, or 0
	EndsLikeARow bool // what follows could be more cells of a table, as well as a comment
}

// Huge stands for any number too long to matter.
const Huge = 1 << 30

const maxDigits = 64

var isPunctuation = [256]bool{
	' ': true, '\t': true, ',': true, ';': true, '"': true, '\'': true,
	'(': true, ')': true, '[': true, ']': true, '{': true, '}': true,
}

var commentMarks = []string{"#", "//", "/*", "%", "=>", "<-", "--"}

// Parse accepts 5 1, 5,1, 5;1, (5, 1) and the like, with at most a letter and a comment after them.
func Parse(line []byte) (Pair, bool) {
	row, rest, ok := Number(SkipPunctuation(line))
	if !ok || len(rest) == 0 || !isPunctuation[rest[0]] {
		return Pair{}, false
	}
	col, rest, ok := Number(SkipPunctuation(rest))
	if !ok {
		return Pair{}, false
	}
	p := Pair{Cell: model.Cell{Row: row, Col: col}}
	rest = SkipPunctuation(rest)
	if beginsWithLoneLetter(rest) {
		p.Letter = rest[0]
		rest = SkipPunctuation(rest[1:])
	}
	p.EndsLikeARow = len(rest) > 0 && isLoneSymbols(rest)
	return p, len(rest) == 0 || BeginsWithComment(rest)
}

// Is reports whether a line is a pair.
func Is(line []byte) bool {
	_, ok := Parse(line)
	return ok
}

// IsBlank reports whether a line has nothing but white space and the punctuation that pairs are typed with.
func IsBlank(line []byte) bool { return len(SkipPunctuation(chars.TrimRight(line))) == 0 }

// SkipPunctuation drops the spaces, separators, quotes and brackets that begin text.
func SkipPunctuation(text []byte) []byte {
	for len(text) > 0 && isPunctuation[text[0]] {
		text = text[1:]
	}
	return text
}

func beginsWithLoneLetter(text []byte) bool {
	return len(text) > 0 && chars.IsLetter(text[0]) && (len(text) == 1 || isPunctuation[text[1]])
}

// isLoneSymbols tells the end of a table's row, such as "# 1 # E", from a remark.
func isLoneSymbols(comment []byte) bool {
	for i := 1; i < len(comment); i += 2 {
		if !chars.Among(comment[i], " \t,;") {
			return false
		}
	}
	return true
}

// BeginsWithComment reports whether text begins with a mark that people put before a remark.
func BeginsWithComment(text []byte) bool {
	for _, mark := range commentMarks {
		if string(chars.Head(text, len(mark))) == mark {
			return true
		}
	}
	return false
}

// Number reads the whole number that begins text. Spreadsheets may write it with a point and zeros.
func Number(text []byte) (value int, rest []byte, ok bool) {
	sign := 1
	if len(text) > 0 && (text[0] == '-' || text[0] == '+') {
		if text[0] == '-' {
			sign = -1
		}
		text = text[1:]
	}
	digits := 0
	for digits < len(text) && chars.IsDigit(text[digits]) {
		if digits == maxDigits {
			return 0, nil, false
		}
		longer := int64(value)*10 + int64(text[digits]-'0')
		value = int(min(longer, Huge))
		digits++
	}
	rest = text[digits:]
	if len(rest) > 1 && rest[0] == '.' && rest[1] == '0' {
		rest = bytes.TrimLeft(rest[1:], "0")
	}
	return sign * value, rest, digits > 0
}
