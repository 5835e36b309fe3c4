package render

import (
	"errors"
	"fmt"
	"slices"

	"findapath/internal/search/replay"
	"findapath/internal/text/phrase"
)

// Panel is something that a figure can show beside its maze.
type Panel string

// The panels.
const (
	CodePanel  Panel = "code"  // the pseudocode, with the step's line lit
	StorePanel Panel = "store" // the stack or queue
	PathPanel  Panel = "path"  // as much of the path as is known
)

// Panels lists every panel.
func Panels() []Panel { return []Panel{CodePanel, StorePanel, PathPanel} }

// Figure is a picture to be exported. With nothing but a scene, it is the maze above its legend and caption.
type Figure struct {
	Scenes []Scene // one, or the two sides of a comparison: they have one maze and one palette
	Panels []Panel
	Width  int // in pixels, or points in a PDF; 0 for the width that suits the maze

	HideLegend, HideCaption bool
	EveryStep               bool // a PDF has a page for each step up to the scenes' own

	Reword func(text string) string // names the cells in some text as a course counts them; may be nil
}

// The limits of a figure.
const (
	LeastWidth = 100
	MostWidth  = 14400 // the widest page that a PDF may have

	MaxSlides     = 1000
	maxSlideCells = 1_000_000 // on all pages together
	maxPNGPixels  = 100_000_000
	maxGIFPixels  = 4_000_000
)

// Check says why the figure cannot be written as a kind of file, or returns nil. It is quick.
func (f Figure) Check(kind Kind) error {
	if f.Width != 0 && (f.Width < LeastWidth || f.Width > MostWidth) {
		return fmt.Errorf("the width must be from %d to %s", LeastWidth, phrase.Number(MostWidth))
	}
	switch {
	case f.EveryStep && kind != PDF:
		return errors.New("only a PDF can have a page for each step")
	case (f.EveryStep || kind == GIF) && !f.hasRuns():
		return errors.New("there is no search to animate")
	case f.EveryStep:
		return f.checkSlides()
	case kind == PNG:
		return newPoster(f, stillRoom).checkPixels("a PNG", maxPNGPixels)
	case kind == GIF:
		return newPoster(f, gifRoom).checkPixels("a GIF", maxGIFPixels)
	}
	return nil
}

func (f Figure) checkSlides() error {
	maze := f.Scenes[0].Maze
	cells := maze.Rows() * maze.Cols() * len(f.Scenes)
	most := min(MaxSlides, max(maxSlideCells/cells, 1))
	pages := f.LastStep() + 1
	if pages > most {
		return fmt.Errorf("a page for each step would make %s pages, and the most for a maze of this size is %s: "+
			"stop at an earlier step, or make a GIF", phrase.Number(pages), phrase.Number(most))
	}
	return nil
}

func (f Figure) hasRuns() bool {
	return !slices.ContainsFunc(f.Scenes, func(scene Scene) bool { return scene.Moment.Run == nil })
}

func (f Figure) has(panel Panel) bool { return f.hasRuns() && slices.Contains(f.Panels, panel) }

// LastStep is that of the scene that has got furthest.
func (f Figure) LastStep() int {
	last := 0
	for _, scene := range f.Scenes {
		last = max(last, scene.Moment.Step)
	}
	return last
}

// scenesAt returns the scenes as they were after a step. What is remarked on a scene shows only at its own step.
func (f Figure) scenesAt(step int) []Scene {
	scenes := slices.Clone(f.Scenes)
	for i, scene := range scenes {
		if step < scene.Moment.Step {
			scenes[i] = scene.Unremarked(scene.Moment.Run.At(step))
		}
	}
	return scenes
}

// Unremarked returns the scene at another moment, without what was said of a student's mistake.
func (s Scene) Unremarked(moment replay.Moment) Scene {
	return Scene{
		Maze: s.Maze, Revision: s.Revision, Moment: moment, Palette: s.Palette, Overlay: s.Overlay,
		HideStart: s.HideStart, HideEnd: s.HideEnd, Symbols: s.Symbols, CountsFromZero: s.CountsFromZero,
	}
}

func (f Figure) reworded(text string) string {
	if f.Reword == nil {
		return text
	}
	return f.Reword(text)
}
