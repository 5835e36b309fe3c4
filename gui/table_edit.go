package gui

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"findapath/gui/internal/actions"
	"findapath/gui/internal/look"
	"findapath/internal/search/metric"
	"findapath/internal/workspace/document"
	"findapath/model"
)

func editActions(w *window) []actions.Action {
	edit := func(change func(*document.Editor)) func() {
		return func() { w.ws.Edit(change) }
	}
	paste := func() {
		if w.flows.Checking.IsCurrent() {
			w.flows.Checking.PasteOutput()
		} else {
			w.flows.Opening.Paste()
		}
	}
	clearMaze := func(editor *document.Editor) {
		w.ws.Reset() // a path drawn at once on the empty maze would look left over
		editor.Clear()
	}
	inMenu := []actions.Action{
		{
			Label:     "Undo",
			Shortcuts: []fyne.Shortcut{&fyne.ShortcutUndo{}},
			IsEnabled: w.ws.Document.CanUndo,
			Run:       edit((*document.Editor).Undo),
		},
		{
			Label:     "Redo",
			Shortcuts: append([]fyne.Shortcut{&fyne.ShortcutRedo{}}, actions.ControlShift(fyne.KeyZ)...),
			IsEnabled: w.ws.Document.CanRedo,
			Run:       edit((*document.Editor).Redo),
		},
		actions.Separator,
		{
			Label:     "Copy the maze as text",
			Shortcuts: []fyne.Shortcut{&fyne.ShortcutCopy{Clipboard: w.app.Clipboard()}},
			Run:       w.flows.Sharing.CopyMaze,
		},
		{
			Label:     "Paste",
			Shortcuts: []fyne.Shortcut{&fyne.ShortcutPaste{Clipboard: w.app.Clipboard()}},
			Run:       paste,
		},
		{
			ID:        copyPathID,
			Label:     "Copy the path",
			Button:    actions.Labelled("Copy", nil),
			Hint:      "Copies the path, a cell a line.",
			Shortcuts: actions.ControlShift(fyne.KeyC),
			IsEnabled: w.flows.Sharing.HasPath,
			Run:       w.flows.Sharing.CopyPath,
		},
		{Label: "Copy this step's sentence", Shortcuts: actions.Control(fyne.KeyD), Run: w.flows.Sharing.CopyStep},
		actions.Separator,
		{Label: "Tool", Items: actions.List(toolActions(w)...)},
		{Label: "Resize…", Shortcuts: actions.Control(fyne.KeyR), Run: w.flows.Making.ShowResize},
		{Label: "Clear the maze", Run: edit(clearMaze)},
	}
	return slices.Concat(inMenu, cursorActions(w), editingKeys(w))
}

func toolActions(w *window) []actions.Action {
	choose := func(label string, tool document.Tool) actions.Action {
		isInUse := func() bool { return w.viewer.isUsing(tool) }
		return actions.Action{Label: label, IsOn: isInUse, Run: func() { w.viewer.chooseTool(tool) }}
	}
	withButton := func(action actions.Action, id actions.ID, icon fyne.Resource, hint string) actions.Action {
		action.ID = id
		action.Button = actions.Labelled(action.Label, icon)
		action.Hint = hint
		return action
	}
	var costs []actions.Action
	for cost := 1; cost <= model.MaxCost; cost++ {
		costs = append(costs, choose("Paint cost "+strconv.Itoa(cost), document.CostTool(cost)))
	}
	paintsACost := func() bool { return w.viewer.tool.Tile.Cost() > 1 }
	costFace := func() actions.Face {
		if paintsACost() {
			return actions.Face{Label: "Cost " + strconv.Itoa(w.viewer.tool.Tile.Cost()), Icon: look.CostIcon}
		}
		return actions.Face{Label: "Cost", Icon: look.CostIcon}
	}
	return []actions.Action{
		withButton(choose("Wall", document.WallTool), wallID, look.WallIcon,
			"Click or drag to draw walls. Begin on one to erase."),
		withButton(choose("Erase", document.EraseTool), eraseID, look.EraseIcon,
			"Click or drag to open cells."),
		withButton(choose("Start", document.StartTool), startID, look.StartIcon,
			"Click to put the start. You can also drag it."),
		withButton(choose("End", document.EndTool), endID, look.EndIcon,
			"Click to put the end. You can also drag it."),
		withButton(choose("Coin", document.CoinTool), coinID, look.CoinIcon,
			"Puts coins, which a path collects but never seeks."),
		{
			ID:      costID,
			Label:   "Cost",
			Button:  costFace,
			Hint:    "Paints ground that costs 1 to 9 to enter.",
			IsShown: func() bool { return w.prefs.MoreSearches },
			IsOn:    func() bool { return paintsACost() && w.viewer.isUsing(w.viewer.tool) },
			Items:   actions.List(costs...),
		},
	}
}

