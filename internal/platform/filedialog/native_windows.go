package filedialog

import (
	"context"
	"runtime"
	"time"

	"golang.org/x/sys/windows"
)

var (
	user32            = windows.NewLazySystemDLL("user32.dll")
	enumThreadWindows = user32.NewProc("EnumThreadWindows")
	postMessage       = user32.NewProc("PostMessageW")
)

// closeWindow does what a window's close button does. Windows calls it for each window of a thread.
var closeWindow = windows.NewCallback(func(window windows.HWND, _ uintptr) uintptr {
	const closeMessage = 0x0010
	const carryOn = 1
	if windows.IsWindowVisible(window) {
		_, _, _ = postMessage.Call(uintptr(window), closeMessage, 0, 0)
	}
	return carryOn
})

// show keeps to one thread, because a dialog, its last error and COM all belong to one.
func show(ctx context.Context, request Request) (Answer, error) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	if err := windows.CoInitializeEx(0, windows.COINIT_APARTMENTTHREADED); err == nil { // the folder dialog needs it
		defer windows.CoUninitialize()
	}

	closed := make(chan struct{})
	defer close(closed)
	thread := windows.GetCurrentThreadId()
	stopWatching := context.AfterFunc(ctx, func() { closeWindowsOf(thread, closed) })
	defer stopWatching()
	return showNative(request)
}

// closeWindowsOf keeps trying, as the dialog may not have appeared yet.
func closeWindowsOf(thread uint32, closed <-chan struct{}) {
	for {
		select {
		case <-closed:
			return
		case <-time.After(50 * time.Millisecond):
			_, _, _ = enumThreadWindows.Call(uintptr(thread), closeWindow, 0)
		}
	}
}
