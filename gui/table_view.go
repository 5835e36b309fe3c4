package gui

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"findapath/gui/internal/actions"
	"findapath/gui/internal/look"
	"findapath/internal/render"
	"findapath/internal/workspace/modes"
)

func viewActions(w *window) []actions.Action {
	chooseTheme := func(label, choice string) actions.Action {
		isChosen := func() bool { return w.prefs.Theme == choice }
		return actions.Action{Label: label, IsOn: isChosen, Run: func() { w.setTheme(choice) }}
	}
	themes := actions.List(
		chooseTheme("Light", look.Light),
		chooseTheme("Dark", look.Dark),
		chooseTheme("The system's", look.System),
	)
	rest := []actions.Action{
		{Label: "Panels", Items: actions.List(paneActions(w)...)},
		{Label: "Theme", Items: themes},
		actions.Separator,
		{
			ID:     presentID,
			Label:  "Presentation",
			Button: actions.Labelled("Present", look.PresentIcon),
			Hint:   "Fills the screen, in large text, for a lecture.",
			Keys:   actions.Named(fyne.KeyF5, fyne.KeyF11),
			Help:   actions.Help{Topic: viewTopic, Meaning: "presentation"},
			Run:    w.stage.togglePresenting,
		},
		{
			ID:        stopPresentingID,
			Button:    actions.Labelled("", theme.CancelIcon()),
			Hint:      "Leaves the presentation. Key: Esc",
			IsEnabled: func() bool { return w.viewer.isPresenting },
			Run:       w.stage.togglePresenting,
		},
	}
	return slices.Concat(tabActions(w), cameraActions(w), overlayActions(w.viewer), rest)
}

func tabActions(w *window) []actions.Action {
	return []actions.Action{
		{
			ID:        exploreTabID,
			Label:     "Explore",
			Button:    actions.Labelled("Explore", look.ExploreIcon),
			Hint:      "Draw a maze, and watch a search solve it.",
			Shortcuts: actions.Control(fyne.Key1),
			IsOn:      w.ws.IsExploring,
			Run:       w.ws.Explore,
		},
		{
			ID:        lessonTabID,
			Label:     "Lessons",
			Button:    actions.Labelled("Lessons", theme.ListIcon()),
			Hint:      "Learn the two searches a scene at a time, or build a lesson of your own.",
			Shortcuts: actions.Control(fyne.Key2),
			IsOn:      w.flows.Lessons.IsCurrent,
			Run:       w.flows.Lessons.Begin,
		},
		{
			ID:        practiseTabID,
			Label:     "Practise",
			Button:    actions.Labelled("Practise", theme.DocumentCreateIcon()),
			Hint:      "Do the search by hand. Each move is checked.",
			Shortcuts: actions.Control(fyne.Key3),
			IsOn:      func() bool { return isIn[*modes.Practice](w.ws) },
			Run:       w.flows.Practising.Begin,
		},
		{
			ID:        programTabID,
			Label:     "My program",
			Button:    actions.Labelled("My program", theme.ComputerIcon()),
			Hint:      "Tests your own program on many mazes, and shows the smallest that breaks it.",
			Shortcuts: actions.Control(fyne.Key4),
			IsOn:      w.flows.Programs.IsCurrent,
			Run:       w.flows.Programs.Begin,
		},
		{
			ID:        checkTabID,
			Label:     "Check output",
			Button:    actions.Labelled("Check output", theme.ConfirmIcon()),
			Hint:      "Find out whether what your own program printed is right, and where it goes wrong.",
			Shortcuts: actions.Control(fyne.Key5),
			IsOn:      w.flows.Checking.IsCurrent,
			Run:       w.flows.Checking.Begin,
		},
		{
			ID:        classTabID,
			Label:     "Class",
			Button:    actions.Labelled("Class", look.ClassIcon),
			Hint:      "For instructors: marks a whole class's programs, from the course site's zip to its gradebook.",
			Shortcuts: actions.Control(fyne.Key6),
			IsOn:      w.flows.Classes.IsCurrent,
			Run:       w.flows.Classes.Begin,
		},
		actions.Separator,
	}
}