var arrowKeys = map[metric.Move]fyne.KeyName{
	metric.Down:  fyne.KeyDown,
	metric.Right: fyne.KeyRight,
	metric.Up:    fyne.KeyUp,
	metric.Left:  fyne.KeyLeft,
}

func cursorActions(w *window) []actions.Action {
	var list []actions.Action
	for move, key := range arrowKeys {
		list = append(list, actions.Action{
			Keys: actions.Named(key),
			Help: actions.Help{Topic: cursorTopic, Keys: "Arrows", Meaning: "show and move the cursor"},
			Run:  func() { w.viewer.moveCursor(move) },
		})
	}
	return append(list, actions.Action{
		Keys: actions.Named(fyne.KeyReturn, fyne.KeyEnter),
		Help: actions.Help{Topic: cursorTopic, Meaning: "use the chosen tool"},
		Run:  func() { w.viewer.chooseAtCursor(w.viewer.tool) },
	})
}

// editingKeys each use one tool at the cursor.
func editingKeys(w *window) []actions.Action {
	use := func(keys []actions.Key, tool document.Tool, meaning string) actions.Action {
		return actions.Action{
			Keys:      keys,
			Help:      actions.Help{Topic: cursorTopic, Meaning: meaning},
			IsEnabled: func() bool { return w.ws.Mode().CanEdit() },
			Run:       func() { w.viewer.chooseAtCursor(tool) },
		}
	}
	list := []actions.Action{
		use(actions.Typed("w"), document.WallTool, "wall on or off, erase"),
		use(actions.Named(fyne.KeyDelete), document.EraseTool, "wall on or off, erase"),
		use(actions.Typed("s"), document.StartTool, "put the start, the end here"),
		use(actions.Typed("e"), document.EndTool, "put the start, the end here"),
		use(actions.Typed("k"), document.CoinTool, "coin on or off"),
	}
	for cost := 1; cost <= model.MaxCost; cost++ {
		digit := use(actions.Typed(strconv.Itoa(cost)), document.CostTool(cost), "set the cost (more searches)")
		digit.Help.Keys = "1 to 9"
		digit.IsShown = func() bool { return w.prefs.MoreSearches }
		list = append(list, digit)
	}
	return list
}

// cellActions are the menu of a right click on a cell.
func cellActions(v *viewer, lane int, cell model.Cell) []actions.Action {
	// The menu stays up while a shortcut or a task changes what is under it, and then it must do nothing.
	doc := v.ws.Document
	revision, mode, maze := doc.Revision(), v.ws.Mode(), v.ws.Maze()
	isOpen := func() bool {
		isStale := doc.Revision() != revision || v.ws.Mode() != mode || lane >= mode.Lanes()
		return !isStale && maze == v.ws.Maze() && maze.At(cell) != model.Wall
	}
	mayBeVisited := func() bool {
		run := v.ws.Player.Moment(lane).Run
		return isOpen() && (run == nil || run.VisitedAt(run.Maze.Index(cell)) > 0)
	}
	put := func(label string, tool document.Tool) actions.Action {
		return actions.Action{
			Label:     label,
			IsEnabled: func() bool { return isOpen() && v.ws.Mode().CanEdit() },
			Run:       func() { v.ws.Edit(func(editor *document.Editor) { editor.Apply(cell, tool) }) },
		}
	}
	return []actions.Action{
		{
			Label:     "Jump to when " + cell.String() + " is visited",
			IsEnabled: mayBeVisited,
			Run:       func() { v.jumpToVisit(lane, cell) },
		},
		actions.Separator,
		put("Put the start here", document.StartTool),
		put("Put the end here", document.EndTool),
	}
}
