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
	question := dialogs.Question("Save your changes?", origin.Name+" has changes that are not saved.",
		dialogs.Cancel,
		dialogs.Choice{Label: "Don't save", Run: proceed},
		dialogs.Choice{Label: "Save", Run: func() { s.saveThen(askAgain) }},
	)
	if origin.Path != "" && !origin.IsOurs {
		question.Choices = append(question.Choices, s.saveACopy(askAgain))
	}
	question.IsAboutLostWork = true
	s.Dialogs.Show(question)
}
