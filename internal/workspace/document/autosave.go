package document

import (
	"context"
	"path/filepath"
	"time"

	"findapath/internal/platform/recovery"
	"findapath/internal/workspace/keeping"
)

// keepDelay is the most work that a kill can lose. A big maze waits longer, as each copy costs more.
const (
	keepDelay    = 250 * time.Millisecond
	bigKeepDelay = 2 * time.Second
)

// autosave keeps a document's unsaved work in a recovery file.
type autosave struct {
	*keeping.Keeper
	doc       *Document
	isPending bool
}

func startAutosave(doc *Document, dir string) *autosave {
	a := &autosave{doc: doc}
	a.Keeper = keeping.Start(dir, doc.loop, doc.runner, a.unsavedWork)
	return a
}

func (a *autosave) unsavedWork() keeping.Request {
	d := a.doc
	if !d.IsDirty() {
		return keeping.Request{}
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
	maze := d.Snapshot()
	return keeping.Request{Keep: func(file *recovery.File) error { return file.Keep(header, maze) }}
}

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
		a.KeepNow()
	})
}

// Abandoned returns the mazes that copies of the app have left unsaved.
func (d *Document) Abandoned() []*recovery.File { return d.autosave.Abandoned() }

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
