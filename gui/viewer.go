package gui

import (
	"cmp"
	"image"
	"time"

	"findapath/gui/internal/look"
	"findapath/gui/internal/panels"
	"findapath/internal/lesson/lessonfile"
	"findapath/internal/render"
	"findapath/internal/search/metric"
	"findapath/internal/search/replay"
	"findapath/internal/workspace"
	"findapath/internal/workspace/document"
	"findapath/internal/workspace/modes"
	"findapath/model"
)

// viewer is the state that is about looking at the maze and pointing at it, rather than about the maze.
type viewer struct {
	ws      *workspace.Workspace
	unfocus func()
	camera  *panels.Camera

	tool         document.Tool
	isPanning    bool // the Pan tool is chosen instead
	overlay      render.Overlay
	isPresenting bool

	hovered     model.Cell
	hoveredLane int
	cursor      model.Cell // the keyboard's cell; zero until an arrow key is pressed
	selected    model.Cell // lit from a list
	news        news

	shownOrigin *document.Origin
	shownOther  *model.Maze
	shownMode   modes.Mode
	shownStep   int
}

// news is shown for a moment.
type news struct {
	text      string
	isRefusal bool
	turn      int // so that an earlier one's timer leaves it alone
}

func newViewer(ws *workspace.Workspace, unfocus func()) *viewer {
	return &viewer{
		ws:      ws,
		unfocus: unfocus,
		camera:  panels.NewCamera(ws.Maze),
		tool:    document.WallTool,
		overlay: render.NoOverlay,
	}
}

// followWorkspace drops whatever no longer fits the maze or the step.
func (v *viewer) followWorkspace() {
	doc := v.ws.Document
	otherMaze := v.ws.Mode().OtherMaze()
	if doc.Origin() != v.shownOrigin || otherMaze != v.shownOther {
		v.shownOrigin = doc.Origin()
		v.shownOther = otherMaze
		v.camera.Fit()
		v.selected = model.Cell{}
	}
	if v.ws.Mode() != v.shownMode {
		v.shownMode = v.ws.Mode()
		v.cursor = model.Cell{}
		v.selected = model.Cell{}
	}
	for _, cell := range []*model.Cell{&v.cursor, &v.hovered, &v.selected} {
		if !v.ws.Maze().Contains(*cell) {
			*cell = model.Cell{}
		}
	}
	step := v.ws.Player.Step()
	if step == 0 && v.shownStep > 0 {
		v.selected = model.Cell{}
	}
	v.shownStep = step
}

// scene is a lane's picture as it would be exported.
func (v *viewer) scene(lane int) render.Scene {
	scene := v.ws.Scene(lane)
	scene.Palette = look.Palette()
	scene.Overlay = cmp.Or(scene.Overlay, v.overlay)
	return scene
}

// sceneOnScreen adds the cursor and the lit cell.
func (v *viewer) sceneOnScreen(lane int) render.Scene {
	scene := v.scene(lane)
	scene.Selected = v.selected
	scene.Cursor = v.cursor
	return scene
}

func (v *viewer) announce(text string) { v.tell(news{text: text}) }

func (v *viewer) tell(latest news) {
	const timeToRead = 3 * time.Second
	latest.turn = v.news.turn + 1
	v.news = latest
	v.ws.Loop.Changed()
	v.ws.Loop.After(timeToRead, func() {
		if v.news == latest {
			v.news.text = ""
			v.ws.Loop.Changed()
		}
	})
}

// explainIfRefused says why a tool will do nothing on a cell.
func (v *viewer) explainIfRefused(cell model.Cell, chosen document.Tool) {
	doc := v.ws.Document
	isWall := doc.Maze().Contains(cell) && doc.Maze().At(cell) == model.Wall
	if v.ws.Mode().CanEdit() && isWall && !doc.ToolAt(cell, chosen).Paints() {
		const why = " is a wall, and the start and the end must be on open cells. Erase it first, or choose another."
		v.tell(news{text: cell.String() + why, isRefusal: true})
	}
}

var overlayNames = map[render.Overlay]string{
	render.NoOverlay: "none",
	render.Arrows:    "arrows back",
	render.Numbers:   "order of visit",
	render.Distances: "distance",
	render.Letters:   "letters",
}

