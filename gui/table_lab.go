package gui

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"findapath/algo"
	"findapath/gui/internal/actions"
	"findapath/gui/internal/flows"
	"findapath/internal/grading/check"
	"findapath/internal/lesson"
	"findapath/internal/workspace"
	"findapath/internal/workspace/modes"
	"findapath/internal/workspace/searching"
	"findapath/samples"
)

func labActions(w *window) []actions.Action {
	markClass := actions.Control(fyne.KeyM)
	if w.isMac() {
		markClass = actions.ControlShift(fyne.KeyK) // Cmd+M is Minimise
	}
	answerFace := func() actions.Face {
		name := flows.NameOfConvention(w.flows.Checking.Options().Convention)
		return actions.Face{Caption: "Answer", Width: 7.5, Label: name, IsOpener: true}
	}
	always := []actions.Action{
		{Label: "Check my program's output…", Shortcuts: actions.Control(fyne.KeyK), Run: w.flows.Checking.ShowCheck},
		{
			ID:     conventionID,
			Label:  "How my program answers…",
			Button: answerFace,
			Hint:   "How your program gives its answer: as cells, a drawing, directions, a length, or yes or no.",
			Run:    w.flows.Checking.ShowConvention,
		},
		{Label: "Mazes that catch bugs", Items: actions.List(actionsToOpen(w, samples.BugCatchers())...)},
		{Label: "Save them to a folder…", Run: w.flows.Checking.SaveTestMazes},
		actions.Separator,
		{
			ID:        practiseID,
			Label:     "Practise by hand…",
			Button:    actions.Labelled("Choose a maze…", nil),
			Hint:      "Begins again, on the maze of a seed or on this one.",
			Shortcuts: actions.Control(fyne.KeyP),
			Run:       w.flows.Practising.ShowPractice,
		},
		{Label: "Worksheets…", Run: w.flows.Printing.ShowWorksheet},
		actions.Separator,
		{Label: "Class", Items: actions.List(classActions(w)...)},
		{Label: "Mark a class's saved outputs…", Shortcuts: markClass, Run: w.flows.Marking.ShowMarking},
		{
			Label:     "Show the marks…",
			Shortcuts: actions.ControlShift(fyne.KeyM),
			IsEnabled: w.flows.Marking.HasMarks,
			Run:       w.flows.Marking.ShowMarks,
		},
	}
	return slices.Concat(programActions(w), always, classButtons(w), checkActions(w), reviewActions(w),
		practiceActions(w))
}

// checkActions are the buttons of the page that checks an output.
func checkActions(w *window) []actions.Action {
	checking := w.flows.Checking
	algorithm := func() algo.Algorithm { return checking.Options().Algorithm }
	chooseAlgorithm := func(chosen algo.Algorithm) {
		checking.Change(func(options *check.Options) { options.Algorithm = chosen })
	}
	algorithms := actions.OneOf(searching.LectureAlgorithms(), lesson.Name, algorithm, chooseAlgorithm)
	order := func() algo.Order { return checking.Options().Order }
	chooseOrder := func(chosen algo.Order) {
		checking.Change(func(options *check.Options) { options.Order = chosen })
	}
	pasteFace := func() actions.Face {
		return actions.Face{Label: "Paste the output", Icon: theme.ContentPasteIcon(), IsPrimary: true}
	}
	return []actions.Action{
		{
			ID:     checkMazeID,
			Button: chooser("Maze", 8, w.ws.Document.Stem),
			Hint:   "Each of these mazes catches a bug that is common in students' programs.",
			Items:  actions.List(actionsToOpen(w, samples.BugCatchers())...),
		},
		{
			ID:     checkSearchID,
			Button: chooser("Search", 6.4, func() string { return lesson.Name(algorithm()) }),
			Hint:   "The search that your program is meant to do. Breadth-first search must find a shortest path.",
			Items:  actions.List(algorithms...),
		},
		{
			ID:     checkOrderID,
			Button: chooser("Order", 9.8, func() string { return flows.NameOfOrder(order()) }),
			Hint:   "The order in which your program must try neighbours, if the assignment says.",
			Items:  ordersToDemand(order, chooseOrder),
		},
		{
			ID:     pasteOutputID,
			Button: pasteFace,
			Hint:   "Checks the output that you have copied.",
			Run:    checking.PasteOutput,
		},
		{
			ID:     openOutputID,
			Button: actions.Labelled("Open a file of output…", theme.FolderOpenIcon()),
			Hint:   "Checks an output that you have saved.",
			Run:    checking.ChooseOutput,
		},
	}
}

// ordersToDemand lists "any order", and then each one.
func ordersToDemand(current func() algo.Order, choose func(algo.Order)) func() []actions.Action {
	anyOrder := actions.OneOf([]algo.Order{flows.AnyOrder}, flows.NameOfOrder, current, choose)
	return actions.List(append(anyOrder, orderActions(current, choose)...)...)
}

func isIn[M modes.Mode](ws *workspace.Workspace) bool {
	_, isCurrent := ws.Mode().(M)
	return isCurrent
}

// onlyIn shows some actions only while the mode is an M. They may then count on that.
func onlyIn[M modes.Mode](ws *workspace.Workspace, list []actions.Action) []actions.Action {
	for i := range list {
		list[i].IsShown = func() bool { return isIn[M](ws) }
	}
	return list
}

func reviewActions(w *window) []actions.Action {
	askForLines := func() {
		w.flows.Checking.AskForLines(w.ws.Mode().(*modes.Review), w.screen.pages.output.Selected().First)
	}
	return onlyIn[*modes.Review](w.ws, []actions.Action{
		actions.Separator,
		{Label: "Choose the path's lines…", Run: askForLines},
		{Label: "Close the check", Run: w.ws.Explore},
	})
}
