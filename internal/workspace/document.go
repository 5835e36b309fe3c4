package workspace

import (
	"time"

	"findapath/internal/platform/memory"
	"findapath/model"
	"findapath/model/mazefile"
)

const untitled = "Untitled"

// bigMaze is the number of cells from which a search is worth neither waiting for nor leaving to the collector.
const bigMaze = 1 << 20

// Origin is where a maze came from, or was last saved.
type Origin struct {
	Name     string
	Path     string // empty if it has no file
	Format   mazefile.Format
	Imported bool // the file has things in it, or a form, that saving would not keep
	Skipped  int
	Warnings []mazefile.Warning
	Note     string // a sample's teaching point

	savedState int
}

// neverSaved is no state of the history.
const neverSaved = -1

// Document is a maze that is ready to be opened.
type Document struct {
	Maze *model.Maze
	Origin
	MissingStart, MissingEnd bool
}

type document struct {
	maze     *model.Maze
	isShared bool // a goroutine or a run may be reading maze, so it is copied before it is changed
	revision int
	origin   *Origin
	missing  [2]bool // the start and the end are stand-ins
}

// Maze returns the maze for drawing. It must not be changed or handed to another goroutine.
func (w *Workspace) Maze() *model.Maze { return w.maze }

// Snapshot returns the maze as it is now, which will never change.
func (w *Workspace) Snapshot() *model.Maze {
	w.isShared = true
	return w.maze
}

func (w *Workspace) writable() *model.Maze {
	if spare := w.searches.spare; spare != nil {
		w.maze, w.searches.spare = spare, nil
	} else if w.isShared {
		w.maze = w.maze.Clone()
	}
	w.isShared = false
	return w.maze
}

// Origin says where the maze came from. It is another pointer once another maze is opened.
func (w *Workspace) Origin() *Origin { return w.origin }

// Missing reports whether the user has yet to place the start, and the end.
func (w *Workspace) Missing() (start, end bool) { return w.missing[0], w.missing[1] }

// IsPlacing reports whether either is missing, so that nothing can be searched or saved yet.
func (w *Workspace) IsPlacing() bool { return w.missing[0] || w.missing[1] }

// IsDirty reports whether there is unsaved work.
func (w *Workspace) IsDirty() bool {
	return w.history.state() != w.origin.savedState || w.stroke != nil && w.strokeChanged()
}

// IsEdited reports whether the maze has been changed since it was opened, generated or pasted.
func (w *Workspace) IsEdited() bool {
	return w.CanUndo() && w.history.done[len(w.history.done)-1].origin == nil
}

func isBig(m *model.Maze) bool { return len(m.Tiles()) > bigMaze }

// Open replaces the document and forgets its history. Asking about unsaved work is the caller's job.
func (w *Workspace) Open(d Document) {
	if isBig(w.maze) || w.history.bytes > bigMaze {
		w.after(200*time.Millisecond, func() { go memory.GiveBack() }) // once the window has let go of it too
	}
	w.stroke, w.history = nil, history{lastID: w.history.lastID + 1, baseID: w.history.lastID + 1}
	origin := d.Origin // a pointer into d would keep its maze alive
	origin.savedState = w.history.state()
	w.maze, w.isShared, w.origin, w.missing = d.Maze, true, &origin, [2]bool{d.MissingStart, d.MissingEnd}
	w.Reset()
	w.edited()
}

// Blank returns an untitled maze without walls.
func Blank(rows, cols int) (Document, error) {
	m, err := model.New(rows, cols)
	return Document{Maze: m, Origin: Origin{Name: untitled}}, err
}

// Replace puts another maze in the document's place, as one step that can be undone.
// It is unsaved, and saving it will not overwrite the file that was open.
func (w *Workspace) Replace(d Document) {
	origin := d.Origin
	origin.Path, origin.savedState = "", neverSaved
	w.commit(&change{maze: d.Maze, origin: &origin, missing: [2]bool{d.MissingStart, d.MissingEnd}})
}

// Resize cuts or extends the maze at the bottom and the right.
func (w *Workspace) Resize(rows, cols int) error {
	resized, err := w.maze.Resized(rows, cols)
	if err == nil && !resized.Equal(w.maze) {
		w.commit(&change{maze: resized, missing: w.missing})
	}
	return err
}

// Clear takes away every wall, coin and cost.
func (w *Workspace) Clear() {
	if cleared, err := model.New(w.maze.Rows(), w.maze.Cols()); err == nil {
		cleared.SetStart(w.maze.Start())
		cleared.SetEnd(w.maze.End())
		w.commit(&change{maze: cleared, missing: w.missing})
	}
}

// edited follows every change to the maze.
func (w *Workspace) edited() {
	w.revision++
	memory.SuitCollectorTo(isBig(w.maze))
	w.endRun()
	w.keepSoon()
}
