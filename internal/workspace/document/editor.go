package document

import (
	"time"

	"findapath/internal/platform/memory"
	"findapath/model"
)

// Editor changes a document. It asks nobody: the workspace lends it out once the asking is done.
type Editor struct {
	OnEdit func() // follows every change to the maze

	doc *Document
}

// timeToLetGo is how long the window may hold on to a maze that has been closed.
const timeToLetGo = 200 * time.Millisecond

// Open replaces the document and forgets its history.
func (e *Editor) Open(loaded Loaded) {
	d := e.doc
	if IsBig(d.maze) || d.history.bytes > bigMaze {
		d.loop.After(timeToLetGo, func() { go memory.GiveBack() })
	}
	d.stroke = nil
	d.history.forget()

	origin := loaded.Origin // a pointer into loaded would keep its maze alive
	origin.savedState = d.history.state()
	d.origin = &origin
	d.maze = loaded.Maze
	d.isShared = true
	d.missing = loaded.Missing
	e.edited()

	if loaded.recoveredFrom != nil {
		origin.savedState = neverSaved
		d.autosave.TakeOver(loaded.recoveredFrom)
	}
}

// Replace puts another maze in the document's place, as one step that can be undone.
// It is unsaved, and saving it will not overwrite the file that was open.
func (e *Editor) Replace(loaded Loaded) {
	origin := loaded.Origin
	origin.Path = ""
	origin.savedState = neverSaved
	e.commit(&change{maze: loaded.Maze, origin: &origin, missing: loaded.Missing})
}

// Resize cuts or extends the maze at the bottom and the right.
func (e *Editor) Resize(rows, cols int) error {
	resized, err := e.doc.maze.Resized(rows, cols)
	if err != nil {
		return err
	}
	if !resized.Equal(e.doc.maze) {
		e.commit(&change{maze: resized, missing: e.doc.missing})
	}
	return nil
}

// Clear takes away every wall, coin and cost.
func (e *Editor) Clear() {
	old := e.doc.maze
	cleared, _ := model.New(old.Rows(), old.Cols()) // the size of a maze is a valid size
	cleared.SetStart(old.Start())
	cleared.SetEnd(old.End())
	e.commit(&change{maze: cleared, missing: e.doc.missing})
}

// Undo takes back the last stroke or other change.
func (e *Editor) Undo() {
	e.EndStroke()
	if e.doc.CanUndo() {
		e.doc.history.undo(e.swap)
	}
}

// Redo does again what was last undone.
func (e *Editor) Redo() {
	e.EndStroke()
	if e.doc.CanRedo() {
		e.doc.history.redo(e.swap)
	}
}

func (e *Editor) commit(c *change) {
	e.EndStroke()
	e.swap(c)
	e.doc.history.add(c)
}

// swap exchanges what a change holds with the document, which turns the change into its own inverse.
func (e *Editor) swap(c *change) {
	d := e.doc
	d.missing, c.missing = c.missing, d.missing
	if c.origin != nil {
		d.origin, c.origin = c.origin, d.origin
	}
	if c.maze != nil {
		d.maze, c.maze = c.maze, d.maze
		d.isShared = true
	} else {
		c.swapStroke(d.writable())
	}
	e.edited()
}

func (e *Editor) edited() {
	d := e.doc
	d.revision++
	d.spare = nil
	memory.SuitCollectorTo(IsBig(d.maze))
	e.OnEdit()
	d.autosave.keepSoon()
	d.loop.Changed()
}
