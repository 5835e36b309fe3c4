package flows

import (
	"findapath/gui/internal/dialogs"
	"findapath/internal/workspace/modes"
)

// These are the two questions that the workspace asks before work is lost.

// AskToLeave asks whether to give up what a mode holds.
func (s *Saving) AskToLeave(loss modes.Loss, proceed func()) {
	question := dialogs.Question(loss.Title, loss.Explanation,
		dialogs.Choice{Label: loss.Stay},
		dialogs.Choice{Label: loss.Leave, Run: proceed, IsRisky: true},
	)
	question.IsAboutLostWork = true
	s.Dialogs.Show(question)
}

// AskToSave calls proceed once there is no unsaved work, or the user has given it up.
// Enter never overwrites a file that the app did not write: a stray click may have edited a teacher's maze.
func (s *Saving) AskToSave(proceed func()) {
	doc := s.Workspace.Document
	if !doc.IsDirty() {
		proceed()
		return
	}
	// A save may leave something out, or be overtaken by an edit, so the question is put again after it.
	askAgain := func() { s.AskToSave(proceed) }
	origin := doc.Origin()
	explanation := origin.Name + " has changes that are not saved."
	choices := []dialogs.Choice{
		dialogs.Cancel,
		{Label: "Don't save", Run: proceed},
		{Label: "Save", Run: func() { s.saveThen(askAgain) }},
	}
	switch {
	case origin.HasLostItsFile():
		explanation = origin.Name + " has been deleted or moved, so this maze is saved nowhere."
	case origin.Path != "" && !origin.IsOurs:
		explanation += " Save overwrites the file that you opened. Save a copy leaves it as it is."
		choices = append(choices, s.saveACopy(askAgain))
	}
	question := dialogs.Question("Save your changes?", explanation, choices...)
	question.IsAboutLostWork = true
	s.Dialogs.Show(question)
}
