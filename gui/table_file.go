package gui

import (
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"findapath/gui/internal/actions"
	"findapath/gui/internal/flows"
	"findapath/internal/render"
	"findapath/samples"
)

func fileActions(w *window) []actions.Action {
	export := func(show func([]render.Scene)) func() {
		return func() {
			var scenes []render.Scene
			for lane := range w.ws.Mode().Lanes() {
				scenes = append(scenes, w.viewer.scene(lane))
			}
			show(scenes)
		}
	}
	canSave := func() bool { return w.ws.ShowsDocument() || w.flows.Lessons.IsCurrent() }
	orInLesson := func(forMaze, forLesson func()) func() {
		return func() {
			if w.flows.Lessons.IsCurrent() {
				forLesson()
			} else {
				forMaze()
			}
		}
	}
	return []actions.Action{
		{Label: "New…", Shortcuts: actions.Control(fyne.KeyN), Run: w.flows.Making.ShowNew},
		{Label: "Generate…", Shortcuts: actions.Control(fyne.KeyG), Run: w.flows.Making.ShowGenerate},
		{
			ID:        openID,
			Label:     "Open…",
			Button:    actions.Labelled("Open", theme.FolderOpenIcon()),
			Hint:      "Opens a maze file. You can also drop one on the window.",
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
			Hint:      "Opens the file as it is now.",
			IsEnabled: func() bool { return w.ws.Document.Origin().Path != "" },
			Run:       w.flows.Opening.Reload,
		},
		{
			ID:        ignoreChangeID,
			Button:    actions.Labelled("Keep this one", nil),
			Hint:      "Keeps the maze that is on show, as unsaved.",
			IsEnabled: w.ws.Document.HasChangedOnDisk,
			Run:       w.ws.Document.IgnoreChangeOnDisk,
		},
		{
			ID:        showWarningsID,
			Label:     "Notes on this file…",
			Button:    actions.Labelled("Show all", nil),
			Hint:      "Lists all that was skipped or assumed in this file.",
			IsEnabled: func() bool { return len(w.ws.Document.Origin().Warnings) > 0 },
			Run:       w.flows.Opening.ShowWarnings,
		},
		{
			ID:        readDifferentlyID,
			Label:     flows.ReadDifferentlyLabel,
			Button:    actions.Labelled(flows.ReadDifferentlyLabel, nil),
			Hint:      "Lets you choose the lines that hold the maze, and what each symbol means.",
			IsEnabled: w.flows.Opening.CanReadDifferently,
			Run:       w.flows.Opening.ReadDifferently,
		},
		{
			ID:     dismissWarningsID,
			Button: actions.Labelled("Dismiss", nil),
			Hint:   "Puts this away. File > Notes on this file brings it back.",
			Run:    func() { w.screen.views.dismissWarnings() },
		},
		actions.Separator,
		{
			ID:        saveID,
			Label:     "Save",
			Button:    actions.Labelled("Save", theme.DocumentSaveIcon()),
			Hint:      "Saves the maze or, in the Lessons tab, the lesson.",
			Shortcuts: actions.Control(fyne.KeyS),
			IsEnabled: canSave,
			Run:       orInLesson(w.flows.Saving.Save, w.flows.Lessons.Save),
		},
		{
			ID:        saveAsID,
			Label:     "Save as…",
			Button:    actions.Labelled("Save this maze as…", theme.DocumentSaveIcon()),
			Hint:      "Saves the maze under a name, in the course's format or another.",
			Shortcuts: actions.ControlShift(fyne.KeyS),
			IsEnabled: canSave,
			Run:       orInLesson(w.flows.Saving.SaveAs, w.flows.Lessons.SaveAs),
		},
		{
			ID:        savePathID,
			Label:     "Save the path as text…",
			Button:    actions.Labelled("Save…", nil),
			Hint:      "Saves the path as text, a cell a line.",
			IsEnabled: w.flows.Sharing.HasPath,
			Run:       w.flows.Sharing.SavePath,
		},
		actions.Separator,
		{Label: "Export…", Shortcuts: actions.Control(fyne.KeyE), Run: export(w.flows.Exporting.Show)},
		{
			Label:     "Export the run as GIF…",
			Shortcuts: actions.ControlShift(fyne.KeyE),
			Run:       export(w.flows.Exporting.ShowAnimation),
		},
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

func sampleActions(w *window) []actions.Action {
	lessons := actionsToOpen(w, samples.Lessons())
	anyMaze := func() []actions.Action {
		open := actions.Action{Label: "Open a file…", Run: w.flows.Opening.ChooseFile}
		return slices.Concat(lessons, []actions.Action{actions.Separator, open}, recentActions(w))
	}
	return slices.Concat(lessons, []actions.Action{
		{
			ID:     samplesID,
			Button: actions.Labelled("Samples", theme.GridIcon()),
			Hint:   "Mazes that each show one thing about the searches.",
			Items:  actions.List(lessons...),
		},
		{ID: mazeID, Button: chooser("Maze", 6.5, w.ws.Document.Stem), Hint: "Opens another maze.", Items: anyMaze},
	})
}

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
