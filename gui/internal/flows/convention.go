package flows

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"fyne.io/fyne/v2/theme"

	"findapath/gui/internal/actions"
	"findapath/gui/internal/dialogs"
	"findapath/gui/internal/widgets"
	"findapath/internal/grading/check"
	"findapath/internal/grading/convention"
	"findapath/internal/workspace/modes"
	"findapath/internal/workspace/tasks"
)

var (
	formNames = map[convention.Form]string{
		convention.Cells:      "a list of cells",
		convention.Drawing:    "a drawing",
		convention.Directions: "directions",
		convention.Numbers:    "cell numbers",
		convention.Length:     "a length",
		convention.YesNo:      "yes or no",
	}
	countsNames = map[convention.Counts]string{convention.CountsMoves: "moves", convention.CountsCells: "cells"}
	baseNames   = map[convention.Base]string{convention.FromOne: "from 1", convention.FromZero: "from 0"}
	axesNames   = map[convention.Axes]string{convention.RowColumn: "row, then column", convention.XY: "x, then y"}
	styleNames  = map[convention.Style]string{
		convention.Lecture:  "only the lectures' searches",
		convention.AnyStyle: "other textbooks' too",
	}
)

// NameOfConvention gives a convention in a few words, for a button.
func NameOfConvention(course convention.Convention) string {
	name := formNames[course.AnswerForm()]
	if course.AnswerForm() == convention.Cells && course.Base == convention.FromZero {
		name = "cells from 0"
	}
	isPlain := course.After == "" && course.Until == "" && len(course.NoPath) == 0
	if !isPlain || course.Axes == convention.XY || course.Style == convention.AnyStyle {
		name += ", …"
	}
	return name
}

// conventionForm is the form in which a person says how a program answers.
type conventionForm struct {
	*Services
	course                             convention.Convention // what the choosers hold
	marks, found, noPath, after, until *widgets.Entry

	review   *modes.Review // whose output is previewed, or nil
	preview  *widgets.FittedText
	previews int // so that a slow one cannot overwrite a later
	form     *dialogs.OpenForm
}

// ShowConvention asks how the student's program answers, with a preview of what would be read from its output.
func (c *Checking) ShowConvention() {
	review, _ := c.Workspace.Mode().(*modes.Review)
	c.askForConvention(c.Options().Convention, review, c.UseConvention)
}

// conventionField is a field of another form, which opens this one.
func (s *Services) conventionField(course *convention.Convention) dialogs.Field {
	var button *widgets.Button
	use := func(stated convention.Convention) {
		*course = stated
		button.Update()
	}
	button = s.Dialogs.Kit.ButtonFor(actions.Action{
		Button: func() actions.Face { return actions.Face{Label: NameOfConvention(*course), IsOpener: true} },
		Run:    func() { s.askForConvention(*course, nil, use) },
	})
	return dialogs.Field{Label: "Answers", Control: button, Hint: "How the course's programs give their answers."}
}

func (s *Services) askForConvention(
	course convention.Convention, review *modes.Review, use func(convention.Convention),
) {
	f := &conventionForm{Services: s, course: withDefaults(course), review: review}
	form := dialogs.Form{
		Title:   "How does the program answer?",
		Fields:  f.fields(),
		Confirm: "Use",
		Read:    f.problem,
		Run:     func() { use(f.stated()) },
	}
	f.preview = widgets.NewFittedText(theme.ColorNameForeground)
	if review != nil {
		form.Preview = f.preview
	}
	f.form = s.Dialogs.ShowForm(form)
	f.changed()
}

func withDefaults(course convention.Convention) convention.Convention {
	course.Form = course.AnswerForm()
	course.Counts = cmp.Or(course.Counts, convention.CountsMoves)
	course.Base = cmp.Or(course.Base, convention.FromOne)
	course.Axes = cmp.Or(course.Axes, convention.RowColumn)
	course.Style = cmp.Or(course.Style, convention.Lecture)
	return course
}

func chooserOf[T comparable](f *conventionForm, value *T, options []T, names map[T]string) *widgets.Button {
	return widgets.NewChooser(f.Dialogs.Kit, value, options, func(option T) string { return names[option] }, f.changed)
}

func (f *conventionForm) newEntry(text, ifEmpty string) *widgets.Entry {
	entry := f.Dialogs.Kit.NewEntry(text)
	entry.PlaceHolder = ifEmpty
	entry.OnChanged = func(string) { f.changed() }
	return entry
}

// textSeparator stands between texts in one field.
const textSeparator = ";"

