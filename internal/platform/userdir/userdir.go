// Package userdir finds the folder for a user's preferences, recovery files and crash logs.
package userdir

import (
	"io/fs"
	"os"
	"path/filepath"
	"strconv"

	"findapath/internal/platform/appinfo"
)

// Find returns a folder that can be written to: the app's own in the user's configuration folder or,
// if the home is read-only, a private one among the temporary files. It is empty if neither will do.
func Find() string {
	if config, err := os.UserConfigDir(); err == nil {
		if dir := filepath.Join(config, appinfo.ID); os.MkdirAll(dir, 0o700) == nil && isWritable(dir) {
			return dir
		}
	}
	dir := filepath.Join(os.TempDir(), appinfo.ID+"-"+strconv.Itoa(os.Getuid()))
	_ = os.Mkdir(dir, 0o700)
	// Another user may have made it first. Only its owner can change its mode.
	if info, err := os.Lstat(dir); err == nil && info.Mode().Type() == fs.ModeDir && os.Chmod(dir, 0o700) == nil && isWritable(dir) {
		return dir
	}
	return ""
}

func isWritable(dir string) bool {
	file, err := os.CreateTemp(dir, ".probe")
	return err == nil && file.Close() == nil && os.Remove(file.Name()) == nil
}
