package main

import (
	"encoding/json"
	"errors"

	"github.com/spf13/cobra"

	"findapath/internal/grading/check"
	"findapath/model"
	"findapath/model/mazefile"
)

var errJSONNeedsFile = errors.New("--json takes standard output, so name a file with -o")

// answerJSON is what any command prints with --json.
type answerJSON interface {
	writtenJSON | worksheetJSON | handoutJSON |
		scenJSON | markJSON | gradeJSON | testJSON | check.Summary
}

func printJSON[T answerJSON](cmd *cobra.Command, value T) error {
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

func newWrittenJSON(output string, m *model.Maze, warnings []mazefile.Warning) writtenJSON {
	return writtenJSON{Output: output, Rows: m.Rows(), Cols: m.Cols(), Warnings: neverNull(warnings)}
}

// neverNull returns a copy that is [] in JSON when it is empty.
func neverNull(warnings []mazefile.Warning) []mazefile.Warning {
	return append([]mazefile.Warning{}, warnings...)
}
