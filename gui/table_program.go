package gui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"findapath/gui/internal/actions"
	"findapath/gui/internal/flows"
	"findapath/internal/grading/trial"
	"findapath/internal/lesson"
	"findapath/internal/workspace/searching"
)

// The actions of the student's program that have buttons.
const (
	programTabID     actions.ID = "program tab"
	programID        actions.ID = "program"
	chooseProgramID  actions.ID = "choose program"
	starterID        actions.ID = "starter"
	assignmentID     actions.ID = "assignment"
	openAssignmentID actions.ID = "open assignment"
	editAssignmentID actions.ID = "edit assignment"
	programSearchID  actions.ID = "program search"
	testAgainID      actions.ID = "test again"
	drawMazeID       actions.ID = "draw maze"
	allowedMazeID    actions.ID = "allowed maze"
	saveResultID     actions.ID = "save result"
	drawOnResultID   actions.ID = "draw on result"
	resultsPaneID    actions.ID = "mazes"
	inputPaneID      actions.ID = "input"
)

// programActions begin the Lab menu.
func programActions(w *window) []actions.Action {
	programs := w.flows.Programs
	own := programs.Assignment
	searches := actions.OneOf(searching.LectureAlgorithms(), lesson.Name, own.Search, own.ChooseSearch)
	list := []actions.Action{
		{
			ID:     programID,
			Label:  "Test my program",
			Button: chooser("Program", 7, programs.Name),
			Hint:   "The program that is tested. You can also drop one on the window.",
			Items:  actions.List(choosingActions(w)...),
		},
		{
			ID:     assignmentID,
			Label:  "Assignment",
			Button: chooser("Assignment", 7, own.Name),
			Hint:   "How a program gets its maze, which mazes are fair, and how it answers.",
			Items:  actions.List(assignmentActions(own)...),
		},
		{
			ID:     programSearchID,
			Button: chooser("Search", 6.4, func() string { return lesson.Name(own.Search()) }),
			Hint:   "The search that your program is meant to do. Breadth-first search must find a shortest path.",
			Items:  actions.List(searches...),
		},
		{
			ID:        testAgainID,
			Label:     "Test it again",
			Button:    actions.Labelled("Test again", theme.ViewRefreshIcon()),
			Hint:      "Builds and tests your program. Saving it does the same.",
			Shortcuts: actions.Control(fyne.KeyT),
			IsEnabled: programs.HasProgram,
			Run:       programs.Test,
		},
		{
			ID:        drawMazeID,
			Label:     "Run it on a maze that I draw",
			Button:    actions.Labelled("Draw a maze", theme.DocumentCreateIcon()),
			Hint:      "Runs your program on the open maze, and again after each change that you make.",
			IsEnabled: func() bool { return w.ws.Program.Trial() != nil },
			Run:       programs.Draw,
		},
		{
			ID:        allowedMazeID,
			Button:    actions.Labelled("Draw on a maze that it allows", nil),
			Hint:      "Opens a small maze that keeps to the assignment's rules.",
			IsEnabled: func() bool { return w.ws.Program.Trial() != nil },
			Run:       programs.DrawOnExample,
		},
	}
	return append(list, resultActions(w)...)
}

func choosingActions(w *window) []actions.Action {
	programs := w.flows.Programs
	chooseFace := func() actions.Face {
		return actions.Face{Label: "Choose my program…", Icon: theme.FolderOpenIcon(), IsPrimary: true}
	}
	return []actions.Action{
		{
			ID:     chooseProgramID,
			Label:  "A file or a zip…",
			Button: chooseFace,
			Hint:   "Choose the file that has your main function. The sources that it uses are found beside it.",
			Run:    programs.ChooseFile,
		},
		{Label: "A folder…", Run: programs.ChooseFolder},
		{
			ID:     starterID,
			Label:  "Begin from starter code…",
			Button: actions.Labelled("Begin from starter code…", nil),
			Hint:   "Saves a program that reads the maze and leaves the search to you.",
			Run:    programs.ShowStarters,
		},
	}
}

func assignmentActions(own *flows.OwnAssignment) []actions.Action {
	return []actions.Action{
		{
			ID:     openAssignmentID,
			Label:  "Open one…",
			Button: actions.Labelled("Open an assignment…", nil),
			Hint:   "Holds your program to your course's assignment.",
			Run:    own.Choose,
		},
		{ID: editAssignmentID, Label: "Change this one…", Hint: "Opens the assignment's form.", Run: own.ShowForm},
		{Label: "Save this one as…", Run: own.Save},
		actions.Separator,
		{Label: "Use the lectures'", Run: own.UseLectures},
	}
}

// resultActions are about the maze that is on show.
func resultActions(w *window) []actions.Action {
	programs := w.flows.Programs
	mode := w.ws.Program
	result := func() *trial.Result { return mode.Shown().Run.Result }
	hasResult := func() bool { return programs.IsCurrent() && mode.Shown().Run != nil }
	hasList := func() bool { return programs.IsCurrent() && mode.Trial() != nil }
	listHelp := actions.Help{Topic: otherTopic, Meaning: "my program: next, previous maze"}
	return []actions.Action{
		{
			ID:        saveResultID,
			Label:     "Save this maze, with its command…",
			Button:    actions.Labelled("Save this maze…", theme.DocumentSaveIcon()),
			Hint:      "Saves the maze, what your program printed, and the command that runs it again.",
			IsShown:   programs.IsCurrent,
			IsEnabled: hasResult,
			Run:       func() { programs.SaveResult(mode.Trial().Job, result()) },
		},
		{
			ID:        drawOnResultID,
			Label:     "Change a copy of this maze",
			Button:    actions.Labelled("Change it", theme.DocumentCreateIcon()),
			Hint:      "Opens a copy of this maze to draw on. Your program is run after each change.",
			IsShown:   func() bool { return programs.IsCurrent() && !mode.CanEdit() },
			IsEnabled: hasResult,
			Run:       func() { programs.DrawOn(result().Case) },
		},
		{Keys: actions.Typed("m"), Help: listHelp, IsEnabled: hasList, Run: func() { showNextResult(mode, 1) }},
		{Keys: actions.Typed("M"), Help: listHelp, IsEnabled: hasList, Run: func() { showNextResult(mode, -1) }},
		actions.Separator,
	}
}
