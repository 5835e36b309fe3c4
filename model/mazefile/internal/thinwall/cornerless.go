package thinwall

import (
	"findapath/model/mazefile/internal/chars"
	"findapath/model/mazefile/internal/draft"
	"findapath/model/mazefile/internal/source"
)

// ReadCornerless reads lines of dashes and lines of bars, by turns, with blanks where the posts would be.
// A line of walls that has none may be blank, or missing.
func ReadCornerless(text *source.Text) (*draft.Draft, error) {
	o := findOutline(text, '-')
	if o == nil || o.endsWithRooms() {
		return nil, draft.ErrOtherFormat
	}
	hasBlankCorner := chars.Indent(text.At(o.lines[0])) > o.left
	hasInnerWallLine := len(o.lines)-o.barLines > 2
	if !hasBlankCorner && !hasInnerWallLine {
		return nil, draft.ErrOtherFormat // a box, in which each character is a cell
	}
	m, err := o.newDraft()
	if err != nil {
		return nil, err
	}
	rowOfRooms := 0
	for _, span := range o.lines {
		if chars.Contains(text.At(span), '|') {
			rowOfRooms += 2
			o.readLine(m, span, rowOfRooms, rowOfRooms)
		} else {
			o.readLine(m, span, rowOfRooms+1, rowOfRooms+1)
		}
	}
	return m.finish()
}
