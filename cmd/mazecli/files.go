package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"
	"sync"

	"github.com/spf13/cobra"

	"findapath/internal/grading/check"
	"findapath/internal/platform/safefile"
	"findapath/model/mazefile"
)

// fileError is an error in the form file:line: message.
type fileError struct {
	path string
	err  error
}

func (e *fileError) Error() string {
	var refusal *mazefile.Error
	if !errors.As(e.err, &refusal) {
		return located(e.path, 0, safefile.Plain(e.err).Error())
	}
	if len(refusal.WallChoices) > 0 {
		return located(e.path, refusal.Line, refusal.Message+"; say which with --wall")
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

// withInput opens a file, or standard input for -, and gives any error the file's name.
func withInput(cmd *cobra.Command, path string, read func(io.Reader) error) error {
	input := cmd.InOrStdin()
	if path != "-" {
		file, err := os.Open(path)
		if err != nil {
			return &fileError{path, err}
		}
		defer func() { _ = file.Close() }()
		input = file
	}
	if err := read(input); err != nil {
		return &fileError{path, err}
	}
	return nil
}

// readGrid reads a maze that need not have a start and an end, and prints its warnings.
func readGrid(cmd *cobra.Command, path string, options mazefile.Options) (file *mazefile.File, err error) {
	err = withInput(cmd, path, func(r io.Reader) error {
		file, err = mazefile.Read(cmd.Context(), r, options)
		return err
	})
	if err != nil {
		return nil, err
	}
	for _, w := range file.Warnings {
		warn(cmd, path, w.Line, w.Message)
	}
	return file, nil
}

func readMaze(cmd *cobra.Command, path string, options mazefile.Options) (*mazefile.File, error) {
	file, err := readGrid(cmd, path, options)
	if err != nil {
		return nil, err
	}
	var names, flags []string
	if file.MissingStart {
		names, flags = append(names, "start"), append(flags, "--start ROW,COL")
	}
	if file.MissingEnd {
		names, flags = append(names, "end"), append(flags, "--end ROW,COL")
	}
	if len(names) > 0 {
		return nil, &fileError{path, fmt.Errorf("the file marks no %s: give %s", strings.Join(names, " or "), strings.Join(flags, " and "))}
	}
	return file, nil
}

func isStdout(path string) bool { return path == "" || path == "-" }

// withOutput writes to a file, or to standard output if none is named.
func withOutput(cmd *cobra.Command, path string, write func(io.Writer) error) error {
	if isStdout(path) {
		return write(cmd.OutOrStdout())
	}
	return safefile.Write(cmd.Context(), path, write)
}

func printJSON[T writtenJSON | scenJSON | markJSON | check.Summary](cmd *cobra.Command, value T) error {
	return json.NewEncoder(cmd.OutOrStdout()).Encode(value)
}

// writtenJSON is the answer of a command whose work is a file.
type writtenJSON struct {
	Output   string             `json:"output"`
	Rows     int                `json:"rows"`
	Cols     int                `json:"cols"`
	Seed     *uint64            `json:"seed,omitempty"`
	Warnings []mazefile.Warning `json:"warnings"`
}

var errJSONNeedsFile = errors.New("--json takes standard output, so name a file with -o")

func orEmpty(warnings []mazefile.Warning) []mazefile.Warning {
	return append([]mazefile.Warning{}, warnings...)
}

// progressOf shows a percentage on standard error, if that is a terminal. Call the function with 1 to clear it.
func progressOf(cmd *cobra.Command, what string) func(float64) {
	file, ok := cmd.ErrOrStderr().(*os.File)
	if ok {
		info, err := file.Stat()
		ok = err == nil && info.Mode()&os.ModeCharDevice != 0
	}
	var turn sync.Mutex // marking reports from several goroutines
	shown := -1
	return func(done float64) {
		turn.Lock()
		defer turn.Unlock()
		if percent := int(100 * done); ok && percent != shown {
			if shown = percent; percent < 100 {
				cmd.PrintErrf("\r%s: %2d%%", what, percent)
			} else {
				cmd.PrintErrf("\r%*s\r", len(what)+5, "")
			}
		}
	}
}
