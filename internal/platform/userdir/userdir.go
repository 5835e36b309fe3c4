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
	dir, err := inConfiguration()
	if err != nil {
		dir, err = amongTemporaryFiles()
	}
	if err != nil {
		return ""
	}
	return dir
}

func inConfiguration() (string, error) {
	config, err := os.UserConfigDir()
	if err != nil {
		return "", err
	}
	dir := filepath.Join(config, appinfo.ID)
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return "", err
	}
	return dir, tryWriting(dir)
}

func amongTemporaryFiles() (string, error) {
	dir := filepath.Join(os.TempDir(), appinfo.ID+"-"+strconv.Itoa(os.Getuid()))
	_ = os.Mkdir(dir, 0o700)

	// Another user may have made it first, or left a link there. Only its owner can change its mode.
	info, err := os.Lstat(dir)
	if err != nil {
		return "", err
	}
	if info.Mode().Type() != fs.ModeDir {
		return "", fs.ErrExist
	}
	if err := os.Chmod(dir, 0o700); err != nil {
		return "", err
	}
	return dir, tryWriting(dir)
}

func tryWriting(dir string) error {
	file, err := os.CreateTemp(dir, ".probe")
	if err != nil {
		return err
	}
	if err := file.Close(); err != nil {
		return err
	}
	return os.Remove(file.Name())
}
