package gui

import (
	"fmt"
	"time"

	"fyne.io/fyne/v2"

	"findapath/gui/internal/actions"
	"findapath/gui/internal/dialogs"
	"findapath/gui/internal/flows"
	"findapath/gui/internal/look"
	"findapath/gui/internal/widgets"
	"findapath/internal/platform/appinfo"
	"findapath/internal/platform/prefs"
	"findapath/internal/workspace"
	"findapath/internal/workspace/tasks"
	"findapath/samples"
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
}

func newWindow(app fyne.App, host tasks.Host, dir, system string) *window {
	w := &window{app: app, dir: dir, system: system, prefs: prefs.Load(dir), onShutDown: func() {}}
	w.ws = workspace.New(host, dir)
	app.Settings().SetTheme(look.NewTheme(w.prefs.Theme, false))
	w.native = app.NewWindow(appinfo.Name)
	w.joinParts()

	w.ws.Player.SetSpeed(w.prefs.Speed)
	w.flows.Opening.OpenSample(samples.Lessons()[0])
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
	w.dialogs = &dialogs.Stack{OnShow: w.ws.LiftTool}
	keys := &keyboard{dialogs: w.dialogs, viewer: w.viewer, system: w.system}
	w.dialogs.Kit = widgets.Kit{Canvas: canvas, Keyboard: keys}
	w.flows = flows.New(&flows.Services{
		Workspace: w.ws,
		Dialogs:   w.dialogs,
		Clipboard: w.app.Clipboard(),
		Prefs:     &w.prefs,
		SavePrefs: w.savePrefs,
		Announce:  w.viewer.announce,
	})

	w.table = newTable(w)
	keys.listen(canvas, w.table)
	w.menus = actions.NewMenuBar(w.native, w.table, keys.useMenuItem)
	w.screen = newScreen(w.dialogs.Kit, w.table, newViews(w.ws, w.viewer, &w.prefs), w.flows)

	w.ws.User = w.flows.Saving
	w.ws.Loop.OnChange = w.refresh
	w.ws.Tasks.OnError = w.dialogs.ShowError
}

// begin runs once the window is up.
func (w *window) begin(path string) {
	w.flows.Opening.OfferRecovery()
	if path != "" {
		w.flows.Opening.OpenFile(path)
	}
}

func (w *window) dropped(files []fyne.URI) {
	if len(files) > 0 && w.dialogs.Top() == nil {
		w.flows.Opening.OpenFile(files[0].Path())
	}
}

// refresh brings everything into line with the workspace. Each part skips what has not changed.
func (w *window) refresh() {
	title := w.ws.Document.Origin().Name + " - " + appinfo.Name
	if w.ws.Document.IsDirty() {
		title = "*" + title
	}
	if title != w.native.Title() {
		w.native.SetTitle(title)
	}
	w.viewer.followWorkspace()
	w.menus.Refresh(!w.viewer.isPresenting)
	w.screen.refresh()
}

func (w *window) setTheme(choice string) {
	w.prefs.Theme = choice
	w.applyTheme()
	w.savePrefs()
}

func (w *window) applyTheme() {
	w.app.Settings().SetTheme(look.NewTheme(w.prefs.Theme, w.viewer.isPresenting))
	w.ws.Loop.Changed()
}

// timeToLeaveFullScreen is a wait for Fyne, which leaves in its own time and then keeps the screen's size.
const timeToLeaveFullScreen = 300 * time.Millisecond

func (w *window) togglePresenting() {
	w.savePrefs() // while the window still has its own size
	w.viewer.isPresenting = !w.viewer.isPresenting
	w.native.SetFullScreen(w.viewer.isPresenting)
	w.applyTheme()
	w.refresh() // the menus must have gone before the window takes its new size, or they leave a gap

	size := fyne.NewSize(w.prefs.Width, w.prefs.Height)
	if !w.viewer.isPresenting {
		w.ws.Loop.After(timeToLeaveFullScreen, func() {
			if !w.viewer.isPresenting {
				w.native.Resize(size)
			}
		})
	}
}

// escape backs out of one thing at a time.
func (w *window) escape() {
	switch {
	case w.ws.Tasks.Slow() != nil:
		w.ws.Tasks.CancelSlow()
	case w.viewer.isPresenting:
		w.togglePresenting()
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
	w.ws.Leave(func() {
		w.shutDown(true)
		w.native.Close()
	})
}

func (w *window) shutDown(discardUnsaved bool) {
	if !w.ws.Loop.IsClosed() {
		w.ws.Close(discardUnsaved)
		w.savePrefs()
		w.onShutDown()
	}
}

func (w *window) savePrefs() {
	size := w.native.Canvas().Size()
	if size.Width > 0 && !w.viewer.isPresenting {
		w.prefs.Width = size.Width
		w.prefs.Height = size.Height
	}
	w.prefs.Speed = w.ws.Player.Speed()
	_ = w.prefs.Save(w.dir) // not being remembered is no reason to interrupt anyone
}
