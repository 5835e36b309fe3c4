// Package mazefile reads and writes mazes. It tells formats apart by content, never by a file's name.
package mazefile

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"findapath/model"
	"findapath/model/mazefile/internal/draft"
	"findapath/model/mazefile/internal/picture"
	"findapath/model/mazefile/internal/source"
)

// The limits on what Read accepts, beside [model.MaxCells].
const (
	MaxFileBytes = source.MaxBytes   // 256 MB
	MaxPixels    = picture.MaxPixels // 8192×8192
	MaxCellWidth = 4                 // characters
)

// File is a maze that was read, and what its reader has to say about it.
type File struct {
	Maze     *model.Maze
	Format   Format
	Warnings []Warning
	Skipped  int      // how many lines were left out, which saving would drop
	Lines    Lines    // that the maze is drawn in; zero for a picture
	Symbols  []Symbol // that it is drawn with, if its format lets a file choose them

	// When these are set the file did not say, and Maze has a stand-in that the user should replace.
	MissingStart, MissingEnd bool
}

// Warning tells of a skipped line or an assumption. Line is 0 if it is about the whole file.
type Warning struct {
	Line    int    `json:"line"`
	Message string `json:"message"`
}

// Error is why a file was refused. Line is 0 if it is about the whole file.
type Error struct {
	Line    int
	Message string

	// If the only trouble is that any of these could be the wall, read again with one as Options.Wall.
	WallChoices []string
	// If the trouble is that the file has several mazes, read again with these, the first one's, as Options.Lines.
	Lines Lines
	// Symbols are those of the grid, if one was found, with the meanings that were settled before the refusal.
	Symbols []Symbol
}

func (e *Error) Error() string {
	if e.Line > 0 {
		return fmt.Sprintf("line %d: %s", e.Line, e.Message)
	}
	return e.Message
}

// Read reads a maze in any format. A refusal of the content is an [*Error].
func Read(ctx context.Context, r io.Reader, options Options) (*File, error) {
	content, err := source.Load(ctx, r, options.forReaders())
	if err != nil {
		return nil, publicError(err)
	}
	d, err := readDraft(content)
	if ctx.Err() != nil {
		return nil, ctx.Err() // a reader that was stopped has seen only part of the file
	}
	if err == nil {
		err = checkStatedEnds(d, content.Options)
	}
	if err == nil {
		err = d.SettleEnds(options.Start, options.End, options.SwapEnds)
	}
	if err != nil {
		return nil, publicError(err)
	}
	file := &File{
		Maze:         d.Maze,
		Format:       Format(d.Format),
		Skipped:      d.Skipped() + content.LinesLeftOut,
		Lines:        Lines(d.Lines),
		Symbols:      publicSymbols(d.Symbols),
		MissingStart: !d.Start.IsKnown(),
		MissingEnd:   !d.End.IsKnown(),
	}
	for _, warning := range d.Warnings() {
		file.Warnings = append(file.Warnings, Warning(warning))
	}
	return file, nil
}

// readDraft offers the file to each reader in turn, until one reads it or refuses it.
func readDraft(file *source.File) (*draft.Draft, error) {
	for _, read := range readers {
		d, err := read(file)
		if !errors.Is(err, draft.ErrOtherFormat) {
			return d, err
		}
	}
	return nil, draft.ErrOtherFormat
}

// checkStatedEnds refuses a maze that lacks the symbol which the user has named for its start or its end.
func checkStatedEnds(d *draft.Draft, options source.Options) error {
	for _, stated := range options.Symbols {
		isEnd := stated.Meaning == draft.MeansStart || stated.Meaning == draft.MeansEnd
		isFound := slices.ContainsFunc(d.Symbols, func(s draft.Symbol) bool { return s.Meaning == stated.Meaning })
		if isEnd && !isFound {
			refusal := draft.Refusef(0, "the %s symbol %q is not in the maze", stated.Meaning, stated.Name)
			refusal.Symbols = d.Symbols
			return refusal
		}
	}
	return nil
}

// publicError turns a reader's refusal into an [*Error], and leaves any other error alone.
func publicError(err error) error {
	var refusal *draft.Refusal
	if !errors.As(err, &refusal) {
		return err
	}
	return &Error{
		Line:        refusal.Line,
		Message:     refusal.Message,
		WallChoices: refusal.WallChoices,
		Lines:       Lines(refusal.Lines),
		Symbols:     publicSymbols(refusal.Symbols),
	}
}
