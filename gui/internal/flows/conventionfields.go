package flows

import (
	"cmp"
	"errors"
	"strings"

	"findapath/gui/internal/dialogs"
	"findapath/gui/internal/widgets"
	"findapath/internal/grading/convention"
)

// conventionFields ask how a program answers. They are a form of their own, and a page of the assignment's.
type conventionFields struct {
	kit     widgets.Kit
	changed func()

	course                             convention.Convention // what the choosers hold
	marks, found, noPath, after, until *widgets.Entry
}

func newConventionFields(kit widgets.Kit, course convention.Convention, changed func()) *conventionFields {
	return &conventionFields{kit: kit, changed: changed, course: withDefaults(course)}
}

func withDefaults(course convention.Convention) convention.Convention {
	course.Form = course.AnswerForm()
	course.Counts = cmp.Or(course.Counts, convention.CountsMoves)
	course.Base = cmp.Or(course.Base, convention.FromOne)
	course.Axes = cmp.Or(course.Axes, convention.RowColumn)
	course.Style = cmp.Or(course.Style, convention.Lecture)
	return course
}

func chooserOf[T comparable](f *conventionFields, value *T, options []T, names map[T]string) *widgets.Button {
	return widgets.NewChooser(f.kit, value, options, func(option T) string { return names[option] }, f.changed)
}

func (f *conventionFields) newEntry(text, ifEmpty string) *widgets.Entry {
	entry := f.kit.NewEntry(text)
	entry.PlaceHolder = ifEmpty
	entry.OnChanged = func(string) { f.changed() }
	return entry
}

// textSeparator stands between texts in one field.
const textSeparator = ";"

func (f *conventionFields) fields() []dialogs.Field {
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
func (f *conventionFields) stated() convention.Convention {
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
func (f *conventionFields) problem() error {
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
