package gui

import (
	"cmp"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2/theme"

	"findapath/gui/internal/actions"
	"findapath/gui/internal/flows"
	"findapath/internal/grading/check"
	"findapath/internal/grading/report"
	"findapath/internal/text/phrase"
	"findapath/internal/workspace/modes"
)

// The actions of a class that have buttons.
const (
	classTabID        actions.ID = "class tab"
	setUpPageID       actions.ID = "set-up page"
	studentsPageID    actions.ID = "students page"
	mistakesPageID    actions.ID = "mistakes page"
	downloadID        actions.ID = "download"
	classAssignmentID actions.ID = "class assignment"
	gradebookID       actions.ID = "gradebook"
	columnID          actions.ID = "column"
	resultsFolderID   actions.ID = "results folder"
	markClassID       actions.ID = "mark class"
	earlierResultsID  actions.ID = "earlier results"
	noticesID         actions.ID = "notices"
	openReportID      actions.ID = "open report"
	openGradebookID   actions.ID = "open gradebook"
	publishID         actions.ID = "publish"
	groupsPaneID      actions.ID = "mistakes"
	membersPaneID     actions.ID = "who made it"
)

// classActions are the submenu Class.
func classActions(w *window) []actions.Action {
	classes := w.flows.Classes
	tab := func(id actions.ID, page modes.ClassPage, label, hint string) actions.Action {
		return actions.Action{
			ID:        id,
			Label:     label,
			Button:    actions.Labelled(label, nil),
			Hint:      hint,
			IsEnabled: func() bool { return page == modes.SetUpPage || classes.HasResults() },
			IsOn:      func() bool { return classes.IsCurrent() && w.ws.Class.Page() == page },
			Run:       func() { classes.Turn(page) },
		}
	}
	markFace := func() actions.Face {
		if w.prefs.Class.IsMarked {
			return actions.Face{Label: "Mark again", Icon: theme.ViewRefreshIcon(), IsPrimary: true, Width: 7}
		}
		return actions.Face{Label: "Mark the class", Icon: theme.MediaPlayIcon(), IsPrimary: true, Width: 7}
	}
	noticesFace := func() actions.Face {
		count := 0
		if classes.HasResults() {
			count = len(w.ws.Class.Results().Notices)
		}
		return actions.Face{Label: phrase.Count(count, "notice"), Icon: theme.InfoIcon()}
	}
	return []actions.Action{
		tab(setUpPageID, modes.SetUpPage, "Set up", "What is marked, how, and where the results go."),
		tab(studentsPageID, modes.StudentsPage, "Students", "Every student's score."),
		tab(mistakesPageID, modes.MistakesPage, "Mistakes", "The class grouped by mistake, with a replay of each."),
		actions.Separator,
		{
			ID:        markClassID,
			Label:     "Mark the class",
			Button:    markFace,
			Hint:      "Builds, runs and scores every program. A program whose result is kept is not run again.",
			IsEnabled: classes.CanMark,
			Run:       classes.Mark,
		},
		{
			ID:        earlierResultsID,
			Label:     "Open earlier results…",
			Button:    actions.Labelled("Open earlier results…", theme.FolderOpenIcon()),
			Hint:      "Opens a folder that a class was marked into, here or by mazecli grade.",
			IsEnabled: classes.IsIdle,
			Run:       classes.ChooseResults,
		},
		{
			ID:        noticesID,
			Label:     "Notices…",
			Button:    noticesFace,
			Hint:      "Files that are nobody's, which attempts counted, and who is missing from the gradebook.",
			IsEnabled: func() bool { return classes.HasResults() && len(w.ws.Class.Results().Notices) > 0 },
			Run:       classes.ShowNotices,
		},
		{
			ID:        openReportID,
			Label:     "Reports",
			Button:    actions.Labelled("Reports", nil),
			Hint:      "Opens the files that the marking wrote.",
			IsEnabled: classes.HasResults,
			Items:     actions.List(reportActions(classes)...),
		},
		{
			ID:     publishID,
			Label:  "Publish",
			Button: actions.Labelled("Publish", nil),
			Hint:   "Packs the assignment that is set up: as a kit for your students, or as an autograder.",
			Items: actions.List(
				actions.Action{Label: "For students…", Run: classes.SetUp.PublishForStudents},
				actions.Action{Label: "For Gradescope…", Run: classes.SetUp.PublishForGradescope},
			),
		},
	}
}

