// Package binder is the open lesson: where it came from, its changes, and keeping those safe.
package binder

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"findapath/internal/grading/check"
	"findapath/internal/lesson/lessonfile"
	"findapath/internal/lesson/shipped"
	"findapath/internal/platform/recovery"
	"findapath/internal/platform/safefile"
	"findapath/internal/workspace/keeping"
	"findapath/internal/workspace/tasks"
)

// Loaded is a lesson that is ready to be opened. The zero one is new and empty.
type Loaded struct {
	lessonfile.Lesson
	Path    string // empty if it has no file
	Shipped string // its name, if it comes with the app
	Hash    string // of its file, as that was read or written

	recoveredFrom *recovery.File // nil unless it is abandoned work
}

// Binder holds one lesson at a time.
type Binder struct {
	Loaded
	text, savedText string
	key             string
	opened          int // how many lessons, so that a slow save is not credited to the next
	keeper          *keeping.Keeper
}

// New returns a binder with an empty lesson. Unsaved work is kept under recoveryDir, unless that is empty.
func New(loop *tasks.Loop, runner *tasks.Runner, recoveryDir string) *Binder {
	if recoveryDir != "" {
		recoveryDir = filepath.Join(recoveryDir, "lessons") // apart from mazes, which are all that older releases know
	}
	b := new(Binder)
	b.keeper = keeping.Start(recoveryDir, loop, runner, b.unsavedWork)
	return b
}

// Close keeps any unsaved work for the next start, unless discard is set.
func (b *Binder) Close(discard bool) { b.keeper.Stop(discard) }

// Abandoned returns the lessons that copies of the app have left unsaved.
func (b *Binder) Abandoned() []*recovery.File { return b.keeper.Abandoned() }

func (b *Binder) unsavedWork() keeping.Request {
	if !b.IsDirty() {
		return keeping.Request{}
	}
	header := recovery.Header{Name: b.Name(), Path: b.Path, FileHash: b.Hash}
	text := b.text
	return keeping.Request{Keep: func(file *recovery.File) error { return file.KeepText(header, text) }}
}

// Open replaces the lesson. It asks nobody.
func (b *Binder) Open(loaded Loaded) {
	b.Loaded = loaded
	b.opened++
	b.setText(loaded.Text())
	b.savedText = b.text
	if loaded.recoveredFrom != nil {
		b.savedText = ""
	}
	b.keeper.TakeOver(loaded.recoveredFrom)
}

// HasLesson reports whether one has been opened or begun.
func (b *Binder) HasLesson() bool { return b.text != "" }

// IsDirty reports whether there is unsaved work.
func (b *Binder) IsDirty() bool { return b.text != b.savedText }

// Name is the lesson's title, or else its file's name.
func (b *Binder) Name() string {
	file := ""
	if b.Path != "" {
		file = filepath.Base(b.Path)
	}
	return check.Printable(cmp.Or(b.Title, file, "Untitled lesson"))
}

// Key is the same for two lessons only if they say the same, wherever their files are.
func (b *Binder) Key() string { return b.key }

func (b *Binder) setText(text string) {
	b.text = text
	b.key = hashOf([]byte(text))
}

// Change edits the lesson, unless that would leave one that could not be opened again.
func (b *Binder) Change(change func(*lessonfile.Lesson)) error {
	changed := lessonfile.Lesson{Title: b.Title, Scenes: slices.Clone(b.Scenes)}
	change(&changed)
	text := changed.Text()
	changed, err := lessonfile.Read(strings.NewReader(text))
	var fault *lessonfile.Error
	if errors.As(err, &fault) {
		return errors.New(fault.Message) // its line is of no file
	}
	b.Lesson = changed
	b.Shipped = ""
	b.setText(text)
	b.keeper.KeepNow()
	return nil
}

// Save is a lesson on its way to a file.
type Save struct {
	Path    string
	Careful bool // it stops if the file is not as it was read or written

	text, hash string
	opened     int
}

// ErrChangedOnDisk is why a careful save stopped.
var ErrChangedOnDisk = errors.New("another program has changed the file")

// SaveTo takes the lesson as it is now.
func (b *Binder) SaveTo(path string, isCareful bool) Save {
	return Save{Path: path, Careful: isCareful, text: b.text, hash: b.Hash, opened: b.opened}
}

// Write writes the file whole or not at all. It is for a task's goroutine.
func (s Save) Write(ctx context.Context) error {
	onDisk, err := contentOf(s.Path)
	if s.Careful && err == nil && hashOf(onDisk) != s.hash {
		return ErrChangedOnDisk
	}
	return safefile.WriteBytes(ctx, s.Path, []byte(s.text))
}

// Saved notes a save that went well. The lesson may have been changed since.
func (b *Binder) Saved(s Save) {
	if s.opened != b.opened {
		return
	}
	b.Path = s.Path
	b.Shipped = ""
	b.Hash = hashOf([]byte(s.text))
	b.savedText = s.text
	b.keeper.KeepNow()
}

func hashOf(content []byte) string {
	sum := sha256.Sum256(content)
	return hex.EncodeToString(sum[:])
}

// contentOf reads a little past the limit, which is enough for a larger file to be refused.
func contentOf(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	return io.ReadAll(io.LimitReader(file, lessonfile.MaxBytes+1))
}

// FromFile reads a lesson.
func FromFile(path string) (Loaded, error) {
	loaded := Loaded{Path: path}
	content, err := contentOf(path)
	if err == nil {
		loaded.Hash = hashOf(content)
		loaded.Lesson, err = lessonfile.Read(strings.NewReader(string(content)))
	}
	if err != nil {
		return loaded, fmt.Errorf("could not open %s: %w", filepath.Base(path), safefile.Plain(err))
	}
	return loaded, nil
}

// FromApp reads a lesson that comes with the app.
func FromApp(one shipped.Lesson) (Loaded, error) {
	read, err := one.Read()
	return Loaded{Lesson: read, Shipped: one.Name}, err
}

// Recovered reads abandoned work. It opens as unsaved.
func Recovered(file *recovery.File) (Loaded, error) {
	loaded := Loaded{Path: file.Path, Hash: file.FileHash, recoveredFrom: file}
	err := file.ReadWith(func(r io.Reader) (err error) {
		loaded.Lesson, err = lessonfile.Read(r)
		return err
	})
	if err != nil {
		file.Release()
	}
	return loaded, err
}
