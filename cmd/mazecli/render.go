package main

import (
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"findapath/algo"
	"findapath/internal/render"
	"findapath/internal/search/replay"
	"findapath/model/mazefile"
)

type renderFlags struct {
	search  algo.Options
	read    mazefile.Options
	output  string
	step    int
	overlay render.Overlay
	theme   string
	asJSON  bool
}

func renderCommand() *cobra.Command {
	flags := &renderFlags{search: algo.Options{Algorithm: algo.DFS}, overlay: render.NoOverlay, theme: "light"}
	cmd := &cobra.Command{
		Use:   "render FILE -o OUT.png|svg|gif",
		Short: "Draw the finished search, one moment of it, or its animation",
		Long: fmt.Sprintf("Draw the finished search, one moment of it, or its animation.\n"+
			"A GIF skips steps to stay within %d frames and %d MB.", render.MaxGIFFrames, render.MaxGIFBytes>>20),
		Example: "  mazecli render maze.txt --algo bfs -o bfs.gif\n" +
			"  mazecli render maze.txt --step 12 --overlay arrows -o step12.svg",
		Args: arguments("FILE"),
		RunE: flags.run,
	}
	addSearchFlags(cmd, &flags.search)
	addReadFlags(cmd, &flags.read)
	addJSONFlag(cmd, &flags.asJSON)
	cmd.Flags().StringVarP(&flags.output, "output", "o", "", "the `FILE` to write; its extension chooses the kind")
	_ = cmd.MarkFlagRequired("output")
	cmd.Flags().Var((*wholeFlag)(&flags.step), "step",
		"draw the moment after step `N`, where 0 is before the search (default the last)")
	addChoice(cmd, &flags.overlay, "overlay", "what to write in the cells", render.Overlays())
	addChoice(cmd, &flags.theme, "theme", "the colours", []string{"light", "dark"})
	return cmd
}

func (flags *renderFlags) run(cmd *cobra.Command, args []string) error {
	path := args[0]
	kind, err := render.KindOf(flags.output)
	if err != nil {
		return err
	}
	if replacesInput(cmd, path, flags.output) {
		return refuseToReplace(flags.output, "the maze")
	}
	file, err := readMaze(cmd, path, flags.read)
	if err != nil {
		return err
	}
	search, err := replay.Record(cmd.Context(), file.Maze, flags.search, nil)
	if err != nil {
		return err
	}

	step := flags.step
	switch {
	case !cmd.Flags().Changed("step"):
		step = search.Len()
	case step > search.Len():
		warn(cmd, path, 0, fmt.Sprintf("the search has only %d steps, so the last is drawn", search.Len()))
	}
	scene := render.Scene{Maze: file.Maze, Moment: search.At(step), Overlay: flags.overlay, Palette: render.Light}
	if flags.theme == "dark" {
		scene.Palette = render.Dark
	}

	progress := newProgressLine(cmd, "drawing")
	err = writeOutput(cmd, flags.output, func(w io.Writer) error {
		return render.Export(cmd.Context(), w, kind, scene, progress.show)
	})
	progress.clear()
	if err != nil || !flags.asJSON {
		return err
	}
	return printJSON(cmd, newWrittenJSON(flags.output, file.Maze, file.Warnings))
}
