package mazefile

import (
	"bufio"
	"fmt"
	"strconv"
	"strings"

	"findapath/model"
)

// readMovingAI reads a .map file of the Moving AI benchmarks.
func readMovingAI(t *text) (*draft, error) {
	var (
		before     notes
		d          *draft
		rows, cols int
		filled     int
	)
	for s, line := range t.lines() {
		number := int(s.line)
		switch line = trim(line); {
		case len(line) == 0:
		case d == nil:
			if number > 200 {
				return nil, errOtherFormat
			}
			key, value, _ := strings.Cut(strings.Join(strings.Fields(strings.ToLower(string(line[:min(len(line), 80)]))), " "), " ")
			value, _, _ = strings.Cut(value, " ")
			switch {
			case key == "type":
			case key == "height":
				rows, _ = strconv.Atoi(value)
			case key == "width":
				cols, _ = strconv.Atoi(value)
			case key == "map" && rows != 0 && cols != 0:
				var err error
				if d, err = newDraft(MovingAI, rows, cols, number); err != nil {
					return nil, err
				}
				d.notes = before
			default:
				before.skipStray(number)
			}
		case filled == rows && (len(line) != cols || fillMapRow(make([]model.Tile, cols), line) >= 0), isComment(line):
			d.skipStray(number)
		case filled == rows:
			return nil, refuse(number, fmt.Sprintf("the map has more than the %d rows that its header promises", rows))
		case len(line) != cols:
			return nil, refuse(number, fmt.Sprintf("this row has %d cells, but the header promises %d", len(line), cols))
		default:
			filled++
			if bad := fillMapRow(d.maze.Row(filled), line); bad >= 0 {
				return nil, refuse(number, fmt.Sprintf("%q in column %d is not a terrain of the Moving AI format", t.decode(line[bad]), bad+1))
			}
		}
	}
	if d == nil {
		return nil, errOtherFormat
	}
	if filled < rows {
		return nil, refuse(0, fmt.Sprintf("the map has %d rows, but its header promises %d", filled, rows))
	}
	return d, nil
}

// fillMapRow returns the position of the first unknown symbol, or -1.
// Ground and swamp can be walked on; trees, water and the outside cannot.
func fillMapRow(tiles []model.Tile, line []byte) int {
	for col, symbol := range line {
		switch symbol {
		case '.', 'G', 'g', 'S', 's':
		case '@', 'O', 'o', 'T', 't', 'W', 'w':
			tiles[col] = model.Wall
		default:
			return col
		}
	}
	return -1
}

func writeMovingAI(w *bufio.Writer, m *model.Maze) error {
	_, _ = fmt.Fprintf(w, "type octile\nheight %d\nwidth %d\nmap\n", m.Rows(), m.Cols())
	writeRows(w, m, "..........@", func(_ int, line []byte) []byte { return line })
	return nil
}
