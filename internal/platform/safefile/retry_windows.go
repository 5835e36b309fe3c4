package safefile

import (
	"errors"

	"golang.org/x/sys/windows"
)

// mayPass includes "access denied", which is what replacing a file gives while another program has it open.
func mayPass(err error) bool { return isInUse(err) || errors.Is(err, windows.ERROR_ACCESS_DENIED) }

func isInUse(err error) bool {
	return errors.Is(err, windows.ERROR_SHARING_VIOLATION) || errors.Is(err, windows.ERROR_LOCK_VIOLATION)
}
