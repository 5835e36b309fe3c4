// Package dialogs has questions, forms and the file picker. Unlike Fyne's own, they work from the keyboard:
// Escape is the first choice, Enter the last, and Tab goes round the controls.
package dialogs

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"findapath/gui/internal/actions"
	"findapath/gui/internal/look"
	"findapath/gui/internal/widgets"
	"findapath/internal/text/phrase"
)

// Choice is a button of a dialog. The dialog closes before Run is called, unless MayClose objects.
type Choice struct {
	Label    string
	Run      func()      // may be nil
	MayClose func() bool // may be nil
	IsRisky  bool        // Enter never means it
}

// Cancel closes a dialog and does nothing.
var Cancel = Choice{Label: "Cancel"}

// Dialog is content above a row of choices.
type Dialog struct {
	Title   string
	Content fyne.CanvasObject
	Footer  fyne.CanvasObject // stays in sight while the content scrolls; may be nil
	Width   float32           // in ems; only wrapping text needs one
	Height  float32           // in ems; only content that scrolls by itself needs one
	Choices []Choice

	OnClose         func()         // however it is closed; may be nil
	OnArrow         func(rows int) // may be nil
	EntersOnPaste   bool           // Ctrl+V means the last choice
	IsAboutLostWork bool

	stack     *Stack
	popUp     *widget.PopUp
	scroll    *container.Scroll // nil if the content scrolls by itself
	onExplain func(hint string)
}

// Stack holds the dialogs that are open. The last one has the keys.
type Stack struct {
	Kit    widgets.Kit
	OnShow func()

	open []*Dialog
}

// Top returns the dialog in front, or nil.
func (s *Stack) Top() *Dialog {
	if len(s.open) == 0 {
		return nil
	}
	return s.open[len(s.open)-1]
}

// Show opens a dialog in front of any others.
func (s *Stack) Show(d *Dialog) {
	s.OnShow()
	d.stack = s
	title := widgets.NewLine(d.Title, look.Bold)
	title.SizeName = theme.SizeNameSubHeadingText
	bottom := container.NewVBox(container.New(layout.NewCustomPaddedLayout(6, 0, 0, 0), d.newButtons()))
	if d.Footer != nil {
		bottom.Objects = slices.Insert(bottom.Objects, 0, d.Footer)
	}
	content := d.Content
	if d.Height == 0 {
		d.scroll = container.NewVScroll(d.Content)
		content = d.scroll
	}
	body := container.NewBorder(title, bottom, nil, nil, content)
	d.popUp = widget.NewModalPopUp(container.New(layout.NewCustomPaddedLayout(4, 8, 10, 10), body), s.Kit.Canvas)
	s.open = append(s.open, d)
	d.popUp.Show()
	d.fit()
}

// fit gives the dialog the room that it asks for, as far as the window has it.
func (d *Dialog) fit() {
	const margin = 12
	room := d.stack.Kit.Canvas.Size().SubtractWidthHeight(margin, margin)
	for range 3 { // text knows its height only once it has its width
		wanted := d.popUp.MinSize()
		if d.scroll != nil {
			wanted.Height += d.Content.MinSize().Height - d.scroll.MinSize().Height
		}
		wanted = wanted.Max(fyne.NewSize(look.Em(d.Width), look.Em(d.Height)))
		d.popUp.Resize(wanted.Min(room))
	}
}

// Explain shows a control's hint, if the dialog has a place for one.
func (d *Dialog) Explain(hint string) {
	if d.onExplain != nil {
		d.onExplain(hint)
	}
}

// Question returns a dialog that asks something. Its first choice must be the one that does nothing.
func Question(title, question string, choices ...Choice) *Dialog {
	return &Dialog{Title: title, Content: widgets.NewParagraph(question), Width: 38, Choices: choices}
}

// Ask shows a Question.
func (s *Stack) Ask(title, question string, choices ...Choice) {
	s.Show(Question(title, question, choices...))
}

// Tell shows a message.
func (s *Stack) Tell(title, message string) { s.Ask(title, message, Choice{Label: "OK"}) }

// ShowError says what went wrong. An error of the form "could not do this: because" has its own title.
func (s *Stack) ShowError(doing string, err error) {
	title, reason, hasReason := strings.Cut(err.Error(), ": ")
	if !hasReason || !strings.HasPrefix(title, "could not ") || len(title) > longestTitle {
		title = doing + " did not finish"
		reason = err.Error()
	}
	s.Tell(phrase.Capital(title), phrase.Sentence(reason))
}

const longestTitle = 56

func (d *Dialog) newButtons() fyne.CanvasObject {
	buttons := container.NewHBox(layout.NewSpacer())
	for i, choice := range d.Choices {
		isDefault := i == len(d.Choices)-1 && !choice.IsRisky
		face := func() actions.Face { return actions.Face{Label: choice.Label, IsPrimary: isDefault} }
		buttons.Add(d.stack.Kit.ButtonFor(actions.Action{Button: face, Run: func() { d.choose(choice) }}))
	}
	return buttons
}

func (d *Dialog) choose(choice Choice) {
	if choice.MayClose != nil && !choice.MayClose() {
		return
	}
	d.Close()
	if choice.Run != nil {
		choice.Run()
	}
}

// Confirm does what Enter does.
func (d *Dialog) Confirm() {
	last := d.Choices[len(d.Choices)-1]
	if !last.IsRisky {
		d.choose(last)
	}
}

// Close takes the dialog down, and any in front of it.
func (d *Dialog) Close() {
	index := slices.Index(d.stack.open, d)
	if index >= 0 {
		d.stack.open = d.stack.open[:index]
		d.popUp.Hide()
	}
	if index >= 0 && d.OnClose != nil {
		d.OnClose()
	}
}

var rowsForKey = map[fyne.KeyName]int{fyne.KeyUp: -1, fyne.KeyDown: 1, fyne.KeyPageUp: -10, fyne.KeyPageDown: 10}

// TypedKey takes a key that no control in the dialog has used.
func (d *Dialog) TypedKey(key fyne.KeyName) {
	switch {
	case key == fyne.KeyEscape:
		d.choose(d.Choices[0])
	case widgets.IsEnter(key):
		d.Confirm()
	case rowsForKey[key] != 0 && d.OnArrow != nil:
		d.OnArrow(rowsForKey[key])
	case rowsForKey[key] != 0 && d.scroll != nil:
		d.scroll.ScrollToOffset(d.scroll.Offset.AddXY(0, float32(rowsForKey[key])*look.RowHeight()))
	}
}

// TypedShortcut takes a shortcut, which under a dialog belongs to its text field and not to the menus.
func (d *Dialog) TypedShortcut(shortcut fyne.Shortcut) {
	_, isPaste := shortcut.(*fyne.ShortcutPaste)
	field, isInField := d.stack.Kit.Canvas.Focused().(*widgets.Entry)
	switch {
	case isPaste && d.EntersOnPaste:
		d.Confirm()
	case isInField:
		field.TypedShortcut(shortcut)
	}
}
