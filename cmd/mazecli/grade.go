package main

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"findapath/internal/grading/check"
	"findapath/internal/grading/confine"
	"findapath/internal/grading/gradebook"
	"findapath/internal/grading/grades"
	"findapath/internal/grading/scoring"
	"findapath/internal/grading/trial"
	"findapath/internal/platform/memory"
	"findapath/internal/text/phrase"
)

type gradeFlags struct {
	task   taskFlags
	job    grades.Job
	asJSON bool
}

func gradeCommand() *cobra.Command {
	flags := new(gradeFlags)
	cmd := &cobra.Command{
		Use:   "grade DOWNLOAD --assignment FILE -o DIR",
		Short: "Build, run and score a whole class's programs, and write a gradebook",
		Long: "Build and run each student's program in DOWNLOAD, a course site's zip or a folder, in a sandbox.\n" +
			"DIR gets grades.csv, gradebook.csv, marks.csv, index.html and a page for each student.\n" +
			"Put your own scores and notes in DIR/overrides.csv, and run this again: only what has changed is run.",
		Example: "  mazecli grade submissions.zip --assignment lab3.toml -o marks/\n" +
			"  mazecli grade submissions.zip --assignment lab3.toml -o marks/ --gradebook export.csv",
		Args: arguments("DOWNLOAD"),
		RunE: flags.run,
	}
	flags.task.addTo(cmd)
	cmd.Flags().Lookup("assignment").Usage = "the `FILE` that says how programs are run, and how they are scored"
	cmd.Flags().StringVarP(&flags.job.Folder, "output", "o", "", "the `DIR` to write to")
	cmd.Flags().StringVar(&flags.job.Gradebook, "gradebook", "", "fill in this `FILE`, an export from Canvas or Moodle")
	cmd.Flags().StringVar(&flags.job.Column, "column", "", "the `HEADING` of the export's column for the scores")
	cmd.Flags().BoolVar(&flags.job.Unconfined, "unconfined", false,
		"use no sandbox, so that students' programs can read and change your files")
	cmd.Flags().BoolVar(&flags.job.Afresh, "afresh", false, "run every program again, as after a change of compiler")
	addJSONFlag(cmd, &flags.asJSON)
	_ = cmd.MarkFlagRequired("assignment")
	_ = cmd.MarkFlagRequired("output")
	return cmd
}

func (flags *gradeFlags) run(cmd *cobra.Command, args []string) error {
	job := flags.job
	job.Download = args[0]
	job.AssignmentPath = flags.task.assignmentPath
	if job.Column != "" && job.Gradebook == "" {
		return errors.New("--column is for the export that --gradebook names")
	}
	var err error
	job.Assignment, err = flags.task.assignment(cmd)
	if err != nil {
		return err
	}
	if job.Unconfined {
		cmd.PrintErrln("The programs run with your own rights: they can read and change your files, and these marks.")
	}
	for _, command := range job.Assignment.Program.OwnCommands() {
		cmd.PrintErrln("The assignment runs:", check.Printable(trial.AsTyped(command)))
	}

	memory.SuitCollectorTo(false)
	bar := &progressBar{cmd: cmd, isVisible: isTerminal(cmd.ErrOrStderr())}
	class, err := grades.Run(cmd.Context(), job, bar.show)
	bar.clear()
	var unavailable *confine.Unavailable
	var inDoubt *gradebook.ColumnError
	switch {
	case errors.As(err, &unavailable):
		return fmt.Errorf("%w\nTo run them with your own rights all the same, add --unconfined", err)
	case errors.As(err, &inDoubt):
		return fmt.Errorf("%w\nName the column with --column", err)
	case err != nil:
		return err
	}
	printNotices(cmd, class.Notices)
	if flags.asJSON {
		return printJSON(cmd, newGradeJSON(class))
	}
	_, err = fmt.Fprint(cmd.OutOrStdout(), describeClass(class))
	return err
}

func printNotices(cmd *cobra.Command, notices []string) {
	const mostPrinted = 20
	for _, notice := range notices[:min(len(notices), mostPrinted)] {
		cmd.PrintErrln(notice)
	}
	if len(notices) > mostPrinted {
		cmd.PrintErrln("index.html has " + phrase.Count(len(notices)-mostPrinted, "more notice") + ".")
	}
}

func describeClass(class *grades.Class) string {
	const mostNamed = 10
	lines := []string{class.Tally()}
	spread := class.Spread()
	if spread.Count > 0 {
		lines = append(lines, fmt.Sprintf("The mean is %s and the median %s, of %s.",
			scoring.Text(spread.Mean), scoring.Text(spread.Median), scoring.Text(class.Scheme.Possible)))
	}
	groups := class.Groups()
	for _, group := range groups[:min(len(groups), mostNamed)] {
		lines = append(lines, fmt.Sprintf("%6d  %s", len(group.Students), group.Title))
	}
	toReview := class.Count(scoring.NeedsReview)
	if toReview > 0 {
		lines = append(lines, "The gradebook has no score for the "+phrase.Count(toReview, "student")+
			" to review. See index.html, give scores in overrides.csv, and run this again.")
	}
	lines = append(lines, fmt.Sprintf("%s ran. The grades and the reports are in %s.\n",
		phrase.Count(class.Ran, "program"), class.Folder))
	return strings.Join(lines, "\n")
}

// progressBar shows how many students are done on standard error, if that is a terminal.
type progressBar struct {
	cmd       *cobra.Command
	isVisible bool
	width     int // of the longest line so far
}

func (b *progressBar) show(p grades.Progress) {
	const length = 30
	filled := length * p.Done / max(p.Total, 1)
	words := fmt.Sprintf("%d of %s", p.Done, phrase.Count(p.Total, "student"))
	if p.IsWriting {
		words = "writing the reports"
	}
	b.replaceLine("[" + strings.Repeat("#", filled) + strings.Repeat(".", length-filled) + "] " + words)
}

func (b *progressBar) clear() { b.replaceLine("") }

func (b *progressBar) replaceLine(line string) {
	b.width = max(b.width, len(line))
	if b.isVisible {
		b.cmd.PrintErrf("\r%-*s\r", b.width, line)
	}
}
