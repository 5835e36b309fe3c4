package mazefile

import (
	"bufio"
	"fmt"
	"io"
	"slices"

	"findapath/model"
)

// Format names a kind of maze file.
type Format string

// The formats. The first five can be written as well as read.
const (
	Course   Format = "course"
	Drawing  Format = "drawing"
	CSV      Format = "csv"
	MovingAI Format = "movingai"
	PNG      Format = "png"
	Grid     Format = "grid"      // any other grid of characters or numbers
	ThinWall Format = "thin-wall" // +--+ and o---o
	Picture  Format = "picture"   // any picture that this package did not write
)

// feature is something that a maze may have and a format may lack.
type feature uint8

const (
	coins feature = 1 << iota
	costs
	marks
	startOnEnd
)

type writer struct {
	format Format
	write  func(*bufio.Writer, *model.Maze) error
	lacks  feature
}

var writers = []writer{
	{Course, writeCourse, costs},
	{Drawing, writeDrawing, 0},
	{CSV, writeCSV, coins | costs | startOnEnd},
	{MovingAI, writeMovingAI, coins | costs | marks},
	{PNG, writePNG, coins | costs | startOnEnd},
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
	i := slices.Index(Writable(), format)
	if i < 0 {
		return writer{}, fmt.Errorf("cannot write the format %q: choose from %v", format, Writable())
	}
	return writers[i], nil
}

// Write writes m in a format. What it writes reads back as the same maze, but for what Losses lists.
func Write(w io.Writer, m *model.Maze, format Format) error {
	writer, err := writerOf(format)
	if err != nil {
		return err
	}
	// The buffer keeps its first error, so the writers leave checking to Flush.
	buffered := bufio.NewWriterSize(w, 1<<16)
	if err := writer.write(buffered, m); err != nil {
		return err
	}
	return buffered.Flush()
}

// Losses lists what m has and the format cannot hold, each as a noun phrase.
func Losses(m *model.Maze, format Format) []string {
	writer, err := writerOf(format)
	if err != nil || writer.lacks == 0 {
		return nil
	}
	var present [256]bool
	for _, tile := range m.Tiles() {
		present[tile] = true
	}
	var losses []string
	lose := func(f feature, has bool, phrase string) {
		if has && writer.lacks&f != 0 {
			losses = append(losses, phrase)
		}
	}
	lose(marks, true, "the start and the end")
	lose(startOnEnd, m.Start() == m.End(), "an end that is on the start")
	lose(coins, present[model.Coin], "coins")
	lose(costs, slices.Contains(present[model.Open+1:model.Coin], true), "cell costs")
	return losses
}

// writeRows writes a line a row. A format's symbols are for open ground, costs 2 to 9, a coin and a wall.
// Before each line is written, decorate may change it.
func writeRows(w *bufio.Writer, m *model.Maze, symbols string, decorate func(row int, line []byte) []byte) {
	var symbolOf [256]byte
	copy(symbolOf[:], symbols)
	symbolOf[model.Wall] = symbols[len(symbols)-1]
	line := make([]byte, m.Cols())
	for row := 1; row <= m.Rows(); row++ {
		for col, tile := range m.Row(row) {
			line[col] = symbolOf[tile]
		}
		_, _ = w.Write(decorate(row, line))
		_ = w.WriteByte('\n')
	}
}

func markIfInRow(line []byte, row int, cell model.Cell, symbol byte) {
	if cell.Row == row {
		line[cell.Col-1] = symbol
	}
}
