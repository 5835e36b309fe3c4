package gui

import (
	"slices"

	"fyne.io/fyne/v2"

	"findapath/gui/internal/actions"
	"findapath/internal/text/phrase"
	"findapath/internal/workspace"
	"findapath/internal/workspace/modes"
	"findapath/samples"
)

func labActions(w *window) []actions.Action {
	markClass := actions.Control(fyne.KeyM)
	if w.isMac() {
		markClass = actions.ControlShift(fyne.KeyK) // Cmd+M is Minimise
	}
	always := []actions.Action{
		{
			ID:        checkID,
			Label:     "Check my program…",
			Button:    actions.Labelled("Again…", nil),
			Shortcuts: actions.Control(fyne.KeyK),
			Run:       w.flows.Checking.ShowCheck,
		},
		{
			ID:        practiseID,
			Label:     "Practise by hand…",
			Button:    actions.Labelled("Try another…", nil),
			Shortcuts: actions.Control(fyne.KeyP),
			Run:       w.flows.Practising.ShowPractice,
		},
		actions.Separator,
		{Label: "Mazes that catch bugs", Items: actions.List(actionsToOpen(w, samples.BugCatchers())...)},
		{Label: "Save them to a folder…", Run: w.flows.Checking.SaveTestMazes},
		actions.Separator,
		{Label: "Mark a class…", Shortcuts: markClass, Run: w.flows.Marking.ShowMarking},
		{
			Label:     "Show the marks…",
			Shortcuts: actions.ControlShift(fyne.KeyM),
			IsEnabled: w.flows.Marking.HasMarks,
			Run:       w.flows.Marking.ShowMarks,
		},
	}
	return slices.Concat(always, reviewActions(w), practiceActions(w))
}

// onlyIn shows some actions only while the mode is an M. They may then count on that.
func onlyIn[M modes.Mode](ws *workspace.Workspace, list []actions.Action) []actions.Action {
	for i := range list {
		list[i].IsShown = func() bool {
			_, isCurrent := ws.Mode().(M)
			return isCurrent
		}
	}
	return list
}

func reviewActions(w *window) []actions.Action {
	askForLines := func() {
		w.flows.Checking.AskForLines(w.ws.Mode().(*modes.Review), w.screen.review.Selected().First)
	}
	return onlyIn[*modes.Review](w.ws, []actions.Action{
		actions.Separator,
		{Label: "Choose the path's lines…", Run: askForLines},
		{ID: closeCheckID, Label: "Close the check", Button: actions.Labelled("Close", nil), Run: w.ws.Explore},
	})
}

func practiceActions(w *window) []actions.Action {
	practice := func() *modes.Practice { return w.ws.Mode().(*modes.Practice) }
	isUnderWay := func() bool { return !practice().Search.IsOver() }
	removeFace := func() actions.Face {
		_, remove := practice().Search.Verbs()
		return actions.Face{Label: phrase.Capital(remove), IsPrimary: true}
	}
	return onlyIn[*modes.Practice](w.ws, []actions.Action{
		{Help: actions.Help{Topic: practiceTopic, Keys: "Enter", Meaning: "push or add the cursor's cell"}},
		{
			ID:        removeID,
			Button:    removeFace,
			Keys:      actions.Named(fyne.KeyBackspace),
			Help:      actions.Help{Topic: practiceTopic, Meaning: "pop or remove"},
			IsEnabled: isUnderWay,
			Run:       func() { practice().Remove() },
		},
		{
			ID:        hintID,
			Button:    actions.Labelled("Hint", nil),
			Keys:      actions.Typed("h"),
			Help:      actions.Help{Topic: practiceTopic, Meaning: "hint"},
			IsEnabled: isUnderWay,
			Run:       func() { practice().Hint() },
		},
		actions.Separator,
		{
			ID:     copyLogID,
			Label:  "Copy the log",
			Button: actions.Labelled("Copy the log", nil),
			Run:    func() { w.flows.Practising.CopyLog(practice()) },
		},
		{
			ID:     saveLogID,
			Label:  "Save the log…",
			Button: actions.Labelled("Save the log…", nil),
			Run:    func() { w.flows.Practising.SaveLog(practice()) },
		},
		{
			ID:     stopPractisingID,
			Label:  "Stop practising",
			Button: actions.Labelled("Stop practising", nil),
			Run:    w.ws.Explore,
		},
	})
}
