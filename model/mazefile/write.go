package mazefile

import (
	"bufio"
	"fmt"
	"io"

	"findapath/model"
	"findapath/model/mazefile/internal/grid"
)

// writer saves one format. Its buffer keeps the first error, so write may leave checking to Flush.
type writer struct {
	format Format
	write  func(*bufio.Writer, *model.Maze) error
	lacks  []feature
}

// Writable lists the formats that Write accepts.
func Writable() []Format {
	formats := make([]Format, len(writers))
	for i, w := range writers {
		formats[i] = w.format
	}
	return formats
}

func writerOf(format Format) (writer, error) {
	for _, w := range writers {
		if w.format == format {
			return w, nil
		}
	}
	return writer{}, fmt.Errorf("cannot write the format %q: choose from %v", format, Writable())
}

// Write writes m in a format. What it writes reads back as the same maze, but for what Losses lists.
func Write(w io.Writer, m *model.Maze, format Format) error {
	chosen, err := writerOf(format)
	if err != nil {
		return err
	}
	return writeBuffered(w, m, chosen.write)
}

// WriteHeaded writes the drawing below size:, start: and end: lines, as the course's programs print it.
func WriteHeaded(w io.Writer, m *model.Maze) error {
	return writeBuffered(w, m, grid.WriteHeadedDrawing)
}

func writeBuffered(w io.Writer, m *model.Maze, write func(*bufio.Writer, *model.Maze) error) error {
	buffered := bufio.NewWriterSize(w, 1<<16)
	if err := write(buffered, m); err != nil {
		return err
	}
	return buffered.Flush()
}
