package actions

import (
	"runtime"
	"slices"

	"fyne.io/fyne/v2"
)

// MenuBar keeps a window's menus in step with its table.
type MenuBar struct {
	window fyne.Window
	table  Table
	choose func(Action)

	outline []menuLine // of the menus that are up; nil if none are
	items   []boundItem
}

// menuLine is what cannot change about an item without the menus being built again.
type menuLine struct {
	label string
	isOn  bool
}

type boundItem struct {
	item   *fyne.MenuItem
	action Action
}

// NewMenuBar returns a bar that hands each chosen item to choose.
func NewMenuBar(window fyne.Window, table Table, choose func(Action)) *MenuBar {
	return &MenuBar{window: window, table: table, choose: choose}
}

// Refresh shows or hides the menus. Building them closes any that is open, so items are enabled in place.
func (b *MenuBar) Refresh(isShown bool) {
	var outline []menuLine
	if isShown {
		outline = b.outlineNow()
	}
	if !slices.Equal(outline, b.outline) {
		b.outline = outline
		b.build()
	}
	for _, bound := range b.items {
		bound.item.Disabled = !bound.action.Enabled()
	}
}

func (b *MenuBar) outlineNow() []menuLine {
	outline := make([]menuLine, 0, len(b.outline))
	for action := range b.table.All() {
		if action.isInMenu() {
			outline = append(outline, menuLine{label: action.Label, isOn: action.On()})
		}
	}
	return outline
}

func (b *MenuBar) build() {
	b.items = nil
	if b.outline == nil {
		b.window.SetMainMenu(nil)
		return
	}
	bar := fyne.NewMainMenu()
	for _, menu := range b.table {
		bar.Items = append(bar.Items, b.newMenu(menu.Title, menu.Actions))
	}
	b.window.SetMainMenu(bar)
}

// PopUpMenu returns a menu of actions for a button or a right click.
func PopUpMenu(actions []Action) *fyne.Menu {
	builder := MenuBar{choose: Action.Do}
	return builder.newMenu("", actions)
}

func (a Action) isInMenu() bool { return (a.Label != "" || a.IsSeparator) && a.Shown() }

func (b *MenuBar) newMenu(title string, actions []Action) *fyne.Menu {
	menu := fyne.NewMenu(title)
	for _, action := range actions {
		if action.isInMenu() {
			menu.Items = append(menu.Items, b.newItem(action))
		}
	}
	return menu
}

func (b *MenuBar) newItem(action Action) *fyne.MenuItem {
	item := &fyne.MenuItem{
		Label:       action.Label,
		Shortcut:    action.shortcutInMenu(),
		Checked:     action.On(),
		Disabled:    !action.Enabled(),
		IsSeparator: action.IsSeparator,
		IsQuit:      action.IsQuit,
	}
	if action.Run != nil {
		item.Action = func() { b.choose(action) }
	}
	if action.Items != nil {
		item.ChildMenu = b.newMenu("", action.Items())
	}
	b.items = append(b.items, boundItem{item: item, action: action})
	return item
}

func (a Action) shortcutInMenu() fyne.Shortcut {
	if len(a.Shortcuts) > 0 {
		return a.Shortcuts[0]
	}
	// A Mac's menu would take a plain key even from a text field.
	if len(a.Keys) > 0 && runtime.GOOS != "darwin" {
		return a.Keys[0].asShortcut()
	}
	return nil
}
