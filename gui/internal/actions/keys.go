package actions

import (
	"strings"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// Key is a key that has a name, such as Home, or a character that is typed. Only one field is set.
type Key struct {
	Name  fyne.KeyName
	Typed rune
}

// Named lists keys by name.
func Named(names ...fyne.KeyName) []Key {
	var keys []Key
	for _, name := range names {
		keys = append(keys, Key{Name: name})
	}
	return keys
}

// Typed lists a key for each character.
func Typed(characters string) []Key {
	var keys []Key
	for _, character := range characters {
		keys = append(keys, Key{Typed: character})
	}
	return keys
}

// engravings are what is written on the keys that Fyne calls something else.
var engravings = map[fyne.KeyName]string{
	fyne.KeyPageDown:  "Page Down",
	fyne.KeyPageUp:    "Page Up",
	fyne.KeyReturn:    "Enter",
	fyne.KeyEscape:    "Esc",
	fyne.KeyBackspace: "Backspace",
}

// String is the key as Help names it.
func (k Key) String() string {
	switch {
	case unicode.IsUpper(k.Typed):
		return "Shift+" + string(k.Typed)
	case k.Typed != 0:
		return strings.ToUpper(string(k.Typed))
	case engravings[k.Name] != "":
		return engravings[k.Name]
	}
	return string(k.Name)
}

// asShortcut lets a menu show the key. Fyne never fires a shortcut that has no modifier.
func (k Key) asShortcut() fyne.Shortcut {
	if k.Typed != 0 {
		return &desktop.CustomShortcut{KeyName: fyne.KeyName(k.String())}
	}
	return &desktop.CustomShortcut{KeyName: k.Name}
}

// Control is a key pressed with Ctrl, or with Cmd on a Mac.
func Control(key fyne.KeyName) []fyne.Shortcut {
	return []fyne.Shortcut{&desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault}}
}

// ControlShift is Control with Shift too.
func ControlShift(key fyne.KeyName) []fyne.Shortcut {
	modifier := fyne.KeyModifierShortcutDefault | fyne.KeyModifierShift
	return []fyne.Shortcut{&desktop.CustomShortcut{KeyName: key, Modifier: modifier}}
}
