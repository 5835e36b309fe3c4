package flows

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"findapath/algo"
	"findapath/gui/internal/dialogs"
	"findapath/gui/internal/widgets"
	"findapath/internal/grading/check"
	"findapath/internal/platform/safefile"
	"findapath/internal/render"
	"findapath/internal/search/replay"
	"findapath/internal/text/phrase"
	"findapath/internal/text/typed"
	"findapath/internal/workspace/tasks"
)

// Exporting has the form that writes what is on show as a figure, slides or an animation.
type Exporting struct {
	*Services
	choices exportChoices // they last from one export to the next
}

// exportFormat is a kind of file, as the form offers it.
type exportFormat struct {
	name     string
	kind     render.Kind
	hasSteps bool
}

var (
	stillFormat     = exportFormat{name: "PNG picture", kind: render.PNG}
	animationFormat = exportFormat{name: "GIF animation", kind: render.GIF, hasSteps: true}
	exportFormats   = []exportFormat{
		stillFormat,
		{name: "SVG drawing", kind: render.SVG},
		{name: "PDF drawing", kind: render.PDF},
		{name: "PDF slides", kind: render.PDF, hasSteps: true},
		animationFormat,
	}
	paletteNames = map[*render.Palette]string{
		nil: "As on screen", render.Light: "Light", render.Dark: "Dark", render.Print: "Black and white",
	}
)

// side is which of two compared searches are drawn.
type side string

const (
	bothSides side = "Both"
	leftSide  side = "The left one"
	rightSide side = "The right one"
)

type exportChoices struct {
	format  exportFormat
	width   string
	palette *render.Palette // nil for the window's
	side    side

	stopsHere                  bool // steps end at the one on show
	hasCode, hasStore, hasPath bool
	hasLegend, hasCaption      bool
}

func newExporting(s *Services) *Exporting {
	first := exportChoices{format: stillFormat, side: bothSides, hasLegend: true, hasCaption: true}
	return &Exporting{Services: s, choices: first}
}

// ShowAnimation is Show, with a GIF chosen.
func (e *Exporting) ShowAnimation(scenes []render.Scene) {
	e.choices.format = animationFormat
	e.Show(scenes)
}

// Show opens the form. There is a scene for each lane.
func (e *Exporting) Show(scenes []render.Scene) {
	if !e.isMazeReady() {
		return
	}
	ws := e.Workspace
	ws.Player.Pause()
	maze := ws.Snapshot()
	course := ws.Mode().Course()
	shown := render.Figure{Scenes: scenes}
	shown.Reword = func(text string) string { return check.InCourseTerms(text, maze, course) }
	for i := range scenes {
		scenes[i].Maze = maze
	}
	if scenes[0].Moment.Run != nil {
		e.showForm(shown)
		return
	}
	searches := ws.Searches().Options
	work := func(ctx context.Context, progress func(float64)) (render.Figure, error) {
		return shown, searchFor(ctx, scenes, searches[:], progress)
	}
	tasks.Try(ws.Tasks, "Searching", work, e.showForm)
}

// searchFor gives scenes their runs, as a big maze is not searched until it must be.
func searchFor(ctx context.Context, scenes []render.Scene, searches []algo.Options, progress func(float64)) error {
	for lane := range scenes {
		run, err := replay.Record(ctx, scenes[lane].Maze, searches[lane], progress)
		if err != nil {
			return err
		}
		scenes[lane].Moment = run.At(0)
	}
	return nil
}

func (e *Exporting) showForm(shown render.Figure) {
	preview := newPicturePreview(e.Services)
	var form *dialogs.OpenForm
	changed := func() {
		form.ShowFields()
		e.updatePreview(preview, shown)
	}
	var figure render.Figure
	form = e.Dialogs.ShowForm(dialogs.Form{
		Title:   "Export",
		Fields:  e.fields(len(shown.Scenes) > 1, changed),
		Aside:   preview.panel.Object(),
		Confirm: "Export…",
		Read: func() (err error) {
			figure, err = e.choices.figureOf(shown)
			return err
		},
		Run:     func() { e.save(figure) },
		OnClose: preview.stop,
	})
	changed()
}

