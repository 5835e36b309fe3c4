package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"findapath/internal/grading/assignment"
	"findapath/internal/lesson/lessonfile"
	"findapath/internal/lesson/worksheet"
	"findapath/internal/platform/safefile"
	"findapath/model/mazefile"
)

// fileError is an error in the form file:line: message.
type fileError struct {
	path string
	err  error
}

func (e *fileError) Error() string {
	var inAssignment *assignment.Error
	if errors.As(e.err, &inAssignment) {
		return located(e.path, inAssignment.Line, inAssignment.Message)
	}
	var inLesson *lessonfile.Error
	if errors.As(e.err, &inLesson) {
		return located(e.path, inLesson.Line, inLesson.Message)
	}
	var inNames worksheet.Remark
	if errors.As(e.err, &inNames) {
		return located(e.path, inNames.Line, inNames.Message)
	}
	var refusal *mazefile.Error
	if !errors.As(e.err, &refusal) {
		return located(e.path, 0, safefile.Plain(e.err).Error())
	}
	if len(refusal.WallChoices) > 0 {
		return located(e.path, refusal.Line, refusal.Message+"; say which with --wall")
	}
	if refusal.Lines.First > 0 {
		advice := fmt.Sprintf("; for the first, give --lines %d-%d", refusal.Lines.First, refusal.Lines.Last)
		return located(e.path, refusal.Line, refusal.Message+advice)
	}
	return located(e.path, refusal.Line, refusal.Message)
}

func located(path string, line int, message string) string {
	if path == "-" {
		path = "stdin"
	}
	if line > 0 {
		path += ":" + strconv.Itoa(line)
	}
	return path + ": " + message
}

func warn(cmd *cobra.Command, path string, line int, message string) {
	cmd.PrintErrln(located(path, line, message))
}

// readInput reads a file, or standard input for -, and gives any error the file's name.
func readInput[T any](cmd *cobra.Command, path string, read func(io.Reader) (T, error)) (T, error) {
	var nothing T
	input := cmd.InOrStdin()
	if path != "-" {
		file, err := os.Open(path)
		if err != nil {
			return nothing, &fileError{path: path, err: err}
		}
		defer func() { _ = file.Close() }()
		input = file
	}
	content, err := read(input)
	if err != nil {
		return nothing, &fileError{path: path, err: err}
	}
	return content, nil
}

// readGrid reads a maze that need not have a start and an end, and prints its warnings.
func readGrid(cmd *cobra.Command, path string, flags readFlags) (*mazefile.File, error) {
	if err := flags.loadAssignment(cmd, path); err != nil {
		return nil, err
	}
	file, err := readInput(cmd, path, func(r io.Reader) (*mazefile.File, error) {
		return flags.assignment.ReadMaze(cmd.Context(), r, flags.options)
	})
	if err != nil {
		return nil, err
	}
	for _, warning := range file.Warnings {
		warn(cmd, path, warning.Line, warning.Message)
	}
	return file, nil
}

// readMaze is readGrid for a maze that is to be searched.
func readMaze(cmd *cobra.Command, path string, flags readFlags) (*mazefile.File, error) {
	file, err := readGrid(cmd, path, flags)
	if err != nil {
		return nil, err
	}
	var missing, needed []string
	if file.MissingStart {
		missing = append(missing, "start")
		needed = append(needed, "--start ROW,COL")
	}
	if file.MissingEnd {
		missing = append(missing, "end")
		needed = append(needed, "--end ROW,COL")
	}
	if len(missing) > 0 {
		err := fmt.Errorf("the file marks no %s: give %s", strings.Join(missing, " or "), strings.Join(needed, " and "))
		return nil, &fileError{path: path, err: err}
	}
	return file, nil
}

func isStdout(path string) bool { return path == "" || path == "-" }

// writeOutput writes to a file, or to standard output if none is named.
func writeOutput(cmd *cobra.Command, path string, write func(io.Writer) error) error {
	if isStdout(path) {
		return write(cmd.OutOrStdout())
	}
	return safefile.Write(cmd.Context(), path, write)
}
