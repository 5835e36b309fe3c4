//go:build !linux

package confine

import "runtime"

func startCell(Options) (*cell, error) {
	system := runtime.GOOS
	switch system {
	case "windows":
		system = "Windows"
	case "darwin":
		system = "macOS"
	}
	return nil, &Unavailable{Reason: "that needs Linux, and this is " + system}
}
