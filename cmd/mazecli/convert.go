package main

import (
	"io"

	"github.com/spf13/cobra"

	"findapath/internal/text/phrase"
	"findapath/model/mazefile"
)

func convertCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "convert FILE --to FORMAT [-o FILE]",
		Short:   "Write a maze in another format",
		Long:    "Write a maze in another format. If the format cannot hold all of it, a warning comes first.",
		Example: "  mazecli convert picture.png --to course -o maze.txt",
		Args:    arguments("FILE"),
	}
	var format mazefile.Format
	addChoice(cmd, &format, "to", "the format", mazefile.Writable())
	_ = cmd.MarkFlagRequired("to")
	read, asJSON := addReadFlags(cmd), addJSONFlag(cmd)
	output := cmd.Flags().StringP("output", "o", "", "the `FILE` to write (default standard output)")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if *asJSON && isStdout(*output) {
			return errJSONNeedsFile
		}
		load := readMaze
		if format == mazefile.MovingAI {
			load = readGrid
		}
		file, err := load(cmd, args[0], *read)
		if err != nil {
			return err
		}
		warnings := orEmpty(file.Warnings)
		if losses := mazefile.Losses(file.Maze, format); len(losses) > 0 {
			message := "the " + string(format) + " format cannot hold " + phrase.List(losses, "or")
			warn(cmd, args[0], 0, message)
			warnings = append(warnings, mazefile.Warning{Message: message})
		}
		err = withOutput(cmd, *output, func(w io.Writer) error { return mazefile.Write(w, file.Maze, format) })
		if err != nil || !*asJSON {
			return err
		}
		return printJSON(cmd, writtenJSON{Output: *output, Rows: file.Maze.Rows(), Cols: file.Maze.Cols(), Warnings: warnings})
	}
	return cmd
}
