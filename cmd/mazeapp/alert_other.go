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
	if info, err := os.Stderr.Stat(); err == nil && isTerminal(info) {
		return
	}
	tools := [][]string{
		{"zenity", "--error", "--no-markup", "--title", title, "--text", message},
		{"kdialog", "--title", title, "--error", message},
		{"xmessage", "-center", "-title", title, message},
		{"notify-send", title, message},
	}
	if runtime.GOOS == "darwin" {
		tools = [][]string{{"osascript", "-e", "on run argv", "-e", "display alert (item 1 of argv) message (item 2 of argv)", "-e", "end run", title, message}}
	} else if os.Getenv("DISPLAY") == "" && os.Getenv("WAYLAND_DISPLAY") == "" {
		return
	}
	for _, tool := range tools {
		if exec.CommandContext(context.Background(), tool[0], tool[1:]...).Run() == nil {
			return
		}
	}
}

func isTerminal(info os.FileInfo) bool {
	null, err := os.Stat(os.DevNull)
	return info.Mode()&os.ModeCharDevice != 0 && (err != nil || !os.SameFile(info, null))
}

// attachConsole is needed only on Windows.
func attachConsole() {}
