// Package mazefile reads and writes mazes. It tells formats apart by content, never by a file's name.
package mazefile

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"

	"findapath/model"
)

// The limits on what Read accepts, beside [model.MaxCells].
const (
	MaxFileBytes = 256 << 20
	MaxPixels    = 8192 * 8192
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

	overLimit bool
}

func (e *Error) Error() string {
	if e.Line > 0 {
		return fmt.Sprintf("line %d: %s", e.Line, e.Message)
	}
	return e.Message
}

func refuse(line int, message string) *Error { return &Error{Line: line, Message: message} }

func overLimit(line int, message string) *Error {
	return &Error{Line: line, Message: message, overLimit: true}
}

// errOtherFormat is a reader's way to pass a file on to the next one.
var errOtherFormat = errors.New("not in this format")

// Read reads a maze in any format. A refusal of the content is an [*Error].
func Read(ctx context.Context, r io.Reader, options Options) (*File, error) {
	if options.Progress == nil {
		options.Progress = func(float64) {}
	}
	data, err := readAll(ctx, r)
	if err != nil {
		return nil, err
	}
	d, err := readPicture(ctx, data, options)
	if errors.Is(err, errOtherFormat) {
		d, err = readText(ctx, data, options)
	}
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	if err != nil {
		return nil, err
	}
	return d.finish(options)
}

func readText(ctx context.Context, data []byte, options Options) (*draft, error) {
	if headIsTooBig(ctx, data, options) {
		return nil, overLimit(0, tooManyCells)
	}
	t, err := newText(ctx, data, options)
	if err != nil {
		return nil, err
	}
	for _, read := range []func(*text) (*draft, error){readMovingAI, readThinWall} {
		if d, err := read(t); !errors.Is(err, errOtherFormat) {
			return d, err
		}
	}
	if isPlainlyTooBig(t) {
		return nil, overLimit(0, tooManyCells)
	}
	return readCourseOrGrid(t)
}

// readCourseOrGrid settles the one real rivalry: a grid may have a size, a start and an end
// beside it as pairs of numbers, and a course file may have junk in it that looks like a grid.
func readCourseOrGrid(t *text) (*draft, error) {
	course, census, courseErr := readCourse(t)
	var refusal *Error
	if errors.As(courseErr, &refusal) && refusal.overLimit {
		return nil, courseErr
	}
	beginsAsCourse := courseErr == nil && census.pairs > 3 && census.firstPair < census.firstOther
	if census.firstOther == 0 || beginsAsCourse {
		return course, courseErr
	}

	grid, evidence, gridErr := readGrid(t)
	describesGrid := evidence.sizeMatches && (census.pairs <= 3 || evidence.firstLine < census.firstPair)
	markedGridFirst := gridErr == nil && grid.start.cell.Row > 0 && grid.end.cell.Row > 0 && evidence.firstLine < census.firstPair
	switch {
	case describesGrid || markedGridFirst:
		return grid, gridErr
	case courseErr == nil:
		return course, nil
	case census.pairs > evidence.rows && (gridErr != nil || evidence.rows > 1):
		return nil, courseErr
	}
	return grid, gridErr
}

var errFileTooBig = overLimit(0, "the file is over the limit of 256 MB")

// readAll never holds the content twice, and refuses a file that is too big without reading it.
func readAll(ctx context.Context, r io.Reader) ([]byte, error) {
	const chunk = 1 << 20
	room := 1 << 12
	if file, ok := r.(interface{ Stat() (fs.FileInfo, error) }); ok {
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
			if info.Size() > MaxFileBytes {
				return nil, errFileTooBig
			}
			room = int(info.Size()) + 1
		}
	}
	data := make([]byte, 0, room)
	for ctx.Err() == nil {
		if len(data) > MaxFileBytes {
			return nil, errFileTooBig
		}
		if len(data) == cap(data) {
			if room *= 4; room > 16*chunk {
				room = MaxFileBytes + 1 // pages that stay untouched cost no memory
			}
			data = append(make([]byte, 0, room), data...)
		}
		n, err := r.Read(data[len(data):min(cap(data), len(data)+chunk)])
		data = data[:len(data)+n]
		if errors.Is(err, io.EOF) {
			return data, nil
		}
		if err != nil {
			return nil, err
		}
	}
	return nil, ctx.Err()
}
