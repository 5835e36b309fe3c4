package workspace

import (
	"context"
	"fmt"
	"time"

	"findapath/internal/platform/recovery"
	"findapath/model"
)

// keepDelay is the most work that a kill can lose. A big maze waits longer, as each copy costs more.
const (
	keepDelay    = 250 * time.Millisecond
	bigKeepDelay = 2 * time.Second
)

// keepRequest is unsaved work, or word that there is none if maze is nil.
type keepRequest struct {
	header   recovery.Header
	maze     *model.Maze
	replaces *recovery.File // discarded once the work is safe in this copy's own file
}

type autosave struct {
	dir       string
	isPending bool
	requests  chan keepRequest
	stopped   chan struct{}
}

func startAutosave(w *Workspace, dir string) *autosave {
	a := &autosave{dir: dir, requests: make(chan keepRequest, 1), stopped: make(chan struct{})}
	go func() {
		defer close(a.stopped)
		file, hasFailed := recovery.New(dir), false
		defer file.Release()
		for request := range a.requests {
			var err error
			if request.maze == nil {
				file.Discard()
			} else {
				err = file.Keep(request.header, request.maze)
			}
			if err == nil && request.replaces != nil {
				request.replaces.Discard()
			}
			if err != nil && !hasFailed {
				hasFailed = true
				w.do(func() { w.OnError(fmt.Errorf("unsaved work cannot be kept safe from a crash, so save often: %w", err)) })
			}
		}
	}()
	return a
}

// send replaces any request that is still waiting.
func (a *autosave) send(request keepRequest) {
	select {
	case stale := <-a.requests:
		if request.replaces == nil {
			request.replaces = stale.replaces
		}
	default:
	}
	a.requests <- request
}

func (a *autosave) stop(last keepRequest) {
	a.send(last)
	close(a.requests)
	<-a.stopped
}

func (w *Workspace) recoverable(wanted bool) keepRequest {
	if !wanted || !w.IsDirty() {
		return keepRequest{}
	}
	o := w.origin
	return keepRequest{maze: w.Snapshot(), header: recovery.Header{
		Name: o.Name, Path: o.Path, Format: o.Format, Imported: o.Imported, Skipped: o.Skipped,
		MissingStart: w.missing[0], MissingEnd: w.missing[1],
	}}
}

func (w *Workspace) keepNow() {
	if w.autosave != nil {
		w.autosave.send(w.recoverable(true))
	}
}

func (w *Workspace) keepSoon() {
	a := w.autosave
	if a == nil || a.isPending {
		return
	}
	delay := keepDelay
	if isBig(w.maze) {
		delay = bigKeepDelay
	}
	a.isPending = true
	w.after(delay, func() {
		a.isPending = false
		w.keepNow()
	})
}

// Abandoned returns the unsaved work of copies of the app that are no longer running, newest first.
// Each must be restored, discarded or released.
func (w *Workspace) Abandoned() []*recovery.File {
	if w.autosave == nil {
		return nil
	}
	return recovery.Orphans(w.autosave.dir)
}

// Restore opens abandoned work as unsaved. Once it is read, confirm is given the chance to ask about what is open.
func (w *Workspace) Restore(file *recovery.File, confirm func(replace func())) {
	Start(w, "Restoring "+file.Name, func(ctx context.Context, _ func(float64)) (*model.Maze, error) {
		return file.Maze(ctx)
	}, func(m *model.Maze, err error) {
		if w.Failed(err) {
			file.Release()
			return
		}
		confirm(func() {
			origin := Origin{Name: file.Name, Path: file.Path, Format: file.Format, Imported: file.Imported, Skipped: file.Skipped}
			w.Open(Document{m, origin, file.MissingStart, file.MissingEnd})
			w.origin.savedState = neverSaved
			request := w.recoverable(true)
			request.replaces = file
			w.autosave.send(request)
		})
	})
}
