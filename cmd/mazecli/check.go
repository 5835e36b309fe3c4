package main

import (
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"findapath/algo"
	"findapath/internal/grading/check"
	"findapath/internal/grading/marking"
)

func addCheckFlags(cmd *cobra.Command) *check.Options {
	options := &check.Options{Algorithm: algo.DFS}
	addChoice(cmd, &options.Algorithm, "algo", "the search that the program should do", []algo.Algorithm{algo.DFS, algo.BFS})
	cmd.Flags().Var((*orderFlag)(&options.Order), "order", "demand this neighbour order (default any is right)")
	return options
}

func checkCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "check MAZE OUTPUT",
		Short:   "Judge what a student's program printed",
		Example: "  mazecli check maze.txt output.txt\n  ./solver maze.txt | mazecli check maze.txt - --algo bfs --json",
		Args:    arguments("MAZE", "OUTPUT"),
	}
	options, read, asJSON := addCheckFlags(cmd), addReadFlags(cmd), addJSONFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if args[0] == "-" && args[1] == "-" {
			return errors.New("only one of MAZE and OUTPUT can be standard input")
		}
		file, err := readMaze(cmd, args[0], *read)
		if err != nil {
			return err
		}
		var output check.Output
		if err := withInput(cmd, args[1], func(r io.Reader) (err error) { output, err = check.ReadOutput(r); return err }); err != nil {
			return err
		}
		report, err := check.Check(cmd.Context(), file.Maze, output, *options)
		if err != nil {
			return err
		}
		if *asJSON {
			err = printJSON(cmd, report.Summary)
		} else {
			_, err = fmt.Fprintf(cmd.OutOrStdout(), "%s\n%s\n", report.Headline(), report.Message)
		}
		if err == nil && report.Verdict != check.Correct {
			return errNegative
		}
		return err
	}
	return cmd
}

type markJSON struct {
	Output     string `json:"output"`
	Students   int    `json:"students"`
	Mazes      int    `json:"mazes"`
	Correct    int    `json:"correct"`
	Wrong      int    `json:"wrong"`
	Unreadable int    `json:"unreadable"`
	Missing    int    `json:"missing"`
}

func markCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "mark MAZES SUBMISSIONS -o DIR",
		Short: "Check a whole class, and write marks.csv and reports",
		Long: "Check SUBMISSIONS/<student>/<maze's name>.<any extension> for each maze in the folder MAZES.\n" +
			"DIR gets marks.csv, a class summary in index.html, and a page for each student.",
		Example: "  mazecli mark mazes/ submissions/ -o marks/ --algo bfs",
		Args:    arguments("MAZES", "SUBMISSIONS"),
	}
	options, asJSON := addCheckFlags(cmd), addJSONFlag(cmd)
	out := cmd.Flags().StringP("output", "o", "", "the `DIR` to write to")
	_ = cmd.MarkFlagRequired("output")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		class, err := marking.Run(cmd.Context(), args[0], args[1], *out, *options, progressOf(cmd, "marking"))
		if err != nil {
			return err
		}
		for _, warning := range class.Warnings {
			cmd.PrintErrln(warning)
		}
		if *asJSON {
			return printJSON(cmd, markJSON{*out, len(class.Students), len(class.Mazes),
				class.Count(check.Correct), class.Count(check.Wrong), class.Count(check.Unreadable), class.Count(marking.Missing)})
		}
		_, err = fmt.Fprintf(cmd.OutOrStdout(), "%s\nThe marks and the reports are in %s.\n", class.Tally(), *out)
		return err
	}
	return cmd
}
