package mazefile

import (
	"bufio"
	"fmt"
	"io"
	"strings"

	"findapath/model"
)

// The drawing is read by the general reader of grids, in grid.go.

// WriteHeaded writes the drawing below size:, start: and end: lines, as the course's programs print it.
func WriteHeaded(w io.Writer, m *model.Maze) error {
	buffered := bufio.NewWriterSize(w, 1<<16)
	writeFramed(buffered, m, true)
	return buffered.Flush()
}

func writeDrawing(w *bufio.Writer, m *model.Maze) error {
	writeFramed(w, m, false)
	return nil
}

// writeFramed adds the heading unasked when the drawing's letters alone cannot hold the maze.
func writeFramed(w *bufio.Writer, m *model.Maze, headed bool) {
	start, end := m.Start(), m.End()
	drawStart, drawEnd := m.At(start) == model.Open, m.At(end) == model.Open && end != start
	if headed || !drawStart || !drawEnd {
		_, _ = fmt.Fprintf(w, "size: %d, %d\nstart: %d, %d\nend: %d, %d\n", m.Rows(), m.Cols(), start.Row, start.Col, end.Row, end.Col)
	}
	frame := strings.Repeat("*", m.Cols()+2) + "\n"
	_, _ = w.WriteString(frame)
	var framed []byte
	writeRows(w, m, ".23456789C*", func(row int, line []byte) []byte {
		if drawStart {
			markIfInRow(line, row, start, 's')
		}
		if drawEnd {
			markIfInRow(line, row, end, 'e')
		}
		framed = append(append(append(framed[:0], '*'), line...), '*')
		return framed
	})
	_, _ = w.WriteString(frame)
}
