package assignment

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"findapath/internal/text/textenc"
	"findapath/model"
	"findapath/model/mazefile"
)

// ReadMaze reads a maze's file as the [maze] table writes one. A file of another shape is read like any other,
// with the table's symbols if it has them. So is one about which the options state more than its ends.
func (a Assignment) ReadMaze(ctx context.Context, r io.Reader, options mazefile.Options) (*mazefile.File, error) {
	isStated := options.Wall != "" || len(options.Symbols) > 0 || options.Lines != mazefile.Lines{} ||
		options.CellWidth > 0 || options.SwapEnds
	if a.Maze == (Maze{}) || isStated {
		return mazefile.Read(ctx, r, options)
	}
	content, err := io.ReadAll(io.LimitReader(r, mazefile.MaxFileBytes+1))
	if err != nil {
		return nil, err
	}
	usual, usualErr := mazefile.Read(ctx, bytes.NewReader(content), options)
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	exact := a.parseMaze(content)
	if exact == nil {
		options.Symbols = a.symbolsAmong(usual, usualErr)
		if len(options.Symbols) == 0 {
			return usual, usualErr
		}
		return mazefile.Read(ctx, bytes.NewReader(content), options)
	}

	file, err := exact.withEnds(options.Start, options.End)
	if err == nil && (file.MissingStart || file.MissingEnd) && usualErr == nil {
		return usual, nil // it may have found them, as in the border's gaps
	}
	isOurFormat := usualErr == nil && len(usual.Warnings) == 0 &&
		(usual.Format == mazefile.Course || usual.Format == mazefile.Drawing)
	if err == nil && isOurFormat && !usual.Maze.Equal(file.Maze) {
		const doubt = "this is read as the assignment writes a maze; in the course's own format it would be another"
		file.Warnings = append(file.Warnings, mazefile.Warning{Message: doubt})
	}
	return file, err
}

// symbolsAmong gives the table's symbols, if a file has all of those that the table names.
func (a Assignment) symbolsAmong(file *mazefile.File, err error) []mazefile.Symbol {
	var present []mazefile.Symbol
	var refusal *mazefile.Error
	if errors.As(err, &refusal) {
		present = refusal.Symbols
	} else if err == nil {
		present = file.Symbols
	}
	var stated []mazefile.Symbol
	for _, symbol := range []mazefile.Symbol{
		{Name: a.Maze.Wall, Meaning: mazefile.MeansWall},
		{Name: a.Maze.Start, Meaning: mazefile.MeansStart},
		{Name: a.Maze.End, Meaning: mazefile.MeansEnd},
	} {
		if symbol.Name == "" || symbol.Name == a.symbols().Open {
			continue
		}
		if !slices.ContainsFunc(present, func(other mazefile.Symbol) bool { return other.Name == symbol.Name }) {
			return nil
		}
		stated = append(stated, symbol)
	}
	return stated
}

// withEnds places the ends that are given, or else those of the text.
func (p *parsedMaze) withEnds(start, end model.Cell) (*mazefile.File, error) {
	file := &mazefile.File{Maze: p.maze, Format: mazefile.Grid}
	for _, e := range []struct {
		name          string
		given, inText model.Cell
		moveTo        func(model.Cell) bool
		isMissing     *bool
	}{
		{"start", start, p.start, p.maze.SetStart, &file.MissingStart},
		{"end", end, p.end, p.maze.SetEnd, &file.MissingEnd},
	} {
		cell := e.given
		if cell.Row == 0 {
			cell = e.inText
		}
		if cell.Row == 0 {
			*e.isMissing = true
			cell = p.firstOpenCell()
		}
		if !e.moveTo(cell) {
			problem := fmt.Sprintf("the %s %v is not an open cell of the maze", e.name, cell)
			return nil, &mazefile.Error{Message: problem}
		}
	}
	return file, nil
}

// decoded has one kind of line break, and one at its end.
func decoded(content []byte) string {
	text := textenc.UnifyNewlines([]byte(textenc.String(content)))
	return string(bytes.TrimRight(text, "\n")) + "\n"
}
