package widgets

import (
	"fyne.io/fyne/v2"

	"findapath/gui/internal/actions"
)

// Style is how a button is drawn.
type Style uint8

// The styles.
const (
	Framed Style = iota // in a dialog or a panel
	Flat                // in a bar; it has a frame only if it is a chooser
	Tab
	Tool   // its label is under its icon
	Header // a panel's title, which folds the panel
)

// Button shows an action, and does it. If the action has a submenu, the button drops it down.
type Button struct {
	control
	Text string // the label on show

	action        actions.Action
	style         Style
	face          actions.Face
	isOn          bool
	isSqueezedOut bool
}

// NewButton returns a button that is not in the table, such as a dialog's.
func (k Kit) NewButton(label string, icon fyne.Resource, tapped func()) *Button {
	return k.ButtonFor(actions.Action{Button: actions.Labelled(label, icon), Run: tapped})
}

// ButtonFor returns an action's button, with a frame.
func (k Kit) ButtonFor(action actions.Action) *Button { return k.ButtonsFor(Framed, action)[0] }

// ButtonsFor returns a button for each action.
func (k Kit) ButtonsFor(style Style, list ...actions.Action) Buttons {
	var buttons Buttons
	for _, action := range list {
		b := &Button{action: action, style: style}
		b.extend(b, k, action.HintWithKey())
		b.Update()
		buttons = append(buttons, b)
	}
	return buttons
}

// CreateRenderer is for Fyne.
func (b *Button) CreateRenderer() fyne.WidgetRenderer { return newButtonRenderer(b) }

// isChooser reports whether the button shows a value, and drops down the others.
func (b *Button) isChooser() bool {
	return b.action.Items != nil && b.style != Tool || b.face.IsOpener
}

// Update brings the button into line with its action, and reports whether it may need another width.
func (b *Button) Update() bool {
	hasComeOrGone := SetShown(b, b.action.Shown() && !b.isSqueezedOut)
	if !b.action.Shown() {
		return hasComeOrGone
	}
	face, isOn := b.action.Button(), b.action.On()
	isRelabelled := face.Label != b.face.Label
	if face != b.face || isOn != b.isOn {
		b.face = face
		b.Text = face.Label
		b.isOn = isOn
		b.Refresh()
	}
	if b.action.Enabled() {
		b.Enable()
	} else {
		b.Disable()
	}
	return hasComeOrGone || isRelabelled
}

// IsWanted reports whether the button's action is on offer, whether or not there is room for it.
func (b *Button) IsWanted() bool { return b.action.Shown() }

// SqueezeOut hides the button for want of room, or lets it back.
func (b *Button) SqueezeOut(isOut bool) {
	b.isSqueezedOut = isOut
	SetShown(b, b.action.Shown() && !isOut)
}

// Tapped presses the button.
func (b *Button) Tapped(*fyne.PointEvent) {
	b.clicked()
	b.press()
}

func (b *Button) press() {
	if b.action.Items == nil {
		b.action.Do()
		return
	}
	if b.action.Enabled() {
		corner := fyne.CurrentApp().Driver().AbsolutePositionForObject(b)
		b.kit.Explain(b, "")
		b.kit.PopUp(b.action.Items(), corner.AddXY(captionWidth(b.face), b.Size().Height))
	}
}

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
	choose := func(option T) {
		*value = option
		chooser.Update()
		if changed != nil {
			changed()
		}
	}
	items := actions.OneOf(options, name, func() T { return *value }, choose)
	face := func() actions.Face { return actions.Face{Label: name(*value)} }
	chooser = k.ButtonFor(actions.Action{Button: face, Items: actions.List(items...)})
	return chooser
}
