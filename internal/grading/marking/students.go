package marking

import (
	"io/fs"
	"path/filepath"
	"slices"

	"findapath/internal/grading/report"
	"findapath/internal/grading/submission"
	"findapath/internal/platform/safefile"
)

// folders are those that a marking is given. They may lie in one another, or even be the same.
type folders struct {
	mazes       string
	submissions string
	reports     string
}

// isOurs reports whether an entry among the submissions is the marker's own: the mazes, or a part of a report.
func (f folders) isOurs(entry fs.FileInfo, set submission.MazeSet) bool {
	path := filepath.Join(f.submissions, entry.Name())
	isTheMaze := func(m *submission.Maze) bool { return safefile.IsSame(m.Path, path) }
	if safefile.IsSame(path, f.mazes) || (!entry.IsDir() && slices.ContainsFunc(set.Mazes, isTheMaze)) {
		return true
	}
	if !f.looksLikeReports(path) {
		return false
	}
	// A student may be called "students", or hand in a report of their own beside their outputs.
	work := submission.WorkIn(submission.StudentFiles(f.submissions, entry.Name()), entry.Name(), set)
	return !work.HasOutputs()
}

func (f folders) looksLikeReports(path string) bool {
	if report.IsIn(path) || holds(path, f.reports) {
		return true
	}
	isAmongReports := report.IsIn(f.submissions) || safefile.IsSame(f.submissions, f.reports)
	return isAmongReports && report.IsPartName(filepath.Base(path))
}

// holds reports whether a folder is another, or has it somewhere inside.
func holds(folder, inner string) bool {
	inner, err := filepath.Abs(inner)
	for err == nil && inner != filepath.Dir(inner) {
		if safefile.IsSame(folder, inner) {
			return true
		}
		inner = filepath.Dir(inner)
	}
	return false
}
