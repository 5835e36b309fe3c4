package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"findapath/algo"
	"findapath/internal/grading/check"
	"findapath/internal/grading/judge"
	"findapath/model/mazefile"
)

type checkFlags struct {
	task   check.Options
	read   mazefile.Options
	asJSON bool
}

func checkCommand() *cobra.Command {
	flags := new(checkFlags)
	cmd := &cobra.Command{
		Use:   "check MAZE OUTPUT",
		Short: "Judge what a student's program printed",
		Example: "  mazecli check maze.txt output.txt\n" +
			"  ./solver maze.txt | mazecli check maze.txt - --algo bfs --json",
		Args: arguments("MAZE", "OUTPUT"),
		RunE: flags.run,
	}
	addTaskFlags(cmd, &flags.task)
	addReadFlags(cmd, &flags.read)
	addJSONFlag(cmd, &flags.asJSON)
	return cmd
}

// addTaskFlags adds the flags that say what a student's program should do.
func addTaskFlags(cmd *cobra.Command, options *check.Options) {
	options.Algorithm = algo.DFS
	addChoice(cmd, &options.Algorithm, "algo", "the search that the program should do", judge.Searches())
	cmd.Flags().Var((*orderFlag)(&options.Order), "order", "demand this neighbour order (default any is right)")
}

func (flags *checkFlags) run(cmd *cobra.Command, args []string) error {
	mazePath, outputPath := args[0], args[1]
	if mazePath == "-" && outputPath == "-" {
		return errors.New("only one of MAZE and OUTPUT can be standard input")
	}
	file, err := readMaze(cmd, mazePath, flags.read)
	if err != nil {
		return err
	}
	output, err := readInput(cmd, outputPath, check.ReadOutput)
	if err != nil {
		return err
	}
	report, err := check.Check(cmd.Context(), file.Maze, output, flags.task)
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
