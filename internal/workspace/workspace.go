// Package workspace is one window's state. It joins the document, the player, the tasks and the current mode,
// and knows nothing of Fyne.
//
// A Workspace belongs to the window's thread. Its goroutines work on snapshots, and hand their results back.
package workspace

import (
	"findapath/internal/search/replay"
	"findapath/internal/workspace/binder"
	"findapath/internal/workspace/document"
	"findapath/internal/workspace/modes"
	"findapath/internal/workspace/playback"
	"findapath/internal/workspace/searching"
	"findapath/internal/workspace/tasks"
	"findapath/model"
)

// Workspace is one window's state. Its exported parts can lose nobody's work. The others are reached
// through the methods in enter.go, which ask first.
type Workspace struct {
	Loop     *tasks.Loop
	Tasks    *tasks.Runner
	Document *document.Document
	Player   *playback.Player
	Program  *modes.Program // it keeps its results while another mode is current
	Class    *modes.Class   // so does this
	Lesson   *modes.Lesson  // and this
	User     User           // must be set before anything can be lost

	editor   *document.Editor
	searcher *searching.Searcher
	explore  *modes.Explore
	mode     modes.Mode
}

// New returns a workspace that explores an empty maze. Unsaved work is kept in recoveryDir, unless that is empty.
func New(host tasks.Host, recoveryDir string) *Workspace {
	w := &Workspace{Loop: tasks.NewLoop(host)}
	w.Tasks = tasks.NewRunner(w.Loop)
	w.Document, w.editor = document.New(w.Loop, w.Tasks, recoveryDir)
	w.Player = playback.New(w.Loop, w)
	w.searcher = searching.New(w.Loop, w.Tasks, w.Document, w.Player)
	w.explore = modes.NewExplore(w.Document, w.editor, w.searcher)
	w.Program = modes.NewProgram(w.Loop, w.Tasks, w.Player, w.explore, func() bool { return w.mode == w.Program })
	w.Class = modes.NewClass(w.Loop, w.Tasks, w.Player, func() bool { return w.mode == w.Class })
	w.Lesson = modes.NewLesson(binder.New(w.Loop, w.Tasks, recoveryDir), w.Player)
	w.mode = w.explore

	w.editor.OnEdit = func() {
		w.searcher.Restart()
		w.Program.MazeChanged()
	}
	w.Loop.BeforeFrame = w.beforeFrame
	return w
}

func (w *Workspace) beforeFrame() (wantsAnother bool) {
	if w.IsExploring() {
		w.searcher.SearchIfWanted()
	}
	w.Player.Tick()
	return w.Player.IsPlaying()
}

// Close waits for any save and stops all other work. Unsaved work is kept for the next start unless discard is set.
func (w *Workspace) Close(discard bool) {
	wasOpen := w.Loop.Close()
	if wasOpen {
		w.Document.Close(discard)
		w.Lesson.Binder.Close(discard)
		w.Tasks.StopAll()
	}
}

// Mode is what the window is doing.
func (w *Workspace) Mode() modes.Mode { return w.mode }

// IsExploring reports whether the searches on show are the app's own.
func (w *Workspace) IsExploring() bool { return w.mode == w.explore }

// Searches returns the searches that are chosen, whether or not they are on show.
func (w *Workspace) Searches() searching.Settings { return w.searcher.Settings() }

// Runs are the current mode's.
func (w *Workspace) Runs() []*replay.Run { return w.mode.Runs() }

// CanPlay reports whether there is a run, or a maze with a start and an end that can be searched for one.
func (w *Workspace) CanPlay() bool {
	if w.IsExploring() {
		return !w.Document.IsPlacing()
	}
	return w.Player.HasRuns()
}

// Reset goes back to before the search, and stops one that is still being worked out.
func (w *Workspace) Reset() {
	w.searcher.Cancel()
	w.Player.Seek(0)
}

// WithRun calls use with a lane's run, searching first if need be. An edit in the meantime cancels the call.
func (w *Workspace) WithRun(lane int, use func(*replay.Run)) {
	useLane := func() { use(w.Runs()[lane]) }
	if w.Player.HasRuns() {
		useLane()
	} else {
		w.searcher.WhenFound(useLane)
	}
}

// DragTool carries on the stroke that a click began, unless something has ended it.
func (w *Workspace) DragTool(to model.Cell) { w.editor.ExtendStroke(to) }

// LiftTool ends the stroke, if there is one.
func (w *Workspace) LiftTool() { w.editor.EndStroke() }

// Save writes the maze in the background.
func (w *Workspace) Save(request document.SaveRequest) { w.editor.Save(request) }
