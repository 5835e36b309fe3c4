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
	hint   string
	fields []dialogs.Field
}

// showAssignmentForm lets an assignment be changed. The program is for the trial run, and may be empty.
func (s *Services) showAssignmentForm(a filedAssignment, program string, use, save func(filedAssignment)) {
	f := &assignmentForm{Services: s, draft: a}
	f.preview = newAssignmentPreview(s, program)
	f.answer = newConventionFields(s.Dialogs.Kit, a.Answer.Convention(), f.answerChanged)
	pages := []formPage{
		{"Task", "What the program must do.", f.taskFields()},
		{"Program", "How it is built and run, and how the maze reaches it.", f.programFields()},
		{"Maze file", "How a maze is written for it.", f.mazeFields()},
		{"Tests", "Which mazes are fair.", f.testFields()},
		{"Answer", "How it gives its answer.", f.answer.fields()},
		{"Marks", "How the points are shared out when a class is marked.", f.markFields()},
	}
	f.page = pages[0].title
	asOpened := textOfAssignment(a.Assignment)

	var fields []dialogs.Field
	for _, page := range pages {
		f.tabs = append(f.tabs, f.newTab(page))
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

		HoldsWork: func() bool { return textOfAssignment(f.draft.Assignment) != asOpened },
	})
	f.changed()
}

func (f *assignmentForm) newTab(page formPage) *widgets.Button {
	return f.Dialogs.Kit.ButtonsFor(widgets.Tab, actions.Action{
		Button: actions.Labelled(page.title, nil),
		Hint:   page.hint,
		IsOn:   func() bool { return f.page == page.title },
		Run: func() {
			f.page = page.title
			if _, isInField := f.Dialogs.Kit.Canvas.Focused().(*widgets.Entry); isInField {
				f.Dialogs.Kit.Canvas.Unfocus() // or typing would go on in a field that is out of sight
			}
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
	"tests.hunt", "“Mazes in the hunt”",
	"weights.slip", "“A slip keeps”",
	"weights.", "the weight of ",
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
