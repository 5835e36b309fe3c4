// Package unpack lists the files of a folder or an archive, and copies them to a folder of ours, within limits.
package unpack

import (
	"io"
	"io/fs"
	"regexp"
	"slices"
	"strings"
)

// File is a file, a folder or a link that has been listed but not read.
type File struct {
	Name string // with slashes; it may lead outside, so see Escapes
	Size int64
	Mode fs.FileMode
	Open func() (io.ReadCloser, error)
}

// InFS describes one file of a file system.
func InFS(files fs.FS, name string) (File, error) {
	info, err := fs.Stat(files, name)
	if err != nil {
		return File{}, err
	}
	open := func() (io.ReadCloser, error) { return files.Open(name) }
	return File{Name: name, Size: info.Size(), Mode: info.Mode(), Open: open}, nil
}

// Called is the same file under another name.
func (f File) Called(name string) File {
	f.Name = name
	return f
}

var driveLetter = regexp.MustCompile(`^[A-Za-z]:/`)

// Escapes reports whether the name starts at a root, or goes up a folder.
func (f File) Escapes() bool {
	goesUp := strings.Contains("/"+f.Name+"/", "/../")
	return goesUp || strings.HasPrefix(f.Name, "/") || driveLetter.MatchString(f.Name)
}

var toolFolders = []string{"__MACOSX", "__pycache__", "node_modules", "venv", "CMakeFiles"}

// IsClutter reports whether a path is hidden, or lies in a folder that is hidden or that a tool has made.
func IsClutter(name string) bool {
	for part := range strings.SplitSeq(name, "/") {
		isHidden := strings.HasPrefix(part, ".") && part != ".."
		if isHidden || slices.Contains(toolFolders, part) {
			return true
		}
	}
	return false
}

// Unwrap takes off any folders that hold everything. It renames the files in place.
func Unwrap(files []File) {
	for len(files) > 0 {
		top, _, isInFolder := strings.Cut(files[0].Name, "/")
		isElsewhere := func(f File) bool { return !strings.HasPrefix(f.Name, top+"/") }
		if !isInFolder || slices.ContainsFunc(files, isElsewhere) {
			return
		}
		for i := range files {
			files[i].Name = files[i].Name[len(top)+1:]
		}
	}
}
