// Package submission finds the work to be marked: the mazes that were set, the students, and each one's outputs.
package submission

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"findapath/internal/platform/safefile"
)

// Folder is some files, and what to call them in a message.
type Folder struct {
	Files fs.FS
	Path  string
}

// visibleEntries leaves out what an editor or an archiver adds.
func (f Folder) visibleEntries() ([]fs.DirEntry, error) {
	entries, err := fs.ReadDir(f.Files, ".")
	if err != nil {
		return nil, fmt.Errorf("could not read the folder %s: %w", f.Path, safefile.Plain(err))
	}
	return slices.DeleteFunc(entries, isHidden), nil
}

func isHidden(entry fs.DirEntry) bool {
	return strings.HasPrefix(entry.Name(), ".") || entry.Name() == "__MACOSX"
}

// Students lists the folders in a class's folder, except any that isOurs picks out, such as the one for reports.
func Students(class Folder, isOurs func(fs.FileInfo) bool) ([]string, error) {
	entries, err := class.visibleEntries()
	if err != nil {
		return nil, err
	}
	var students []string
	for _, entry := range entries {
		info, err := fs.Stat(class.Files, entry.Name()) // unlike the entry, this follows a link
		if err == nil && info.IsDir() && !isOurs(info) {
			students = append(students, entry.Name())
		}
	}
	if len(students) == 0 {
		return nil, fmt.Errorf("%s has no folders; it needs one for each student", class.Path)
	}
	return students, nil
}

// Work is what one student handed in.
type Work struct {
	Student string
	Files   fs.FS

	entries []fs.DirEntry
	listErr error
}

// WorkIn looks through a student's own folder. If that cannot be read, OutputFor says so.
func WorkIn(files fs.FS, student string) Work {
	entries, err := fs.ReadDir(files, ".")
	return Work{Student: student, Files: files, entries: slices.DeleteFunc(entries, isHidden), listErr: err}
}

// OutputFor returns the name of the student's output for a maze, or "" if none was handed in.
func (w Work) OutputFor(m *Maze) (string, error) {
	if w.listErr != nil {
		return "", w.listErr
	}
	best := ""
	for _, entry := range w.entries {
		if entry.IsDir() || !isNamedAfter(m, entry.Name()) {
			continue
		}
		if best == "" || rank(entry.Name()) > rank(best) {
			best = entry.Name()
		}
	}
	return best, nil
}

// isNamedAfter accepts "one", "one.out" and "one.maze.out" for the maze in one.maze, in any letter case.
func isNamedAfter(m *Maze, name string) bool {
	return strings.EqualFold(name, m.Name) ||
		strings.EqualFold(stem(name), m.Name) ||
		strings.EqualFold(stem(name), filepath.Base(m.Path))
}

// outputExtensions settle which file is meant if several have a maze's name. The last is the likeliest.
var outputExtensions = []string{".log", ".txt", ".output", ".out"}

func rank(name string) int { return slices.Index(outputExtensions, strings.ToLower(path.Ext(name))) }

func stem(name string) string { return strings.TrimSuffix(name, path.Ext(name)) }

// OpenOutput opens a file of a student's. It refuses a pipe or a device, which might never end.
func OpenOutput(files fs.FS, name string) (fs.File, error) {
	if isSpecial(files, name) {
		return nil, errors.New("it is not an ordinary file")
	}
	return files.Open(name)
}

// isSpecial reports whether something is known not to be an ordinary file.
func isSpecial(files fs.FS, name string) bool {
	info, err := fs.Stat(files, name)
	return err == nil && !info.Mode().IsRegular()
}
