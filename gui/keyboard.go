package gui

import (
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"findapath/gui/internal/actions"
	"findapath/gui/internal/dialogs"
	"findapath/gui/internal/widgets"
)

// keyboard sends each key to the dialog in front, or else to its action in the table.
type keyboard struct {
	dialogs *dialogs.Stack
	viewer  *viewer
	table   actions.Table
	system  string

	offerToPage func(actions.Key) (isTaken bool)

	lastScanCode int // a character comes just after the press of its key
}

// listen takes the canvas's keys. The menus have the same shortcuts, but a presentation has no menus.
func (k *keyboard) listen(canvas fyne.Canvas, table actions.Table) {
	k.table = table
	canvas.SetOnTypedKey(k.TypedKey)
	canvas.SetOnTypedRune(k.TypedRune)
	for action := range table.All() {
		for _, shortcut := range action.Shortcuts {
			canvas.AddShortcut(shortcut, func(fyne.Shortcut) { k.useShortcut(action, shortcut) })
		}
	}
}

func (k *keyboard) IsInDialog() bool { return k.dialogs.Top() != nil }

func (k *keyboard) UsesEnter() bool { return k.viewer.hasCursor() }

func (k *keyboard) TypedKey(event *fyne.KeyEvent) {
	k.lastScanCode = event.Physical.ScanCode
	if k.IsInDialog() {
		k.dialogs.Top().TypedKey(event.Name)
		return
	}
	if k.offerToPage(actions.Key{Name: event.Name}) {
		return
	}
	action, exists := k.table.ForKey(actions.Key{Name: event.Name})
	if exists {
		action.Do()
	}
}

func (k *keyboard) TypedRune(character rune) {
	if k.IsInDialog() || k.offerToPage(actions.Key{Typed: character}) {
		return
	}
	character = actions.AsOnUSKeyboard(character, k.lastScanCode, k.system)
	action, exists := k.table.ForKey(actions.Key{Typed: character})
	if !exists { // Caps Lock may be on
		action, exists = k.table.ForKey(actions.Key{Typed: unicode.ToLower(character)})
	}
	if exists {
		action.Do()
	}
}

// useShortcut is needed because Fyne fires shortcuts even under a dialog.
func (k *keyboard) useShortcut(action actions.Action, shortcut fyne.Shortcut) {
	field, isInField := k.dialogs.Kit.Canvas.Focused().(*widgets.Entry)
	_, isOurOwn := shortcut.(*desktop.CustomShortcut) // unlike those for the clipboard and for undoing
	switch {
	case k.IsInDialog():
		k.dialogs.Top().TypedShortcut(shortcut)
	case isInField && !isOurOwn:
		field.TypedShortcut(shortcut)
	default:
		action.Do()
	}
}

// useMenuItem is for an item that was clicked or, which Fyne does not tell apart, whose shortcut was pressed.
func (k *keyboard) useMenuItem(action actions.Action) {
	if len(action.Shortcuts) > 0 {
		k.useShortcut(action, action.Shortcuts[0])
	} else if !k.IsInDialog() {
		action.Do()
	}
}
