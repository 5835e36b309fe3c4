package widgets

import (
	"fmt"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

// Entry is a line of text in a dialog.
type Entry struct {
	widget.Entry
	kit  Kit
	hint string
}

// NewEntry returns an entry that holds some text.
func (k Kit) NewEntry(text string) *Entry {
	e := &Entry{kit: k}
	e.Text = text
	e.Scroll = fyne.ScrollHorizontalOnly
	e.Wrapping = fyne.TextWrapOff
	e.ExtendBaseWidget(e)
	return e
}

// NewParagraphEntry returns an entry of several lines, in which Enter begins another.
func (k Kit) NewParagraphEntry(text string) *Entry {
	e := k.NewEntry(text)
	e.MultiLine = true
	e.Scroll = fyne.ScrollVerticalOnly
	e.Wrapping = fyne.TextWrapWord
	e.SetMinRowsVisible(5)
	return e
}

// AcceptsTab is false, so that Tab always goes on to the next control.
func (e *Entry) AcceptsTab() bool { return false }

// NewNumberEntry returns an entry that holds a number.
func (k Kit) NewNumberEntry(number int) *Entry { return k.NewEntry(strconv.Itoa(number)) }

// FocusGained selects the text, so that typing replaces it.
func (e *Entry) FocusGained() {
	e.Entry.FocusGained()
	if !e.MultiLine { // a paragraph is more often changed than replaced
		e.TypedShortcut(&fyne.ShortcutSelectAll{})
	}
	e.kit.Explain(e, e.hint)
}

// SetHint says what explains the entry.
func (e *Entry) SetHint(hint string) { e.hint = hint }

// MouseIn explains the entry.
func (e *Entry) MouseIn(*desktop.MouseEvent) { e.kit.Explain(e, e.hint) }

// MouseMoved is for Fyne.
func (e *Entry) MouseMoved(*desktop.MouseEvent) {}

// MouseOut leaves the hint, which in a dialog is in nobody's way.
func (e *Entry) MouseOut() {}

// TypedKey passes on the keys that belong to the dialog.
func (e *Entry) TypedKey(event *fyne.KeyEvent) {
	if e.MultiLine && event.Name != fyne.KeyEscape {
		e.Entry.TypedKey(event)
		return
	}
	switch event.Name {
	case fyne.KeyReturn, fyne.KeyEnter, fyne.KeyEscape, fyne.KeyUp, fyne.KeyDown:
		e.kit.Keyboard.TypedKey(event)
	default:
		e.Entry.TypedKey(event)
	}
}

// Number reads a whole number. what names it in the error.
func (e *Entry) Number(what string) (int, error) {
	number, err := strconv.Atoi(strings.TrimSpace(e.Text))
	if err != nil || number < 0 {
		return 0, fmt.Errorf("%s must be a whole number", what)
	}
	return number, nil
}
