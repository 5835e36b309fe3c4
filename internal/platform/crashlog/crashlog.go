// Package crashlog has the runtime write any fatal error to a file, as a window has no console to show it.
package crashlog

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"time"

	"findapath/internal/platform/appinfo"
)

const (
	fileName = "crash.log"
	maxBytes = 1 << 20
)

// Start appends crashes to crash.log in dir, and returns that file's path, or "" if it cannot.
// Each start adds a line, which dates any crash below it.
func Start(dir string) string {
	if dir == "" {
		return ""
	}
	path := filepath.Join(dir, fileName)
	info, err := os.Stat(path)
	if err == nil && info.Size() > maxBytes {
		_ = os.Rename(path, path+".old")
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	if err != nil {
		return ""
	}
	defer func() { _ = file.Close() }() // the runtime keeps its own handle
	now := time.Now().Format(time.RFC3339)
	_, _ = fmt.Fprintf(file, "%s started %s %s on %s/%s\n",
		now, appinfo.Name, appinfo.Version, runtime.GOOS, runtime.GOARCH)
	if err := debug.SetCrashOutput(file, debug.CrashOptions{}); err != nil {
		return ""
	}
	return path
}
