package document

import (
	"context"
	"io"
	"path/filepath"
	"strings"

	"findapath/internal/platform/safefile"
	"findapath/internal/workspace/tasks"
	"findapath/model"
	"findapath/model/mazefile"
)

// Stem is the document's name less its extension, for naming the files that are made from it.
func (d *Document) Stem() string {
	return strings.TrimSuffix(d.origin.Name, filepath.Ext(d.origin.Name))
}

// Save writes the maze as it is now, in the background, and calls saved if all goes well.
// If the format cannot hold all of the maze, it still counts as unsaved.
func (e *Editor) Save(path string, format mazefile.Format, saved func()) {
	e.EndStroke()
	d := e.doc
	maze := d.Snapshot()
	origin := d.origin
	state := d.history.state()

	// Saves take turns, so that an older one can never land on top of a newer.
	previousSave := d.lastSave
	thisSave := make(chan struct{})
	d.lastSave = thisSave
	write := func(ctx context.Context, _ func(float64)) (isWhole bool, err error) {
		defer close(thisSave)
		<-previousSave
		return len(mazefile.Losses(maze, format)) == 0, writeMaze(ctx, path, maze, format)
	}

	tasks.Try(d.runner, "Saving "+filepath.Base(path), write, func(isWhole bool) {
		if isWhole {
			*origin = Origin{Name: filepath.Base(path), Path: path, Format: format, savedState: state}
		} else if path == origin.Path {
			origin.savedState = neverSaved
		}
		d.autosave.keepNow()
		saved()
	})
}

func writeMaze(ctx context.Context, path string, maze *model.Maze, format mazefile.Format) error {
	return safefile.Write(ctx, path, func(out io.Writer) error { return mazefile.Write(out, maze, format) })
}
