package grid

import (
	"bytes"
	"fmt"

	"findapath/model"
	"findapath/model/mazefile/internal/chars"
	"findapath/model/mazefile/internal/draft"
	"findapath/model/mazefile/internal/pair"
	"findapath/model/mazefile/internal/source"
)

// maxOtherLines bounds how many lines around a grid are kept to look for its size, start and end.
const maxOtherLines = 4096

const maxHeaderLength = 100

type headerKind uint8

const (
	notHeader   headerKind = iota
	barePair               // 9 10
	sizeHeader             // size: 9, 10 or 9x10
	startHeader            // start: 1, 1
	endHeader              // end: 9, 10
)

var kindOfLabel = map[string]headerKind{"size": sizeHeader, "start": startHeader, "end": endHeader}

// otherLine is a line that is not a row of the grid.
type otherLine struct {
	line  int // 0 if there is no such line
	kind  headerKind
	value model.Cell

	damage error // why it is not a row, if it nearly is
	width  int   // of that row
}

func (o otherLine) exists() bool { return o.line > 0 }

func parseHeader(text *source.Text, line []byte) (headerKind, model.Cell) {
	if len(line) > maxHeaderLength {
		return notHeader, model.Cell{}
	}
	kind := barePair
	colon := bytes.IndexByte(line, ':')
	if colon >= 0 {
		label := bytes.ToLower(chars.Trim(line[:colon]))
		kind = kindOfLabel[string(label)]
		line = line[colon+1:]
	}
	p, isPair := pair.Parse(line)
	if isPair && p.Letter == 0 {
		return kind, p.Cell
	}
	size, isSize := parseRowsByCols(text, line)
	if isSize {
		return sizeHeader, size
	}
	return notHeader, model.Cell{}
}

func isHeader(text *source.Text, line []byte) bool {
	kind, _ := parseHeader(text, line)
	return kind != notHeader
}

// parseRowsByCols reads 9x10. Both numbers must be over 1, or it could be a row in which x is the wall.
func parseRowsByCols(text *source.Text, line []byte) (model.Cell, bool) {
	rows, rest, isNumber := pair.Number(chars.TrimLeft(line))
	if !isNumber || rows <= 1 {
		return model.Cell{}, false
	}
	rest = chars.TrimLeft(rest)
	hasSign := len(rest) > 0 && (chars.Lower(rest[0]) == 'x' || text.MayBeTimesSign(rest[0]))
	if !hasSign {
		return model.Cell{}, false
	}
	cols, rest, isNumber := pair.Number(chars.TrimLeft(rest[1:]))
	return model.Cell{Row: rows, Col: cols}, isNumber && cols > 1 && len(chars.Trim(rest)) == 0
}

// headers are the lines around a grid that describe it.
type headers struct {
	size, start, end otherLine
	isUSCLayout      bool // the start and end are bare pairs below the grid, counted from 0
}

// findHeaders picks them out from around a grid that begins at firstLine.
func findHeaders(others []otherLine, firstLine int) *headers {
	h := new(headers)
	var bare []otherLine
	for _, other := range others {
		mayBeSize := (other.kind == sizeHeader || other.kind == barePair) && other.line < firstLine
		switch {
		case other.kind == startHeader && !h.start.exists():
			h.start = other
		case other.kind == endHeader && !h.end.exists():
			h.end = other
		case mayBeSize && !h.size.exists():
			h.size = other
		case other.kind == barePair:
			bare = append(bare, other)
		}
	}
	hasTwoPairsBelow := len(bare) == 2 && bare[0].line > firstLine
	h.isUSCLayout = h.size.kind == barePair && hasTwoPairsBelow && !h.giveAnEnd()
	if h.isUSCLayout {
		h.start = countedFromOne(bare[0])
		h.end = countedFromOne(bare[1])
	}
	return h
}

func countedFromOne(header otherLine) otherLine {
	header.value.Row++
	header.value.Col++
	return header
}

// giveSize reports whether the size line fits the grid, either way round.
func (h *headers) giveSize(rows, cols int) bool {
	return h.size.value == model.Cell{Row: rows, Col: cols} || h.size.value == model.Cell{Row: cols, Col: rows}
}

func (h *headers) giveAnEnd() bool { return h.start.exists() || h.end.exists() }

func (h *headers) include(line int) bool {
	return line == h.size.line || line == h.start.line || line == h.end.line
}

// apply gives the draft the start and end that its grid does not mark, and warns of disagreements.
func (h *headers) apply(d *draft.Draft) {
	rows, cols := d.Maze.Rows(), d.Maze.Cols()
	if h.size.exists() && !h.giveSize(rows, cols) {
		said := h.size.value
		d.Skip(h.size.line, func() string {
			return fmt.Sprintf("this line says %d×%d, but the grid is %d×%d", said.Row, said.Col, rows, cols)
		})
	}
	applyEnd(d, "start", h.start, &d.Start)
	applyEnd(d, "end", h.end, &d.End)
}

func applyEnd(d *draft.Draft, name string, header otherLine, inGrid *draft.Sighting) {
	if !header.exists() {
		return
	}
	if !inGrid.IsKnown() {
		inGrid.See(header.value, header.line)
	} else if inGrid.Cell != header.value {
		d.Skip(header.line, func() string {
			const reason = "this line puts the %s at %v, but the grid marks it at %v"
			return fmt.Sprintf(reason, name, header.value, inGrid.Cell)
		})
	}
}
