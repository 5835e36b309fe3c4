package mazefile

import (
	"bytes"
	"fmt"

	"findapath/model"
)

// maxOtherLines bounds how many lines around a grid are kept to look for its size, start and end.
const maxOtherLines = 4096

type headerKind uint8

const (
	notHeader   headerKind = iota
	barePair               // 9 10
	sizeHeader             // size: 9, 10 or 9x10
	startHeader            // start: 1, 1
	endHeader              // end: 9, 10
)

// otherLine is a line that is not a row of the grid.
type otherLine struct {
	line  int
	kind  headerKind
	value model.Cell

	damage string // why it is not a row, if it nearly is
	width  int
}

var headerKinds = map[string]headerKind{"size": sizeHeader, "start": startHeader, "end": endHeader}

func parseHeader(s span, line []byte) (otherLine, bool) {
	other := otherLine{line: int(s.line)}
	if len(line) > 100 {
		return other, false
	}
	kind := barePair
	if colon := bytes.IndexByte(line, ':'); colon >= 0 {
		kind, line = headerKinds[string(bytes.ToLower(trim(line[:colon])))], line[colon+1:]
	}
	p, ok := parsePair(line)
	if rows, rest, isNumber := parseNumber(trimLeft(line)); !ok && isNumber && rows > 1 {
		if rest = trimLeft(rest); len(rest) > 1 && lower(rest[0]) == 'x' {
			p.Row, kind = rows, sizeHeader
			p.Col, rest, ok = parseNumber(trimLeft(rest[1:]))
			ok = ok && p.Col > 1 && len(trim(rest)) == 0
		}
	}
	if ok && len(p.rest) == 0 {
		other.kind, other.value = kind, p.Cell
	}
	return other, other.kind != notHeader
}

// headers are the lines around a grid that describe it.
type headers struct {
	size, start, end otherLine
	fromZero         bool // the start and end are in USC's layout: bare pairs counted from 0
}

// findHeaders picks them out from around a grid that begins at firstLine.
func findHeaders(others []otherLine, firstLine int) headers {
	var h headers
	var bare []otherLine
	for _, other := range others {
		switch {
		case other.kind == startHeader && h.start.line == 0:
			h.start = other
		case other.kind == endHeader && h.end.line == 0:
			h.end = other
		case (other.kind == sizeHeader || other.kind == barePair) && h.size.line == 0 && other.line < firstLine:
			h.size = other
		case other.kind == barePair:
			bare = append(bare, other)
		}
	}
	if h.size.kind == barePair && len(bare) == 2 && bare[0].line > firstLine && h.start.line == 0 && h.end.line == 0 {
		h.start, h.end, h.fromZero = bare[0], bare[1], true
		for _, k := range []*otherLine{&h.start, &h.end} {
			k.value.Row++
			k.value.Col++
		}
	}
	return h
}

// describes reports whether the size line fits the grid, either way round.
func (h *headers) describes(rows, cols int) bool {
	return h.size.value == model.Cell{Row: rows, Col: cols} || h.size.value == model.Cell{Row: cols, Col: rows}
}

func (h *headers) uses(line int) bool {
	return line == h.size.line || line == h.start.line || line == h.end.line
}

// apply gives the draft the start and end that its grid does not mark, and warns of disagreements.
func (h *headers) apply(d *draft) {
	if rows, cols := d.maze.Rows(), d.maze.Cols(); h.size.line > 0 && !h.describes(rows, cols) {
		d.skip(h.size.line, func() string {
			return fmt.Sprintf("this line says %d×%d, but the grid is %d×%d", h.size.value.Row, h.size.value.Col, rows, cols)
		})
	}
	applyMark := func(name string, header otherLine, k *mark) {
		if header.line > 0 && k.count == 0 {
			k.see(header.value, header.line)
		} else if header.line > 0 && k.cell != header.value {
			d.skip(header.line, func() string {
				return fmt.Sprintf("this line puts the %s at %v, but the grid marks it at %v", name, header.value, k.cell)
			})
		}
	}
	applyMark("start", h.start, &d.start)
	applyMark("end", h.end, &d.end)
}
