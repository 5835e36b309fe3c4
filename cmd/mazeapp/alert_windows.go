package main

import (
	"os"

	"golang.org/x/sys/windows"
)

// alert shows a message box, as the app has no console.
func alert(title, message string) {
	_, _ = windows.MessageBox(0, windows.StringToUTF16Ptr(message), windows.StringToUTF16Ptr(title), windows.MB_OK|windows.MB_ICONERROR)
}

// attachConsole lets --version and --help print in the console that the app was started from.
func attachConsole() {
	if _, err := os.Stdout.Stat(); err == nil {
		return // it is redirected
	}
	const parentProcess = ^uintptr(0)
	if attached, _, _ := windows.NewLazySystemDLL("kernel32.dll").NewProc("AttachConsole").Call(parentProcess); attached != 0 {
		if console, err := os.OpenFile("CONOUT$", os.O_WRONLY, 0); err == nil {
			os.Stdout, os.Stderr = console, console
		}
	}
}
