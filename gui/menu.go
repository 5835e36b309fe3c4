package gui

import (
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"findapath/algo"
	"findapath/internal/render"
	"findapath/internal/workspace"
	"findapath/samples"
)

// command is a menu item. The zero command is a separator.
type command struct {
	label      string
	shortcut   fyne.Shortcut
	hint       fyne.KeyName // a plain key that does the same; keys.go handles it
	run        func()
	isChecked  bool
	isDisabled bool
	children   []command
}

func (c command) call() { c.run() }

func control(key fyne.KeyName) fyne.Shortcut {
	return &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault}
}

func controlShift(key fyne.KeyName) fyne.Shortcut {
	return &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault | fyne.KeyModifierShift}
}

func menuItems(commands []command, call func(command)) (items []*fyne.MenuItem) {
	for _, c := range commands {
		item := &fyne.MenuItem{Label: c.label, Shortcut: c.shortcut, Checked: c.isChecked, Disabled: c.isDisabled, IsSeparator: c.label == "", IsQuit: c.label == "Quit"}
		if c.hint != "" && runtime.GOOS != "darwin" { // a Mac's menu would take the key even from a text field
			item.Shortcut = &desktop.CustomShortcut{KeyName: c.hint}
		}
		if c.children != nil {
			item.ChildMenu = fyne.NewMenu("", menuItems(c.children, call)...)
		}
		if c.run != nil {
			item.Action = func() { call(c) }
		}
		items = append(items, item)
	}
	return items
}

// menuState is all that the menus show. They are rebuilt only when it changes.
type menuState struct {
	options                             [2]algo.Options
	lanes                               int
	tool                                workspace.Tool
	overlay                             render.Overlay
	theme, recent                       string
	hasMore, byLine, isPresenting       bool
	isReview, isPractice, hasClass      bool
	canUndo, canRedo, hasWarnings, isUp bool
}

func (w *window) refreshMenu() {
	ws := w.ws
	state := menuState{
		[2]algo.Options{ws.Options(0), ws.Options(1)}, ws.Lanes(), w.tool, w.overlay, w.prefs.Theme, strings.Join(w.prefs.Recent, "\n"),
		w.prefs.MoreSearches, ws.ByLine(), w.isPresenting, ws.Review() != nil, ws.Practice() != nil, w.class != nil,
		ws.CanUndo(), ws.CanRedo(), len(ws.Origin().Warnings) > 0, true,
	}
	if state == w.menuState {
		return
	}
	if w.menuState = state; w.isPresenting {
		w.win.SetMainMenu(nil)
		return
	}
	bar := fyne.NewMainMenu()
	for _, menu := range w.menus() {
		bar.Items = append(bar.Items, fyne.NewMenu(menu.label, menuItems(menu.children, w.call)...))
	}
	w.win.SetMainMenu(bar)
}

// call runs a menu's command. Fyne fires shortcuts even under a dialog, where they belong to its text field.
func (w *window) call(c command) {
	if len(w.modals) == 0 {
		c.run()
		return
	}
	_, isPaste := c.shortcut.(*fyne.ShortcutPaste)
	if top := w.modals[len(w.modals)-1]; isPaste && top.onPaste != nil {
		top.onPaste()
	} else if field, isEntry := w.win.Canvas().Focused().(*entry); isEntry && c.shortcut != nil {
		field.TypedShortcut(c.shortcut)
	}
}

func (w *window) menus() []command {
	return []command{
		{label: "File", children: w.fileCommands()},
		{label: "Edit", children: w.editCommands()},
		{label: "Samples", children: w.sampleCommands()},
		{label: "Search", children: w.searchCommands()},
		{label: "Lab", children: w.labCommands()},
		{label: "View", children: w.viewCommands()},
		{label: "Help", children: []command{{label: "Keys", hint: fyne.KeyF1, run: w.showKeys}, {label: "About", run: w.showAbout}}},
	}
}

func (w *window) fileCommands() []command {
	recent := command{label: "Open recent", isDisabled: len(w.prefs.Recent) == 0}
	for _, path := range w.prefs.Recent {
		recent.children = append(recent.children, command{label: filepath.Base(path) + "  in  " + filepath.Base(filepath.Dir(path)), run: func() { w.openFile(path) }})
	}
	return []command{
		{label: "New…", shortcut: control(fyne.KeyN), run: w.showNew},
		{label: "Generate…", shortcut: control(fyne.KeyG), run: w.outsidePractice(w.showGenerate)},
		{label: "Open…", shortcut: control(fyne.KeyO), run: w.chooseFile},
		recent,
		{label: "Notes on this file…", isDisabled: len(w.ws.Origin().Warnings) == 0, run: w.showWarnings},
		{},
		{label: "Save", shortcut: control(fyne.KeyS), run: func() { w.save(nil) }},
		{label: "Save as…", shortcut: controlShift(fyne.KeyS), run: func() { w.saveAs(nil) }},
		{label: "Save the path as text…", run: w.savePath},
		{},
		{label: "Export this moment as PNG…", shortcut: control(fyne.KeyE), run: func() { w.export(render.PNG) }},
		{label: "Export this moment as SVG…", run: func() { w.export(render.SVG) }},
		{label: "Export the run as GIF…", shortcut: controlShift(fyne.KeyE), run: func() { w.export(render.GIF) }},
		{},
		{label: "Quit", shortcut: control(fyne.KeyQ), run: w.quit},
	}
}

