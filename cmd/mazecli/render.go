package main

import (
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"findapath/algo"
	"findapath/internal/render"
	"findapath/internal/search/replay"
)

func renderCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "render FILE -o OUT.png|svg|gif",
		Short: "Draw the finished search, one moment of it, or its animation",
		Long: fmt.Sprintf("Draw the finished search, one moment of it, or its animation.\n"+
			"A GIF skips steps to stay within %d frames and %d MB.", render.MaxGIFFrames, render.MaxGIFBytes>>20),
		Example: "  mazecli render maze.txt --algo bfs -o bfs.gif\n  mazecli render maze.txt --step 12 --overlay arrows -o step12.svg",
		Args:    arguments("FILE"),
	}
	search, read, asJSON := addSearchFlags(cmd, algo.DFS), addReadFlags(cmd), addJSONFlag(cmd)
	output := cmd.Flags().StringP("output", "o", "", "the `FILE` to write; its extension chooses the kind")
	_ = cmd.MarkFlagRequired("output")
	step := cmd.Flags().Int("step", 0, "draw the moment after step `N`, where 0 is before the search (default the last)")
	overlay, theme := render.NoOverlay, "light"
	addChoice(cmd, &overlay, "overlay", "what to write in the cells", render.Overlays())
	addChoice(cmd, &theme, "theme", "the colours", []string{"light", "dark"})
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		kind, err := render.KindOf(*output)
		if err != nil {
			return err
		}
		file, err := readMaze(cmd, args[0], *read)
		if err != nil {
			return err
		}
		run, err := replay.Record(cmd.Context(), file.Maze, *search, nil)
		if err != nil {
			return err
		}
		switch {
		case !cmd.Flags().Changed("step"):
			*step = run.Len()
		case *step < 0:
			return fmt.Errorf("--step must be from 0 to %d", run.Len())
		case *step > run.Len():
			warn(cmd, args[0], 0, fmt.Sprintf("the search has only %d steps, so the last is drawn", run.Len()))
		}
		scene := render.Scene{Maze: file.Maze, Moment: run.At(*step), Overlay: overlay, Palette: render.Light}
		if theme == "dark" {
			scene.Palette = render.Dark
		}
		progress := progressOf(cmd, "drawing")
		err = withOutput(cmd, *output, func(w io.Writer) error { return render.Export(cmd.Context(), w, kind, scene, progress) })
		if progress(1); err != nil || !*asJSON {
			return err
		}
		return printJSON(cmd, writtenJSON{Output: *output, Rows: file.Maze.Rows(), Cols: file.Maze.Cols(), Warnings: orEmpty(file.Warnings)})
	}
	return cmd
}
