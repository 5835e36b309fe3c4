package workspace

import (
	"findapath/internal/workspace/document"
	"findapath/internal/workspace/modes"
	"findapath/internal/workspace/searching"
)

// User is who is asked before work is lost. Each question calls proceed only if the user agrees.
type User interface {
	AskToLeave(loss modes.Loss, proceed func())
	// AskToSave proceeds once the document is saved, or its changes are given up.
	AskToSave(proceed func())
}

// Move is a change of mode, and perhaps of maze. Any field may be left out.
type Move struct {
	Mode    modes.Mode       // exploring, if nil
	Open    *document.Loaded // a maze to open in place of the document
	Replace *document.Loaded // the same, but as a step that can be undone
	Then    func()           // called once the move has been made
}

// Enter is the one way into a mode, and so the one way to change the maze or the searches.
// It first asks about whatever would be lost. If the user says no, nothing changes.
func (w *Workspace) Enter(move Move) {
	losesChanges := func() bool {
		return move.Open != nil && w.Document.IsDirty() || move.Replace != nil && w.Document.HoldsWork()
	}
	w.askBeforeLosing(losesChanges, func() { w.makeMove(move) })
}

// Leave asks the same questions for a window that is about to close.
func (w *Workspace) Leave(proceed func()) { w.askBeforeLosing(w.Document.IsDirty, proceed) }

func (w *Workspace) askBeforeLosing(losesChanges func() bool, proceed func()) {
	w.LiftTool()
	askAboutDocument := func() {
		if losesChanges() {
			w.User.AskToSave(proceed)
		} else {
			proceed()
		}
	}
	if loss := w.mode.Loss(); loss != nil {
		w.User.AskToLeave(*loss, askAboutDocument)
	} else {
		askAboutDocument()
	}
}

func (w *Workspace) makeMove(move Move) {
	if move.Open != nil {
		w.switchTo(w.explore)
		w.Reset()
		w.editor.Open(*move.Open)
	}
	if move.Replace != nil {
		w.switchTo(w.explore)
		w.editor.Replace(*move.Replace)
	}
	switch {
	case move.Mode == nil:
		w.switchTo(w.explore)
	case move.Mode.Fits(w.Document.Maze()):
		w.switchTo(move.Mode)
	default:
		return // the maze has changed since the mode was made for it
	}
	if move.Then != nil {
		move.Then()
	}
	w.Loop.Changed()
}

func (w *Workspace) switchTo(mode modes.Mode) {
	if mode == w.mode {
		return
	}
	w.searcher.Forget()
	w.mode = mode
	w.Player.Seek(0)
	mode.Begin()
}

// Explore goes back to the app's own searches.
func (w *Workspace) Explore() { w.Enter(Move{}) }

// Open opens another maze and explores it.
func (w *Workspace) Open(loaded document.Loaded) { w.Enter(Move{Open: &loaded}) }

// Edit lends out the editor. It first goes back to exploring, unless the mode lets the maze be edited.
func (w *Workspace) Edit(edit func(*document.Editor)) {
	move := Move{Then: func() { edit(w.editor) }}
	if w.mode.CanEdit() {
		move.Mode = w.mode
	}
	w.Enter(move)
}

// Replace puts another maze in the document's place, as one step that can be undone.
func (w *Workspace) Replace(loaded document.Loaded) { w.Enter(Move{Replace: &loaded}) }

// ChangeSearches goes back to exploring, and lets change choose other searches.
func (w *Workspace) ChangeSearches(change func(*searching.Settings)) {
	w.Enter(Move{Then: func() {
		settings := w.Searches()
		change(&settings)
		w.searcher.Change(settings)
	}})
}
