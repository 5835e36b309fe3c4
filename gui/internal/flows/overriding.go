package flows

import (
	"context"
	"fmt"
	"slices"

	"findapath/gui/internal/dialogs"
	"findapath/gui/internal/look"
	"findapath/gui/internal/widgets"
	"findapath/internal/grading/grades"
	"findapath/internal/grading/overrides"
	"findapath/internal/grading/scoring"
	"findapath/internal/text/phrase"
	"findapath/internal/workspace/modes"
)

// This file has the dialogs on a class's results: the instructor's own scores and notes, and the notices.

// overrideText is a score and a note as they stand in the form.
type overrideText struct{ score, note string }

func overrideOf(s grades.Student) overrideText {
	if s.Override.Score == nil {
		return overrideText{note: s.Override.Note}
	}
	return overrideText{score: scoring.Text(*s.Override.Score), note: s.Override.Note}
}

// sharedOverride has only the parts that are the same for all.
func sharedOverride(students []grades.Student) overrideText {
	shared := overrideOf(students[0])
	for _, student := range students {
		own := overrideOf(student)
		if own.score != shared.score {
			shared.score = ""
		}
		if own.note != shared.note {
			shared.note = ""
		}
	}
	return shared
}

// Override asks for a score and a note for some students. A field that is not touched changes nothing.
func (c *Classes) Override(students ...grades.Student) {
	if !c.tellIfBusy() {
		c.askForOverride(students, sharedOverride(students))
	}
}

func (c *Classes) askForOverride(students []grades.Student, typed overrideText) {
	class := c.Workspace.Class.Results().Class
	before := sharedOverride(students)
	score, note := c.Dialogs.Kit.NewEntry(typed.score), c.Dialogs.Kit.NewEntry(typed.note)
	score.PlaceHolder = "as marked"
	var change grades.Change
	read := func() error {
		points, err := overrides.ParseScore(score.Text)
		change = grades.Change{
			SetsScore: score.Text != before.score,
			Score:     points,
			SetsNote:  note.Text != before.note,
			Note:      note.Text,
		}
		return err
	}
	save := func() {
		again := func() { c.askForOverride(students, overrideText{score: score.Text, note: note.Text}) }
		if change.SetsScore || change.SetsNote {
			c.saveOverride(class, students, change, again)
		}
	}
	c.Dialogs.ShowForm(dialogs.Form{
		Title:       "Your score or note",
		Explanation: explainOverride(students),
		Fields: []dialogs.Field{
			{
				Label:   "Score of " + scoring.Text(class.Scheme.Possible),
				Control: score,
				Hint:    "Yours takes the place of the marked score, and settles a review. It survives marking again.",
			},
			{Label: "Note", Control: note, Hint: "The student's page shows it."},
		},
		Confirm: "Save",
		Read:    read,
		Run:     save,
	})
}

func explainOverride(students []grades.Student) string {
	first := students[0]
	if len(students) == 1 && first.Earned == nil {
		return "For " + first.Name + ", who has no score."
	}
	if len(students) == 1 {
		return fmt.Sprintf("For %s, who was marked at %s.", first.Name, scoring.Text(*first.Earned))
	}
	explanation := fmt.Sprintf("For all %s in the group “%s”.", phrase.Count(len(students), "student"), first.Headline)
	differs := func(s grades.Student) bool { return overrideOf(s) != overrideOf(first) }
	if slices.ContainsFunc(students, differs) {
		explanation += " Some have a score or a note of yours already. A field that you fill in replaces theirs."
	}
	return explanation
}

// saveOverride brings the form back if it fails, so that what was typed is not lost.
func (c *Classes) saveOverride(class *grades.Class, students []grades.Student, change grades.Change, again func()) {
	const label = "Saving your score or note"
	var ids []string
	for _, student := range students {
		ids = append(ids, student.ID)
	}
	save := func(ctx context.Context, _ func(float64)) (*grades.Class, error) {
		return class.Override(context.WithoutCancel(ctx), ids, change) // neither Escape nor quitting may lose it
	}
	c.work(label, save, func(results *modes.ClassResults, err error) {
		if err != nil {
			again()
			c.Dialogs.ShowError(label, err)
			return
		}
		c.Workspace.Class.Update(results)
		c.Announce("Saved. The gradebook and the pages are up to date.")
	})
}

// ShowNotices lists what the marking had to say of files, attempts and the gradebook.
func (c *Classes) ShowNotices() {
	const widest, lettersAnEm = 62, 1.6
	width := min(widest, c.Dialogs.Kit.Canvas.Size().Width/look.Em(1))
	var lines []string
	for _, notice := range c.Workspace.Class.Results().Notices {
		lines = append(lines, hangingLines(notice, int((width-5)*lettersAnEm))...)
	}
	list := c.Dialogs.Kit.NewList()
	list.SetRows(len(lines), func(index int) widgets.ListRow { return widgets.ListRow{Cells: lines[index : index+1]} })
	c.Dialogs.Show(&dialogs.Dialog{
		Title:   "Notices",
		Content: list,
		Width:   widest,
		Height:  min(2*float32(len(lines))+9, 38),
		Choices: []dialogs.Choice{{Label: "Close"}},
		OnArrow: list.ScrollBy,
	})
}

// hangingLines wraps a text for a list, which unlike a paragraph stays quick with the names of 2,000 students.
func hangingLines(text string, letters int) []string {
	var lines []string
	lead := "•  "
	rest := []rune(text)
	for len(rest) > letters {
		end := letters
		for end > 0 && rest[end-1] != ' ' {
			end--
		}
		if end == 0 {
			end = letters
		}
		lines = append(lines, lead+string(rest[:end]))
		rest = rest[end:]
		lead = "    "
	}
	return append(lines, lead+string(rest))
}
