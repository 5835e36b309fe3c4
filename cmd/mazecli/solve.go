package main

import (
	"bufio"

	"github.com/spf13/cobra"

	"findapath/algo"
	"findapath/internal/lesson"
	"findapath/internal/platform/memory"
	"findapath/internal/search/catalogue"
)

type solveFlags struct {
	search algo.Options
	read   readFlags
	trace  bool
	asJSON bool
}

func solveCommand() *cobra.Command {
	flags := &solveFlags{search: algo.Options{Algorithm: algo.DFS}}
	cmd := &cobra.Command{
		Use:     "solve FILE",
		Short:   "Print a maze and the path that a search finds",
		Example: "  mazecli solve maze.txt --algo bfs\n  mazecli solve maze.txt --order RDLU --trace --json",
		Args:    arguments("FILE"),
		RunE:    flags.run,
	}
	addSearchFlags(cmd, &flags.search)
	flags.read.addTo(cmd)
	flags.read.addAssignmentTo(cmd)
	addJSONFlag(cmd, &flags.asJSON)
	cmd.Flags().BoolVar(&flags.trace, "trace", false, "also print each stack or queue operation")
	return cmd
}

func (flags *solveFlags) run(cmd *cobra.Command, args []string) error {
	file, err := readMaze(cmd, args[0], flags.read)
	if err != nil {
		return err
	}
	const manyCells = 1 << 20
	if file.Maze.Rows()*file.Maze.Cols() > manyCells {
		memory.GiveBack() // the file's text, before the search needs room
	}
	solver := algo.Solver{Record: flags.trace}
	result, err := solver.Solve(cmd.Context(), file.Maze, flags.search)
	if err != nil {
		return err
	}
	caveat := lesson.Caveat(flags.search, lesson.HasCosts(file.Maze))
	if caveat != "" {
		cmd.PrintErrln("note:", caveat)
	}

	s := solution{
		out:    bufio.NewWriterSize(cmd.OutOrStdout(), 1<<16),
		file:   file,
		search: catalogue.Of(flags.search.Algorithm),
		Result: result,
	}
	if flags.asJSON {
		err = s.printJSON()
	} else {
		err = s.printText()
	}
	if err == nil && !result.Found() {
		return errNegative
	}
	return err
}
