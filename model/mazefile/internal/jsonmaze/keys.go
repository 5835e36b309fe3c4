package jsonmaze

import (
	"cmp"
	"encoding/json"
	"errors"
	"math"
	"strconv"
	"strings"
	"unicode"

	"findapath/model/mazefile/internal/draft"
	"findapath/model/mazefile/internal/heading"
	"findapath/model/mazefile/internal/pair"
)

// firstWord gives "start" for start, start_pos and startCell.
func firstWord(key string) string {
	for i, r := range key {
		if i > 0 && (!unicode.IsLetter(r) || (unicode.IsUpper(r) && unicode.IsLower(rune(key[i-1])))) {
			return strings.ToLower(key[:i])
		}
	}
	return strings.ToLower(key)
}

func isEnd(key string) bool { return heading.LabelOf(firstWord(key)) >= heading.Start }

// whole is a whole number, which a file may write as 2, 2.0 or "2".
type whole int

var errNotWhole = errors.New("it is not a whole number")

func (w *whole) UnmarshalJSON(data []byte) error {
	value, err := strconv.ParseFloat(strings.Trim(string(data), `"`), 64)
	if err != nil || value != math.Trunc(value) {
		return errNotWhole
	}
	*w = whole(min(max(value, -pair.Huge), pair.Huge))
	return nil
}

// position is a place that names its numbers.
type position struct{ Row, Col, Column, X, Y *whole }

// numbers are the row and then the column, or nil if either is missing.
func (p position) numbers() []whole {
	row := cmp.Or(p.Row, p.Y)
	col := cmp.Or(p.Col, p.Column, p.X)
	if row == nil || col == nil {
		return nil
	}
	return []whole{*row, *col}
}

// headingOf gathers the keys that give the size, the start and the end. They count from 0, as arrays do.
func headingOf(members []member) *heading.Heading {
	var lines []heading.Line
	order := heading.UnknownOrder
	for _, m := range members {
		label := heading.LabelOf(firstWord(m.key))
		if label == heading.Bare || (label < heading.Start && heading.LabelOf(m.key) == heading.Bare) {
			continue
		}
		numbers, areNamed := numbersOf(m.value)
		if areNamed && label >= heading.Start {
			order = heading.RowFirst
		}
		line := heading.Line{Number: m.line}
		for _, n := range numbers {
			line.Add(label, int(n))
		}
		lines = append(lines, line)
	}
	h := heading.New(lines, draft.Lines{First: math.MaxInt32})
	h.Order = order
	h.CountsFrom = 0
	return h
}

// numbersOf reads 7, [1, 2] or {"row": 1, "col": 2}.
func numbersOf(value json.RawMessage) (numbers []whole, areNamed bool) {
	var one whole
	var named position
	switch {
	case json.Unmarshal(value, &one) == nil:
		return []whole{one}, false
	case json.Unmarshal(value, &numbers) == nil && len(numbers) == 2:
		return numbers, false
	case json.Unmarshal(value, &named) == nil:
		return named.numbers(), true
	}
	return nil, false
}
