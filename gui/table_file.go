package gui

import (
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"findapath/gui/internal/actions"
	"findapath/internal/render"
	"findapath/samples"
)

func fileActions(w *window) []actions.Action {
	export := func(kind render.Kind) func() {
		return func() { w.flows.Sharing.Export(kind, w.viewer.scene(0)) }
	}
	return []actions.Action{
		{Label: "New…", Shortcuts: actions.Control(fyne.KeyN), Run: w.flows.Making.ShowNew},
		{Label: "Generate…", Shortcuts: actions.Control(fyne.KeyG), Run: w.flows.Making.ShowGenerate},
		{
			ID:        openID,
			Label:     "Open…",
			Button:    actions.Labelled("Open", theme.FolderOpenIcon()),
			Shortcuts: actions.Control(fyne.KeyO),
			Run:       w.flows.Opening.ChooseFile,
		},
		{
			Label:     "Open recent",
			IsEnabled: func() bool { return len(w.prefs.Recent) > 0 },
			Items:     func() []actions.Action { return recentActions(w) },
		},
		{
			ID:        reloadID,
			Label:     "Reload from disk",
			Button:    actions.Labelled("Reload", nil),
			IsEnabled: func() bool { return w.ws.Document.Origin().Path != "" },
			Run:       w.flows.Opening.Reload,
		},
		{
			ID:        ignoreChangeID,
			Button:    actions.Labelled("Keep this one", nil),
			IsEnabled: w.ws.Document.HasChangedOnDisk,
			Run:       w.ws.Document.IgnoreChangeOnDisk,
		},
		{
			ID:        showWarningsID,
			Label:     "Notes on this file…",
			Button:    actions.Labelled("Show all", nil),
			IsEnabled: func() bool { return len(w.ws.Document.Origin().Warnings) > 0 },
			Run:       w.flows.Opening.ShowWarnings,
		},
		{
			ID:     dismissWarningsID,
			Button: actions.Labelled("Dismiss", nil),
			Run:    func() { w.screen.views.dismissWarnings() },
		},
		actions.Separator,
		{
			ID:        saveID,
			Label:     "Save",
			Button:    actions.Labelled("Save", theme.DocumentSaveIcon()),
			Shortcuts: actions.Control(fyne.KeyS),
			Run:       w.flows.Saving.Save,
		},
		{Label: "Save as…", Shortcuts: actions.ControlShift(fyne.KeyS), Run: w.flows.Saving.SaveAs},
		{
			ID:        savePathID,
			Label:     "Save the path as text…",
			Button:    actions.Labelled("Save…", nil),
			IsEnabled: w.flows.Sharing.HasPath,
			Run:       w.flows.Sharing.SavePath,
		},
		actions.Separator,
		{Label: "Export this moment as PNG…", Shortcuts: actions.Control(fyne.KeyE), Run: export(render.PNG)},
		{Label: "Export this moment as SVG…", Run: export(render.SVG)},
		{Label: "Export the run as GIF…", Shortcuts: actions.ControlShift(fyne.KeyE), Run: export(render.GIF)},
		actions.Separator,
		{Label: "Quit", Shortcuts: actions.Control(fyne.KeyQ), IsQuit: true, Run: w.quit},
	}
}

func recentActions(w *window) []actions.Action {
	var items []actions.Action
	for _, path := range w.prefs.Recent {
		label := filepath.Base(path) + "  in  " + filepath.Base(filepath.Dir(path))
		items = append(items, actions.Action{Label: label, Run: func() { w.flows.Opening.OpenFile(path) }})
	}
	return items
}

func sampleActions(w *window) []actions.Action { return actionsToOpen(w, samples.Lessons()) }

func actionsToOpen(w *window, list []samples.Sample) []actions.Action {
	var items []actions.Action
	for _, sample := range list {
		items = append(items, actions.Action{
			Label:   sample.Title,
			IsShown: func() bool { return !sample.Advanced || w.prefs.MoreSearches },
			Run:     func() { w.flows.Opening.OpenSample(sample) },
		})
	}
	return items
}
