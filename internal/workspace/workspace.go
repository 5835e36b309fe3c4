// Package workspace is the open document and all that is done with it: edits, undo, saving, the search
// goroutine and playback. It knows nothing of Fyne.
//
// A Workspace belongs to the window's thread. Its goroutines work on snapshots, and hand their results
// back through the Host.
package workspace

import (
	"sync/atomic"
	"time"

	"findapath/algo"
	"findapath/model"
)

// Host is the window's thread and its clock.
type Host interface {
	// Do queues f for the window's thread. Any goroutine may call it.
	Do(f func())
	// NextFrame calls f just before the window is next drawn.
	NextFrame(f func())
	// After is Do with a delay.
	After(d time.Duration, f func())
	Now() time.Time
}

// Workspace is one window's state.
type Workspace struct {
	OnChange func()      // something that is shown has changed; it is called at most once a frame
	OnError  func(error) // work in the background has failed

	host         Host
	closed       atomic.Bool
	framePending bool
	hasChanged   bool

	document
	history  history
	stroke   *stroke
	searches searches
	player   player
	lab      *lab // nil unless a student's run is shown
	tasks    []*Task
	lastSave chan struct{} // closed once every save so far is over
	autosave *autosave
}

// New returns a workspace with an empty maze. Unsaved work is kept in recoveryDir, unless that is empty.
func New(host Host, recoveryDir string) *Workspace {
	w := &Workspace{host: host, OnChange: func() {}, OnError: func(error) {}, lastSave: make(chan struct{})}
	close(w.lastSave)
	w.maze, _ = model.New(1, 2)
	w.origin = &Origin{Name: untitled}
	w.searches.options = [2]algo.Options{{Algorithm: algo.DFS, Order: algo.DefaultOrder}, {Algorithm: algo.BFS, Order: algo.DefaultOrder}}
	w.player.speed = 8
	if recoveryDir != "" {
		w.autosave = startAutosave(w, recoveryDir)
	}
	return w
}

// Close waits for any save and stops all other work. Unsaved work is kept for the next start unless discard is set.
func (w *Workspace) Close(discard bool) {
	if w.closed.Swap(true) {
		return
	}
	<-w.lastSave
	for _, task := range w.tasks {
		task.Cancel()
	}
	if w.autosave != nil {
		w.autosave.stop(w.recoverable(!discard))
	}
}

func (w *Workspace) do(f func()) {
	if !w.closed.Load() {
		w.host.Do(w.unlessClosed(f))
	}
}

func (w *Workspace) after(d time.Duration, f func()) { w.host.After(d, w.unlessClosed(f)) }

func (w *Workspace) unlessClosed(f func()) func() {
	return func() {
		if !w.closed.Load() {
			f()
		}
	}
}

// changed asks for a frame. However many events arrive before it, there is one search and one redraw.
func (w *Workspace) changed() {
	w.hasChanged = true
	w.askForFrame()
}

func (w *Workspace) askForFrame() {
	if !w.framePending {
		w.framePending = true
		w.host.NextFrame(w.unlessClosed(w.frame))
	}
}

func (w *Workspace) frame() {
	w.searchIfWanted()
	w.tick()
	hasChanged := w.hasChanged
	if w.framePending, w.hasChanged = false, false; w.player.isPlaying {
		w.askForFrame()
	}
	if hasChanged {
		w.OnChange()
	}
}
