package gui

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"findapath/gui/internal/actions"
	"findapath/gui/internal/look"
	"findapath/gui/internal/panels"
	"findapath/gui/internal/widgets"
	"findapath/internal/grading/check"
	"findapath/internal/grading/grades"
	"findapath/internal/grading/report"
	"findapath/internal/grading/scoring"
	"findapath/internal/text/phrase"
	"findapath/internal/workspace/modes"
	"findapath/internal/workspace/roster"
)

func studentsActions(mode *modes.Class) panels.StudentsActions {
	filterFace := func() actions.Face {
		count := 0
		if mode.Results() != nil {
			count = mode.Results().Count(scoring.NeedsReview) + mode.Results().CountOutdated()
		}
		return actions.Face{Label: "To review: " + phrase.Number(count), IsSwitch: true}
	}
	return panels.StudentsActions{
		Headings: []actions.Action{
			heading(mode, roster.Name, "Student"),
			heading(mode, roster.ID, "ID"),
			heading(mode, roster.Score, "Score"),
			heading(mode, roster.Result, "Result"),
		},
		Filter: actions.Action{
			Button: filterFace,
			Hint:   "Lists only those who have no score until you give one, or whose result has changed since you did.",
			IsOn:   func() bool { return mode.Table().Query.OnlyToReview },
			Run:    func() { toggleToReview(mode) },
		},
		OnSearch: func(words string) {
			query := mode.Table().Query
			query.Words = words
			mode.Ask(query)
		},
		OnClick: func(row int) {
			if row == mode.Table().Chosen {
				row = -1
			}
			mode.ChooseRow(row)
		},
	}
}

func toggleToReview(mode *modes.Class) {
	query := mode.Table().Query
	query.OnlyToReview = !query.OnlyToReview
	mode.Ask(query)
}

func heading(mode *modes.Class, column roster.Column, label string) actions.Action {
	face := func() actions.Face {
		query := mode.Table().Query
		switch {
		case query.SortBy != column:
			return actions.Face{Label: label}
		case query.IsReversed:
			return actions.Face{Label: label + " ↓"}
		}
		return actions.Face{Label: label + " ↑"}
	}
	return actions.Action{
		Button: face,
		Hint:   "Sorts by this column, or the other way round.",
		Run:    func() { mode.Ask(mode.Table().Query.SortedBy(column)) },
	}
}

// rowsForKey is how far a key moves through a list.
var rowsForKey = map[fyne.KeyName]int{fyne.KeyUp: -1, fyne.KeyDown: 1, fyne.KeyPageUp: -10, fyne.KeyPageDown: 10}

func (p *pages) studentsPage(mode *modes.Class) page {
	panel := p.class.students
	panel.Spread.Show(spreadOf(mode.Results()))
	var shown *modes.ClassTable
	refresh := func() {
		table := mode.Table()
		if table == shown {
			return
		}
		if shown != nil && shown.Query != table.Query {
			panel.ScrollToTop()
		}
		shown = table
		panel.Show(viewOfTable(table))
		panel.Advice.Show(p.adviceOnTable(mode))
	}
	onKey := func(key actions.Key) bool { return p.useKeyInTable(mode, key) }
	return page{cover: &cover{object: panel.Object(), refresh: refresh}, onKey: onKey}
}

// useKeyInTable takes the keys that would otherwise work on a maze which is out of sight.
func (p *pages) useKeyInTable(mode *modes.Class, key actions.Key) (isTaken bool) {
	student, isAnyChosen := mode.Chosen()
	switch {
	case key.Typed != 0:
		p.class.students.BeginSearch(key.Typed)
	case rowsForKey[key.Name] != 0:
		mode.ChooseRow(max(mode.Table().Chosen+rowsForKey[key.Name], 0))
	case widgets.IsEnter(key.Name) && isAnyChosen:
		p.flows.Classes.Override(student)
	case key.Name == fyne.KeyEscape && isAnyChosen && p.views.ws.Tasks.Slow() == nil:
		mode.ChooseRow(-1)
	default:
		return isForAMaze(key)
	}
	return true
}

func isForAMaze(key actions.Key) bool {
	return !slices.Contains([]fyne.KeyName{fyne.KeyEscape, fyne.KeyF1, fyne.KeyF5, fyne.KeyF11}, key.Name)
}

func viewOfTable(table *modes.ClassTable) panels.StudentsView {
	view := panels.StudentsView{Words: table.Query.Words, Count: len(table.Rows), Chosen: table.Chosen}
	view.RowAt = func(row int) widgets.ListRow {
		student := table.Rows[row]
		cells := []string{student.Name, student.ID, scoreInTable(student), roster.ResultOf(student)}
		return widgets.ListRow{Cells: cells, Icon: iconOf(student)}
	}
	view.IfEmpty = "Nobody is left to review."
	if table.Query.Words != "" {
		view.IfEmpty = "No student matches."
	}
	return view
}

// scoreInTable has brackets round a score that is not in the gradebook.
func scoreInTable(student grades.Student) string {
	switch {
	case student.ScoreText() == "":
		return "none"
	case !student.IsSettled():
		return "(" + student.ScoreText() + ")"
	}
	return student.ScoreText()
}

func iconOf(student grades.Student) fyne.Resource {
	switch {
	case student.WantsALook():
		return look.UnsureIcon
	case student.Override.Score != nil:
		return theme.DocumentCreateIcon()
	case student.Mistake == "":
		return look.RightIcon
	case student.HasOnlySlips:
		return look.SlipIcon
	}
	return look.WrongIcon
}

