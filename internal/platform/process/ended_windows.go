package process

import (
	"errors"

	"golang.org/x/sys/windows"
)

// HasEnded allows for Windows keeping a process that has ended for as long as anyone has a handle to it.
func HasEnded(id int) bool {
	handle, err := windows.OpenProcess(windows.SYNCHRONIZE, false, uint32(id))
	if err != nil {
		return errors.Is(err, windows.ERROR_INVALID_PARAMETER) // there is none with that number
	}
	defer func() { _ = windows.CloseHandle(handle) }()
	state, err := windows.WaitForSingleObject(handle, 0)
	return err == nil && state == windows.WAIT_OBJECT_0
}
