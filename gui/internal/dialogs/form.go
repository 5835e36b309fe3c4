package dialogs

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"findapath/gui/internal/look"
	"findapath/gui/internal/widgets"
	"findapath/internal/text/phrase"
)

// Field is a labelled control.
type Field struct {
	Label   string
	Control fyne.CanvasObject
	Hint    string      // explains it while it is pointed at or has the focus
	IsShown func() bool // always, if nil
}

// NewFields lays fields out, one below another. Each label is followed by its control.
func NewFields(fields []Field) *fyne.Container {
	rows := container.New(layout.NewFormLayout())
	for _, field := range fields {
		rows.Add(widget.NewLabel(field.Label))
		rows.Add(field.Control)
		if control, canExplain := field.Control.(interface{ SetHint(string) }); canExplain {
			control.SetHint(field.Hint)
		}
	}
	return rows
}

// Form asks for some values.
type Form struct {
	Title, Explanation string
	Fields             []Field
	Preview            fyne.CanvasObject // stands under the fields, if not nil
	Width              float32           // in ems, if the usual one is too narrow
	HoldsWork          func() bool       // so Cancel asks first; may be nil
	Confirm            string            // the label of the button
	Read               func() error      // reads the fields; an error is shown, and keeps the form open
	Run                func()            // follows a Read that went well, once the form has closed

	// A long form has tabs, which choose the fields on show, and a preview at its side. It keeps one size.
	// A form without tabs may have the preview too, and OnClose.
	Tabs, Aside fyne.CanvasObject
	Other       Choice // a second way to confirm it
	OnClose     func()
}

// OpenForm is a form on show.
type OpenForm struct {
	fields  []Field
	rows    *fyne.Container
	message *widgets.FittedText // a field's hint, or what is wrong
	dialog  *Dialog
	scroll  *container.Scroll // round the fields of a long form; otherwise nil
}

// ShowForm opens a form, with the focus in its first text field.
func (s *Stack) ShowForm(form Form) *OpenForm {
	f := &OpenForm{fields: form.Fields, rows: NewFields(form.Fields), message: widgets.NewFittedText(look.Faint)}
	isValid := func() bool {
		err := form.Read()
		if err != nil {
			f.say(phrase.Sentence(err.Error()), theme.ColorNameError)
		}
		return err == nil
	}
	content := container.NewVBox(f.rows)
	if form.Explanation != "" {
		content = container.NewVBox(widgets.NewParagraph(form.Explanation), f.rows)
	}
	footer := container.NewVBox(widgets.Sized(widgets.Padded(f.message), 0, 2.8))
	if form.Preview != nil {
		footer.Add(container.NewStack(widgets.NewFill(look.Note), widgets.Sized(widgets.Padded(form.Preview), 0, 3)))
	}
	f.dialog = &Dialog{
		Title:     form.Title,
		Content:   content,
		Footer:    footer,
		Width:     max(form.Width, 36),
		Choices:   []Choice{Cancel, {Label: form.Confirm, MayClose: isValid, Run: form.Run}},
		onExplain: func(hint string) { f.say(hint, look.Faint) },
	}
	f.dialog.Choices[0].MayClose = func() bool { return f.mayCancel(form) }
	if form.Tabs != nil {
		f.makeLong(form, isValid)
	} else if form.Aside != nil {
		f.putAside(form)
	}
	f.showFields()
	s.Show(f.dialog)
	if entry, isEntry := form.Fields[0].Control.(*widgets.Entry); isEntry {
		s.Kit.Canvas.Focus(entry)
	}
	return f
}

func (f *OpenForm) makeLong(form Form, isValid func() bool) {
	const fieldsShare = 0.54
	scroll := container.NewVScroll(container.New(layout.NewCustomPaddedLayout(6, 0, 0, 12), f.rows))
	rule := widgets.NewFill(look.Line)
	place := func(rest widgets.Area) {
		rest.CutTop(look.Em(2.8)).Put(form.Tabs)
		rest.CutTop(1).Put(rule)
		rest.CutLeft(fieldsShare * rest.Width).Put(scroll)
		rest.Put(form.Aside)
	}
	form.Other.MayClose = isValid
	f.dialog.Content = widgets.NewBox(place, form.Tabs, rule, scroll, form.Aside).Object()
	f.dialog.Width = 68
	f.dialog.Height = 44
	f.dialog.Choices = slices.Insert(f.dialog.Choices, 1, form.Other)
	f.dialog.OnClose = form.OnClose
	f.scroll = scroll
}

// putAside gives most of the room to a preview, beside a few fields.
func (f *OpenForm) putAside(form Form) {
	f.scroll = container.NewVScroll(container.New(layout.NewCustomPaddedLayout(0, 0, 0, 12), f.rows))
	place := func(rest widgets.Area) {
		rest.CutLeft(look.Em(23)).Put(f.scroll)
		rest.Put(form.Aside)
	}
	f.dialog.Content = widgets.NewBox(place, f.scroll, form.Aside).Object()
	f.dialog.Width = 72
	f.dialog.Height = 48
	f.dialog.OnClose = form.OnClose
}

func (f *OpenForm) mayCancel(form Form) bool {
	if form.HoldsWork == nil || !form.HoldsWork() {
		return true
	}
	f.dialog.stack.Ask("Discard your changes?", "What you have filled in will be lost.",
		Choice{Label: "Keep editing"},
		Choice{Label: "Discard", Run: f.dialog.Close, IsRisky: true},
	)
	return false
}

func (f *OpenForm) say(text string, colour fyne.ThemeColorName) {
	if text != "" {
		f.message.Colour = colour
		f.message.SetText(text)
	}
}

// ShowFields shows the fields that now apply, and hides the others.
func (f *OpenForm) ShowFields() {
	hasChanged := f.showFields()
	if hasChanged {
		f.dialog.fit()
	}
	if hasChanged && f.scroll != nil {
		f.scroll.Refresh()
	}
}

func (f *OpenForm) showFields() (hasChanged bool) {
	for i, object := range f.rows.Objects {
		field := f.fields[i/2]
		if widgets.SetShown(object, field.IsShown == nil || field.IsShown()) {
			hasChanged = true
		}
	}
	return hasChanged
}
