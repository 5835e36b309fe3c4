package workspace

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"findapath/internal/platform/safefile"
	"findapath/model"
	"findapath/model/mazefile"
	"findapath/samples"
)

// Source is something that a maze can be read from, more than once.
type Source struct {
	Name, Path string
	open       func() (io.ReadCloser, error)
}

// FileSource is a file on disk.
func FileSource(path string) Source {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	return Source{filepath.Base(path), path, func() (io.ReadCloser, error) { return os.Open(path) }}
}

// TextSource is pasted text.
func TextSource(text string) Source {
	return Source{Name: "Pasted maze", open: func() (io.ReadCloser, error) { return io.NopCloser(strings.NewReader(text)), nil }}
}

// Read reads the source. wall says which symbol is the wall, if the user has been asked.
func (s Source) Read(ctx context.Context, wall string, progress func(float64)) (Document, error) {
	file, err := s.readFile(ctx, mazefile.Options{Wall: wall, Progress: progress})
	if err != nil {
		return Document{}, fmt.Errorf("could not open %s: %w", s.Name, safefile.Plain(err))
	}
	isNative := file.Format == mazefile.Course || file.Format == mazefile.Drawing
	return Document{file.Maze, Origin{
		Name: s.Name, Path: s.Path, Format: file.Format, Skipped: file.Skipped, Warnings: file.Warnings,
		Imported: !isNative || len(file.Warnings) > 0,
	}, file.MissingStart, file.MissingEnd}, nil
}

func (s Source) readFile(ctx context.Context, options mazefile.Options) (*mazefile.File, error) {
	r, err := s.open()
	if err != nil {
		return nil, err
	}
	defer func() { _ = r.Close() }()
	return mazefile.Read(ctx, r, options)
}

// SampleDocument reads one of the app's own mazes.
func SampleDocument(s samples.Sample) (Document, error) {
	m, err := s.Maze()
	return Document{Maze: m, Origin: Origin{Name: s.Name, Note: s.Point}}, err
}

// Save writes the maze as it is now, in the background, and calls saved if all goes well.
// If the format cannot hold all of the maze, it still counts as unsaved.
func (w *Workspace) Save(path string, format mazefile.Format, saved func()) {
	w.EndStroke()
	m, origin, state := w.Snapshot(), w.origin, w.history.state()
	previous, over := w.lastSave, make(chan struct{})
	w.lastSave = over
	Start(w, "Saving "+filepath.Base(path), func(ctx context.Context, _ func(float64)) (bool, error) {
		defer close(over)
		<-previous
		return len(mazefile.Losses(m, format)) == 0, writeMaze(ctx, path, m, format)
	}, func(isWhole bool, err error) {
		if w.Failed(err) {
			return
		}
		if isWhole {
			*origin = Origin{Name: filepath.Base(path), Path: path, Format: format, savedState: state}
		} else if path == origin.Path {
			origin.savedState = neverSaved
		}
		w.keepNow()
		saved()
	})
}

func writeMaze(ctx context.Context, path string, m *model.Maze, format mazefile.Format) error {
	return safefile.Write(ctx, path, func(w io.Writer) error { return mazefile.Write(w, m, format) })
}
