// Package marksheet judges students' work, and adds up the marks of a class. It writes nothing.
package marksheet

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"findapath/algo"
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
	File    string // the output's path in the student's folder, or empty if there is none
	check.Summary
}

// Evidence is a mark and what it rests on. It may be large, so a sheet keeps only the mark.
type Evidence struct {
	Mark
	Report *check.Report // nil if there was no output to judge
	Output check.Output
	Notice string // what the marker should be told of it, if anything
}

// MarkWork judges a student's output for one maze. A file that is missing or cannot be read is a mark, not an error.
func MarkWork(ctx context.Context, work submission.Work, m *submission.Maze, options check.Options) (Evidence, error) {
	mark := Mark{Student: work.Student, Maze: m}
	choice, err := work.OutputFor(m, cmp.Or(options.Algorithm, algo.DFS))
	if err != nil {
		return unreadable(mark, err), nil
	}
	if choice.File == "" {
		return withoutFile(mark, choice), nil
	}

	mark.File = choice.File
	output, err := submission.ReadOutput(work.Files, choice.File, m)
	if err != nil {
		evidence := unreadable(mark, err)
		evidence.Notice = strings.TrimSpace(choice.Note + " " + evidence.Message)
		return evidence, nil
	}
	report, err := check.Check(ctx, m.Maze, output, options)
	if err != nil {
		return Evidence{}, err
	}
	mark.Summary = report.Summary
	return Evidence{Mark: mark, Report: report, Output: output, Notice: choice.Note}, nil
}

func withoutFile(mark Mark, choice submission.Choice) Evidence {
	mark.Verdict = Missing
	switch {
	case choice.IsUnclear:
		mark.Verdict = check.Unreadable
		mark.Message = choice.Note
	case choice.Note != "":
		mark.Message = "No output was handed in: " + choice.Note
	default:
		mark.Message = "No file with this maze's name was handed in."
		return Evidence{Mark: mark}
	}
	mark.Message = submission.Legible(mark.Message)
	return Evidence{Mark: mark, Notice: choice.Note}
}

func unreadable(mark Mark, cause error) Evidence {
	mark.Verdict = check.Unreadable
	mark.Message = fmt.Sprintf("The file could not be read: %v.", safefile.Plain(cause))
	return Evidence{Mark: mark}
}
