package movingai

import (
	"bufio"
	"fmt"

	"findapath/model"
	"findapath/model/mazefile/internal/spelling"
)

// Write writes the maze's walls.
func Write(w *bufio.Writer, m *model.Maze) error {
	_, _ = fmt.Fprintf(w, "type octile\nheight %d\nwidth %d\nmap\n", m.Rows(), m.Cols())
	for _, line := range spelling.Plain('.', '@').Rows(m) {
		_, _ = w.Write(line)
		_ = w.WriteByte('\n')
	}
	return nil
}
