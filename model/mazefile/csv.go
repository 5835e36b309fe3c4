package mazefile

import (
	"bufio"

	"findapath/model"
)

// Tables are read by the general reader of grids, in grid.go.

// writeCSV uses X for a wall, since 0 and 1 would leave a reader to guess which is which.
func writeCSV(w *bufio.Writer, m *model.Maze) error {
	var separated []byte
	writeRows(w, m, "..........X", func(row int, line []byte) []byte {
		markIfInRow(line, row, m.End(), 'E')
		markIfInRow(line, row, m.Start(), 'S')
		separated = separated[:0]
		for _, symbol := range line {
			separated = append(separated, symbol, ',')
		}
		return separated[:len(separated)-1]
	})
	return nil
}
