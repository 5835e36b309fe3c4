package course

import (
	"bufio"
	"fmt"
	"slices"
	"strconv"

	"findapath/model"
)

// Write adds the third column only if there are coins, since programs for the first edition cannot read it.
func Write(w *bufio.Writer, m *model.Maze) error {
	_, _ = fmt.Fprintln(w, m.Rows(), m.Cols())
	_, _ = fmt.Fprintln(w, m.Start().Row, m.Start().Col)
	_, _ = fmt.Fprintln(w, m.End().Row, m.End().Col)

	endingOf := [256]string{model.Wall: "\n", model.Coin: " c\n"} // any other tile gets no line
	if slices.Contains(m.Tiles(), model.Coin) {
		endingOf[model.Wall] = " b\n"
	}
	var line []byte
	for row := 1; row <= m.Rows(); row++ {
		line = strconv.AppendInt(line[:0], int64(row), 10)
		line = append(line, ' ')
		afterRow := len(line)
		for i, tile := range m.Row(row) {
			if endingOf[tile] == "" {
				continue
			}
			line = strconv.AppendInt(line[:afterRow], int64(i+1), 10)
			line = append(line, endingOf[tile]...)
			if _, err := w.Write(line); err != nil {
				return err
			}
		}
	}
	return nil
}
