//go:build unix

package process

import (
	"errors"
	"syscall"
)

// HasEnded reports whether there is surely no process with this number.
func HasEnded(id int) bool {
	const justAsking = syscall.Signal(0)
	return errors.Is(syscall.Kill(id, justAsking), syscall.ESRCH)
}
