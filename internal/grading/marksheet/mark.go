// Package marksheet judges students' work, and adds up the marks of a class. It writes nothing.
package marksheet

import (
	"context"
	"fmt"
	"io/fs"

	"findapath/internal/grading/check"
	"findapath/internal/grading/submission"
	"findapath/internal/platform/safefile"
)

// Missing is the verdict on a file that was not handed in.
const Missing check.Verdict = "missing"

// Mark is one student's result on one maze.
type Mark struct {
	Student string
	Maze    *submission.Maze
	File    string // the output's name in the student's folder, or empty if it is missing
	check.Summary
}

// Evidence is a mark and what it rests on. It may be large, so a sheet keeps only the mark.
type Evidence struct {
	Mark
	Report *check.Report // nil if there was no output to judge
	Output check.Output
}

// MarkWork judges a student's output for one maze. A file that is missing or cannot be read is a mark, not an error.
func MarkWork(ctx context.Context, work submission.Work, m *submission.Maze, options check.Options) (Evidence, error) {
	mark := Mark{Student: work.Student, Maze: m}
	name, err := work.OutputFor(m)
	if err != nil {
		return unreadable(mark, err), nil
	}
	if name == "" {
		mark.Verdict = Missing
		mark.Message = "No file with this maze's name was handed in."
		return Evidence{Mark: mark}, nil
	}

	mark.File = name
	output, err := ReadOutput(work.Files, name, m)
	if err != nil {
		return unreadable(mark, err), nil
	}
	report, err := check.Check(ctx, m.Maze, output, options)
	if err != nil {
		return Evidence{}, err
	}
	mark.Summary = report.Summary
	return Evidence{Mark: mark, Report: report, Output: output}, nil
}

func unreadable(mark Mark, cause error) Evidence {
	mark.Verdict = check.Unreadable
	mark.Message = fmt.Sprintf("The file could not be read: %v.", safefile.Plain(cause))
	return Evidence{Mark: mark}
}

// ReadOutput reads one of a student's files, which is for a maze.
func ReadOutput(files fs.FS, name string, m *submission.Maze) (check.Output, error) {
	file, err := submission.OpenOutput(files, name)
	if err != nil {
		return check.Output{}, err
	}
	defer func() { _ = file.Close() }()
	return check.ReadOutputFor(m.Maze, file)
}
