package sides

import (
	"bytes"

	"findapath/model"
	"findapath/model/mazefile/internal/chars"
	"findapath/model/mazefile/internal/draft"
	"findapath/model/mazefile/internal/pair"
	"findapath/model/mazefile/internal/source"
)

var sideOfLetter = map[string]Set{"n": North, "e": East, "s": South, "w": West}

// table is pyamaze's CSV: a heading of cell, E, W, N and S, and then a line for each room, in which 1 is an open side.
type table struct {
	text        *source.Text
	headingLine int
	columns     []Set
	hasMore     bool // other columns follow
}

// ReadPyamaze reads the CSV that the Python package pyamaze saves. It marks no start or end.
func ReadPyamaze(text *source.Text) (*draft.Draft, error) {
	t := findTable(text)
	if t == nil {
		return nil, draft.ErrOtherFormat
	}
	var size model.Cell
	var notes draft.Notes
	lastLine := t.headingLine
	err := t.eachRoom(&notes, func(room model.Cell, _ Set, line int) error {
		size.Row = max(size.Row, room.Row)
		size.Col = max(size.Col, room.Col)
		lastLine = line
		return nil
	})
	if err != nil {
		return nil, err
	}
	if size.Row == 0 {
		return nil, draft.Refusef(t.headingLine, "this is the heading of pyamaze's CSV, but no rooms follow it")
	}
	b, err := NewBuilder(size.Row, size.Col, 0)
	if err != nil {
		return nil, err
	}
	b.Draft.Lines = draft.Lines{First: t.headingLine, Last: lastLine}
	if t.hasMore {
		b.Draft.Warnf(t.headingLine, "the columns after the four sides are not read")
	}
	if err := t.eachRoom(&b.Draft.Notes, b.Put); err != nil {
		return nil, err
	}
	return b.Draft, b.CheckWhole()
}

func findTable(text *source.Text) *table {
	linesTried := 0
	for span, line := range text.Lines() {
		columns, hasMore := parseColumns(chars.Head(line, 100))
		if columns != nil {
			return &table{text: text, headingLine: span.Number(), columns: columns, hasMore: hasMore}
		}
		linesTried++
		if linesTried == source.MaxLinesAbove {
			break
		}
	}
	return nil
}

// parseColumns returns nil unless a line is the heading.
func parseColumns(line []byte) (columns []Set, hasMore bool) {
	words := bytes.FieldsFunc(bytes.ToLower(line), func(r rune) bool { return r < 'a' || r > 'z' })
	if len(words) < 5 || string(words[0]) != "cell" {
		return nil, false
	}
	var seen Set
	for _, word := range words[1:5] {
		columns = append(columns, sideOfLetter[string(word)])
		seen |= sideOfLetter[string(word)]
	}
	if seen != All {
		return nil, false
	}
	return columns, len(words) > 5
}

// eachRoom skips a line that does not begin with a number, and refuses one that does and is no room.
func (t *table) eachRoom(notes *draft.Notes, visit func(room model.Cell, walls Set, line int) error) error {
	for span, line := range t.text.Lines() {
		number := span.Number()
		if number == t.headingLine || pair.IsBlank(line) {
			continue
		}
		_, _, hasNumber := pair.Number(pair.SkipPunctuation(line))
		if number < t.headingLine || !hasNumber {
			notes.SkipStray(number)
			continue
		}
		room, walls, isRoom := t.parseRoom(line)
		switch {
		case !isRoom && t.text.HasUndecodable(line):
			return draft.NotUTF8(number)
		case !isRoom:
			return draft.Refusef(number, "this line is not a room such as (1, 1), with a 0 or a 1 for each side")
		}
		if err := visit(room, walls, number); err != nil {
			return err
		}
	}
	return nil
}

func (t *table) parseRoom(line []byte) (room model.Cell, walls Set, isRoom bool) {
	var values [6]int
	for i := range values {
		values[i], line, isRoom = pair.Number(pair.SkipPunctuation(line))
		if !isRoom {
			return room, 0, false
		}
	}
	for i, isOpen := range values[2:] {
		if isOpen == 0 {
			walls |= t.columns[i]
		} else if isOpen != 1 {
			return room, 0, false
		}
	}
	room = model.Cell{Row: values[0], Col: values[1]}
	return room, walls, room.Row > 0 && room.Col > 0 && (t.hasMore || pair.IsBlank(line))
}
