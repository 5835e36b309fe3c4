package main

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"findapath/algo"
	"findapath/internal/grading/check"
	"findapath/internal/grading/marking"
)

type markFlags struct {
	task   taskFlags
	output string
	asJSON bool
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
	flags := new(markFlags)
	cmd := &cobra.Command{
		Use:   "mark MAZES SUBMISSIONS -o DIR",
		Short: "Check a whole class, and write marks.csv and reports",
		Long: "For each maze in the folder MAZES, check the file named after it in SUBMISSIONS/<student>.\n" +
			"DIR gets marks.csv, a class summary in index.html, and a page for each student.\n" +
			"Any of them that has been changed by hand is kept as a dated copy.",
		Example: "  mazecli mark mazes/ submissions/ -o marks/ --algo bfs",
		Args:    arguments("MAZES", "SUBMISSIONS"),
		RunE:    flags.run,
	}
	flags.task.addTo(cmd)
	addJSONFlag(cmd, &flags.asJSON)
	cmd.Flags().StringVarP(&flags.output, "output", "o", "", "the `DIR` to write to")
	_ = cmd.MarkFlagRequired("output")
	return cmd
}

func (flags *markFlags) run(cmd *cobra.Command, args []string) error {
	mazes, submissions := args[0], args[1]
	a, options, err := flags.task.options(cmd)
	if err != nil {
		return err
	}
	// A class is marked as one search, whatever the heading of a student's file says.
	options.Algorithm = cmp.Or(options.Algorithm, algo.DFS)
	progress := newProgressLine(cmd, "marking")
	class, err := marking.RunFor(cmd.Context(), a, mazes, submissions, flags.output, options, progress.show)
	if err != nil {
		return err
	}
	for _, warning := range slices.Concat(class.Warnings, class.Notices) {
		cmd.PrintErrln(warning)
	}
	if flags.asJSON {
		return printJSON(cmd, markJSON{
			Output:     flags.output,
			Students:   len(class.Students),
			Mazes:      len(class.Mazes),
			Correct:    class.Count(check.Correct),
			Wrong:      class.Count(check.Wrong),
			Unreadable: class.Count(check.Unreadable),
			Missing:    class.Count(marking.Missing),
		})
	}
	_, err = fmt.Fprintf(cmd.OutOrStdout(), "%s\nThe marks and the reports are in %s.\n", class.Tally(), flags.output)
	return err
}
