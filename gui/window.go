package gui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"findapath/algo/generate"
	"findapath/internal/grading/marking"
	"findapath/internal/platform/appinfo"
	"findapath/internal/platform/prefs"
	"findapath/internal/render"
	"findapath/internal/workspace"
	"findapath/model"
	"findapath/samples"
)

// window holds the panels, and the state that is about looking rather than about the maze.
type window struct {
	app   fyne.App
	win   fyne.Window
	host  workspace.Host
	ws    *workspace.Workspace
	dir   string // for preferences; empty if nothing can be written
	prefs prefs.Prefs

	tool         workspace.Tool
	isPanning    bool // the Pan tool is chosen instead
	overlay      render.Overlay
	isPresenting bool
	camera       camera
	hovered      model.Cell
	cursor       model.Cell // the keyboard's cell; zero until an arrow key is pressed
	selected     model.Cell // lit from a list
	shownOrigin  *workspace.Origin
	generated    generate.Options // the last ones used
	class        *marking.Class   // the last one marked
	chosenMark   int

	toolbar   *toolbar
	notices   *notices
	lanes     [2]*lane
	code      *codePanel
	stores    *storePanel
	path      *pathPanel
	review    *reviewPanel
	practice  *practicePanel
	transport *transport
	status    *statusBar
	progress  *progressStrip

	content     *fyne.Container
	arrangement arrangement
	menuState   menuState
	modals      []*modal
	isShutDown  bool
	stepText    stepText
}

func newWindow(app fyne.App, host workspace.Host, dir string) *window {
	w := &window{app: app, host: host, dir: dir, prefs: prefs.Load(dir), tool: workspace.WallTool, overlay: render.NoOverlay}
	w.applyTheme()
	w.win = app.NewWindow(appinfo.Name)
	w.ws = workspace.New(host, dir)
	w.ws.SetSpeed(w.prefs.Speed)

	w.toolbar, w.notices, w.lanes = newToolbar(w), newNotices(w), [2]*lane{newLane(w, 0), newLane(w, 1)}
	w.code, w.stores, w.path = newCodePanel(w), newStorePanel(w), newPathPanel(w)
	w.review, w.practice = newReviewPanel(w), newPracticePanel(w)
	w.transport, w.status, w.progress = newTransport(w), newStatusBar(w), newProgressStrip(w)
	w.content = container.New(placer{w.place, minimumSize})

	w.ws.OnChange, w.ws.OnError = w.refresh, w.showError
	if first, err := workspace.SampleDocument(samples.Lessons()[0]); err == nil {
		w.ws.Open(first)
	}
	w.refresh()

	w.win.SetPadded(false)
	w.win.SetContent(w.content)
	w.win.Resize(fyne.NewSize(w.prefs.Width, w.prefs.Height))
	w.win.SetMaster()
	w.win.SetCloseIntercept(w.quit)
	w.win.SetOnDropped(func(_ fyne.Position, files []fyne.URI) { w.dropped(files) })
	w.listenForKeys()
	app.Settings().AddListener(func(fyne.Settings) { w.refresh() })
	return w
}

// begin runs once the window is up.
func (w *window) begin(path string) {
	w.offerRecovery(w.ws.Abandoned())
	if path != "" {
		w.openFile(path)
	}
}

// refresh brings every panel into line with the workspace. Each skips what has not changed.
func (w *window) refresh() {
	if w.isShutDown {
		return
	}
	origin, maze := w.ws.Origin(), w.ws.Maze()
	if origin != w.shownOrigin {
		w.shownOrigin, w.camera.isMoved, w.selected = origin, false, model.Cell{}
	}
	for _, cell := range []*model.Cell{&w.cursor, &w.hovered, &w.selected} {
		if !maze.Contains(*cell) {
			*cell = model.Cell{}
		}
	}
	if w.ws.Step() == 0 {
		w.selected = model.Cell{}
	}
	title := origin.Name + " - " + appinfo.Name
	if w.ws.IsDirty() {
		title = "*" + title
	}
	if title != w.win.Title() {
		w.win.SetTitle(title)
	}

	w.holdText()
	w.refreshMenu()
	for _, p := range w.arrange() {
		p.refresh()
	}
	w.placeIfStale()
}

func (w *window) quit() {
	if len(w.modals) > 0 && w.modals[len(w.modals)-1].isAboutUnsavedWork {
		return
	}
	w.confirmDiscard(func() {
		w.shutDown(true)
		w.win.Close()
	})
}

func (w *window) shutDown(discardUnsaved bool) {
	if !w.isShutDown {
		w.isShutDown = true
		w.ws.Close(discardUnsaved)
		w.savePrefs()
	}
}

func (w *window) savePrefs() {
	if size := w.win.Canvas().Size(); !w.isPresenting && size.Width > 0 {
		w.prefs.Width, w.prefs.Height = size.Width, size.Height
	}
	w.prefs.Speed = w.ws.Speed()
	_ = w.prefs.Save(w.dir) // not being remembered is no reason to interrupt anyone
}
