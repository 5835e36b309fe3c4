package building

import (
	"os"
	"path/filepath"
	"strings"
)

// IsSource reports whether a file is named as a source or a Makefile.
func IsSource(path string) bool { return isSource(filepath.ToSlash(path)) }

// MayBeProgram reports whether a path leads to anything that Build takes.
func MayBeProgram(path string) bool {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return false
	case info.IsDir(), IsSource(path), strings.EqualFold(filepath.Ext(path), ".zip"):
		return true
	}
	// A maze may begin with #!, or with the letters that begin a Windows program.
	mayBeRun := info.Mode()&0o100 != 0 || strings.EqualFold(filepath.Ext(path), ".exe")
	return info.Mode().IsRegular() && mayBeRun && isExecutable(path)
}

// ProgramAmong is what to build for files that were given together: one file, or else the folder that they are in.
func ProgramAmong(paths []string) string {
	if len(paths) > 1 || isMakefile(filepath.Base(paths[0])) {
		return filepath.Dir(paths[0])
	}
	return paths[0]
}
