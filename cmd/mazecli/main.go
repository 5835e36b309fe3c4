// Command mazecli is Find a Path without a window, for lab servers, autograders and scripts.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"findapath/internal/platform/appinfo"
)

// errNegative is a command's way to say that it did its work, and the answer is no.
var errNegative = errors.New("the answer is no")

// The exit statuses.
const (
	statusYes    = 0 // or done
	statusNo     = 1
	statusFailed = 2 // the work could not be done
)

// run returns the exit status.
func run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	root := rootCommand()
	root.SetArgs(args)
	root.SetIn(stdin)
	root.SetOut(stdout)
	root.SetErr(stderr)
	addBuiltInCommands(root)
	err := root.ExecuteContext(ctx)

	var inFile *fileError
	switch {
	case err == nil:
		return statusYes
	case errors.Is(err, errNegative):
		return statusNo
	case errors.As(err, &inFile):
		_, _ = fmt.Fprintln(stderr, err)
	default:
		_, _ = fmt.Fprintln(stderr, "mazecli:", err)
	}
	return statusFailed
}

func rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "mazecli",
		Short: "Solve, make, convert and draw mazes, and check students' solvers",
		Long: "Solve, make, convert and draw mazes, and check students' solvers.\n\n" +
			"A cell is ROW,COL counted from 1, and a FILE may be - for standard input.\n" +
			"The exit status is 0 for yes or done, 1 for no (no path, a wrong output, a cost that differs),\n" +
			"and 2 if the work could not be done.",
		Example:       "  mazecli solve samples/two-routes.maze --algo bfs",
		Version:       appinfo.Version,
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetVersionTemplate("mazecli (" + appinfo.Name + ") {{.Version}}\n")
	root.SetFlagErrorFunc(explainFlagError)
	root.AddCommand(
		solveCommand(),
		generateCommand(),
		renderCommand(),
		worksheetCommand(),
		convertCommand(),
		checkCommand(),
		testCommand(),
		markCommand(),
		gradeCommand(),
		publishCommand(),
		autogradeCommand(),
		scenCommand(),
	)
	return root
}

func explainFlagError(cmd *cobra.Command, err error) error {
	var invalid *pflag.InvalidValueError
	if errors.As(err, &invalid) && errors.Is(err, strconv.ErrSyntax) && invalid.GetFlag().Value.Type() == "bool" {
		err = fmt.Errorf("--%s is true or false, not %q", invalid.GetFlag().Name, invalid.GetValue())
	}
	return fmt.Errorf("%w; see %s --help", err, cmd.CommandPath())
}

// addBuiltInCommands adds cobra's help and completion, which left to themselves take any argument and succeed.
func addBuiltInCommands(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	help, _, _ := root.Find([]string{"help"})
	help.Args = func(_ *cobra.Command, topic []string) error {
		_, rest, err := root.Find(topic)
		if err != nil || len(rest) > 0 {
			return fmt.Errorf("there is no command %q; see mazecli --help", strings.Join(topic, " "))
		}
		return nil
	}

	root.InitDefaultCompletionCmd()
	completion, _, _ := root.Find([]string{"completion"})
	completion.Args = cobra.ArbitraryArgs
	completion.RunE = func(cmd *cobra.Command, args []string) error { // a known shell has a command of its own
		if len(args) > 0 {
			return fmt.Errorf("there is no completion for %q: choose from bash, fish, powershell, zsh", args[0])
		}
		return cmd.Help()
	}
}

// arguments demands one argument for each name.
func arguments(names ...string) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) < len(names) {
			return fmt.Errorf("%s is missing; usage: %s", names[len(args)], cmd.UseLine())
		}
		if len(args) > len(names) {
			return fmt.Errorf("unexpected argument %q; usage: %s", args[len(names)], cmd.UseLine())
		}
		return nil
	}
}
