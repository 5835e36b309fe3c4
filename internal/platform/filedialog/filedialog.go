// Package filedialog shows the system's own dialogs for opening, saving and choosing a folder.
package filedialog

import (
	"context"
	"errors"
	"sync"
)

// Kind is what a dialog looks for.
type Kind int

// The kinds.
const (
	Open Kind = iota
	Save
	Folder
)

// Filter is a kind of file that a dialog can be narrowed to.
type Filter struct {
	Name       string
	Extensions []string // in lower case, with their dots; none for every file
}

// Request describes a dialog.
type Request struct {
	Kind      Kind
	Title     string
	Folder    string   // where it begins; may be empty
	Name      string   // the name that it suggests for saving
	Filters   []Filter // the first is in force at the start
	X11Window uintptr  // the window to stay in front of, or 0
}

// Answer is what the user chose.
type Answer struct {
	Path            string
	AsksToOverwrite bool // the dialog is known to ask before it gives the name of a file that exists
}

// The ways in which a dialog that works can give no path.
var (
	ErrCancelled = errors.New("no file was chosen")
	ErrNotLocal  = errors.New("that place is not a folder on this computer, so choose another")
)

// System is this computer's dialogs. Its methods wait, so they are not for the window's thread.
type System struct{ showing sync.Mutex }

// Check returns an error if there are no dialogs to be had.
func (*System) Check(ctx context.Context) error { return check(ctx) }

// Show waits for any earlier dialog to go, and then for the user. The dialog closes if ctx is cancelled.
func (s *System) Show(ctx context.Context, request Request) (Answer, error) {
	s.showing.Lock()
	defer s.showing.Unlock()
	if err := ctx.Err(); err != nil {
		return Answer{}, err
	}
	return show(ctx, request)
}
