package sides

import (
	"bytes"
	"strings"

	"findapath/model"
	"findapath/model/mazefile/internal/chars"
	"findapath/model/mazefile/internal/draft"
	"findapath/model/mazefile/internal/heading"
	"findapath/model/mazefile/internal/source"
)

// maxGaps allows a way in and a way out.
const maxGaps = 2

// ReadHex reads a hex digit for each room, and the entry and exit as x,y from 0 below them.
// Other grids are made of such digits too, so it passes on any whose border is not closed.
func ReadHex(text *source.Text) (*draft.Draft, error) {
	rows := findHexRows(text)
	if len(rows) < 2 || !isClosed(text, rows) {
		return nil, draft.ErrOtherFormat
	}
	b, err := NewBuilder(len(rows), len(text.At(rows[0])), rows[0].Number())
	if err != nil {
		return nil, err
	}
	for row, span := range rows {
		for col, digit := range text.At(span) {
			walls, _ := wallsOf(digit)
			if err := b.Put(model.Cell{Row: row + 1, Col: col + 1}, walls, span.Number()); err != nil {
				return nil, blame(text.At(span), err)
			}
		}
	}
	d := b.Draft
	d.Lines = draft.Lines{First: rows[0].Number(), Last: rows[len(rows)-1].Number()}
	h := heading.Around(text, d.Lines)
	if err := h.CheckSize(len(rows), len(text.At(rows[0]))); err != nil {
		return nil, err
	}
	h.Order = heading.XFirst
	h.CountsFrom = 0
	h.GiveRooms(d)
	h.SkipTheRest(text, d)
	return d, nil
}

// blame passes on a grid of letters alone, in which B may be a barrier and F a floor.
func blame(row []byte, disagreement error) error {
	if !bytes.ContainsAny(row, "23456789") {
		return draft.ErrOtherFormat
	}
	return disagreement
}

func wallsOf(digit byte) (Set, bool) {
	value := strings.IndexByte("0123456789abcdef", chars.Lower(digit))
	return Set(value), value >= 0
}

func isHexRow(row []byte) bool {
	for _, digit := range row {
		if _, isHex := wallsOf(digit); !isHex {
			return false
		}
	}
	return len(row) >= 2
}

// mayBeTop reports whether a row has a wall at one end at least, which no row of 0 and 1 has.
func mayBeTop(row []byte) bool {
	return isHexRow(row) && lacking(row[:1], West)+lacking(row[len(row)-1:], East) < 2
}

// findHexRows returns the first run of hex rows of one width, without their margins.
func findHexRows(text *source.Text) []source.Span {
	var rows []source.Span
	linesTried := 0
	for span, line := range text.Lines() {
		row := chars.Trim(line)
		span.From += uint32(chars.Indent(line))
		span.To = span.From + uint32(len(row))
		switch {
		case len(row) == 0 || (chars.IsComment(row) && text.IsProse(row)) || bytes.HasPrefix(row, []byte("//")):
		case len(rows) > 0 && len(row) == len(text.At(rows[0])) && isHexRow(row):
			rows = append(rows, span)
		case len(rows) > 1 || linesTried == source.MaxLinesAbove:
			return rows
		case mayBeTop(row):
			rows = []source.Span{span}
			linesTried++
		default:
			rows = nil
			linesTried++
		}
	}
	return rows
}

// lacking counts the rooms that have no wall on one side.
func lacking(rooms []byte, side Set) int {
	count := 0
	for _, digit := range rooms {
		walls, _ := wallsOf(digit)
		if walls&side == 0 {
			count++
		}
	}
	return count
}

func isClosed(text *source.Text, rows []source.Span) bool {
	gaps := lacking(text.At(rows[0]), North) + lacking(text.At(rows[len(rows)-1]), South)
	for _, span := range rows {
		row := text.At(span)
		gaps += lacking(row[:1], West) + lacking(row[len(row)-1:], East)
	}
	return gaps <= maxGaps
}
