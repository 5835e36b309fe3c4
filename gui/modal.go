package gui

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"findapath/internal/text/phrase"
)

// choice is a button of a modal. The modal closes before run is called, unless check objects.
type choice struct {
	label string
	run   func()
	check func() bool

	isRisky bool // Enter never means it
}

// modal is a dialog that works from the keyboard, which Fyne's own do not:
// Escape is its first choice, Enter its last, and Tab goes round its controls.
type modal struct {
	w       *window
	popUp   *widget.PopUp
	choices []choice

	onArrow            func(by int)
	onPaste            func()
	isAboutUnsavedWork bool
}

// showModal shows content above a row of choices. Wrapping text needs a width, in ems; other content may give 0.
func (w *window) showModal(title string, content fyne.CanvasObject, width float32, choices ...choice) *modal {
	m := &modal{w: w, choices: choices}
	buttons := container.NewHBox(layout.NewSpacer())
	for i, c := range choices {
		b := w.newButton("  "+c.label+"  ", nil, func() { m.choose(c) })
		b.setOn(i == len(choices)-1 && !c.isRisky)
		buttons.Add(b)
	}
	body := container.New(layout.NewCustomPaddedLayout(6, 6, 8, 8), container.NewBorder(newLine(title, bold), container.New(layout.NewCustomPaddedLayout(8, 0, 0, 0), buttons), nil, nil, content))
	m.popUp = widget.NewModalPopUp(body, w.win.Canvas())
	w.ws.EndStroke()
	w.modals = append(w.modals, m)
	m.popUp.Show()
	for range 2 { // text knows its height only once it has its width
		m.popUp.Resize(fyne.NewSize(max(em(width), m.popUp.MinSize().Width), m.popUp.MinSize().Height))
	}
	return m
}

func (m *modal) choose(c choice) {
	if c.check != nil && !c.check() {
		return
	}
	if m.close(); c.run != nil {
		c.run()
	}
}

func (m *modal) close() {
	if i := slices.Index(m.w.modals, m); i >= 0 {
		m.w.modals = m.w.modals[:i] // Fyne takes down what is above it too
		m.popUp.Hide()
	}
}

func (m *modal) typedKey(key fyne.KeyName) {
	arrows := map[fyne.KeyName]int{fyne.KeyUp: -1, fyne.KeyDown: 1, fyne.KeyPageUp: -10, fyne.KeyPageDown: 10}
	switch {
	case key == fyne.KeyEscape:
		m.choose(m.choices[0])
	case isEnter(key) && !m.choices[len(m.choices)-1].isRisky:
		m.choose(m.choices[len(m.choices)-1])
	case arrows[key] != 0 && m.onArrow != nil:
		m.onArrow(arrows[key])
	}
}

var cancel = choice{label: "Cancel"}

// ask puts a question. The first choice must be the one that does nothing.
func (w *window) ask(title, question string, choices ...choice) *modal {
	return w.showModal(title, newParagraph(question), 38, choices...)
}

func (w *window) tell(title, message string) { w.ask(title, message, choice{label: "OK"}) }

func (w *window) showError(err error) { w.tell("That did not work", phrase.Sentence(err.Error())) }

// sized gives an object a least size, in ems.
func sized(o fyne.CanvasObject, width, height float32) fyne.CanvasObject {
	return container.New(placer{func(size fyne.Size) { areaOf(size).put(o) }, fyne.NewSize(em(width), em(height))}, o)
}

// field is a labelled control in a form.
type field struct {
	label   string
	control fyne.CanvasObject
}

func newFields(fields []field) fyne.CanvasObject {
	rows := container.New(layout.NewFormLayout())
	for _, f := range fields {
		rows.Add(widget.NewLabel(f.label))
		rows.Add(f.control)
	}
	return rows
}

// showForm shows fields, and calls submit when the user confirms. An error from it is shown, and keeps the form open.
func (w *window) showForm(title, explanation, action string, fields []field, submit func() (func(), error)) {
	message := newParagraph(explanation)
	var then func()
	w.showModal(title, container.NewVBox(newFields(fields), sized(message, 0, 5)), 34, cancel, choice{label: action, run: func() { then() }, check: func() bool {
		var err error
		if then, err = submit(); err != nil {
			message.Importance = widget.DangerImportance
			message.SetText(phrase.Sentence(err.Error()))
		}
		return err == nil
	}})
	for _, f := range fields {
		if first, isEntry := f.control.(*entry); isEntry {
			w.win.Canvas().Focus(first)
			break
		}
	}
}

// newOptionChooser is a chooser that keeps its own value. changed may be nil.
func newOptionChooser[T comparable](w *window, value *T, options []T, name func(T) string, changed func()) *button {
	var b *button
	b = w.newChooser(func() (items []command) {
		for _, option := range options {
			items = append(items, command{label: name(option), isChecked: option == *value, run: func() {
				*value = option
				if b.setLabel(name(option)); changed != nil {
					changed()
				}
			}})
		}
		return items
	})
	b.Text, b.Alignment = name(*value), widget.ButtonAlignLeading
	return b
}
