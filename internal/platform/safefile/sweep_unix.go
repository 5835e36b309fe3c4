//go:build unix

package safefile

import (
	"errors"
	"syscall"
)

func hasEnded(process int) bool {
	const justAsking = syscall.Signal(0)
	return errors.Is(syscall.Kill(process, justAsking), syscall.ESRCH)
}
