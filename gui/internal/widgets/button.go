package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"findapath/gui/internal/actions"
)

// Button shows an action, and does it.
type Button struct {
	widget.Button
	kit    Kit
	action actions.Action
}

// NewButton returns a button that is not in the table, such as a dialog's.
func (k Kit) NewButton(label string, icon fyne.Resource, tapped func()) *Button {
	return k.ButtonFor(actions.Action{Button: actions.Labelled(label, icon), Run: tapped})
}

// ButtonFor returns an action's button. If the action has a submenu, the button drops it down.
func (k Kit) ButtonFor(action actions.Action) *Button {
	b := &Button{kit: k, action: action}
	b.OnTapped = action.Do
	if action.Items != nil {
		b.OnTapped = b.dropDown
		b.IconPlacement = widget.ButtonIconTrailingText
	}
	b.ExtendBaseWidget(b)
	b.Update()
	return b
}

func (b *Button) dropDown() {
	corner := fyne.CurrentApp().Driver().AbsolutePositionForObject(b)
	b.kit.PopUp(b.action.Items(), corner.AddXY(0, b.Size().Height))
}

// Update brings the button into line with its action, and reports whether it may need another width.
func (b *Button) Update() bool {
	hasComeOrGone := SetShown(b, b.action.Shown())
	if !b.Visible() {
		return hasComeOrGone
	}
	face := b.action.Button()
	if b.action.Items != nil {
		face.Icon = theme.MenuDropDownIcon()
	}
	importance := widget.MediumImportance
	if face.IsPrimary || b.action.On() {
		importance = widget.HighImportance
	}
	isRelabelled := b.Text != face.Label
	if isRelabelled || b.Importance != importance || b.Icon != face.Icon {
		b.Text = face.Label
		b.Icon = face.Icon
		b.Importance = importance
		b.Refresh()
	}
	b.setEnabled(b.action.Enabled())
	return hasComeOrGone || isRelabelled
}

func (b *Button) setEnabled(isEnabled bool) {
	switch {
	case isEnabled && b.Disabled():
		b.Enable()
	case !isEnabled && !b.Disabled():
		b.Disable()
	}
}

// Tapped takes the focus from whatever had it, so that Space runs the search after a click.
func (b *Button) Tapped(*fyne.PointEvent) {
	if !b.kit.Keyboard.IsInDialog() {
		b.kit.Canvas.Unfocus()
	}
	b.press()
}

func (b *Button) press() {
	if !b.Disabled() {
		b.OnTapped()
	}
}

// TypedRune passes the character on.
func (b *Button) TypedRune(character rune) { b.kit.Keyboard.TypedRune(character) }

// TypedKey presses the button, unless the window has a better use for the key.
func (b *Button) TypedKey(event *fyne.KeyEvent) {
	keyboard := b.kit.Keyboard
	presses := IsEnter(event.Name) && !keyboard.UsesEnter()
	if keyboard.IsInDialog() {
		presses = IsEnter(event.Name) || event.Name == fyne.KeySpace
	}
	if presses {
		b.press()
	} else {
		keyboard.TypedKey(event)
	}
}

// Buttons are the buttons of several actions.
type Buttons []*Button

// ButtonsFor returns a button for each action.
func (k Kit) ButtonsFor(list ...actions.Action) Buttons {
	var buttons Buttons
	for _, action := range list {
		buttons = append(buttons, k.ButtonFor(action))
	}
	return buttons
}

// Objects lists the buttons for a container or a row.
func (all Buttons) Objects() []fyne.CanvasObject {
	var objects []fyne.CanvasObject
	for _, b := range all {
		objects = append(objects, b)
	}
	return objects
}

// Update updates every button, and reports whether any may need another width.
func (all Buttons) Update() bool {
	needsPlacing := false
	for _, b := range all {
		if b.Update() {
			needsPlacing = true
		}
	}
	return needsPlacing
}

// NewChooser returns a drop-down list that sets value. changed may be nil.
func NewChooser[T comparable](k Kit, value *T, options []T, name func(T) string, changed func()) *Button {
	var chooser *Button
	var items []actions.Action
	for _, option := range options {
		choose := func() {
			*value = option
			chooser.Update()
			if changed != nil {
				changed()
			}
		}
		isChosen := func() bool { return option == *value }
		items = append(items, actions.Action{Label: name(option), IsOn: isChosen, Run: choose})
	}
	face := func() actions.Face { return actions.Face{Label: name(*value)} }
	chooser = k.ButtonFor(actions.Action{Button: face, Items: actions.List(items...)})
	chooser.Alignment = widget.ButtonAlignLeading
	return chooser
}
