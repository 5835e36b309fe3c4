package gui

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"

	"findapath/algo"
	"findapath/gui/internal/actions"
	"findapath/gui/internal/flows"
	"findapath/gui/internal/look"
	"findapath/gui/internal/panels"
	"findapath/gui/internal/widgets"
	"findapath/internal/grading/check"
	"findapath/internal/grading/download"
	"findapath/internal/grading/gradebook"
	"findapath/internal/grading/scoring"
	"findapath/internal/lesson"
	"findapath/internal/text/phrase"
	"findapath/internal/workspace/modes"
)

// A class has three pages. This file has the first, Set up; classstudents.go and classmistakes.go have the others.

// classPanels are those that only a class's pages have.
type classPanels struct {
	toolbar         *panels.Toolbar
	setUp           *panels.SetUp
	students        *panels.Students
	groups, members *panels.Results
	blank           *widgets.Fill // in place of a maze
}

func (p *pages) newClassPanels() classPanels {
	mode := p.views.ws.Class
	settings := []panels.Setting{
		{Label: "Download", Action: p.table.Find(downloadID)},
		{Label: "Assignment", Action: p.table.Find(classAssignmentID)},
		{Label: "Gradebook", Action: p.table.Find(gradebookID)},
		{Label: "Column", Action: p.table.Find(columnID)},
		{Label: "Results", Action: p.table.Find(resultsFolderID)},
	}
	const footnote = "Each program is built and run in a sandbox, away from your files and the network. " +
		"Where this computer has no sandbox, you are asked before anything runs."
	buttons := p.table.FindAll(markClassID, earlierResultsID)
	return classPanels{
		toolbar: panels.NewToolbar(p.kit, panels.ToolbarActions{
			Tabs:  p.table.FindAll(setUpPageID, studentsPageID, mistakesPageID),
			Right: p.table.FindAll(noticesID, openReportID, publishID),
			Spare: []actions.ID{publishID},
		}),
		setUp:    panels.NewSetUp(p.kit, "Mark a whole class's programs", footnote, settings, buttons),
		students: panels.NewStudents(p.kit, studentsActions(mode)),
		groups:   panels.NewResults(p.kit, mode.ShowGroup),
		members:  panels.NewResults(p.kit, mode.ShowMember),
		blank:    widgets.NewFill(look.Desk),
	}
}

func (p *pages) classPage(mode *modes.Class) page {
	var made page
	switch mode.Page() {
	case modes.StudentsPage:
		made = p.studentsPage(mode)
	case modes.MistakesPage:
		made = p.mistakesPage(mode)
	default:
		setUp := p.class.setUp
		made.cover = &cover{object: setUp.Object(), refresh: func() { setUp.Show(p.commentsOnSetUp()) }}
		made.onKey = p.useKeyInSetUp
	}
	made.toolbar = p.class.toolbar

	turnedTo, results, mistake := mode.Page(), mode.Results(), mode.Mistake()
	made.isOutOfDate = func() bool {
		return mode.Page() != turnedTo || mode.Results() != results || mode.Mistake() != mistake
	}
	return made
}

func (p *pages) useKeyInSetUp(key actions.Key) (isTaken bool) {
	if widgets.IsEnter(key.Name) {
		p.table.Find(markClassID).Do()
	}
	return isForAMaze(key)
}

func (p *pages) commentsOnSetUp() []panels.Comment {
	found := p.flows.Classes.SetUp.Findings()
	task := found.Task()
	aboutTask := fmt.Sprintf("%s search, for %s points.",
		lesson.Name(cmp.Or(task.Search, algo.DFS)), scoring.Text(task.Possible()))
	if task.Title != "" {
		aboutTask = task.Title + ". " + aboutTask
	}
	aboutGradebook, aboutColumn := commentsOnGradebook(found)
	return []panels.Comment{
		commentOr(found.DownloadErr, commentOnDownload(found)),
		commentOr(found.AssignmentErr, aboutTask),
		commentOr(found.GradebookErr, aboutGradebook),
		commentOr(found.ColumnErr, aboutColumn),
		commentOr(nil, commentOnFolder(p.views.prefs.Class.Folder, found.HasResults)),
	}
}

func commentOr(fault error, text string) panels.Comment {
	var doubt *gradebook.ColumnError
	switch {
	case errors.As(fault, &doubt):
		text = phrase.Sentence(doubt.Reason) + " Choose the column."
	case fault != nil:
		text = phrase.Sentence(fault.Error())
	}
	return panels.Comment{Text: check.Printable(text), IsFault: fault != nil}
}

func commentOnDownload(found *flows.Findings) string {
	if found.Site == "" {
		return "From Canvas, Moodle, Blackboard, Brightspace or Gradescope, or a folder for each student."
	}
	comment := fmt.Sprintf("%s, from %s.", phrase.Count(found.Students, "student"), found.Site)
	if found.Unclaimed > 0 {
		comment += " No student could be found for " + phrase.Count(found.Unclaimed, "file") + "."
	}
	return comment
}

func commentsOnGradebook(found *flows.Findings) (onFile, onColumn string) {
	const filledIn = "A copy of it is filled in. Its other cells stay as they are."
	switch {
	case found.Export != nil && found.IsNewColumn:
		return filledIn, "It has no such column, so one is added."
	case found.Export != nil:
		return filledIn, "Any scores in it are replaced."
	case found.Site == download.Moodle:
		return "For Moodle, choose the assignment's grading worksheet.", ""
	case found.Site == "" || found.Site == download.Canvas:
		return "For Canvas to import. Or have your own Canvas or Moodle export filled in.", ""
	}
	return "To import the scores, choose your gradebook's export.", ""
}

func commentOnFolder(folder string, hasResults bool) string {
	switch {
	case folder == "":
		return ""
	case hasResults:
		return "It has results already. Your scores and notes in it are kept."
	}
	return "In the folder " + filepath.Base(filepath.Dir(folder)) + "."
}
