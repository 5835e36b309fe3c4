package main

import (
	"io"

	"github.com/spf13/cobra"

	"findapath/internal/text/phrase"
	"findapath/model/mazefile"
)

type convertFlags struct {
	format mazefile.Format
	read   readFlags
	output string
	asJSON bool
}

func convertCommand() *cobra.Command {
	flags := new(convertFlags)
	cmd := &cobra.Command{
		Use:   "convert FILE --to FORMAT [-o FILE]",
		Short: "Write a maze in another format",
		Long: "Write a maze in another format. If the format cannot hold all of it, a warning comes first.\n" +
			"The file itself is replaced only if nothing in it would be lost.",
		Example: "  mazecli convert picture.png --to course -o maze.txt",
		Args:    arguments("FILE"),
		RunE:    flags.run,
	}
	addChoice(cmd, &flags.format, "to", "the format", mazefile.Writable())
	_ = cmd.MarkFlagRequired("to")
	flags.read.addTo(cmd)
	flags.read.addAssignmentTo(cmd)
	addJSONFlag(cmd, &flags.asJSON)
	addOutputFlag(cmd, &flags.output)
	return cmd
}

func (flags *convertFlags) run(cmd *cobra.Command, args []string) error {
	path := args[0]
	if flags.asJSON && isStdout(flags.output) {
		return errJSONNeedsFile
	}
	read := readMaze
	if flags.format == mazefile.MovingAI {
		read = readGrid // the format has no start or end
	}
	file, err := read(cmd, path, flags.read)
	if err != nil {
		return err
	}

	if replacesInput(cmd, path, flags.output) {
		loss := lostInPlace(flags.output, file, flags.format)
		if loss != "" {
			return refuseToReplace(flags.output, loss)
		}
	}

	written := newWrittenJSON(flags.output, file.Maze, file.Warnings)
	losses := mazefile.Losses(file.Maze, flags.format)
	if len(losses) > 0 {
		message := "the " + string(flags.format) + " format cannot hold " + phrase.List(losses, "or")
		warn(cmd, path, 0, message)
		written.Warnings = append(written.Warnings, mazefile.Warning{Message: message})
	}
	err = writeOutput(cmd, flags.output, func(w io.Writer) error { return mazefile.Write(w, file.Maze, flags.format) })
	if err != nil || !flags.asJSON {
		return err
	}
	return printJSON(cmd, written)
}
