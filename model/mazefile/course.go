package mazefile

import (
	"bufio"
	"fmt"
	"strconv"

	"findapath/model"
)

// census is what reading a file as a course file finds out about it.
type census struct {
	pairs                 int
	firstPair, firstOther int // line numbers, or 0; blank lines are neither
}

// readCourse reads the course's format: the size, the start, the end, and then walls and coins.
func readCourse(t *text) (*draft, census, error) {
	var (
		d     = new(draft)
		c     census
		valid int
	)
	for s, line := range t.lines() {
		number := int(s.line)
		p, isPair := parsePair(line)
		if !isPair {
			if len(skipPunctuation(trimRight(line))) > 0 {
				if c.firstOther == 0 {
					c.firstOther = number
				}
				d.skip(number, func() string { return "this line is not a pair of whole numbers" })
			}
			continue
		}
		if c.pairs++; c.pairs == 1 {
			c.firstPair = number
		}
		tile, fault := d.judgeCourseLine(p, valid)
		if fault != noFault {
			d.skip(number, func() string { return fault.explain(p, d.maze) })
			continue
		}
		switch valid++; valid {
		case 1:
			sized, err := newDraft(Course, p.Row, p.Col, number)
			if err != nil {
				return nil, c, err
			}
			d.maze, d.format = sized.maze, sized.format
		case 2:
			d.start.see(p.Cell, number)
		case 3:
			d.end.see(p.Cell, number)
		default:
			d.put(p.Cell, tile)
		}
	}
	if valid < 3 {
		return nil, c, tooFewLines(valid, d.skips)
	}
	return d, c, nil
}

func tooFewLines(valid int, skips []Warning) error {
	message := fmt.Sprintf("a course file needs three valid lines (size, start and end), and this has %d", valid)
	if len(skips) > 0 {
		message += fmt.Sprintf("; the first that is not valid is line %d: %s", skips[0].Line, skips[0].Message)
	}
	return refuse(0, message)
}

type courseFault uint8

const (
	noFault courseFault = iota
	badKind
	badSize
	badRow
	badColumn
	blocksStart
	blocksEnd
)

// judgeCourseLine says what a line puts in its cell, or why it is not valid after so many valid lines.
func (d *draft) judgeCourseLine(p pair, valid int) (model.Tile, courseFault) {
	tile := model.Wall
	if len(p.rest) > 0 && lower(p.rest[0]) == 'c' {
		tile = model.Coin
	}
	switch {
	case len(p.rest) > 0 && !among(lower(p.rest[0]), "bc"):
		return tile, badKind
	case valid == 0 && (p.Row < 1 || p.Col < 1):
		return tile, badSize
	case valid == 0:
		return tile, noFault
	case p.Row < 1 || p.Row > d.maze.Rows():
		return tile, badRow
	case p.Col < 1 || p.Col > d.maze.Cols():
		return tile, badColumn
	case valid >= 3 && tile == model.Wall && p.Cell == d.start.cell:
		return tile, blocksStart
	case valid >= 3 && tile == model.Wall && p.Cell == d.end.cell:
		return tile, blocksEnd
	}
	return tile, noFault
}

func (f courseFault) explain(p pair, m *model.Maze) string {
	outside := func(axis string, n, most int) string {
		if n >= hugeNumber || n <= -hugeNumber {
			return fmt.Sprintf("the %s is far outside 1 to %d", axis, most)
		}
		return fmt.Sprintf("%s %d is outside 1 to %d", axis, n, most)
	}
	switch f {
	case badKind:
		return fmt.Sprintf("%q is neither b (blocked) nor c (coin)", p.rest)
	case badSize:
		return fmt.Sprintf("a size needs at least one row and one column, not %d×%d", p.Row, p.Col)
	case badRow:
		return outside("row", p.Row, m.Rows())
	case badColumn:
		return outside("column", p.Col, m.Cols())
	case blocksStart:
		return fmt.Sprintf("%v would block the start", p.Cell)
	default:
		return fmt.Sprintf("%v would block the end", p.Cell)
	}
}

// writeCourse adds the third column only if there are coins, since programs for the first edition cannot read it.
func writeCourse(w *bufio.Writer, m *model.Maze) error {
	_, _ = fmt.Fprintf(w, "%d %d\n%d %d\n%d %d\n", m.Rows(), m.Cols(), m.Start().Row, m.Start().Col, m.End().Row, m.End().Col)
	var endings [256]string
	endings[model.Wall], endings[model.Coin] = "\n", " c\n"
	for _, tile := range m.Tiles() {
		if tile == model.Coin {
			endings[model.Wall] = " b\n"
			break
		}
	}
	var line []byte
	for row := 1; row <= m.Rows(); row++ {
		line = append(strconv.AppendInt(line[:0], int64(row), 10), ' ')
		prefix := len(line)
		for col, tile := range m.Row(row) {
			if ending := endings[tile]; ending != "" {
				line = append(strconv.AppendInt(line[:prefix], int64(col+1), 10), ending...)
				if _, err := w.Write(line); err != nil {
					return err
				}
			}
		}
	}
	return nil
}