func colourOf(student grades.Student) fyne.ThemeColorName {
	switch {
	case student.WantsALook():
		return look.Caution
	case student.Override.Score != nil:
		return look.Note
	case student.Mistake == "":
		return look.Good
	case student.HasOnlySlips:
		return look.Caution
	}
	return look.Bad
}

func spreadOf(results *modes.ClassResults) panels.SpreadView {
	spread := results.Spread()
	possible := results.Scheme.Possible
	view := panels.SpreadView{
		Title:  fmt.Sprintf("Mean %s, median %s", scoring.Text(spread.Mean), scoring.Text(spread.Median)),
		Counts: spread.Tenths,
		Scale:  [3]string{"0", scoring.Text(possible / 2), scoring.Text(possible)},
	}
	if spread.Count == 0 {
		view.Title = "No score is settled yet"
	}
	return view
}

func (p *pages) adviceOnTable(mode *modes.Class) panels.AdviceView {
	student, isAnyChosen := mode.Chosen()
	if isAnyChosen {
		return p.adviceOnStudent(mode, student)
	}
	results := mode.Results()
	folder := check.Printable(filepath.Base(results.Folder))
	view := panels.AdviceView{
		Headline:   "The gradebook is ready",
		Colour:     look.Good,
		Paragraphs: []string{report.GradebookName + " and a page for each student are in the folder " + folder + "."},
		Offers:     []panels.Offer{{Action: p.table.Find(openGradebookID)}},
		Footnote:   firstOf(results.Notices),
	}
	unsettled, outdated := results.Count(scoring.NeedsReview), results.CountOutdated()
	if outdated > 0 {
		view.Paragraphs = slices.Insert(view.Paragraphs, 0, "The result of "+phrase.Count(outdated, "student")+
			" has changed since you gave a score. The gradebook still has yours.")
	}
	if unsettled > 0 {
		view.Paragraphs = slices.Insert(view.Paragraphs, 0,
			"The gradebook has no score for "+phrase.Count(unsettled, "student")+" until you give one.")
	}
	if unsettled+outdated > 0 {
		view.Headline = phrase.Count(unsettled+outdated, "student") + " to review"
		view.Colour = look.Caution
	}
	return view
}

// firstOf is as many notices as are worth a glance.
func firstOf(notices []string) string {
	const mostNotices, mostLetters = 3, 400
	if len(notices) == 0 {
		return ""
	}
	text := []rune("•  " + strings.Join(notices[:min(len(notices), mostNotices)], "\n•  "))
	if len(text) > mostLetters || len(notices) > mostNotices {
		return string(text[:min(len(text), mostLetters)]) + "… The notices have the rest."
	}
	return string(text)
}

func (p *pages) adviceOnStudent(mode *modes.Class, student grades.Student) panels.AdviceView {
	results := mode.Results()
	view := panels.AdviceView{
		Headline: fmt.Sprintf("%s: %s of %s", student.Name, scoreInTable(student),
			scoring.Text(results.Scheme.Possible)),
		Colour:     colourOf(student),
		Paragraphs: []string{student.Remark, describeOverride(student)},
		Footnote:   factsOf(student, results),
	}
	if student.ScoreText() == "" {
		view.Headline = student.Name + ": no score"
	}
	offer := func(label string, icon fyne.Resource, hint string, run func()) {
		action := actions.Action{Button: actions.Labelled(label, icon), Hint: hint, Run: run}
		view.Offers = append(view.Offers, panels.Offer{Action: action})
	}
	if student.Mistake != "" {
		offer("Show the mistake", theme.MediaPlayIcon(), "Replays their smallest failing maze, if there is one.",
			func() {
				mode.Turn(modes.MistakesPage)
				mode.ShowMistakeOf(student.ID)
			})
	}
	if student.Outdated != nil {
		offer("Keep my score", theme.ConfirmIcon(), "Your score stands for the new result too.",
			func() { p.flows.Classes.KeepScore(student) })
	}
	offer("Give a score or note…", theme.DocumentCreateIcon(), "Yours take the place of the marking's. Key: Enter",
		func() { p.flows.Classes.Override(student) })
	offer("Open their page", theme.DocumentIcon(), "Opens the page to hand back to them, in your browser.",
		func() { p.flows.Classes.OpenPageOf(student.ID) })
	offer("Open their files", theme.FolderOpenIcon(), "Unpacks the work that was marked, and opens its folder.",
		func() { p.flows.Classes.OpenFilesOf(student.ID) })
	return view
}

func describeOverride(student grades.Student) string {
	var sentences []string
	if student.Outdated != nil {
		sentences = append(sentences, "The score is yours, but "+student.HowItChanged()+".")
	} else if student.Override.Score != nil {
		marked := student
		marked.Override.Score = nil
		sentences = append(sentences, "The score is yours. The marking gave "+cmp.Or(marked.ScoreText(), "none")+".")
	}
	if student.Override.Note != "" {
		sentences = append(sentences, "Your note: "+student.Override.Note)
	}
	return strings.Join(sentences, " ")
}

func factsOf(student grades.Student, results *modes.ClassResults) string {
	facts := "ID " + student.ID + "."
	if student.Passed > 0 || student.Cells > 0 {
		facts += fmt.Sprintf(" Right on %d of %s.", student.Passed, phrase.Count(results.Mazes(), "maze"))
	}
	if student.IsLate {
		facts += " It was handed in late, for which nothing is taken off."
	}
	return facts
}
