package gui

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"findapath/gui/internal/actions"
	"findapath/gui/internal/look"
	"findapath/internal/render"
)

func viewActions(w *window) []actions.Action {
	chooseTheme := func(label, choice string) actions.Action {
		isChosen := func() bool { return w.prefs.Theme == choice }
		return actions.Action{Label: label, IsOn: isChosen, Run: func() { w.setTheme(choice) }}
	}
	rest := []actions.Action{
		actions.Separator,
		chooseTheme("Light theme", look.Light),
		chooseTheme("Dark theme", look.Dark),
		chooseTheme("The system's theme", look.System),
		actions.Separator,
		{
			Label: "Presentation",
			Keys:  actions.Named(fyne.KeyF5, fyne.KeyF11),
			Help:  actions.Help{Topic: viewTopic, Meaning: "presentation"},
			Run:   w.togglePresenting,
		},
	}
	return slices.Concat(cameraActions(w), overlayActions(w.viewer), rest)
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
			Keys:      actions.Typed("+="),
			Shortcuts: controlPlus,
			Help:      zoomHelp,
			Run:       func() { v.zoom(zoomStep) },
		},
		{
			ID:        zoomOutID,
			Label:     "Zoom out",
			Button:    actions.Labelled("", theme.ZoomOutIcon()),
			Keys:      actions.Typed("-"),
			Shortcuts: actions.Control(fyne.KeyMinus),
			Help:      zoomHelp,
			Run:       func() { v.zoom(1 / zoomStep) },
		},
		{
			ID:        fitID,
			Label:     "Fit the maze",
			Button:    actions.Labelled("Fit", nil),
			Keys:      actions.Typed("f"),
			Shortcuts: actions.Control(fyne.Key0),
			Help:      zoomHelp,
			Run:       v.camera.Fit,
		},
		{ID: panID, Button: actions.Labelled("Pan", nil), IsOn: func() bool { return v.isPanning }, Run: v.togglePanning},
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
	list := []actions.Action{actions.Separator}
	for _, overlay := range render.Overlays() {
		list = append(list, actions.Action{
			Label: overlayNames[overlay],
			IsOn:  func() bool { return v.overlay == overlay },
			Run:   func() { v.setOverlay(overlay) },
		})
	}
	return append(list, actions.Action{
		Keys: actions.Typed("o"),
		Help: actions.Help{Topic: viewTopic, Meaning: "next overlay"},
		Run:  func() { v.setOverlay(following(render.Overlays(), v.overlay)) },
	})
}
