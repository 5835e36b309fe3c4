// Package flows has the jobs that take a dialog or two, such as opening, saving and marking. Each has its own type.
package flows

import (
	"context"
	"errors"
	"io"
	"net/url"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"

	"findapath/gui/internal/dialogs"
	"findapath/internal/platform/prefs"
	"findapath/internal/platform/safefile"
	"findapath/internal/workspace"
	"findapath/internal/workspace/tasks"
)

// Services are what every flow works with.
type Services struct {
	Workspace *workspace.Workspace
	Dialogs   *dialogs.Stack
	Clipboard fyne.Clipboard
	Prefs     *prefs.Prefs
	SavePrefs func()
	Announce  func(news string) // for something that leaves no other sign, such as a copy
	OpenURL   func(*url.URL) error

	files *dialogs.Files // made when it is first needed
}

// All is one of each flow.
type All struct {
	Opening    *Opening
	Saving     *Saving
	Making     *Making
	Stepping   *Stepping
	Sharing    *Sharing
	Exporting  *Exporting
	Printing   *Printing
	Checking   *Checking
	Practising *Practising
	Marking    *Marking
	Programs   *Programs
	Classes    *Classes
	Lessons    *Lessons
	Scenes     *Scenes
}

// New returns the flows of one window.
func New(s *Services) All {
	checking := &Checking{Services: s}
	programs := newPrograms(s)
	classes := newClasses(s)
	lessons := newLessons(s)
	return All{
		Opening:    &Opening{Services: s, checking: checking, programs: programs, classes: classes, lessons: lessons},
		Saving:     &Saving{s},
		Making:     newMaking(s),
		Stepping:   &Stepping{s},
		Sharing:    &Sharing{s},
		Exporting:  newExporting(s),
		Printing:   newPrinting(s),
		Checking:   checking,
		Practising: newPractising(s),
		Marking:    &Marking{Services: s, checking: checking},
		Programs:   programs,
		Classes:    classes,
		Lessons:    lessons,
		Scenes:     &Scenes{Services: s, lessons: lessons},
	}
}

// remember adds a maze's file to the recent ones.
func (s *Services) remember(path string) {
	s.Prefs.Used(path)
	s.SavePrefs()
	s.Workspace.Loop.Changed()
}

// isMazeReady tells the user if the start or the end is missing.
func (s *Services) isMazeReady() bool {
	isPlacing := s.Workspace.Document.IsPlacing()
	if isPlacing {
		s.Dialogs.Tell("The maze is not ready", "Place the start and the end first.")
	}
	return !isPlacing
}

// content writes something out. It runs on a task's goroutine.
type content func(ctx context.Context, out io.Writer, progress func(float64)) error

func textContent(text string) content {
	return func(_ context.Context, out io.Writer, _ func(float64)) error {
		_, err := io.WriteString(out, text)
		return err
	}
}

// writeFile writes anything but the maze itself, in the background.
func (s *Services) writeFile(path string, write content, saved func()) {
	name := filepath.Base(path)
	work := func(ctx context.Context, progress func(float64)) (folder string, err error) {
		err = safefile.Write(ctx, path, func(out io.Writer) error { return write(ctx, out, progress) })
		return filepath.Dir(path), errors.Join(err, ctx.Err())
	}
	tasks.Try(s.Workspace.Tasks, "Writing "+name, work, func(folder string) {
		s.Prefs.Folder = folder
		s.Announce("Saved " + name)
		saved()
	})
}

// maxClipboard keeps within one X11 request. With more, the app would be ended as soon as another program pasted.
const maxClipboard = 16_000_000

// clipboardWriter refuses to hold more than the clipboard can.
type clipboardWriter struct{ text strings.Builder }

func (c *clipboardWriter) Write(more []byte) (int, error) {
	if c.text.Len()+len(more) > maxClipboard {
		return 0, errors.New("this is over the clipboard's limit of 16 MB, so save it to a file instead")
	}
	return c.text.Write(more)
}

// copyText puts something on the clipboard. what names it, with a capital.
func (s *Services) copyText(what string, write content, copied func()) {
	work := func(ctx context.Context, progress func(float64)) (string, error) {
		var out clipboardWriter
		err := write(ctx, &out, progress)
		return out.text.String(), err
	}
	tasks.Try(s.Workspace.Tasks, "Copying", work, func(text string) {
		s.Clipboard.SetContent(text)
		s.Announce(what + " is copied")
		copied()
	})
}

func nothing() {}
