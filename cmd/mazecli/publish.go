package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"findapath/internal/grading/assignment"
	"findapath/internal/grading/autograder"
	"findapath/internal/grading/check"
	"findapath/internal/grading/publish"
)

type audience string

const (
	forStudents   audience = "students"
	forGradescope audience = "gradescope"
)

type publishFlags struct {
	audience audience
	output   string
	site     publish.Site
}

func publishCommand() *cobra.Command {
	flags := &publishFlags{site: publish.Site{Minutes: publish.UsualMinutes}}
	cmd := &cobra.Command{
		Use:   "publish ASSIGNMENT --for students|gradescope -o FILE.zip",
		Short: "Make an assignment into a kit for students, or an autograder for Gradescope",
		Long: "A kit has the assignment without its seed and hidden mazes, samples with answers, and starter code.\n" +
			"An autograder has all of the assignment and a mazecli for Linux, and is not for students to see.",
		Example: "  mazecli publish lab3.toml --for students -o lab3-kit.zip\n" +
			"  mazecli publish lab3.toml --for gradescope -o autograder.zip",
		Args: arguments("ASSIGNMENT"),
		RunE: flags.run,
	}
	addChoice(cmd, &flags.audience, "for", "whom the zip is for", []audience{forStudents, forGradescope})
	cmd.Flags().StringVarP(&flags.output, "output", "o", "", "the zip `FILE` to write")
	cmd.Flags().Var((*wholeFlag)(&flags.site.Minutes), "minutes", "the time limit that is set on Gradescope")
	cmd.Flags().StringVar(&flags.site.Mazecli, "mazecli", "",
		"put this `FILE` in the autograder: a static mazecli for Linux on amd64")
	_ = cmd.MarkFlagRequired("for")
	_ = cmd.MarkFlagRequired("output")
	return cmd
}

func (flags *publishFlags) run(cmd *cobra.Command, args []string) error {
	switch {
	case isStdout(flags.output):
		return errors.New("-o must name a file")
	case flags.audience == forStudents && (cmd.Flags().Changed("minutes") || cmd.Flags().Changed("mazecli")):
		return errors.New("--minutes and --mazecli are only for --for gradescope")
	case flags.site.Minutes < 1 || flags.site.Minutes > publish.MostMinutes:
		return fmt.Errorf("--minutes must be from 1 to %d", publish.MostMinutes)
	}
	a, err := readInput(cmd, args[0], assignment.Read)
	if err != nil {
		return err
	}
	source := publish.Source{Assignment: a, Path: args[0]}
	var made *publish.Package
	if flags.audience == forStudents {
		made, err = publish.ForStudents(cmd.Context(), source)
	} else {
		made, err = publish.ForGradescope(cmd.Context(), source, flags.site)
	}
	if err != nil {
		return err
	}
	if err := made.Save(cmd.Context(), flags.output); err != nil {
		return err
	}
	for _, note := range made.Notes {
		cmd.PrintErrln(check.Printable(note))
	}
	return nil
}

// assignmentIn unpacks a kit to the user's cache, and returns its assignment. Any other path it returns as it is.
func assignmentIn(ctx context.Context, path string) (string, error) {
	if !strings.EqualFold(filepath.Ext(path), ".zip") {
		return path, nil
	}
	cache, err := os.UserCacheDir()
	if err != nil {
		return "", fmt.Errorf("there is nowhere to unpack %s: %w", path, err)
	}
	kit, err := publish.OpenKit(ctx, path, filepath.Join(cache, "find-a-path", "kits", "kit"))
	if err != nil {
		return "", &fileError{path: path, err: err}
	}
	return kit.Assignment, nil
}

// autogradeCommand is what an autograder runs on Gradescope.
func autogradeCommand() *cobra.Command {
	limit := secondsFlag(9 * time.Minute)
	cmd := &cobra.Command{
		Use:     "autograde DIR",
		Short:   "Mark DIR/submission by DIR/source, and write DIR/results/results.json",
		Example: "  mazecli autograde /autograder",
		Hidden:  true,
		Args:    arguments("DIR"),
		RunE: func(cmd *cobra.Command, args []string) error {
			return autograder.Run(cmd.Context(), args[0], time.Duration(limit))
		},
	}
	cmd.Flags().Var(&limit, "seconds", "stop and write the results after this many `SECONDS`")
	return cmd
}
