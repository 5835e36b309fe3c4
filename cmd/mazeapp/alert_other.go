//go:build !windows

package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"runtime"
)

// alert prints a message. Someone who double-clicked has no terminal, so it is also shown
// by the first of the desktop's own tools that works.
func alert(title, message string) {
	fmt.Fprintf(os.Stderr, "%s. %s\n", title, message)
	if isTerminal(os.Stderr) {
		return
	}
	for _, tool := range alertCommands(title, message) {
		err := exec.CommandContext(context.Background(), tool[0], tool[1:]...).Run()
		if err == nil {
			return
		}
	}
}

func alertCommands(title, message string) [][]string {
	if runtime.GOOS == "darwin" {
		// The texts are arguments of the script, so that nothing in them can be taken for code.
		const script = "display alert (item 1 of argv) message (item 2 of argv)"
		return [][]string{{"osascript", "-e", "on run argv", "-e", script, "-e", "end run", title, message}}
	}
	if os.Getenv("DISPLAY") == "" && os.Getenv("WAYLAND_DISPLAY") == "" {
		return nil
	}
	return [][]string{
		{"zenity", "--error", "--no-markup", "--title", title, "--text", message},
		{"kdialog", "--title", title, "--error", message},
		{"xmessage", "-center", "-title", title, message},
		{"notify-send", title, message},
	}
}

// isTerminal reports whether a file is a character device, other than the one that discards everything.
func isTerminal(file *os.File) bool {
	info, err := file.Stat()
	if err != nil || info.Mode()&os.ModeCharDevice == 0 {
		return false
	}
	null, err := os.Stat(os.DevNull)
	return err != nil || !os.SameFile(info, null)
}

// attachConsole is needed only on Windows.
func attachConsole() {}
