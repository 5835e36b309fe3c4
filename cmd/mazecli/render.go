package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"findapath/algo"
	"findapath/internal/lesson/lessonfile"
	"findapath/internal/render"
	"findapath/internal/search/replay"
	"findapath/model"
)

type renderFlags struct {
	search  algo.Options
	other   algo.Options // the search and the order of a comparison's right side
	read    readFlags
	figure  render.Figure
	output  string
	step    int
	overlay render.Overlay
	theme   string
	paper   render.Paper
	asJSON  bool
}

var palettes = map[string]*render.Palette{"light": render.Light, "dark": render.Dark, "print": render.Print}

func renderCommand() *cobra.Command {
	flags := &renderFlags{search: algo.Options{Algorithm: algo.DFS}, overlay: render.NoOverlay, theme: "light"}
	cmd := &cobra.Command{
		Use:   "render FILE -o OUT.png|svg|gif|pdf",
		Short: "Draw the finished search, one moment of it, or its animation",
		Long: fmt.Sprintf("Draw the finished search, one moment of it, or its animation.\n"+
			"A GIF skips steps to stay within %d frames and %d MB. Slides may have %d pages.\n"+
			"A FILE that ends in .lesson is drawn whole, as a handout.",
			render.MaxGIFFrames, render.MaxGIFBytes>>20, render.MaxSlides),
		Example: "  mazecli render maze.txt --algo bfs -o bfs.gif\n" +
			"  mazecli render maze.txt --step 12 --overlay arrows -o step12.svg\n" +
			"  mazecli render maze.txt --panels code,store,path --every-step -o slides.pdf\n" +
			"  mazecli render maze.txt --compare bfs --theme print --width 2400 -o both.png\n" +
			"  mazecli render week1.lesson --paper letter -o handout.pdf",
		Args: arguments("FILE"),
		RunE: flags.run,
	}
	addSearchFlags(cmd, &flags.search)
	flags.read.addTo(cmd)
	flags.read.addAssignmentTo(cmd)
	addJSONFlag(cmd, &flags.asJSON)
	cmd.Flags().StringVarP(&flags.output, "output", "o", "", "the `FILE` to write; its extension chooses the kind")
	_ = cmd.MarkFlagRequired("output")
	cmd.Flags().Var((*wholeFlag)(&flags.step), "step",
		"draw the moment after step `N`, where 0 is before the search (default the last)")
	addChoice(cmd, &flags.overlay, "overlay", "what to write in the cells", render.Overlays())
	addChoice(cmd, &flags.theme, "theme", "the colours; print is black and white", []string{"light", "dark", "print"})
	flags.paper = render.A4
	addChoice(cmd, &flags.paper, "paper", "the size of a handout's pages", render.Papers())
	flags.addFigureFlags(cmd)
	return cmd
}

func (flags *renderFlags) addFigureFlags(cmd *cobra.Command) {
	figure := &flags.figure
	cmd.Flags().Var((*panelsFlag)(&figure.Panels), "panels", "what to draw beside the maze: any of code, store, path")
	cmd.Flags().Var((*wholeFlag)(&figure.Width), "width",
		"the width in `PIXELS`, or in points for a PDF (default what suits the maze)")
	cmd.Flags().BoolVar(&figure.HideLegend, "no-legend", false, "leave out the legend")
	cmd.Flags().BoolVar(&figure.HideCaption, "no-caption", false, "leave out the step's sentence")
	cmd.Flags().BoolVar(&figure.EveryStep, "every-step", false, "give a PDF a page for each step, up to --step")
	addChoice(cmd, &flags.other.Algorithm, "compare", "draw a second search on the right", algo.Algorithms())
	cmd.Flags().Var((*orderFlag)(&flags.other.Order), "compare-order", "the second search's order (default --order)")
}

// panelsFlag is a list with commas, which may be given more than once.
type panelsFlag []render.Panel

func (p *panelsFlag) Type() string   { return "LIST" }
func (p *panelsFlag) String() string { return "" }

func (p *panelsFlag) Set(text string) error {
	for name := range strings.FieldsSeq(strings.ReplaceAll(text, ",", " ")) {
		panel := render.Panel(strings.ToLower(name))
		if !slices.Contains(render.Panels(), panel) {
			return fmt.Errorf("there is no panel %q: choose from code, store (the stack or queue) and path", name)
		}
		*p = append(*p, panel)
	}
	return nil
}

func (flags *renderFlags) run(cmd *cobra.Command, args []string) error {
	path := args[0]
	kind, err := render.KindOf(flags.output)
	if err != nil {
		return err
	}
	if lessonfile.IsNamed(path) {
		return flags.writeHandout(cmd, path, kind)
	}
	if cmd.Flags().Changed("paper") {
		return errors.New("--paper is for a lesson's handout; a figure's size is set with --width")
	}
	if replacesInput(cmd, path, flags.output) {
		return refuseToReplace(flags.output, "the maze")
	}
	if cmd.Flags().Changed("width") && flags.figure.Width == 0 {
		return errors.New("the width cannot be 0; leave --width out for one that suits the maze")
	}
	file, err := readMaze(cmd, path, flags.read)
	if err != nil {
		return err
	}
	figure := flags.figure
	figure.Scenes, err = flags.scenes(cmd, path, file.Maze)
	if err != nil {
		return err
	}
	err = figure.Check(kind)
	if err != nil {
		return err
	}

	progress := newProgressLine(cmd, "drawing")
	err = writeOutput(cmd, flags.output, func(w io.Writer) error {
		return figure.Export(cmd.Context(), w, kind, progress.show)
	})
	progress.clear()
	if err != nil || !flags.asJSON {
		return err
	}
	return printJSON(cmd, newWrittenJSON(flags.output, file.Maze, file.Warnings))
}

// searches are one, or the two that are compared.
func (flags *renderFlags) searches() []algo.Options {
	if flags.other == (algo.Options{}) {
		return []algo.Options{flags.search}
	}
	right := flags.search
	right.Algorithm = cmp.Or(flags.other.Algorithm, right.Algorithm)
	right.Order = cmp.Or(flags.other.Order, right.Order)
	return []algo.Options{flags.search, right}
}

func (flags *renderFlags) scenes(cmd *cobra.Command, path string, maze *model.Maze) ([]render.Scene, error) {
	var scenes []render.Scene
	longest := 0
	for _, options := range flags.searches() {
		run, err := replay.Record(cmd.Context(), maze, options, nil)
		if err != nil {
			return nil, err
		}
		longest = max(longest, run.Len())
		step := run.Len()
		if cmd.Flags().Changed("step") {
			step = flags.step
		}
		scene := render.Scene{Maze: maze, Moment: run.At(step), Overlay: flags.overlay, Palette: palettes[flags.theme]}
		scenes = append(scenes, scene)
	}
	if flags.step > longest {
		warn(cmd, path, 0, fmt.Sprintf("the search has only %d steps, so the last is drawn", longest))
	}
	return scenes, nil
}