func (v *viewer) setOverlay(overlay render.Overlay) {
	v.overlay = overlay
	v.ws.Loop.Changed()
}

// chooseTool goes back to exploring, unless tools work where the user is.
func (v *viewer) chooseTool(tool document.Tool) {
	v.ws.Edit(func(*document.Editor) {
		v.tool = tool
		v.isPanning = false
	})
}

// isUsing reports whether a click would use a tool.
func (v *viewer) isUsing(tool document.Tool) bool {
	return tool == v.tool && !v.isPanning && v.ws.Mode().CanEdit()
}

func (v *viewer) togglePanning() {
	v.isPanning = !v.isPanning
	v.ws.Loop.Changed()
}

// zoom keeps the cursor in place, or else the middle.
func (v *viewer) zoom(factor float64) {
	view := v.camera.View()
	fixed := view.Size.Div(2)
	if v.hasCursor() {
		fixed = view.Box(v.cursor).Min
	}
	v.camera.ZoomAt(fixed, factor)
}

// look moves the view a fifth of its height in a direction.
func (v *viewer) look(towards metric.Move) {
	rows, cols := towards.Offset()
	distance := v.camera.View().Size.Y / 5
	v.camera.Pan(image.Pt(cols, rows).Mul(-distance))
}

func (v *viewer) click(cell model.Cell, isInMargin bool) modes.Drag {
	stage := v.ws.Lesson.Stage()
	asksNothing := v.ws.Mode() == v.ws.Lesson && stage != nil && stage.Ask == lessonfile.Nothing
	if asksNothing || v.isPresenting && v.ws.Mode().CanEdit() && !v.ws.Document.IsPlacing() {
		v.pointAt(cell, isInMargin)
		return modes.DragsTheView
	}
	v.explainIfRefused(cell, v.tool)
	drag := v.ws.Mode().Click(modes.Click{Cell: cell, IsInMargin: isInMargin, Tool: v.tool})
	if drag == modes.DragsTheTool && !isInMargin {
		v.cursor = model.Cell{} // the mouse has taken over
	}
	return drag
}

// pointAt lights a cell for an audience, or puts the light out.
func (v *viewer) pointAt(cell model.Cell, isInMargin bool) {
	if isInMargin || cell == v.selected {
		v.hideCursor()
	} else {
		v.light(cell)
	}
}

// light shows a cell that was chosen in a list.
func (v *viewer) light(cell model.Cell) {
	v.selected = cell
	v.cursor = model.Cell{}
	v.camera.Reveal(cell)
	v.ws.Loop.Changed()
}

func (v *viewer) hasCursor() bool { return v.cursor != model.Cell{} }

func (v *viewer) hideCursor() {
	v.cursor = model.Cell{}
	v.selected = model.Cell{}
	v.unfocus()
	v.ws.Loop.Changed()
}

// atCursor acts if the cursor is showing. Otherwise it only shows it, so that a stray key changes nothing.
func (v *viewer) atCursor(act func()) {
	if v.hasCursor() {
		act()
	} else {
		v.cursor = cmp.Or(v.selected, v.ws.Maze().Start())
	}
	v.hovered = model.Cell{}
	v.selected = model.Cell{}
	v.unfocus()
	v.camera.Reveal(v.cursor)
	v.ws.Loop.Changed()
}

func (v *viewer) moveCursor(move metric.Move) {
	v.atCursor(func() {
		if to := move.From(v.cursor); v.ws.Maze().Contains(to) {
			v.cursor = to
		}
	})
}

func (v *viewer) chooseAtCursor(tool document.Tool) {
	v.atCursor(func() {
		v.explainIfRefused(v.cursor, tool)
		v.ws.Mode().Choose(v.cursor, tool)
	})
}

func (v *viewer) jumpToVisit(lane int, cell model.Cell) {
	v.ws.WithRun(lane, func(run *replay.Run) {
		step := 0
		if run.Maze.Contains(cell) {
			step = run.VisitedAt(run.Maze.Index(cell))
		}
		if step == 0 {
			v.announce("This search never visits " + cell.String())
			return
		}
		v.ws.Player.Seek(step)
	})
}
