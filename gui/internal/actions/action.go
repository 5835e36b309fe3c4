// Package actions describes each thing that a user can do, once. The menus, the keys, the buttons
// and the list of keys in Help are all made from one Table.
package actions

import (
	"iter"
	"slices"

	"fyne.io/fyne/v2"
)

// ID names an action that has a button, so that the button can be put in a panel.
type ID string

// Action is one thing that a user can do. Whatever is left out is not offered.
type Action struct {
	ID        ID
	Label     string      // in its menu
	Button    func() Face // on its button
	Hint      string      // explains the button while it is pointed at or has the focus
	Help      Help
	Keys      []Key // they need no modifier but Shift
	Shortcuts []fyne.Shortcut

	IsShown   func() bool // always, if nil
	IsEnabled func() bool // always, if nil
	IsOn      func() bool // ticks the menu item and lights the button

	Run   func()
	Items func() []Action // a submenu

	IsSeparator, IsQuit bool
}

// Face is how a button looks.
type Face struct {
	Label     string
	Icon      fyne.Resource
	Caption   string  // stands before a chooser, and says what it chooses
	Width     float32 // the least room for the label, in ems, so that nothing moves when the label changes
	IsPrimary bool    // it is the one to press
	IsOpener  bool    // it shows a value like a chooser, but opens a form
	IsSwitch  bool    // it is on or off
}

// Labelled is the Button of an action whose face never changes. The icon may be nil.
func Labelled(label string, icon fyne.Resource) func() Face {
	return func() Face { return Face{Label: label, Icon: icon} }
}

// Switch is the Button of a setting that is on or off.
func Switch(label string) func() Face {
	return func() Face { return Face{Label: label, IsSwitch: true} }
}

// List is the Items of a submenu that never changes.
func List(items ...Action) func() []Action { return func() []Action { return items } }

// Separator is a line in a menu.
var Separator = Action{IsSeparator: true}

// Shown reports whether the action is on offer now.
func (a Action) Shown() bool { return a.IsShown == nil || a.IsShown() }

// Enabled reports whether the action can be done now.
func (a Action) Enabled() bool { return a.Shown() && (a.IsEnabled == nil || a.IsEnabled()) }

// On reports whether the action is a setting that is switched on.
func (a Action) On() bool { return a.IsOn != nil && a.IsOn() }

// HintWithKey is the hint, and the key that does the same.
func (a Action) HintWithKey() string {
	if a.Hint == "" || len(a.Keys) == 0 {
		return a.Hint
	}
	return a.Hint + " Key: " + a.Keys[0].String()
}

// Do runs the action if it is enabled. Every key, menu and button comes through here.
func (a Action) Do() {
	if a.Run != nil && a.Enabled() {
		a.Run()
	}
}

// Menu is a column of the table. Those of its actions that have a Label are in the menu bar.
type Menu struct {
	Title   string
	Actions []Action
}

// Table is every action of a window.
type Table []Menu

// All yields every action, those in submenus too.
func (t Table) All() iter.Seq[Action] {
	return func(yield func(Action) bool) {
		for _, menu := range t {
			if !walk(menu.Actions, yield) {
				return
			}
		}
	}
}

// walk reports false once yield has asked it to stop.
func walk(actions []Action, yield func(Action) bool) bool {
	for _, action := range actions {
		if !yield(action) {
			return false
		}
		if action.Items != nil && !walk(action.Items(), yield) {
			return false
		}
	}
	return true
}

// Find returns the action with an ID. Asking for one that is not in the table is a bug.
func (t Table) Find(id ID) Action {
	for action := range t.All() {
		if action.ID == id {
			return action
		}
	}
	panic("the table has no action called " + id)
}

// FindAll is Find for several actions.
func (t Table) FindAll(ids ...ID) []Action {
	var found []Action
	for _, id := range ids {
		found = append(found, t.Find(id))
	}
	return found
}

// ForKey returns the action that a key does, if there is one.
func (t Table) ForKey(key Key) (Action, bool) {
	for action := range t.All() {
		if slices.Contains(action.Keys, key) {
			return action, true
		}
	}
	return Action{}, false
}

// OneOf returns a menu item for each option, with the current one ticked.
func OneOf[T comparable](options []T, name func(T) string, current func() T, choose func(T)) []Action {
	var items []Action
	for _, option := range options {
		isChosen := func() bool { return option == current() }
		items = append(items, Action{Label: name(option), IsOn: isChosen, Run: func() { choose(option) }})
	}
	return items
}
