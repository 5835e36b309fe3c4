package gui

import (
	"cmp"
	"image"
	"slices"
	"unicode"

	"fyne.io/fyne/v2"

	"findapath/internal/lesson"
	"findapath/internal/render"
	"findapath/internal/search/metric"
	"findapath/internal/workspace"
	"findapath/model"
)

// binding is some keys that need no modifier but Shift. Help lists them from the same table.
type binding struct {
	keys, meaning string
	named         map[fyne.KeyName]func()
	typed         map[rune]func()
}

type keyGroup struct {
	title    string
	bindings []binding
}

type (
	named = map[fyne.KeyName]func()
	typed = map[rune]func()
)

func (w *window) keyGroups() []keyGroup {
	ws := w.ws
	move := func(m metric.Move) func() { return func() { w.moveCursor(m) } }
	use := func(tool workspace.Tool) func() { return func() { w.editAtCursor(tool) } }
	practise := func(move func(*lesson.Practice)) func() { return func() { ws.Practise(move) } }
	costs := typed{}
	for cost := 1; cost <= model.MaxCost; cost++ {
		if w.prefs.MoreSearches {
			costs['0'+rune(cost)] = use(workspace.Tool{Tile: model.Ground(cost)})
		}
	}
	return []keyGroup{
		{"The search", []binding{
			{"Space", "run or pause", named{fyne.KeySpace: w.togglePlaying}, nil},
			{"N, Page Down", "next step", named{fyne.KeyPageDown: ws.StepForward}, typed{'n': ws.StepForward, '.': ws.StepForward}},
			{"B, Page Up", "back a step", named{fyne.KeyPageUp: ws.StepBack}, typed{'b': ws.StepBack, ',': ws.StepBack}},
			{"Home, End", "reset, finish", named{fyne.KeyHome: ws.Reset, fyne.KeyEnd: ws.Finish}, nil},
			{"G", "go to a step", nil, typed{'g': w.showGoToStep}},
			{"[  ]", "slower, faster", nil, typed{'[': func() { w.changeSpeed(-1) }, ']': func() { w.changeSpeed(1) }}},
			{"L", "step by line or by operation", nil, typed{'l': func() { ws.SetByLine(!ws.ByLine()) }}},
			{"A, Shift+A", "next algorithm: first, second search", nil, typed{'a': func() { w.nextAlgorithm(0) }, 'A': func() { w.nextAlgorithm(ws.Lanes() - 1) }}},
			{"C", "compare two searches", nil, typed{'c': w.toggleComparing}},
			{"P, Shift+P", "go down, up the path", nil, typed{'p': func() { w.path.chooseNext(1) }, 'P': func() { w.path.chooseNext(-1) }}},
			{"Q, Shift+Q", "go down, up the stack or queue", nil, typed{'q': func() { w.stores.chooseNext(1) }, 'Q': func() { w.stores.chooseNext(-1) }}},
		}},
		{"The view", []binding{
			{"+  -  F", "zoom in, zoom out, fit", nil, typed{'+': func() { w.zoom(1.5) }, '=': func() { w.zoom(1.5) }, '-': func() { w.zoom(1 / 1.5) }, 'f': w.fit}},
			{"Ctrl+arrows", "pan; or drag with Shift", nil, nil},
			{"O", "next overlay", nil, typed{'o': func() { w.setOverlay(following(render.Overlays(), w.overlay)) }}},
			{"F5", "presentation", named{fyne.KeyF5: w.togglePresenting, fyne.KeyF11: w.togglePresenting}, nil},
		}},
		{"The cell cursor", []binding{
			{"Arrows", "show and move the cursor", named{
				fyne.KeyDown: move(metric.Down), fyne.KeyRight: move(metric.Right), fyne.KeyUp: move(metric.Up), fyne.KeyLeft: move(metric.Left),
			}, nil},
			{"Enter", "use the chosen tool", named{fyne.KeyReturn: w.enterAtCursor, fyne.KeyEnter: w.enterAtCursor}, nil},
			{"W, Delete", "wall on or off, erase", named{fyne.KeyDelete: use(workspace.EraseTool)}, typed{'w': use(workspace.WallTool)}},
			{"S, E", "put the start, the end here", nil, typed{'s': use(workspace.StartTool), 'e': use(workspace.EndTool)}},
			{"K", "coin on or off", nil, typed{'k': use(workspace.CoinTool)}},
			{"1 to 9", "set the cost (more searches)", nil, costs},
			{"J", "jump to when it was visited", nil, typed{'j': func() { w.atCursor(func() { w.jumpToVisit(0, w.cursor) }) }}},
		}},
		{"Practice", []binding{
			{"Enter", "push or add the cursor's cell", nil, nil},
			{"Backspace", "pop or remove", named{fyne.KeyBackspace: practise((*lesson.Practice).Remove)}, nil},
			{"H", "hint", nil, typed{'h': practise((*lesson.Practice).Hint)}},
		}},
		{"Everything else", []binding{
			{"Alt", "the menus, which list their shortcuts", nil, nil},
			{"Tab, Enter", "go to a button, press it", nil, nil},
			{"Esc", "cancel, leave, or hide the cursor", named{fyne.KeyEscape: w.escape}, nil},
			{"F1", "this list", named{fyne.KeyF1: w.showKeys}, typed{'?': w.showKeys}},
		}},
	}
}

