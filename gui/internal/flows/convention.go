package flows

import (
	"context"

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
	*conventionFields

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
	f := &conventionForm{Services: s, review: review}
	f.conventionFields = newConventionFields(s.Dialogs.Kit, course, f.showChange)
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
	f.showChange()
}

func (f *conventionForm) showChange() {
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
