package flows

import (
	"errors"
	"slices"
	"strings"

	"fyne.io/fyne/v2/container"

	"findapath/gui/internal/actions"
	"findapath/gui/internal/dialogs"
	"findapath/gui/internal/widgets"
	"findapath/internal/grading/assignment"
)

// assignmentForm is the form that stands in for writing TOML. Each control changes only its own key,
// so whatever the form has no field for is kept.
type assignmentForm struct {
	*Services
	draft   filedAssignment
	answer  *conventionFields
	typos   []*typo
	page    string // the title of the one on show
	tabs    widgets.Buttons
	preview *assignmentPreview
	form    *dialogs.OpenForm
}

// typo is what is wrong with the text in one field, if anything.
type typo struct{ err error }

// formPage is some fields under a tab.
type formPage struct {
	title  string
	fields []dialogs.Field
}

// showAssignmentForm lets an assignment be changed. The program is for the trial run, and may be empty.
func (s *Services) showAssignmentForm(a filedAssignment, program string, use, save func(filedAssignment)) {
	f := &assignmentForm{Services: s, draft: a}
	f.preview = newAssignmentPreview(s, program)
	f.answer = newConventionFields(s.Dialogs.Kit, a.Answer.Convention(), f.answerChanged)
	pages := []formPage{
		{"Task", f.taskFields()},
		{"Program", f.programFields()},
		{"Maze file", f.mazeFields()},
		{"Tests", f.testFields()},
		{"Answer", f.answer.fields()},
	}
	f.page = pages[0].title

	var fields []dialogs.Field
	for _, page := range pages {
		f.tabs = append(f.tabs, f.newTab(page.title))
		for _, field := range page.fields {
			fields = append(fields, f.onPage(page.title, field))
		}
	}
	f.form = s.Dialogs.ShowForm(dialogs.Form{
		Title:   "The assignment",
		Tabs:    container.NewHBox(f.tabs.Objects()...),
		Fields:  fields,
		Aside:   f.preview.panel.Object(),
		Read:    f.problem,
		Other:   dialogs.Choice{Label: "Use and save…", Run: func() { save(f.draft) }},
		Confirm: "Use",
		Run:     func() { use(f.draft) },
		OnClose: f.preview.stop,
	})
	f.changed()
}

func (f *assignmentForm) newTab(title string) *widgets.Button {
	return f.Dialogs.Kit.ButtonsFor(widgets.Tab, actions.Action{
		Button: actions.Labelled(title, nil),
		IsOn:   func() bool { return f.page == title },
		Run: func() {
			f.page = title
			f.tabs.Update()
			f.form.ShowFields()
		},
	})[0]
}

func (f *assignmentForm) onPage(title string, field dialogs.Field) dialogs.Field {
	applies := field.IsShown
	field.IsShown = func() bool { return f.page == title && (applies == nil || applies()) }
	return field
}

func (f *assignmentForm) answerChanged() {
	f.draft.Answer = assignment.AnswerOf(f.answer.stated())
	f.changed()
}

func (f *assignmentForm) changed() {
	if f.form == nil {
		return // its fields are still being made
	}
	f.form.ShowFields()
	f.preview.show(f.draft, f.problem())
}

// inFormsWords puts the labels of fields in place of the file's keys.
var inFormsWords = strings.NewReplacer(
	"program.build", "“Build with”",
	"program.run", "“Run with”",
	"program.file", "“Maze's file”",
	"program.arguments", "“Arguments”",
	"program.stdin", "“Typed for it”",
	"program.output", "“Answer's file”",
	"program.seconds", "“Seconds”",
	"maze.template", "“Template”",
	"maze gives", "the page “Maze file” gives",
	"tests.random", "“Random mazes”",
	"tests.rows", "“Rows”",
	"tests.cols", "“Columns”",
	"tests.points", "“Points”",
	"tests allows", "the page “Tests” allows",
	"[1, 20]", "1 to 20",
)

// problem holds the draft to the same rules as a file, by writing it and reading it back.
func (f *assignmentForm) problem() error {
	mistyped := slices.IndexFunc(f.typos, func(t *typo) bool { return t.err != nil })
	if mistyped >= 0 {
		return f.typos[mistyped].err
	}
	if err := f.answer.problem(); err != nil {
		return err
	}
	_, err := assignment.Read(strings.NewReader(textOfAssignment(f.draft.Assignment)))
	var invalid *assignment.Error
	if errors.As(err, &invalid) {
		return errors.New(inFormsWords.Replace(invalid.Message))
	}
	return err
}

// newEntry returns an entry that hands each change to set, which may refuse it.
func (f *assignmentForm) newEntry(text, ifEmpty string, set func(text string) error) *widgets.Entry {
	mistake := new(typo)
	f.typos = append(f.typos, mistake)
	entry := f.Dialogs.Kit.NewEntry(text)
	entry.PlaceHolder = ifEmpty
	entry.OnChanged = func(text string) {
		mistake.err = set(text)
		f.changed()
	}
	return entry
}

// newTextEntry is for a key that holds its text just as it is typed.
func (f *assignmentForm) newTextEntry(value *string, ifEmpty string) *widgets.Entry {
	return f.newEntry(*value, ifEmpty, func(text string) error {
		*value = text
		return nil
	})
}

// option is a value, and its name in a drop-down list.
type option[T comparable] struct {
	value T
	name  string
}

// newChooser lists some options. A value from a file that is none of them is shown as "another".
func newChooser[T comparable](f *assignmentForm, value *T, changed func(), options ...option[T]) *widgets.Button {
	var values []T
	for _, o := range options {
		values = append(values, o.value)
	}
	name := func(value T) string {
		index := slices.Index(values, value)
		if index < 0 {
			return "another"
		}
		return options[index].name
	}
	return widgets.NewChooser(f.Dialogs.Kit, value, values, name, changed)
}
