// Package thinwall reads drawings whose walls are lines between the rooms: with posts, as in +--+ and o---o, with
// blank corners, or made of _ and |. R×C rooms become (2R+1)×(2C+1) cells.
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
	marks
	drawing *drawing
	row     int // of the maze: posts stand in odd rows, and rooms lie in even ones
}

// Read reads a drawing that has posts.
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
	d.Lines = draft.Lines{First: found.lines[0].Number(), Last: found.lines[len(found.lines)-1].Number()}
	skipInside(d, found.comments)
	putPosts(d)
	r := reader{marks: marks{text: text, draft: d}, drawing: found}
	unread := found.lines
	for span, line := range text.Lines() {
		switch {
		case len(unread) > 0 && span == unread[0]:
			unread = unread[1:]
			err = r.readLine(span.Number(), line)
		case found.isSpoiltLine(text, line):
			err = draft.NotUTF8(span.Number())
		}
		if err != nil {
			return nil, err
		}
	}
	return r.finish()
}

func (r *reader) readLine(number int, line []byte) error {
	hasPosts := r.drawing.isPostLine(line)
	line = chars.Head(line, r.drawing.indent+r.drawing.width)
	if r.text.HasUndecodable(line) {
		return draft.NotUTF8(number)
	}
	r.moveDown(hasPosts)
	for x, symbol := range line[min(r.drawing.indent, len(line)):] {
		if symbol <= ' ' || (hasPosts && symbol == r.drawing.post) {
			continue
		}
		cell := model.Cell{Row: r.row, Col: columnAt(x, r.drawing.postSpacing)}
		if symbol == '|' || (hasPosts && symbol == '-') {
			r.draft.Put(cell, model.Wall)
		} else {
			r.see(symbol, cell, number)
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

// columnAt gives the maze's column for the character x places from a drawing's left side.
func columnAt(x, postSpacing int) int {
	postColumn := 2*(x/postSpacing) + 1
	if x%postSpacing == 0 {
		return postColumn
	}
	return postColumn + 1
}

// putPosts walls up every corner, drawn or not, or a path could cut through it.
func putPosts(d *draft.Draft) {
	for row := 1; row <= d.Maze.Rows(); row += 2 {
		for col := 1; col <= d.Maze.Cols(); col += 2 {
			d.Put(model.Cell{Row: row, Col: col}, model.Wall)
		}
	}
}

// skipInside warns of the comments that lie among a drawing's lines.
func skipInside(d *draft.Draft, comments []int) {
	for _, line := range comments {
		if d.Lines.Contain(line) {
			d.SkipStray(line)
		}
	}
}