func (w *window) listenForKeys() {
	c := w.win.Canvas()
	c.SetOnTypedKey(w.typedKey)
	c.SetOnTypedRune(w.typedRune)

	commands := []command{{shortcut: controlShift(fyne.KeyZ), run: w.outsidePractice(w.ws.Redo)}}
	for key, by := range map[fyne.KeyName]image.Point{fyne.KeyDown: {0, -1}, fyne.KeyRight: {-1, 0}, fyne.KeyUp: {0, 1}, fyne.KeyLeft: {1, 0}} {
		commands = append(commands, command{shortcut: control(key), run: func() { w.pan(by.Mul(w.camera.view.Size.Y / 5)) }})
	}
	// The menus' shortcuts are repeated here for a presentation, which has no menus.
	for _, menu := range w.menus() {
		commands = append(commands, menu.children...)
	}
	for _, cmd := range commands {
		if cmd.shortcut != nil {
			c.AddShortcut(cmd.shortcut, func(fyne.Shortcut) { w.call(cmd) })
		}
	}
}

func (w *window) findBinding(action func(binding) func()) func() {
	for _, group := range w.keyGroups() {
		if i := slices.IndexFunc(group.bindings, func(b binding) bool { return action(b) != nil }); i >= 0 {
			return action(group.bindings[i])
		}
	}
	return nil
}

func (w *window) typedKey(e *fyne.KeyEvent) {
	if len(w.modals) > 0 {
		w.modals[len(w.modals)-1].typedKey(e.Name)
	} else if run := w.findBinding(func(b binding) func() { return b.named[e.Name] }); run != nil {
		run()
	}
}

func (w *window) typedRune(r rune) {
	for _, r := range []rune{r, unicode.ToLower(r)} { // Caps Lock may be on
		if run := w.findBinding(func(b binding) func() { return b.typed[r] }); run != nil && len(w.modals) == 0 {
			run()
			return
		}
	}
}

func (w *window) escape() {
	switch {
	case w.ws.SlowTask() != nil:
		w.cancelTask()
	case w.isPresenting:
		w.togglePresenting()
	default:
		w.cursor, w.selected = model.Cell{}, model.Cell{}
		w.win.Canvas().Unfocus()
		w.refresh()
	}
}

// atCursor acts if the cursor is showing. Otherwise it only shows it, so that a stray key changes nothing.
func (w *window) atCursor(act func()) {
	if w.cursor.Row == 0 {
		w.cursor = cmp.Or(w.selected, w.ws.Maze().Start())
	} else {
		act()
	}
	w.hovered, w.selected = model.Cell{}, model.Cell{}
	w.win.Canvas().Unfocus()
	w.reveal(w.cursor)
	w.refresh()
}

func (w *window) moveCursor(move metric.Move) {
	w.atCursor(func() {
		if to := move.From(w.cursor); w.ws.Maze().Contains(to) {
			w.cursor = to
		}
	})
}

func (w *window) enterAtCursor() {
	if w.ws.Practice() != nil {
		w.atCursor(func() { w.ws.Practise(func(p *lesson.Practice) { p.Choose(w.cursor) }) })
	} else {
		w.editAtCursor(w.tool)
	}
}

func (w *window) editAtCursor(tool workspace.Tool) {
	if w.ws.Practice() != nil || w.ws.Review() != nil {
		return
	}
	w.atCursor(func() {
		if meant := w.ws.ToolAt(w.cursor, tool); meant.Mark == workspace.NoMark || w.ws.IsPlacing() && tool.Mark == workspace.NoMark {
			tool = meant
		}
		w.ws.Apply(w.cursor, tool)
	})
}
