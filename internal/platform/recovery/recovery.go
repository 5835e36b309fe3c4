// Package recovery keeps unsaved work on disk, so that the next start can offer it back.
//
// Each running copy of the app holds a lock beside its own file. The system lets go of the lock
// however the process ends, so a file whose lock can be taken belongs to no running copy.
package recovery

import (
	"bufio"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"findapath/internal/platform/safefile"
	"findapath/model"
	"findapath/model/mazefile"
)

const (
	folderName    = "recovery"
	extension     = ".recovery"
	version       = 1
	longestHeader = 1 << 16 // in bytes
)

// Header is a recovery file's first line, as JSON. The maze follows as a drawing, which can hold all of it.
type Header struct {
	Version      int             `json:"version"`
	Time         time.Time       `json:"time"`
	Name         string          `json:"name"`
	Path         string          `json:"path"`
	Format       mazefile.Format `json:"format"`
	Imported     bool            `json:"imported"`
	Skipped      int             `json:"skipped_lines"`
	MissingStart bool            `json:"missing_start"`
	MissingEnd   bool            `json:"missing_end"`
}

// File is a recovery file and its lock. One goroutine may use it at a time.
type File struct {
	Header
	path string
	lock *flock.Flock
}

func fileAt(path string) *File { return &File{path: path, lock: flock.New(path + ".lock")} }

// New names a file for this copy of the app. Nothing is written until Keep.
func New(dir string) *File {
	name := rand.Text()[:12] + extension
	return fileAt(filepath.Join(dir, folderName, name))
}

// Keep replaces what the file holds.
func (f *File) Keep(header Header, m *model.Maze) error {
	if err := os.MkdirAll(filepath.Dir(f.path), 0o700); err != nil {
		return safefile.Plain(err)
	}
	// On a disk without locks the work is still kept, though another copy might offer it too.
	_, _ = f.lock.TryLock()
	header.Version = version
	header.Time = time.Now()
	return safefile.Write(context.Background(), f.path, func(w io.Writer) error {
		if err := json.NewEncoder(w).Encode(header); err != nil {
			return err
		}
		return mazefile.Write(w, m, mazefile.Drawing)
	})
}

// Discard removes the file.
func (f *File) Discard() {
	_ = os.Remove(f.path)
	f.Release()
	_ = os.Remove(f.lock.Path())
}

// Release leaves the file for a later start.
func (f *File) Release() { _ = f.lock.Unlock() }

// Orphans returns the files that no running copy holds, newest first, each locked until it is released.
func Orphans(dir string) []*File {
	entries, _ := os.ReadDir(filepath.Join(dir, folderName))
	var orphans []*File
	for _, entry := range entries {
		if !strings.HasSuffix(entry.Name(), extension) {
			continue
		}
		f := fileAt(filepath.Join(dir, folderName, entry.Name()))
		isOurs, err := f.lock.TryLock()
		if err == nil && !isOurs {
			continue // a running copy holds it
		}
		f.Header, err = headerOf(f.path)
		if err != nil {
			f.Release() // a later release may be able to read it
			continue
		}
		orphans = append(orphans, f)
	}
	slices.SortFunc(orphans, func(a, b *File) int { return b.Time.Compare(a.Time) })
	return orphans
}

// Maze reads the file's maze.
func (f *File) Maze(ctx context.Context) (*model.Maze, error) {
	m, err := mazeOf(ctx, f.path)
	if err != nil {
		return nil, fmt.Errorf("could not read %s: %w", f.path, err)
	}
	return m, nil
}

func headerOf(path string) (Header, error) {
	file, err := os.Open(path)
	if err != nil {
		return Header{}, err
	}
	defer func() { _ = file.Close() }()
	return readHeader(bufio.NewReaderSize(file, longestHeader))
}

func mazeOf(ctx context.Context, path string) (*model.Maze, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	r := bufio.NewReaderSize(file, longestHeader)
	if _, err := readHeader(r); err != nil {
		return nil, err
	}
	drawing, err := mazefile.Read(ctx, r, mazefile.Options{})
	if err != nil {
		return nil, err
	}
	return drawing.Maze, nil
}

func readHeader(r *bufio.Reader) (Header, error) {
	line, err := r.ReadSlice('\n')
	if err != nil {
		return Header{}, err
	}
	var header Header
	if err := json.Unmarshal(line, &header); err != nil {
		return Header{}, err
	}
	if header.Version != version {
		return Header{}, errors.New("it is from a later release")
	}
	return header, nil
}