func (f *conventionForm) fields() []dialogs.Field {
	course := &f.course
	f.marks = f.newEntry(course.Marks, "such as *")
	f.found = f.newEntry(strings.Join(course.Found, textSeparator+" "), "such as: solved")
	f.noPath = f.newEntry(strings.Join(course.NoPath, textSeparator+" "), "the usual English ones")
	f.after = f.newEntry(course.After, "the beginning")
	f.until = f.newEntry(course.Until, "the end")
	onlyFor := func(form convention.Form) func() bool {
		return func() bool { return course.Form == form }
	}
	return []dialogs.Field{
		{
			Label: "It prints", Control: chooserOf(f, &course.Form, convention.Forms(), formNames),
			Hint: "Directions are letters such as N E S W or U D L R, their words, or arrows.",
		},
		{
			Label: "Path symbols", Control: f.marks, IsShown: onlyFor(convention.Drawing),
			Hint: "Any of these symbols marks the path. Write the word digits if its cells are numbered.",
		},
		{
			Label: "It counts", Control: chooserOf(f, &course.Counts, convention.AllCounts(), countsNames),
			IsShown: onlyFor(convention.Length), Hint: "A path has one more cell than it has moves.",
		},
		{
			Label: "Words for yes", Control: f.found, IsShown: onlyFor(convention.YesNo),
			Hint: "What it prints if there is a path. Put ; between several.",
		},
		{
			Label: "Cells count", Control: chooserOf(f, &course.Base, convention.Bases(), baseNames),
			Hint: "The number of the first row and the first column.",
		},
		{
			Label: "A cell is", Control: chooserOf(f, &course.Axes, convention.AllAxes(), axesNames),
			Hint: "x is the column, and y is the row.",
		},
		{Label: "Answer is after", Control: f.after, Hint: "Everything up to this text is passed over."},
		{Label: "And before", Control: f.until, Hint: "Everything from this text on is passed over."},
		{
			Label: "Words for no path", Control: f.noPath,
			Hint: "What it prints if there is no path, in any language. Put ; between several.",
		},
		{
			Label: "Its log may be", Control: chooserOf(f, &course.Style, convention.Styles(), styleNames),
			Hint: "Other textbooks push all the neighbours at once, use recursion, or mark cells later.",
		},
	}
}

func textsIn(entry *widgets.Entry) []string {
	var texts []string
	for text := range strings.SplitSeq(entry.Text, textSeparator) {
		if strings.TrimSpace(text) != "" {
			texts = append(texts, strings.TrimSpace(text))
		}
	}
	return texts
}

// stated is what the form says, less the fields that its kind of answer has no use for.
func (f *conventionForm) stated() convention.Convention {
	chosen := f.course
	course := convention.Convention{
		Form:   chosen.Form,
		NoPath: textsIn(f.noPath),
		Base:   chosen.Base,
		Axes:   chosen.Axes,
		After:  strings.TrimSpace(f.after.Text),
		Until:  strings.TrimSpace(f.until.Text),
		Style:  chosen.Style,
	}
	switch chosen.Form {
	case convention.Drawing:
		course.Marks = strings.TrimSpace(f.marks.Text)
	case convention.Length:
		course.Counts = chosen.Counts
	case convention.YesNo:
		course.Found = textsIn(f.found)
	default:
	}
	return course
}

// problem says what is wrong in the form's own words, where the convention's would name flags.
func (f *conventionForm) problem() error {
	course := f.stated()
	var invalid *convention.Error
	switch {
	case course.Form == convention.Drawing && course.Marks == "":
		return errors.New("say which symbols mark the path")
	case course.Form == convention.YesNo && len(course.Found) == 0:
		return errors.New("say which words mean that there is a path")
	case errors.As(course.Validate(), &invalid):
		return errors.New("the words for yes and for no must differ, and no text may be longer than a line")
	}
	return nil
}

func (f *conventionForm) changed() {
	f.form.ShowFields()
	f.previews++
	if f.review == nil {
		return
	}
	if err := f.problem(); err != nil {
		f.preview.SetText("To see what would be read, " + err.Error() + ".")
		return
	}
	thisPreview := f.previews
	review := f.review
	options := check.Options{Algorithm: review.Options.Algorithm, Convention: f.stated()}
	read := func(ctx context.Context, _ func(float64)) (check.Reading, error) {
		return check.Preview(ctx, review.Maze, review.Output, options)
	}
	tasks.Try(f.Workspace.Tasks, "Reading the output", read, func(reading check.Reading) {
		if thisPreview == f.previews {
			f.preview.SetText("What would be read: " + reading.Description)
		}
	})
}
