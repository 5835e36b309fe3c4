package flows

import (
	"cmp"
	"context"
	"path/filepath"
	"strings"

	"findapath/algo"
	"findapath/gui/internal/dialogs"
	"findapath/internal/grading/assignment"
	"findapath/internal/grading/check"
	"findapath/internal/grading/convention"
	"findapath/internal/platform/prefs"
	"findapath/internal/workspace/modes"
	"findapath/internal/workspace/tasks"
)

// OwnAssignment is what the student's own program is held to, or the instructor's class. It lives in the preferences.
type OwnAssignment struct {
	*Services
	kept    *prefs.KeptAssignment
	program *string         // for the form's trial run; empty if there is none
	current filedAssignment // as it was last read
	changed func()
}

func newOwnAssignment(s *Services, kept *prefs.KeptAssignment, program *string, changed func()) *OwnAssignment {
	return &OwnAssignment{Services: s, kept: kept, program: program, changed: changed}
}

// assignmentIn may read a file, so it is for a task's goroutine.
func assignmentIn(kept prefs.KeptAssignment) (filedAssignment, error) {
	switch {
	case kept.Assignment != "":
		a, err := assignment.Read(strings.NewReader(kept.Assignment))
		return filedAssignment{Assignment: a, file: kept.AssignmentFile}, err
	case kept.AssignmentFile != "":
		return readAssignment(kept.AssignmentFile)
	}
	return filedAssignment{}, nil
}

// Name is the assignment's, for a button.
func (o *OwnAssignment) Name() string {
	kept := *o.kept
	switch {
	case kept.AssignmentFile != "" && kept.Assignment != "":
		return "*" + check.Printable(filepath.Base(kept.AssignmentFile))
	case kept.AssignmentFile != "":
		return check.Printable(filepath.Base(kept.AssignmentFile))
	case kept.IsUnsaved:
		return "my own"
	}
	return "the lectures'"
}

// Search is the one that the program is meant to do.
func (o *OwnAssignment) Search() algo.Algorithm { return cmp.Or(o.current.Search, algo.DFS) }

// ChooseSearch changes it.
func (o *OwnAssignment) ChooseSearch(search algo.Algorithm) {
	changed := o.current
	changed.Search = search
	o.state(changed)
}

// UseConvention reads the program's answers in another way.
func (o *OwnAssignment) UseConvention(course convention.Convention) {
	changed := o.current
	changed.Answer = assignment.AnswerOf(course)
	o.kept.IsUnsaved = true
	o.state(changed)
}

func (o *OwnAssignment) useMark(review *modes.Review, marks string) {
	o.UseConvention(withMarks(review.Options.Convention, marks))
}

func (o *OwnAssignment) state(a filedAssignment) {
	o.current = a
	o.kept.Assignment = textOfAssignment(a.Assignment)
	o.SavePrefs()
	o.changed()
}

// useFile takes an assignment that is just as its file has it. The zero one is the lectures'.
func (o *OwnAssignment) useFile(a filedAssignment) {
	o.current = a
	o.kept.AssignmentFile = a.file
	o.kept.Assignment = ""
	o.kept.IsUnsaved = false
	o.SavePrefs()
}

// replace first asks about what was filled in and never saved.
func (o *OwnAssignment) replace(a filedAssignment, then func()) {
	proceed := func() {
		o.useFile(a)
		then()
	}
	if !o.kept.IsUnsaved {
		proceed()
		return
	}
	save := func() { o.saveAssignment(o.current, func(filedAssignment) { proceed() }) }
	o.Dialogs.Ask("Save the assignment?", "Your changes to the assignment are in no file.",
		dialogs.Cancel,
		dialogs.Choice{Label: "Don't save", Run: proceed},
		dialogs.Choice{Label: "Save…", Run: save},
	)
}

// UseLectures goes back to the lectures' course.
func (o *OwnAssignment) UseLectures() { o.replace(filedAssignment{}, o.changed) }

// Choose asks for an assignment's file.
func (o *OwnAssignment) Choose() { o.pickAssignment(func(path string) { o.open(path, o.changed) }) }

// open changes nothing if the file cannot be read.
func (o *OwnAssignment) open(path string, then func()) {
	path, _ = filepath.Abs(path)
	read := func(context.Context, func(float64)) (filedAssignment, error) { return readAssignment(path) }
	tasks.Try(o.Workspace.Tasks, "Opening the assignment", read, func(a filedAssignment) { o.replace(a, then) })
}

// withCurrent reads the assignment first, as it may not have been needed since the app started.
func (o *OwnAssignment) withCurrent(use func()) {
	kept := *o.kept
	read := func(context.Context, func(float64)) (filedAssignment, error) { return assignmentIn(kept) }
	tasks.Try(o.Workspace.Tasks, "Opening the assignment", read, func(a filedAssignment) {
		o.current = a
		use()
	})
}

// Save writes the assignment to a file, which takes its place.
func (o *OwnAssignment) Save() { o.withCurrent(o.save) }

func (o *OwnAssignment) save() {
	o.saveAssignment(o.current, func(saved filedAssignment) {
		o.useFile(saved)
		o.Workspace.Loop.Changed()
	})
}

// ShowForm lets the assignment be changed, with the student's program for its trial run.
func (o *OwnAssignment) ShowForm() {
	use := func(a filedAssignment) {
		if textOfAssignment(a.Assignment) != textOfAssignment(o.current.Assignment) {
			o.kept.IsUnsaved = true
			o.state(a)
		}
	}
	// What was filled in is kept first, so that it is not lost if the saving is cancelled.
	useAndSave := func(a filedAssignment) {
		use(a)
		o.save()
	}
	o.withCurrent(func() { o.showAssignmentForm(o.current, *o.program, use, useAndSave) })
}
