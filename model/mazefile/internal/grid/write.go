package grid

import (
	"bufio"
	"bytes"
	"fmt"
	"strings"

	"findapath/model"
	"findapath/model/mazefile/internal/spelling"
)

// WriteCSV uses X for a wall, since 0 and 1 would leave a reader to guess which is which.
func WriteCSV(w *bufio.Writer, m *model.Maze) error {
	line := bytes.Repeat([]byte{','}, 2*m.Cols())
	line[len(line)-1] = '\n'
	for row, symbols := range spelling.Plain('.', 'X').Rows(m) {
		putIfInRow(symbols, row, m.End(), 'E')
		putIfInRow(symbols, row, m.Start(), 'S')
		for i, symbol := range symbols {
			line[2*i] = symbol
		}
		_, _ = w.Write(line)
	}
	return nil
}

// WriteDrawing writes the course's drawing. It has a heading only if its letters cannot show the start and the end.
func WriteDrawing(w *bufio.Writer, m *model.Maze) error {
	if !canDrawStart(m) || !canDrawEnd(m) {
		return WriteHeadedDrawing(w, m)
	}
	writeFramedRows(w, m)
	return nil
}

// WriteHeadedDrawing writes the course's drawing below size:, start: and end: lines.
func WriteHeadedDrawing(w *bufio.Writer, m *model.Maze) error {
	_, _ = fmt.Fprintf(w, "size: %d, %d\n", m.Rows(), m.Cols())
	_, _ = fmt.Fprintf(w, "start: %d, %d\n", m.Start().Row, m.Start().Col)
	_, _ = fmt.Fprintf(w, "end: %d, %d\n", m.End().Row, m.End().Col)
	writeFramedRows(w, m)
	return nil
}

// A letter must not hide a coin, a cost or the other letter.
func canDrawStart(m *model.Maze) bool { return m.At(m.Start()) == model.Open }
func canDrawEnd(m *model.Maze) bool   { return m.At(m.End()) == model.Open && m.End() != m.Start() }

func drawingSymbols() *spelling.Symbols {
	symbols := spelling.Plain('.', '*')
	symbols[model.Coin] = 'C'
	for cost := 2; cost <= model.MaxCost; cost++ {
		symbols[model.Ground(cost)] = '0' + byte(cost)
	}
	return symbols
}

func writeFramedRows(w *bufio.Writer, m *model.Maze) {
	frame := strings.Repeat("*", m.Cols()+2) + "\n"
	_, _ = w.WriteString(frame)
	line := []byte(frame) // each row is copied between its first star and its last
	for row, symbols := range drawingSymbols().Rows(m) {
		if canDrawStart(m) {
			putIfInRow(symbols, row, m.Start(), 's')
		}
		if canDrawEnd(m) {
			putIfInRow(symbols, row, m.End(), 'e')
		}
		copy(line[1:], symbols)
		_, _ = w.Write(line)
	}
	_, _ = w.WriteString(frame)
}

func putIfInRow(symbols []byte, row int, cell model.Cell, symbol byte) {
	if cell.Row == row {
		symbols[cell.Col-1] = symbol
	}
}
