package main

import (
	"os"

	"golang.org/x/sys/windows"
)

// alert shows a message box, as the app has no console.
func alert(title, message string) {
	text := windows.StringToUTF16Ptr(message)
	caption := windows.StringToUTF16Ptr(title)
	_, _ = windows.MessageBox(0, text, caption, windows.MB_OK|windows.MB_ICONERROR)
}

// attachConsole lets --version and --help print in the console that the app was started from.
func attachConsole() {
	if _, err := os.Stdout.Stat(); err == nil {
		return // it is redirected
	}
	const parentProcess = ^uintptr(0)
	attach := windows.NewLazySystemDLL("kernel32.dll").NewProc("AttachConsole")
	attached, _, _ := attach.Call(parentProcess)
	if attached == 0 {
		return
	}
	console, err := os.OpenFile("CONOUT$", os.O_WRONLY, 0)
	if err != nil {
		return
	}
	os.Stdout = console
	os.Stderr = console
}