func cameraActions(w *window) []actions.Action {
	v := w.viewer
	// Some keyboards have a key for +, and others have it above =.
	controlPlus := slices.Concat(
		actions.Control(fyne.KeyEqual), actions.ControlShift(fyne.KeyEqual),
		actions.Control(fyne.KeyPlus), actions.ControlShift(fyne.KeyPlus),
	)
	panKeys := "Ctrl+arrows"
	if w.isMac() {
		panKeys = "Cmd+arrows"
	}
	const zoomStep = 1.5
	zoomHelp := actions.Help{Topic: viewTopic, Meaning: "zoom in, zoom out, fit"}
	list := []actions.Action{
		{
			ID:        zoomInID,
			Label:     "Zoom in",
			Button:    actions.Labelled("", theme.ZoomInIcon()),
			Hint:      "Zooms in. So does the mouse's wheel.",
			Keys:      actions.Typed("+="),
			Shortcuts: controlPlus,
			Help:      zoomHelp,
			Run:       func() { v.zoom(zoomStep) },
		},
		{
			ID:        zoomOutID,
			Label:     "Zoom out",
			Button:    actions.Labelled("", theme.ZoomOutIcon()),
			Hint:      "Zooms out.",
			Keys:      actions.Typed("-"),
			Shortcuts: actions.Control(fyne.KeyMinus),
			Help:      zoomHelp,
			Run:       func() { v.zoom(1 / zoomStep) },
		},
		{
			ID:        fitID,
			Label:     "Fit the maze",
			Button:    actions.Labelled("Fit", theme.ViewFullScreenIcon()),
			Hint:      "Shows the whole maze.",
			Keys:      actions.Typed("f"),
			Shortcuts: actions.Control(fyne.Key0),
			Help:      zoomHelp,
			Run:       v.camera.Fit,
		},
		{
			ID:     panID,
			Button: actions.Labelled("Pan", look.PanIcon),
			Hint:   "Drag to move about a maze that is zoomed in. With any tool, Shift and drag does the same.",
			IsOn:   func() bool { return v.isPanning },
			Run:    v.togglePanning,
		},
	}
	for move, key := range arrowKeys {
		list = append(list, actions.Action{
			Shortcuts: actions.Control(key),
			Help:      actions.Help{Topic: viewTopic, Keys: panKeys, Meaning: "pan; or drag with Shift"},
			Run:       func() { v.look(move) },
		})
	}
	return list
}

func overlayActions(v *viewer) []actions.Action {
	name := func(overlay render.Overlay) string { return overlayNames[overlay] }
	current := func() render.Overlay { return v.overlay }
	next := func() {
		v.setOverlay(following(render.Overlays(), v.overlay))
		v.announce("Overlay: " + name(v.overlay))
	}
	return []actions.Action{
		actions.Separator,
		{
			ID:     overlayID,
			Label:  "Overlay",
			Button: chooser("Overlay", 6.6, func() string { return name(v.overlay) }),
			Hint: "Writes in each visited cell: an arrow to the cell that first accessed it, when it was visited, " +
				"how far it is from the start, or the lectures' letters. Key: O",
			Items: actions.List(actions.OneOf(render.Overlays(), name, current, v.setOverlay)...),
		},
		{Keys: actions.Typed("o"), Help: actions.Help{Topic: viewTopic, Meaning: "next overlay"}, Run: next},
	}
}

// paneActions fold the panes at the side. Each is on while its pane is open.
func paneActions(w *window) []actions.Action {
	fold := func(id actions.ID, label string) actions.Action {
		isOpen := func() bool { return !slices.Contains(w.prefs.FoldedPanels, string(id)) }
		toggle := func() {
			w.prefs.ToggleFolded(string(id))
			w.ws.Loop.Changed()
		}
		const hint = "Folds this panel away, or opens it."
		return actions.Action{ID: id, Label: label, Hint: hint, IsOn: isOpen, Run: toggle}
	}
	const widthStep = 3 // ems
	return []actions.Action{
		fold(codePaneID, "Pseudocode"),
		fold(storesPaneID, "Stack or queue"),
		fold(pathPaneID, "Path"),
		fold(movesPaneID, ""),
		fold(verdictPaneID, ""),
		fold(outputPaneID, ""),
		fold(resultsPaneID, ""),
		fold(inputPaneID, ""),
		fold(scenesPaneID, ""),
		fold(groupsPaneID, ""),
		fold(membersPaneID, ""),
		actions.Separator,
		{Label: "Wider", Run: func() { w.screen.widenSide(widthStep) }},
		{Label: "Narrower", Run: func() { w.screen.widenSide(-widthStep) }},
	}
}
