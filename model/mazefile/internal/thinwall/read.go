// Package thinwall reads drawings whose walls are lines between the rooms, such as +--+ and o---o.
package thinwall

import (
	"findapath/model"
	"findapath/model/mazefile/internal/chars"
	"findapath/model/mazefile/internal/draft"
	"findapath/model/mazefile/internal/source"
)

// Format is the format's name.
const Format = "thin-wall"

type reader struct {
	text    *source.Text
	drawing *drawing
	draft   *draft.Draft
	row     int                 // of the maze: posts stand in odd rows, and rooms lie in even ones
	symbols [256]draft.Sighting // whatever is written in the rooms and gaps, letters in lower case
}

// Read reads a drawing of R×C rooms as a grid of (2R+1)×(2C+1) cells.
func Read(text *source.Text) (*draft.Draft, error) {
	found, err := findDrawing(text)
	if err != nil {
		return nil, err
	}
	roomsDown := found.postLines - 1
	roomsAcross := (found.width - 1) / found.postSpacing
	d, err := draft.New(Format, 2*roomsDown+1, 2*roomsAcross+1, found.lines[0].Number())
	if err != nil {
		return nil, err
	}
	r := reader{text: text, drawing: found, draft: d}
	unread := found.lines
	for span, line := range text.Lines() {
		if len(unread) > 0 && span == unread[0] {
			unread = unread[1:]
			err = r.readLine(span.Number(), line)
		} else {
			err = r.skipLine(span.Number(), line)
		}
		if err != nil {
			return nil, err
		}
	}
	r.findEnds()
	return d, nil
}

func (r *reader) skipLine(number int, line []byte) error {
	if r.drawing.isSpoiltLine(r.text, line) {
		return draft.NotUTF8(number)
	}
	if len(chars.Trim(line)) > 0 {
		r.draft.SkipStray(number)
	}
	return nil
}

func (r *reader) readLine(number int, line []byte) error {
	hasPosts := r.drawing.isPostLine(line)
	line = chars.Head(line, r.drawing.indent+r.drawing.width)
	if r.text.HasUndecodable(line) {
		return draft.NotUTF8(number)
	}
	r.moveDown(hasPosts)
	if hasPosts {
		for col := 1; col <= r.draft.Maze.Cols(); col += 2 {
			r.draft.Put(model.Cell{Row: r.row, Col: col}, model.Wall)
		}
	}
	for x, symbol := range line[min(r.drawing.indent, len(line)):] {
		if symbol <= ' ' || (hasPosts && symbol == r.drawing.post) {
			continue
		}
		cell := model.Cell{Row: r.row, Col: r.drawing.columnAt(x)}
		if symbol == '|' || (hasPosts && symbol == '-') {
			r.draft.Put(cell, model.Wall)
		} else {
			r.symbols[chars.Lower(symbol)].See(cell, number)
		}
	}
	return nil
}

// moveDown goes to the row that a line is drawn in. A row of rooms may be drawn with several lines, or with none.
func (r *reader) moveDown(toPosts bool) {
	isAtPosts := r.row%2 == 1
	switch {
	case isAtPosts && toPosts:
		r.row += 2
	case isAtPosts || toPosts:
		r.row++
	}
}

func (r *reader) findEnds() {
	start, end := chars.ChooseStartAndEnd(func(letter byte) bool { return r.symbols[letter].IsKnown() })
	r.draft.Start = r.symbols[start]
	r.draft.End = r.symbols[end]
	for i, seen := range r.symbols {
		symbol := byte(i)
		if seen.IsKnown() && symbol != start && symbol != end {
			r.draft.Warnf(seen.Line, "%q is read as an open cell", r.text.Decode(symbol))
		}
	}
}
