package flows

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"findapath/gui/internal/dialogs"
	"findapath/internal/lesson/lessonfile"
	"findapath/internal/lesson/shipped"
	"findapath/internal/platform/filedialog"
	"findapath/internal/platform/prefs"
	"findapath/internal/platform/recovery"
	"findapath/internal/platform/safefile"
	"findapath/internal/workspace"
	"findapath/internal/workspace/binder"
	"findapath/internal/workspace/modes"
	"findapath/internal/workspace/tasks"
)

// Lessons opens and saves lessons, and remembers how far the student has got in each.
type Lessons struct {
	*Services
	mode   *modes.Lesson
	binder *binder.Binder
}

func newLessons(s *Services) *Lessons {
	l := &Lessons{Services: s, mode: s.Workspace.Lesson, binder: s.Workspace.Lesson.Binder}
	l.mode.OnProgress = l.noteProgress
	return l
}

// IsCurrent reports whether the window shows a lesson.
func (l *Lessons) IsCurrent() bool { return l.Workspace.Mode() == l.mode }

func (l *Lessons) enter(then func()) { l.Workspace.Enter(workspace.Move{Mode: l.mode, Then: then}) }

// Begin goes on with the lesson that was open last, or else begins the first.
func (l *Lessons) Begin() {
	if l.binder.HasLesson() {
		l.enter(nil)
		return
	}
	last := l.Prefs.Lessons
	all := shipped.All()
	index := slices.IndexFunc(all, func(one shipped.Lesson) bool { return one.Name == last.Shipped })
	l.open(func() (binder.Loaded, error) {
		loaded, err := binder.FromFile(last.File)
		if err != nil { // there was none, or it has gone
			return binder.FromApp(all[max(index, 0)])
		}
		return loaded, nil
	})
}

// OpenShipped opens a lesson that comes with the app.
func (l *Lessons) OpenShipped(one shipped.Lesson) {
	l.open(func() (binder.Loaded, error) { return binder.FromApp(one) })
}

// ChooseFile asks which lesson to open.
func (l *Lessons) ChooseFile() {
	filters := []filedialog.Filter{{Name: "Lessons", Extensions: []string{lessonfile.Extension}}}
	l.pickExisting(dialogs.Picker{
		Kind: dialogs.ExistingFile, Title: "Open a lesson", Filters: filters, Picked: l.openFile,
	})
}

func (l *Lessons) openFile(path string) {
	path, _ = filepath.Abs(path)
	l.open(func() (binder.Loaded, error) { return binder.FromFile(path) })
}

// New begins an empty lesson.
func (l *Lessons) New() { l.open(func() (binder.Loaded, error) { return binder.Loaded{}, nil }) }

// open asks about unsaved work only once the lesson has been read, so a failed open disturbs nothing.
func (l *Lessons) open(read func() (binder.Loaded, error)) {
	work := func(context.Context, func(float64)) (binder.Loaded, error) { return read() }
	tasks.Try(l.Workspace.Tasks, "Opening the lesson", work, func(loaded binder.Loaded) {
		l.AskToSave(func() {
			l.enter(func() {
				l.binder.Open(loaded)
				l.rememberLesson()
				l.mode.TurnTo(l.Progress().Scene)
			})
		})
	})
}

func (l *Lessons) rememberLesson() {
	l.Prefs.Lessons.File = l.binder.Path
	l.Prefs.Lessons.Shipped = l.binder.Shipped
	l.SavePrefs()
}

// Progress is how far the student has got in the open lesson.
func (l *Lessons) Progress() prefs.Progress { return l.Prefs.Lessons.ProgressIn(l.binder.Key()) }

// noteProgress leaves out a lesson that is being built, as each change makes it another one.
func (l *Lessons) noteProgress(scene int, isDone bool) {
	if !l.binder.IsDirty() && l.Prefs.Lessons.Reached(l.binder.Key(), scene, isDone) {
		l.SavePrefs()
	}
}

// StartAgain forgets the progress in the open lesson.
func (l *Lessons) StartAgain() {
	l.Prefs.Lessons.Forget(l.binder.Key())
	l.enter(func() { l.mode.TurnTo(0) })
}

// AskToSave proceeds once the lesson is saved, or its changes are given up.
func (l *Lessons) AskToSave(proceed func()) {
	if !l.binder.IsDirty() {
		proceed()
		return
	}
	question := dialogs.Question("Save the lesson?", l.binder.Name()+" has changes that are not saved.",
		dialogs.Cancel,
		dialogs.Choice{Label: "Don't save", Run: proceed},
		dialogs.Choice{Label: "Save", Run: func() { l.saveThen(func() { l.AskToSave(proceed) }) }},
	)
	question.IsAboutLostWork = true
	l.Dialogs.Show(question)
}

// Save writes the lesson to its file, or asks for one.
func (l *Lessons) Save() { l.saveThen(nothing) }

// SaveAs asks for a file.
func (l *Lessons) SaveAs() { l.saveAsThen(nothing) }

func (l *Lessons) saveThen(then func()) {
	if l.binder.Path == "" {
		l.saveAsThen(then)
	} else {
		l.write(l.binder.SaveTo(l.binder.Path, true), then)
	}
}

func (l *Lessons) saveAsThen(then func()) {
	picker := &dialogs.Picker{Kind: dialogs.NewFile, Title: "Save the lesson", Folder: l.Prefs.Folder}
	picker.Name = "my" + lessonfile.Extension
	if l.binder.Path != "" {
		picker.Folder, picker.Name = filepath.Split(l.binder.Path)
	}
	picker.Picked = func(path string) { l.write(l.binder.SaveTo(path, false), then) }
	l.showPicker(picker)
}

func (l *Lessons) write(save binder.Save, then func()) {
	name := filepath.Base(save.Path)
	work := func(ctx context.Context, _ func(float64)) (binder.Save, error) { return save, save.Write(ctx) }
	tasks.Start(l.Workspace.Tasks, "Saving "+name, work, func(_ binder.Save, err error) {
		switch {
		case errors.Is(err, binder.ErrChangedOnDisk):
			l.Dialogs.Ask(name+" has changed on disk", "Overwriting it would lose what another program has saved.",
				dialogs.Cancel,
				dialogs.Choice{Label: "Overwrite", Run: func() { l.write(l.binder.SaveTo(save.Path, false), then) }},
				dialogs.Choice{Label: "Save as…", Run: func() { l.saveAsThen(then) }},
			)
		case err != nil:
			l.Workspace.Tasks.Failed("Saving", fmt.Errorf("could not save %s: %w", name, safefile.Plain(err)))
		default:
			l.binder.Saved(save)
			l.Prefs.Folder = filepath.Dir(save.Path)
			l.rememberLesson()
			l.Announce("Saved " + name)
			then()
		}
	})
}

// OfferRecovery offers a lesson that was left unsaved.
func (l *Lessons) OfferRecovery() {
	l.offerAbandoned(l.binder.Abandoned(), func(file *recovery.File) {
		l.open(func() (binder.Loaded, error) { return binder.Recovered(file) })
	})
}
