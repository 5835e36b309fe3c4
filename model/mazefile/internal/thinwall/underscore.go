package thinwall

import (
	"findapath/model"
	"findapath/model/mazefile/internal/chars"
	"findapath/model/mazefile/internal/draft"
	"findapath/model/mazefile/internal/source"
)

// ReadUnderscores reads a drawing made of _ and |, in which each line is a row of rooms and the walls below them.
func ReadUnderscores(text *source.Text) (*draft.Draft, error) {
	o := findOutline(text, '_')
	if o == nil || !chars.Contains(text.At(o.lines[len(o.lines)-1]), '_') {
		return nil, draft.ErrOtherFormat
	}
	m, err := o.newDraft()
	if err != nil {
		return nil, err
	}
	o.readLine(m, o.lines[0], 1, 1)
	for i, span := range o.lines[1:] {
		row := 2 * (i + 1)
		o.readLine(m, span, row, row+1)
	}
	closeBelowMarks(m)
	return m.finish()
}

// closeBelowMarks mends the bottom wall, as a letter stands in the place of its room's underscore.
// Higher up, nothing tells whether it hides one.
func closeBelowMarks(m *marks) {
	lastRooms := m.draft.Maze.Rows() - 1
	for symbol, seen := range m.seen {
		switch {
		case !seen.IsKnown() || chars.IsPlainFloor(byte(symbol)) || seen.Cell.Row%2 == 1:
		case seen.Cell.Row == lastRooms:
			m.draft.Put(model.Cell{Row: lastRooms + 1, Col: seen.Cell.Col}, model.Wall)
		case m.draft.Maze.At(model.Cell{Row: seen.Cell.Row + 1, Col: seen.Cell.Col}) != model.Wall:
			m.draft.Warnf(seen.Line, "%q may hide an underscore; no wall is read below it", m.name[symbol])
		}
	}
}
