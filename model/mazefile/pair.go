package mazefile

import (
	"bytes"

	"findapath/model"
)

// pair is a line with two whole numbers.
type pair struct {
	model.Cell
	rest []byte // what follows them, less punctuation and any comment
}

// hugeNumber stands for any number too long to matter.
const hugeNumber = 1 << 30

var pairPunctuation = func() (set [256]bool) {
	for _, b := range []byte(" \t,;()[]{}\"'") {
		set[b] = true
	}
	return set
}()

var commentMarks = [][]byte{[]byte("#"), []byte("//"), []byte("/*"), []byte("%"), []byte("=>"), []byte("<-"), []byte("--")}

// parsePair accepts 5 1, 5,1, 5;1, (5, 1) and the like, with at most one short word after them.
func parsePair(line []byte) (p pair, ok bool) {
	if p.Row, line, ok = parseNumber(skipPunctuation(line)); !ok || len(line) == 0 || !pairPunctuation[line[0]] {
		return p, false
	}
	if p.Col, line, ok = parseNumber(skipPunctuation(line)); !ok {
		return p, false
	}
	rest := skipPunctuation(line)
	if len(rest) > 0 && isLetter(rest[0]) && (len(rest) == 1 || pairPunctuation[rest[1]]) {
		p.rest, rest = rest[:1], skipPunctuation(rest[1:])
	}
	if len(rest) == 0 {
		return p, true
	}
	for _, mark := range commentMarks {
		if bytes.HasPrefix(rest, mark) {
			return p, true
		}
	}
	return p, false
}

func skipPunctuation(line []byte) []byte {
	for len(line) > 0 && pairPunctuation[line[0]] {
		line = line[1:]
	}
	return line
}

// parseNumber reads a whole number. Spreadsheets may write it with a point and zeros.
func parseNumber(line []byte) (n int, rest []byte, ok bool) {
	sign := 1
	if len(line) > 0 && (line[0] == '-' || line[0] == '+') {
		if line[0] == '-' {
			sign = -1
		}
		line = line[1:]
	}
	digits := 0
	for ; digits < len(line) && isDigit(line[digits]); digits++ {
		if digits == 64 {
			return 0, nil, false
		}
		n = int(min(int64(n)*10+int64(line[digits]-'0'), hugeNumber))
	}
	rest = line[digits:]
	if len(rest) > 1 && rest[0] == '.' && rest[1] == '0' {
		rest = bytes.TrimLeft(rest[1:], "0")
	}
	return sign * n, rest, digits > 0
}
