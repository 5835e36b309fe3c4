package jsonmaze

import (
	"cmp"
	"encoding/json"
	"math"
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

// position is a place that names its numbers.
type position struct{ Row, Col, Column, X, Y *int }

// numbers are the row and then the column, or nil if either is missing.
func (p position) numbers() []int {
	row := cmp.Or(p.Row, p.Y)
	col := cmp.Or(p.Col, p.Column, p.X)
	if row == nil || col == nil {
		return nil
	}
	return []int{*row, *col}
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
			line.Add(label, min(max(n, -pair.Huge), pair.Huge))
		}
		lines = append(lines, line)
	}
	h := heading.New(lines, draft.Lines{First: math.MaxInt32})
	h.Order = order
	h.CountsFrom = 0
	return h
}

// numbersOf reads 7, [1, 2] or {"row": 1, "col": 2}.
func numbersOf(value json.RawMessage) (numbers []int, areNamed bool) {
	var one int
	var named position
	switch {
	case json.Unmarshal(value, &one) == nil:
		return []int{one}, false
	case json.Unmarshal(value, &numbers) == nil && len(numbers) == 2:
		return numbers, false
	case json.Unmarshal(value, &named) == nil:
		return named.numbers(), true
	}
	return nil, false
}
