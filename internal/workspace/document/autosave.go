package document

import (
	"context"
	"fmt"
	"path/filepath"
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

// autosave keeps a document's unsaved work in a recovery file, from a goroutine of its own.
type autosave struct {
	doc       *Document
	dir       string // empty if nothing can be kept
	isPending bool
	requests  chan keepRequest
	stopped   chan struct{}
}

func startAutosave(doc *Document, dir string) *autosave {
	a := &autosave{doc: doc, dir: dir, requests: make(chan keepRequest, 1), stopped: make(chan struct{})}
	if dir == "" {
		close(a.stopped)
	} else {
		go a.serve()
	}
	return a
}

func (a *autosave) serve() {
	defer close(a.stopped)
	file := recovery.New(a.dir)
	defer file.Abandon()
	hasWarned := false
	touches := time.NewTicker(recovery.TouchInterval)
	defer touches.Stop()
	for {
		var err error
		select {
		case request, isOpen := <-a.requests:
			if !isOpen {
				return
			}
			err = request.carryOut(file)
		case <-touches.C:
			if file.Touch() != nil { // there is no unsaved work, or another copy has taken the file away
				a.doc.loop.Do(a.keepNow)
			}
		}
		if err != nil && !hasWarned {
			hasWarned = true
			warning := fmt.Errorf("could not keep your unsaved work safe from a crash: save often, as %w", err)
			a.doc.loop.Do(func() { a.doc.runner.OnError("Keeping unsaved work", warning) })
		}
	}
}

func (r keepRequest) carryOut(file *recovery.File) error {
	if r.maze == nil {
		file.Discard()
	} else if err := file.Keep(r.header, r.maze); err != nil {
		return err
	}
	if r.replaces != nil {
		r.replaces.Discard()
	}
	return nil
}

// send replaces any request that is still waiting.
func (a *autosave) send(request keepRequest) {
	if a.dir == "" {
		return
	}
	select {
	case stale := <-a.requests:
		if request.replaces == nil {
			request.replaces = stale.replaces
		}
	default:
	}
	a.requests <- request
}

func (a *autosave) stop(discard bool) {
	if discard {
		a.send(keepRequest{})
	} else {
		a.keepNow()
	}
	close(a.requests)
	<-a.stopped
}

func (a *autosave) unsavedWork() keepRequest {
	d := a.doc
	if a.dir == "" || !d.IsDirty() {
		return keepRequest{}
	}
	header := recovery.Header{
		Name:         d.origin.Name,
		Path:         d.origin.Path,
		Format:       d.origin.Format,
		Imported:     d.origin.Imported,
		Skipped:      d.origin.Skipped,
		MissingStart: d.missing.Start,
		MissingEnd:   d.missing.End,
		FileHash:     d.origin.hash,
		IsOurs:       d.origin.IsOurs,
	}
	return keepRequest{header: header, maze: d.Snapshot()}
}

func (a *autosave) keepNow() { a.send(a.unsavedWork()) }

func (a *autosave) keepSoon() {
	if a.isPending {
		return
	}
	delay := keepDelay
	if IsBig(a.doc.maze) {
		delay = bigKeepDelay
	}
	a.isPending = true
	a.doc.loop.After(delay, func() {
		a.isPending = false
		a.keepNow()
	})
}

// takeOver moves work that has just been recovered from its old file to this copy's own.
func (a *autosave) takeOver(old *recovery.File) {
	request := a.unsavedWork()
	request.replaces = old
	a.send(request)
}

// Abandoned returns the unsaved work of copies of the app that are no longer running, newest first.
// Each must be recovered, discarded or released.
func (d *Document) Abandoned() []*recovery.File {
	if d.autosave.dir == "" {
		return nil
	}
	return recovery.Orphans(d.autosave.dir)
}

// Recovered reads abandoned work. It opens as unsaved.
func Recovered(ctx context.Context, file *recovery.File) (Loaded, error) {
	maze, err := file.Maze(ctx)
	if err != nil {
		file.Release()
		return Loaded{}, err
	}
	origin := Origin{
		Name:     file.Name,
		Path:     file.Path,
		Format:   file.Format,
		Imported: file.Imported,
		Skipped:  file.Skipped,
		IsOurs:   file.IsOurs,
		hash:     file.FileHash,
		onDisk:   stateOf(file.Path, fileState{}),
	}
	if file.Path != "" {
		origin.Name = filepath.Base(file.Path) // JSON keeps a name only if it is UTF-8
	}
	missing := Missing{Start: file.MissingStart, End: file.MissingEnd}
	return Loaded{Maze: maze, Origin: origin, Missing: missing, recoveredFrom: file}, nil
}
