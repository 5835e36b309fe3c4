// Package widgets has the controls and the layout that panels and dialogs are built from.
//
// Fyne gives keys only to the control that has the focus. These controls pass on the keys that they have
// no use for, so that the window's keys work wherever the focus last was.
package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"findapath/gui/internal/actions"
)

// Keyboard takes the keys that a control does not use.
type Keyboard interface {
	TypedKey(event *fyne.KeyEvent)
	TypedRune(character rune)
	// IsInDialog reports whether a dialog has the keys.
	IsInDialog() bool
	// UsesEnter reports whether Enter means something on the maze just now.
	UsesEnter() bool
}

// Kit makes the controls of one canvas.
type Kit struct {
	Canvas   fyne.Canvas
	Keyboard Keyboard
	// Explain shows a control's hint. An empty hint takes it away again.
	Explain func(control fyne.CanvasObject, hint string)
}

// PopUp shows a menu at a place on the canvas.
func (k Kit) PopUp(items []actions.Action, at fyne.Position) {
	widget.ShowPopUpMenuAtPosition(actions.PopUpMenu(items), k.Canvas, at)
}

// IsEnter reports whether a key is either of the two Enter keys.
func IsEnter(key fyne.KeyName) bool { return key == fyne.KeyReturn || key == fyne.KeyEnter }
