// Package recovery keeps unsaved work on disk, so that the next start can offer it back.
//
// Each running copy of the app holds a lock beside its own file. The system lets go of the lock
// however the process ends, so a file whose lock can be taken belongs to no running copy.
// owner.go has what stands in for locks where they do not work.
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
	"findapath/internal/platform/storedpath"
	"findapath/model"
	"findapath/model/mazefile"
)

const (
	folderName    = "recovery"
	extension     = ".recovery"
	lockExtension = ".lock"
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
	FileHash     string          `json:"file_sha256"` // of the file at Path, as it was opened or saved
	IsOurs       bool            `json:"written_by_app"`
	Owner        owner           `json:"owner"`
}

// File is a recovery file and its lock. One goroutine may use it at a time.
type File struct {
	Header
	path string
	lock lock
}

type lock interface {
	TryLock() (bool, error)
	Unlock() error
}

// newLock is a variable so that a test can take the disk's locks away.
var newLock = func(path string) lock { return flock.New(path) }

func fileAt(path string) *File { return &File{path: path, lock: newLock(path + lockExtension)} }

// New names a file for this copy of the app. Nothing is written until Keep.
func New(dir string) *File {
	name := rand.Text()[:12] + extension
	return fileAt(filepath.Join(dir, folderName, name))
}

// Keep replaces what the file holds.
func (f *File) Keep(header Header, m *model.Maze) error {
	return f.keep(header, func(w io.Writer) error { return mazefile.Write(w, m, mazefile.Drawing) })
}

// KeepText is Keep for work that is not a maze. That needs a folder of its own.
func (f *File) KeepText(header Header, text string) error {
	return f.keep(header, func(w io.Writer) error {
		_, err := io.WriteString(w, text)
		return err
	})
}

func (f *File) keep(header Header, writeWork func(io.Writer) error) error {
	if err := os.MkdirAll(filepath.Dir(f.path), 0o700); err != nil {
		return safefile.Plain(err)
	}
	hasLock, _ := f.lock.TryLock() // on a disk without locks the work is still kept
	header.Owner = owner{Host: thisHost(), Process: os.Getpid(), HasLock: hasLock}
	header.Path = storedpath.Encode(header.Path)
	header.Version = version
	header.Time = time.Now()
	return safefile.Write(context.Background(), f.path, func(w io.Writer) error {
		if err := json.NewEncoder(w).Encode(header); err != nil {
			return err
		}
		return writeWork(w)
	})
}

// Discard removes the file.
func (f *File) Discard() {
	_ = os.Remove(f.path)
	f.Release()
	_ = os.Remove(f.path + lockExtension)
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
		hasLock, err := f.lock.TryLock()
		if err == nil && !hasLock {
			continue // a running copy holds it
		}
		f.Header, err = headerOf(f.path) // if this fails, a later release may be able to read it
		if err != nil || f.Owner.mayBeRunning(f.path, hasLock) {
			f.Release()
			continue
		}
		orphans = append(orphans, f)
	}
	slices.SortFunc(orphans, func(a, b *File) int { return b.Time.Compare(a.Time) })
	return orphans
}

// Maze reads the file's maze.
func (f *File) Maze(ctx context.Context) (*model.Maze, error) {
	var drawing *mazefile.File
	err := f.ReadWith(func(r io.Reader) (err error) {
		drawing, err = mazefile.Read(ctx, r, mazefile.Options{})
		return err
	})
	if err != nil {
		return nil, err
	}
	return drawing.Maze, nil
}

// ReadWith hands over what follows the header.
func (f *File) ReadWith(read func(io.Reader) error) error {
	if err := readWork(f.path, read); err != nil {
		return fmt.Errorf("could not read %s: %w", f.path, err)
	}
	return nil
}

func headerOf(path string) (Header, error) {
	file, err := os.Open(path)
	if err != nil {
		return Header{}, err
	}
	defer func() { _ = file.Close() }()
	return readHeader(bufio.NewReaderSize(file, longestHeader))
}

func readWork(path string, read func(io.Reader) error) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	r := bufio.NewReaderSize(file, longestHeader)
	if _, err := readHeader(r); err != nil {
		return err
	}
	return read(r)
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
	header.Path = storedpath.Decode(header.Path)
	return header, nil
}
