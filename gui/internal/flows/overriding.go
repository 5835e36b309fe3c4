package flows

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"findapath/gui/internal/dialogs"
	"findapath/gui/internal/look"
	"findapath/gui/internal/widgets"
	"findapath/internal/grading/grades"
	"findapath/internal/grading/overrides"
	"findapath/internal/grading/report"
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
		c.askForOverride(students, grades.Change{})
	}
}

// KeepScore confirms an outdated score as it is.
func (c *Classes) KeepScore(student grades.Student) {
	if !c.tellIfBusy() {
		change := grades.Change{SetsScore: true, Score: student.Override.Score}
		c.saveOverride(c.Workspace.Class.Results().Class, []grades.Student{student}, change)
	}
}

// with returns the text as it is after a change.
func (o overrideText) with(change grades.Change) overrideText {
	if change.SetsScore {
		o.score = ""
	}
	if change.SetsScore && change.Score != nil {
		o.score = scoring.Text(*change.Score)
	}
	if change.SetsNote {
		o.note = change.Note
	}
	return o
}

// askForOverride shows the form, with any change that was typed before and is not yet saved.
func (c *Classes) askForOverride(students []grades.Student, unsaved grades.Change) {
	class := c.Workspace.Class.Results().Class
	before := sharedOverride(students)
	typed := before.with(unsaved)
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
		if change.SetsScore || change.SetsNote {
			c.askIfTooHigh(class, students, change)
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

// askIfTooHigh lets a score above the points through, as it may be a bonus, but not unasked.
func (c *Classes) askIfTooHigh(class *grades.Class, students []grades.Student, change grades.Change) {
	save := func() { c.saveOverride(class, students, change) }
	if !change.SetsScore || change.Score == nil || *change.Score <= class.Scheme.Possible {
		save()
		return
	}
	who := students[0].Name
	if len(students) > 1 {
		who = phrase.Count(len(students), "student")
	}
	score := scoring.Text(*change.Score)
	c.Dialogs.Ask("More than full marks?",
		fmt.Sprintf("This gives %s %s out of %s.", who, score, scoring.Text(class.Scheme.Possible)),
		dialogs.Cancel,
		dialogs.Choice{Label: "Go back", Run: func() { c.askForOverride(students, change) }},
		dialogs.Choice{Label: "Give " + score, Run: save, IsRisky: true},
	)
}

func idsOf(students []grades.Student) []string { return grades.Group{Students: students}.IDs() }

// saveOverride brings the form back if it fails, so that what was typed is not lost.
func (c *Classes) saveOverride(class *grades.Class, students []grades.Student, change grades.Change) {
	const label = "Saving your score or note"
	var conflict *grades.Conflict
	save := func(ctx context.Context, _ func(float64)) (*grades.Class, error) {
		ctx = context.WithoutCancel(ctx) // neither Escape nor quitting may lose it
		changed, err := class.Override(ctx, idsOf(students), change)
		if errors.As(err, &conflict) {
			return conflict.Now, nil
		}
		return changed, err
	}
	c.work(label, save, func(results *modes.ClassResults, err error) {
		if err != nil {
			c.askForOverride(students, change)
			c.Dialogs.ShowError(label, err)
			return
		}
		c.Workspace.Class.Update(results)
		if conflict != nil {
			c.askToReplace(conflict, idsOf(students), change)
			return
		}
		c.Announce("Saved. The gradebook and the pages are up to date.")
	})
}

// askToReplace shows what has been written into overrides.csv since the window read it.
func (c *Classes) askToReplace(conflict *grades.Conflict, ids []string, change grades.Change) {
	const mostNamed = 5
	isOther := func(s grades.Student) bool { return !slices.Contains(ids, s.ID) }
	students := slices.DeleteFunc(slices.Clone(conflict.Now.Students), isOther)
	lines := []string{"Since this class was opened, " + report.OverridesName + " has been given:"}
	for _, student := range conflict.Students[:min(len(conflict.Students), mostNamed)] {
		own := overrideOf(student)
		line := "•  " + student.Name + ": " + cmp.Or(own.score, "no score")
		if own.note != "" {
			line += fmt.Sprintf(", with the note “%.200s”", own.note)
		}
		lines = append(lines, line)
	}
	if len(conflict.Students) > mostNamed {
		lines = append(lines, "•  and "+phrase.Number(len(conflict.Students)-mostNamed)+" more")
	}
	replace := func() { c.saveOverride(conflict.Now, students, change) }
	lines = append(lines, "", "What you typed just now is not saved yet.")
	c.Dialogs.Ask("Replace what is in the file?", strings.Join(lines, "\n"),
		dialogs.Cancel,
		dialogs.Choice{Label: "Go back", Run: func() { c.askForOverride(students, change) }},
		dialogs.Choice{Label: "Replace", Run: replace, IsRisky: true},
	)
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