func (w *window) editCommands() []command {
	tool := func(label string, t workspace.Tool) command {
		return command{label: label, isChecked: w.tool == t, run: func() { w.chooseTool(t) }}
	}
	tools := []command{
		tool("Wall", workspace.WallTool), tool("Erase", workspace.EraseTool), tool("Start", workspace.StartTool),
		tool("End", workspace.EndTool), tool("Coin", workspace.CoinTool),
	}
	if w.prefs.MoreSearches {
		tools = append(tools, w.costCommands()[1:]...)
	}
	return []command{
		{label: "Undo", shortcut: &fyne.ShortcutUndo{}, isDisabled: !w.ws.CanUndo(), run: w.outsidePractice(w.ws.Undo)},
		{label: "Redo", shortcut: &fyne.ShortcutRedo{}, isDisabled: !w.ws.CanRedo(), run: w.outsidePractice(w.ws.Redo)},
		{},
		{label: "Copy the maze as text", shortcut: &fyne.ShortcutCopy{Clipboard: w.app.Clipboard()}, run: w.copyMaze},
		{label: "Paste a maze", shortcut: &fyne.ShortcutPaste{Clipboard: w.app.Clipboard()}, run: w.outsidePractice(w.pasteMaze)},
		{label: "Copy the path", shortcut: controlShift(fyne.KeyC), run: w.copyPath},
		{label: "Copy this step's sentence", shortcut: control(fyne.KeyD), run: w.copyStep},
		{},
		{label: "Tool", children: tools},
		{label: "Resize…", shortcut: control(fyne.KeyR), run: w.outsidePractice(w.showResize)},
		{label: "Clear the maze", run: w.outsidePractice(w.ws.Clear)},
	}
}

func (w *window) sampleCommands() (items []command) {
	for _, s := range samples.Lessons() {
		if !s.Advanced || w.prefs.MoreSearches {
			items = append(items, command{label: s.Title, run: func() { w.openSample(s) }})
		}
	}
	return items
}

func (w *window) viewCommands() []command {
	items := []command{
		{label: "Zoom in", shortcut: control(fyne.KeyEqual), run: func() { w.zoom(1.5) }},
		{label: "Zoom out", shortcut: control(fyne.KeyMinus), run: func() { w.zoom(1 / 1.5) }},
		{label: "Fit the maze", shortcut: control(fyne.Key0), run: w.fit},
		{},
	}
	for _, o := range render.Overlays() {
		items = append(items, command{label: overlayNames[o], isChecked: w.overlay == o, run: func() { w.setOverlay(o) }})
	}
	themed := func(label, choice string) command {
		return command{label: label, isChecked: w.prefs.Theme == choice, run: func() {
			w.prefs.Theme = choice
			w.applyTheme()
			w.savePrefs()
			w.refresh()
		}}
	}
	return append(items, command{}, themed("Light theme", lightTheme), themed("Dark theme", darkTheme), themed("The system's theme", ""),
		command{}, command{label: "Presentation", hint: fyne.KeyF5, run: w.togglePresenting})
}

var overlayNames = map[render.Overlay]string{
	render.NoOverlay: "No overlay", render.Arrows: "First-accessed arrows", render.Numbers: "Order of visit",
	render.Distances: "Distance from the start", render.Letters: "The lectures' characters",
}

func (w *window) setOverlay(o render.Overlay) {
	w.overlay = o
	w.refresh()
	w.status.announce(overlayNames[o])
}

func (w *window) togglePresenting() {
	w.savePrefs() // while the window still has its own size
	w.isPresenting = !w.isPresenting
	w.win.SetFullScreen(w.isPresenting)
	if size := fyne.NewSize(w.prefs.Width, w.prefs.Height); !w.isPresenting {
		w.host.After(300*time.Millisecond, func() { // Fyne keeps the screen's size, and leaves full screen in its own time
			if !w.isPresenting && !w.isShutDown {
				w.win.Resize(size)
			}
		})
	}
	w.applyTheme()
	w.refresh()
}
