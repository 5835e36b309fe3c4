// Package document is the open maze: where it came from, its edits and their undoing, and keeping it on disk.
//
// A Document can be looked at and saved. Only its Editor can change it.
package document

import (
	"findapath/internal/platform/recovery"
	"findapath/internal/workspace/tasks"
	"findapath/model"
	"findapath/model/mazefile"
)

const untitled = "Untitled"

// bigMaze is the number of cells from which a search is worth neither waiting for nor leaving to the collector.
const bigMaze = 1 << 20

// IsBig reports whether a maze is large enough for copies and searches of it to need care.
func IsBig(maze *model.Maze) bool { return len(maze.Tiles()) > bigMaze }

// Origin is where a maze came from, or was last saved.
type Origin struct {
	Name     string
	Path     string // empty if it has no file
	Format   mazefile.Format
	Imported bool // the file has things in it, or a form, that saving would not keep
	Skipped  int
	Warnings []mazefile.Warning
	Note     string // a sample's teaching point
	IsOurs   bool   // the app wrote the file, rather than only opened it

	Source *Source          // nil unless the maze was read from a file or the clipboard, and has not been saved since
	Stated mazefile.Options // how the user said to read it

	isGenerated bool      // so its name is enough to make it again
	savedState  int       // the state of the history that is on disk
	hash        string    // of the file as it was opened or saved; empty if that is not known
	onDisk      fileState // the file as it was last seen
	ignoredHash string    // of a change that the user has chosen not to load
}

// neverSaved is no state of the history.
const neverSaved = -1

// Missing says which of the start and the end are stand-ins, which the user has yet to place.
type Missing struct{ Start, End bool }

// Loaded is a maze that is ready to be opened.
type Loaded struct {
	Maze *model.Maze
	Origin
	Missing Missing
	Lines   mazefile.Lines // of its file
	Symbols []mazefile.Symbol

	recoveredFrom *recovery.File // nil unless it is abandoned work
}

// Document is the open maze.
type Document struct {
	maze     *model.Maze
	isShared bool        // a goroutine or a run may be reading maze, so it is copied before it is changed
	spare    *model.Maze // a copy that is ready for that, or nil
	revision int
	origin   *Origin
	missing  Missing
	history  history
	stroke   *stroke // nil between strokes

	loop          *tasks.Loop
	runner        *tasks.Runner
	lastSave      *saveJob // nil until there has been one
	savesUnderWay int
	autosave      *autosave
}

// New returns an empty document and its editor. Unsaved work is kept in recoveryDir, unless that is empty.
func New(loop *tasks.Loop, runner *tasks.Runner, recoveryDir string) (*Document, *Editor) {
	d := &Document{loop: loop, runner: runner, origin: &Origin{Name: untitled}}
	d.maze, _ = model.New(1, 2)
	d.autosave = startAutosave(d, recoveryDir)
	d.watchFile()
	return d, &Editor{doc: d, OnEdit: func() {}}
}

// Close waits for any save. Unsaved work is kept for the next start unless discard is set.
func (d *Document) Close(discard bool) {
	d.lastSave.wait()
	d.autosave.Stop(discard)
}

// Maze returns the maze for drawing. It must not be changed or handed to another goroutine.
func (d *Document) Maze() *model.Maze { return d.maze }

// Snapshot returns the maze as it is now, which will never change.
func (d *Document) Snapshot() *model.Maze {
	d.isShared = true
	return d.maze
}

// KeepSpare takes a copy of the maze as it is now, so that the next edit of a big one need not wait for a copy.
func (d *Document) KeepSpare(spare *model.Maze) { d.spare = spare }

// writable returns the maze, once nothing else can be reading it.
func (d *Document) writable() *model.Maze {
	switch {
	case d.spare != nil:
		d.maze = d.spare
	case d.isShared:
		d.maze = d.maze.Clone()
	}
	d.spare = nil
	d.isShared = false
	return d.maze
}

// Revision changes whenever the maze does.
func (d *Document) Revision() int { return d.revision }

// Origin says where the maze came from. It is another pointer once another maze is opened.
func (d *Document) Origin() *Origin { return d.origin }

// Missing says what the user has yet to place.
func (d *Document) Missing() Missing { return d.missing }

// IsPlacing reports whether the start or the end is missing, so that nothing can be searched or saved yet.
func (d *Document) IsPlacing() bool { return d.missing.Start || d.missing.End }

// IsDirty reports whether there is unsaved work.
func (d *Document) IsDirty() bool {
	return d.history.state() != d.origin.savedState || d.strokeHasChangedIt() || d.origin.HasLostItsFile()
}

// HoldsWork is IsDirty, except that a maze which has only been generated is nobody's work.
func (d *Document) HoldsWork() bool {
	isOnlyGenerated := d.origin.isGenerated && !d.IsEdited()
	return d.IsDirty() && !isOnlyGenerated
}

// IsEdited reports whether the maze has been changed since it was opened, generated or pasted.
func (d *Document) IsEdited() bool {
	isLatestAnEdit := len(d.history.done) > 0 && d.history.latest().origin == nil
	return isLatestAnEdit || d.strokeHasChangedIt()
}

// CanUndo reports whether there is a change to take back.
func (d *Document) CanUndo() bool { return len(d.history.done) > 0 || d.strokeHasChangedIt() }

// CanRedo reports whether there is a change to make again.
func (d *Document) CanRedo() bool { return len(d.history.undone) > 0 }
