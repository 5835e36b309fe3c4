// Package lineerror has the error that names a line of a file.
package lineerror

import "fmt"

// Error is what is wrong with a file.
type Error struct {
	Line    int // or 0, if it is about the whole file
	Message string
}

func (e *Error) Error() string {
	if e.Line == 0 {
		return e.Message
	}
	return fmt.Sprintf("line %d: %s", e.Line, e.Message)
}
