// Package mazefile reads and writes mazes. It tells formats apart by content, never by a file's name.
package mazefile

import (
	"context"
	"errors"
	"fmt"
	"io"

	"findapath/model"
	"findapath/model/mazefile/internal/draft"
	"findapath/model/mazefile/internal/picture"
	"findapath/model/mazefile/internal/source"
)

// The limits on what Read accepts, beside [model.MaxCells].
const (
	MaxFileBytes = source.MaxBytes   // 256 MB
	MaxPixels    = picture.MaxPixels // 8192×8192
)

// Options settle what a file leaves open. The zero value settles nothing.
type Options struct {
	Start, End model.Cell         // set or replace the file's own
	Wall       string             // the symbol, or symbols, that stand for a wall
	Progress   func(done float64) // if set, it is called now and then with a number from 0 to 1
}

// File is a maze that was read, and what its reader has to say about it.
type File struct {
	Maze     *model.Maze
	Format   Format
	Warnings []Warning
	Skipped  int // how many lines were left out, which saving would drop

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
}

func (e *Error) Error() string {
	if e.Line > 0 {
		return fmt.Sprintf("line %d: %s", e.Line, e.Message)
	}
	return e.Message
}

// Read reads a maze in any format. A refusal of the content is an [*Error].
func Read(ctx context.Context, r io.Reader, options Options) (*File, error) {
	d, err := readDraft(ctx, r, options)
	if ctx.Err() != nil {
		return nil, ctx.Err() // a reader that was stopped has seen only part of the file
	}
	if err != nil {
		return nil, publicError(err)
	}
	if err := d.SettleEnds(options.Start, options.End); err != nil {
		return nil, publicError(err)
	}
	file := &File{
		Maze:         d.Maze,
		Format:       Format(d.Format),
		Skipped:      d.Skipped(),
		MissingStart: !d.Start.IsKnown(),
		MissingEnd:   !d.End.IsKnown(),
	}
	for _, warning := range d.Warnings() {
		file.Warnings = append(file.Warnings, Warning(warning))
	}
	return file, nil
}

// readDraft offers the file to each reader in turn, until one reads it or refuses it.
func readDraft(ctx context.Context, r io.Reader, options Options) (*draft.Draft, error) {
	file, err := source.Load(ctx, r, source.Options(options))
	if err != nil {
		return nil, err
	}
	for _, read := range readers {
		d, err := read(file)
		if !errors.Is(err, draft.ErrOtherFormat) {
			return d, err
		}
	}
	return nil, draft.ErrOtherFormat
}

// publicError turns a reader's refusal into an [*Error], and leaves any other error alone.
func publicError(err error) error {
	var refusal *draft.Refusal
	if !errors.As(err, &refusal) {
		return err
	}
	return &Error{Line: refusal.Line, Message: refusal.Message, WallChoices: refusal.WallChoices}
}
