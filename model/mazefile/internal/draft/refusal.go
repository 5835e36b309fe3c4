package draft

import (
	"errors"
	"fmt"
)

// ErrOtherFormat is a reader's way to pass a file on to the next one.
var ErrOtherFormat = errors.New("not in this format")

// Refusal is why a file cannot be read. Line is 0 if it is about the whole file.
type Refusal struct {
	Line        int
	Message     string
	WallChoices []string // the symbols that could be the wall, if that is the only trouble
	Symbols     []Symbol // those of the grid, if one was found
	Lines       Lines    // the first maze's, if the trouble is that there are several
	IsFinal     bool     // reading the file as another format would not help
}

func (r *Refusal) Error() string { return r.Message }

// Refusef words a refusal.
func Refusef(line int, format string, args ...any) *Refusal {
	return &Refusal{Line: line, Message: fmt.Sprintf(format, args...)}
}

// TooManyCells refuses a maze that is over the limit, when its exact size is not known.
func TooManyCells(line int) *Refusal {
	return &Refusal{Line: line, Message: "the maze is over the limit of 16,777,216 cells (4096×4096)", IsFinal: true}
}

// NotUTF8 refuses a line in which a byte that cannot be decoded decides the maze.
func NotUTF8(line int) *Refusal {
	const message = "this line has a character that is not UTF-8, so it cannot be read; save the file as UTF-8"
	return &Refusal{Line: line, Message: message, IsFinal: true}
}

// IsFinal reports whether err is a refusal that holds whatever the file's format is.
func IsFinal(err error) bool {
	var refusal *Refusal
	return errors.As(err, &refusal) && refusal.IsFinal
}
