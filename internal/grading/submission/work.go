package submission

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"

	"findapath/internal/grading/check"
	"findapath/internal/platform/safefile"
	"findapath/internal/text/phrase"
)

// mostEntries is how many files and folders of a student's are seen before no further folder is opened.
const mostEntries = 10_000

// Work is what one student handed in.
type Work struct {
	Student string
	Files   fs.FS

	named     map[*Maze][]candidate
	unclaimed []string // files that are named after no maze
	troubles  []string
	listErr   error
}

// WorkIn looks through a student's own folder and those in it. If it cannot be read, OutputFor says so.
func WorkIn(files fs.FS, student string, set MazeSet) Work {
	work := Work{Student: student, Files: files, named: map[*Maze][]candidate{}}
	mazes := set.byNameKey()
	for _, file := range work.listFiles() {
		maze, nameEnding := mazeNamedIn(path.Base(file), mazes)
		if maze == nil {
			work.unclaimed = append(work.unclaimed, file)
		} else {
			work.named[maze] = append(work.named[maze], candidate{path: file, ending: nameEnding})
		}
	}
	return work
}

// listFiles goes breadth first, so that a huge folder of libraries cannot hide the files beside it.
func (w *Work) listFiles() []string {
	var files []string
	waiting := []string{"."}
	seen := 0
	for len(waiting) > 0 && seen <= mostEntries {
		folder := waiting[0]
		waiting = waiting[1:]
		for _, entry := range w.entriesOf(folder) {
			seen++
			if entry.IsDir() {
				waiting = append(waiting, path.Join(folder, entry.Name()))
			} else {
				files = append(files, path.Join(folder, entry.Name()))
			}
		}
	}
	if len(waiting) > 0 {
		trouble := "There are over " + phrase.Number(mostEntries) + " files, so the deepest folders were not searched."
		w.troubles = append(w.troubles, trouble)
	}
	return files
}

func (w *Work) entriesOf(folder string) []fs.DirEntry {
	entries, err := fs.ReadDir(w.Files, folder)
	if err != nil {
		what := "The folder " + folder
		if folder == "." {
			what = "Their folder"
			w.listErr = err
		}
		w.troubles = append(w.troubles, fmt.Sprintf("%s could not be read: %v.", what, safefile.Plain(err)))
	}
	return slices.DeleteFunc(entries, isHidden)
}

// Notices tells of what could not be searched, and of the files that are for no maze.
func (w Work) Notices() []string {
	if len(w.unclaimed) == 0 {
		return w.troubles
	}
	notice := "Not marked, as no maze has the name: " + phrase.List(w.unclaimed, "and") + "."
	return append(slices.Clone(w.troubles), notice)
}

// HasOutputs reports whether any file is named after a maze, other than the kinds of file that a report has.
func (w Work) HasOutputs() bool {
	for _, candidates := range w.named {
		for _, c := range candidates {
			if c.extension() != ".html" && c.extension() != ".csv" {
				return true
			}
		}
	}
	return false
}

// ReadOutput reads one of a student's files, which is for a maze.
func ReadOutput(files fs.FS, name string, m *Maze) (check.Output, error) {
	file, err := OpenOutput(files, name)
	if err != nil {
		return check.Output{}, err
	}
	defer func() { _ = file.Close() }()
	return check.ReadOutputFor(m.Maze, file)
}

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
