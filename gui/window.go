package gui

import (
	"fmt"
	"net/url"

	"fyne.io/fyne/v2"

	"findapath/gui/internal/actions"
	"findapath/gui/internal/dialogs"
	"findapath/gui/internal/flows"
	"findapath/gui/internal/look"
	"findapath/gui/internal/panels"
	"findapath/gui/internal/widgets"
	"findapath/internal/platform/appinfo"
	"findapath/internal/platform/prefs"
	"findapath/internal/workspace"
	"findapath/internal/workspace/tasks"
)

// window makes the parts, joins them, and sees to starting and quitting.
type window struct {
	app    fyne.App
	native fyne.Window
	dir    string // for preferences; empty if nothing can be written
	system string // a value of runtime.GOOS
	prefs  prefs.Prefs

	onShutDown func() // called once all work is safe

	ws      *workspace.Workspace
	dialogs *dialogs.Stack
	flows   flows.All
	viewer  *viewer
	table   actions.Table
	menus   *actions.MenuBar
	screen  *screen
	stage   *stage
}

func newWindow(app fyne.App, host tasks.Host, dir, system string) *window {
	w := &window{app: app, dir: dir, system: system, prefs: prefs.Load(dir), onShutDown: func() {}}
	w.ws = workspace.New(host, dir)
	app.Settings().SetTheme(look.NewTheme(w.prefs.Theme, 1))
	w.native = app.NewWindow(appinfo.Name)
	w.joinParts()

	w.recall()
	w.flows.Opening.OpenLastSample()
	w.refresh()

	w.native.SetPadded(false)
	w.native.SetContent(w.screen.Object())
	w.native.Resize(fyne.NewSize(w.prefs.Width, w.prefs.Height))
	w.native.SetMaster()
	w.native.SetCloseIntercept(w.quit)
	w.native.SetOnDropped(func(_ fyne.Position, files []fyne.URI) { w.dropped(files) })
	app.Settings().AddListener(func(fyne.Settings) { w.ws.Loop.Changed() })
	return w
}

func (w *window) joinParts() {
	canvas := w.native.Canvas()
	w.viewer = newViewer(w.ws, canvas.Unfocus)
	w.stage = &stage{window: w}
	w.dialogs = new(dialogs.Stack)
	hints := &hints{loop: w.ws.Loop, dialogs: w.dialogs, tooltip: panels.NewTooltip()}
	w.dialogs.OnShow = func() {
		w.ws.LiftTool()
		hints.hide()
	}
	keys := &keyboard{dialogs: w.dialogs, viewer: w.viewer, system: w.system}
	w.dialogs.Kit = widgets.Kit{Canvas: canvas, Keyboard: keys, Explain: hints.explain}
	w.flows = flows.New(&flows.Services{
		Workspace: w.ws,
		Dialogs:   w.dialogs,
		Clipboard: w.app.Clipboard(),
		Prefs:     &w.prefs,
		SavePrefs: w.savePrefs,
		Announce:  w.viewer.announce,
		OpenURL:   func(address *url.URL) error { return w.app.OpenURL(address) },
	})

	w.table = newTable(w)
	keys.listen(canvas, w.table)
	w.menus = actions.NewMenuBar(w.native, w.table, keys.useMenuItem)
	w.screen = newScreen(w, hints)
	keys.offerToPage = w.screen.offerKey

	w.ws.User = w.flows.Saving
	w.ws.Loop.OnChange = w.refresh
	w.ws.Tasks.OnError = w.dialogs.ShowError
}

// begin runs once the window is up.
func (w *window) begin(path string) {
	w.stage.fitScreen()
	w.flows.Lessons.OfferRecovery()
	w.flows.Opening.OfferRecovery()
	if path != "" {
		w.flows.Opening.Drop([]string{path})
	} else {
		w.flows.Opening.OpenLastFile()
	}
}

func (w *window) dropped(files []fyne.URI) {
	var paths []string
	for _, file := range files {
		paths = append(paths, file.Path())
	}
	if len(paths) > 0 && w.dialogs.Top() == nil {
		w.flows.Opening.Drop(paths)
	}
}

// refresh brings everything into line with the workspace. Each part skips what has not changed.
func (w *window) refresh() {
	title := w.subject() + " - " + appinfo.Name
	if title != w.native.Title() {
		w.native.SetTitle(title)
	}
	w.viewer.followWorkspace()
	w.menus.Refresh(!w.viewer.isPresenting)
	w.screen.refresh()
}

// subject is what the window is about, with a star if that is not saved.
func (w *window) subject() string {
	name, isDirty := w.ws.Document.Origin().Name, w.ws.Document.IsDirty()
	switch {
	case w.flows.Programs.IsCurrent() && !w.ws.ShowsDocument():
		return w.flows.Programs.Name()
	case w.flows.Classes.IsCurrent():
		return w.ws.Class.Title()
	case w.flows.Lessons.IsCurrent():
		name, isDirty = w.ws.Lesson.Binder.Name(), w.ws.Lesson.Binder.IsDirty()
	}
	if isDirty {
		return "*" + name
	}
	return name
}

func (w *window) setTheme(choice string) {
	w.prefs.Theme = choice
	w.stage.applyTheme()
	w.savePrefs()
}

// escape backs out of one thing at a time.
func (w *window) escape() {
	switch {
	case w.ws.Tasks.Slow() != nil:
		w.ws.Tasks.CancelSlow()
	case w.viewer.isPresenting:
		w.stage.togglePresenting()
	default:
		w.viewer.hideCursor()
	}
}

func (w *window) isMac() bool { return w.system == "darwin" }

func (w *window) showAbout() {
	kept := "Nothing can be written on this computer, so preferences and unsaved work are not kept."
	if w.dir != "" {
		kept = "Preferences, unsaved work and crash logs are kept in " + w.dir
	}
	const about = "%s %s (%s)\nWatch depth-first and breadth-first search solve a maze.\n\n" +
		"%s\nThe app makes no network connection."
	w.dialogs.Tell("About "+appinfo.Name, fmt.Sprintf(about, appinfo.Name, appinfo.Version, appinfo.ID, kept))
}

func (w *window) quit() {
	if top := w.dialogs.Top(); top != nil && top.IsAboutLostWork {
		return // the question is on show already
	}
	w.flows.Lessons.AskToSave(func() {
		w.ws.Leave(func() {
			w.shutDown(true)
			w.native.Close()
		})
	})
}

func (w *window) shutDown(discardUnsaved bool) {
	if !w.ws.Loop.IsClosed() {
		w.ws.Close(discardUnsaved)
		w.savePrefs()
		w.onShutDown()
	}
}