func (e *Exporting) fields(isComparing bool, changed func()) []dialogs.Field {
	kit := e.Dialogs.Kit
	c := &e.choices
	formatName := func(format exportFormat) string { return format.name }
	paletteName := func(palette *render.Palette) string { return paletteNames[palette] }
	palettes := []*render.Palette{nil, render.Light, render.Dark, render.Print}
	sideName := func(chosen side) string { return string(chosen) }
	width := newLiveEntry(kit, &c.width, changed)
	width.SetPlaceHolder("to suit the maze")
	return []dialogs.Field{
		{
			Label:   "As",
			Control: widgets.NewChooser(kit, &c.format, exportFormats, formatName, changed),
			Hint:    "A drawing stays sharp at any size. Slides have a page for each step.",
		},
		{
			Control: newSwitch(kit, "Stop at this step", &c.stopsHere, changed),
			IsShown: func() bool { return c.format.hasSteps },
		},
		{
			Label:   "Searches",
			Control: widgets.NewChooser(kit, &c.side, []side{bothSides, leftSide, rightSide}, sideName, changed),
			IsShown: func() bool { return isComparing },
		},
		{Label: "Width", Control: width, Hint: "In pixels, or for a PDF in points, of which an inch has 72."},
		{
			Label:   "Colours",
			Control: widgets.NewChooser(kit, &c.palette, palettes, paletteName, changed),
			Hint:    "Black and white is for a printer: each state has a symbol of its own.",
		},
		{Label: "Beside it", Control: newSwitch(kit, "Pseudocode", &c.hasCode, changed)},
		{Control: newSwitch(kit, "Stack or queue", &c.hasStore, changed)},
		{Control: newSwitch(kit, "Path", &c.hasPath, changed)},
		{Label: "Below it", Control: newSwitch(kit, "Legend", &c.hasLegend, changed)},
		{Control: newSwitch(kit, "Caption", &c.hasCaption, changed)},
	}
}

// figureOf applies the choices to what is on show.
func (c exportChoices) figureOf(shown render.Figure) (render.Figure, error) {
	figure := shown
	figure.Scenes = c.scenesOf(shown.Scenes)
	figure.HideLegend = !c.hasLegend
	figure.HideCaption = !c.hasCaption
	figure.EveryStep = c.format.hasSteps && c.format.kind == render.PDF
	if c.hasCode {
		figure.Panels = append(figure.Panels, render.CodePanel)
	}
	if c.hasStore {
		figure.Panels = append(figure.Panels, render.StorePanel)
	}
	if c.hasPath {
		figure.Panels = append(figure.Panels, render.PathPanel)
	}
	var err error
	figure.Width, err = typed.Whole(c.width, "the width")
	if err != nil {
		return figure, err
	}
	return figure, figure.Check(c.format.kind)
}

func (c exportChoices) scenesOf(shown []render.Scene) []render.Scene {
	scenes := slices.Clone(shown)
	switch c.side {
	case leftSide:
		scenes = scenes[:1]
	case rightSide:
		scenes = scenes[len(scenes)-1:]
	}
	for i, scene := range scenes {
		run := scene.Moment.Run
		if c.format.hasSteps && !c.stopsHere && scene.Moment.Step < run.Len() {
			scenes[i] = scene.Unremarked(run.At(run.Len()))
		}
		if c.palette != nil {
			scenes[i].Palette = c.palette
		}
	}
	return scenes
}

func (e *Exporting) updatePreview(preview *picturePreview, shown render.Figure) {
	format := e.choices.format
	figure, err := e.choices.figureOf(shown)
	if err != nil {
		preview.refuse(err)
		return
	}
	preview.show(func(context.Context) (previewed, error) {
		picture, size := figure.Preview(format.kind)
		unit := "pixels"
		if format.kind == render.PDF {
			unit = "points"
		}
		note := fmt.Sprintf("%s × %s %s.", phrase.Number(size.X), phrase.Number(size.Y), unit)
		if figure.EveryStep {
			note += " This is the last of " + phrase.Count(figure.LastStep()+1, "page") + "."
		} else if format.hasSteps {
			note += " This is the last frame."
		}
		return previewed{picture: picture, note: note}, nil
	})
}

// save goes by the extension that the file is given, if that is another kind's.
func (e *Exporting) save(figure render.Figure) {
	ws := e.Workspace
	name := "figure"
	if ws.ShowsDocument() {
		name = ws.Document.Stem()
	}
	for _, scene := range figure.Scenes {
		name += "-" + string(scene.Moment.Run.Options.Algorithm)
	}
	e.pickNewFile("Export", name+string(e.choices.format.kind), func(path string) {
		kind, err := render.KindOf(path)
		if safefile.IsSame(path, ws.Document.Origin().Path) {
			err = errors.New("that is the maze's own file, which would be lost; choose another name")
		}
		write := func(ctx context.Context, out io.Writer, progress func(float64)) error {
			return figure.Export(ctx, out, kind, progress)
		}
		if !ws.Tasks.Failed("Exporting", err) {
			e.writeFile(path, write, nothing)
		}
	})
}
