package dialogs

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"findapath/gui/internal/widgets"
	"findapath/internal/text/phrase"
)

// Field is a labelled control.
type Field struct {
	Label   string
	Control fyne.CanvasObject
}

// NewFields lays fields out, one below another.
func NewFields(fields []Field) fyne.CanvasObject {
	rows := container.New(layout.NewFormLayout())
	for _, field := range fields {
		rows.Add(widget.NewLabel(field.Label))
		rows.Add(field.Control)
	}
	return rows
}

// Form asks for some values.
type Form struct {
	Title, Explanation string
	Fields             []Field
	Confirm            string       // the label of the button
	Read               func() error // reads the fields; an error is shown, and keeps the form open
	Run                func()       // follows a Read that went well, once the form has closed
}

// ShowForm opens a form, with the focus in its first text field.
func (s *Stack) ShowForm(form Form) {
	message := widgets.NewParagraph(form.Explanation)
	isValid := func() bool {
		err := form.Read()
		if err != nil {
			message.Importance = widget.DangerImportance
			message.SetText(phrase.Sentence(err.Error()))
		}
		return err == nil
	}
	s.Show(&Dialog{
		Title:   form.Title,
		Content: container.NewVBox(NewFields(form.Fields), widgets.Sized(message, 0, 5)),
		Width:   34,
		Choices: []Choice{Cancel, {Label: form.Confirm, MayClose: isValid, Run: form.Run}},
	})
	for _, field := range form.Fields {
		if entry, isEntry := field.Control.(*widgets.Entry); isEntry {
			s.Kit.Canvas.Focus(entry)
			return
		}
	}
}
