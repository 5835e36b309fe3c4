package main

import (
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"findapath/internal/grading/check"
)

type checkFlags struct {
	task   taskFlags
	read   readFlags
	asJSON bool
}

func checkCommand() *cobra.Command {
	flags := new(checkFlags)
	cmd := &cobra.Command{
		Use:   "check MAZE OUTPUT",
		Short: "Judge what a student's program printed",
		Example: "  mazecli check maze.txt output.txt\n" +
			"  ./solver maze.txt | mazecli check maze.txt - --algo bfs --json\n" +
			"  mazecli check maze.txt output.txt --answer drawing --mark '*' --no-path 'sem caminho'",
		Args: arguments("MAZE", "OUTPUT"),
		RunE: flags.run,
	}
	flags.task.addTo(cmd)
	flags.read.addTo(cmd)
	addJSONFlag(cmd, &flags.asJSON)
	return cmd
}

func (flags *checkFlags) run(cmd *cobra.Command, args []string) error {
	mazePath, outputPath := args[0], args[1]
	if mazePath == "-" && outputPath == "-" {
		return errors.New("only one of MAZE and OUTPUT can be standard input")
	}
	if flags.task.assignmentPath == "-" && (mazePath == "-" || outputPath == "-") {
		return errors.New("only one file can be standard input")
	}
	a, options, err := flags.task.options(cmd)
	if err != nil {
		return err
	}
	flags.read.assignment = a
	file, err := readMaze(cmd, mazePath, flags.read)
	if err != nil {
		return err
	}
	output, err := readInput(cmd, outputPath, func(r io.Reader) (check.Output, error) {
		return check.ReadOutputFor(file.Maze, r)
	})
	if err != nil {
		return err
	}
	report, err := check.Check(cmd.Context(), file.Maze, output, options)
	if err != nil {
		return err
	}

	if flags.asJSON {
		err = printJSON(cmd, report.Summary)
	} else {
		_, err = fmt.Fprintf(cmd.OutOrStdout(), "%s\n%s\n", report.Headline(), report.Message)
	}
	if err == nil && report.Verdict != check.Correct {
		return errNegative
	}
	return err
}
