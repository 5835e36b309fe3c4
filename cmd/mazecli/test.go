package main

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"findapath/internal/grading/assignment"
	"findapath/internal/grading/check"
	"findapath/internal/grading/testset"
	"findapath/internal/grading/trial"
	"findapath/internal/platform/safefile"
)

type testFlags struct {
	task   taskFlags
	hunt   secondsFlag
	watch  bool
	mazes  []string
	output string
	asJSON bool
}

func testCommand() *cobra.Command {
	flags := &testFlags{hunt: secondsFlag(trial.UsualHunt)}
	cmd := &cobra.Command{
		Use:   "test PROGRAM",
		Short: "Run a student's program, and find the smallest maze that breaks it",
		Long: "Build PROGRAM, run it on many mazes, and show the smallest that it gets wrong.\n" +
			"PROGRAM is a source file, a folder, a zip or an executable. After --, any command may take its place.\n" +
			trial.Rights,
		Example: "  mazecli test maze.c\n" +
			"  mazecli test lab3/ --assignment lab3.toml --watch\n" +
			"  mazecli test -o failure/ -- node solver.js",
		Args: programOrCommand,
		RunE: flags.run,
	}
	flags.task.addTo(cmd)
	cmd.Flags().Lookup("assignment").Usage = "the `FILE` that says how programs are run, and on which mazes; or a kit"
	cmd.Flags().Var(&flags.hunt, "hunt",
		"look for a failure in more mazes for this many `SECONDS`; 0 runs only the fixed mazes")
	cmd.Flags().BoolVar(&flags.watch, "watch", false, "run again whenever a source is saved")
	cmd.Flags().StringArrayVar(&flags.mazes, "maze", nil, "run only the maze in this `FILE`; may be repeated")
	cmd.Flags().StringVarP(&flags.output, "output", "o", "",
		"save the smallest failure in this `DIR`, and first try the one that is there")
	addJSONFlag(cmd, &flags.asJSON)
	return cmd
}

// secondsFlag is a time as a decimal number.
type secondsFlag time.Duration

func (s *secondsFlag) Type() string   { return "SECONDS" }
func (s *secondsFlag) String() string { return fmt.Sprint(time.Duration(*s).Seconds()) }

func (s *secondsFlag) Set(text string) error {
	duration, err := time.ParseDuration(text + "s")
	if err != nil || strings.Trim(text, "0123456789.") != "" {
		return errors.New("it must be a number of seconds, such as 0 or 2.5")
	}
	*s = secondsFlag(duration)
	return nil
}

func programOrCommand(cmd *cobra.Command, args []string) error {
	switch {
	case cmd.ArgsLenAtDash() < 0 || len(args) == 0:
		return arguments("PROGRAM")(cmd, args)
	case cmd.ArgsLenAtDash() > 0:
		return errors.New("give PROGRAM or -- COMMAND, and not both")
	}
	return nil
}

// tester is the command under way.
type tester struct {
	*testFlags
	cmd        *cobra.Command
	args       []string
	assignment assignment.Assignment
	options    trial.Options
}

func (flags *testFlags) run(cmd *cobra.Command, args []string) error {
	t := &tester{testFlags: flags, cmd: cmd, args: args}
	if err := t.prepare(); err != nil {
		return err
	}
	cmd.PrintErrln(trial.Rights)
	if t.options.Command == nil {
		for _, command := range t.assignment.Program.OwnCommands() {
			cmd.PrintErrln("The assignment runs:", check.Printable(trial.AsTyped(command)))
		}
	}
	if flags.watch {
		return t.watchSources(cmd.Context())
	}
	return t.testOnce(cmd.Context())
}

func (t *tester) prepare() error {
	var err error
	task := t.task
	task.assignmentPath, err = assignmentIn(t.cmd.Context(), task.assignmentPath)
	if err != nil {
		return err
	}
	t.assignment, err = task.assignment(t.cmd)
	if err != nil {
		return err
	}
	t.options = trial.Options{
		Hunt:             time.Duration(t.hunt),
		OnlyExtra:        len(t.mazes) > 0,
		AssignmentFolder: filepath.Dir(task.assignmentPath),
	}
	if t.cmd.ArgsLenAtDash() == 0 {
		t.options.Command = t.args
	}
	for _, path := range t.mazes {
		c, err := testset.ReadCase(t.cmd.Context(), t.assignment, path)
		if err != nil {
			return err
		}
		t.options.Extra = append(t.options.Extra, c)
	}
	if t.output != "" {
		saved := filepath.Join(t.output, trial.SavedMaze) // in the course's format, if it is there
		last, _ := testset.ReadCase(t.cmd.Context(), assignment.Assignment{}, saved)
		t.options.Last = last.Maze
	}
	return nil
}

func (t *tester) testOnce(ctx context.Context) error {
	summary, err := trial.Run(ctx, t.args[0], t.assignment, t.options, t.printResult)
	if err != nil {
		return err
	}
	for _, note := range summary.Notes {
		t.cmd.PrintErrln(check.Printable(note))
	}
	var reproduce string
	if summary.Smallest != nil {
		t.options.Last = summary.Smallest.Maze
	}
	if summary.Smallest != nil && t.output != "" {
		reproduce, err = trial.Save(ctx, t.output, *summary.Smallest, t.argumentsToRepeat())
		if err != nil {
			return &fileError{path: t.output, err: safefile.Plain(err)}
		}
	}

	if t.asJSON {
		err = printJSON(t.cmd, newTestJSON(summary, reproduce))
	} else {
		err = t.printSummary(summary, reproduce)
	}
	if err == nil && summary.Verdict != trial.Correct {
		return errNegative
	}
	return err
}

// argumentsToRepeat lists the program, and the flags that bear on a verdict.
func (t *tester) argumentsToRepeat() []string {
	var words []string
	t.cmd.Flags().Visit(func(flag *pflag.Flag) {
		if slices.Contains([]string{"hunt", "watch", "maze", "output", "json"}, flag.Name) {
			return
		}
		values := []string{flag.Value.String()}
		list, isList := flag.Value.(pflag.SliceValue)
		if isList {
			values = list.GetSlice()
		}
		for _, value := range values {
			words = append(words, "--"+flag.Name, value)
		}
	})
	if t.options.Command != nil {
		words = append(words, "--")
	}
	return append(words, t.args...)
}