func reportActions(classes *flows.Classes) []actions.Action {
	open := func(label, name string) actions.Action {
		return actions.Action{Label: label, IsEnabled: classes.HasResults, Run: func() { classes.OpenReport(name) }}
	}
	gradebook := open("The gradebook, to import", report.GradebookName)
	gradebook.ID = openGradebookID
	gradebook.Button = actions.Labelled("Open the gradebook", theme.DocumentIcon())
	gradebook.Hint = "Opens it in your spreadsheet, to look at. Import it as it is."
	return []actions.Action{
		gradebook,
		open("The grades, with their notes", report.GradesName),
		open("The summary, with every student's page", report.SummaryName),
		open("Their folder", ""),
	}
}

// classButtons are the settings on the page Set up.
func classButtons(w *window) []actions.Action {
	setUp := w.flows.Classes.SetUp
	chosen := &w.prefs.Class
	nameOr := func(path *string, ifNone string) func() actions.Face {
		return func() actions.Face {
			if *path == "" {
				return actions.Face{Label: ifNone, IsOpener: true}
			}
			return actions.Face{Label: check.Printable(filepath.Base(*path)), IsOpener: true}
		}
	}
	assignmentItems := assignmentActions(setUp.Assignment)
	for i := range assignmentItems {
		assignmentItems[i].ID = "" // those IDs are for the student's own assignment
	}
	return []actions.Action{
		{
			ID:     downloadID,
			Button: nameOr(&chosen.Download, "Choose…"),
			Hint:   "The students' work, as your course's site delivers it.",
			Items: actions.List(
				actions.Action{Label: "A zip…", Run: setUp.ChooseZip},
				actions.Action{Label: "A folder…", Run: setUp.ChooseUnzipped},
			),
		},
		{
			ID:     classAssignmentID,
			Button: func() actions.Face { return actions.Face{Label: setUp.Assignment.Name()} },
			Hint:   "How programs get their mazes, how they answer, and what they score.",
			Items:  actions.List(assignmentItems...),
		},
		{
			ID:     gradebookID,
			Button: nameOr(&chosen.Gradebook, "a new file"),
			Hint:   "Your site's own export can be filled in. A copy is written, and yours stays as it is.",
			Items: actions.List(
				actions.Action{Label: "Fill in my export…", Run: setUp.ChooseGradebook},
				actions.Action{Label: "A new file for Canvas", Run: func() { setUp.UseGradebook("") }},
			),
		},
		columnAction(setUp),
		{
			ID:     resultsFolderID,
			Button: nameOr(&chosen.Folder, "beside the download"),
			Hint:   "The folder for the gradebook, the students' pages and your overrides.",
			Run:    setUp.ChooseFolder,
		},
	}
}

func columnAction(setUp *flows.ClassSetUp) actions.Action {
	current := func() string {
		if setUp.Findings().ColumnErr != nil {
			return "Choose…"
		}
		return cmp.Or(setUp.Findings().Column, setUp.Findings().Title())
	}
	items := func() []actions.Action {
		found := setUp.Findings()
		if found.Export == nil {
			return nil
		}
		headings := found.Export.Columns()
		list := actions.OneOf(headings, check.Printable, current, setUp.UseColumn)
		_, isNew, _ := found.Export.Column("", found.Title())
		if isNew {
			name := func(title string) string { return "A new one: " + check.Printable(title) }
			list = slices.Concat(list, actions.OneOf([]string{found.Title()}, name, current, setUp.UseColumn))
		}
		return list
	}
	return actions.Action{
		ID:        columnID,
		Button:    func() actions.Face { return actions.Face{Label: check.Printable(current())} },
		Hint:      "The column of your export that gets the scores.",
		IsEnabled: func() bool { return setUp.Findings().Export != nil },
		Items:     items,
	}
}
