package panels

import (
	"slices"

	"findapath/gui/internal/actions"
	"findapath/gui/internal/look"
	"findapath/gui/internal/widgets"
)

// ToolbarActions are the groups of buttons, from left to right. Those at the right are listed from the right.
type ToolbarActions struct {
	Files, Tools, Search []actions.Action
	Compare              actions.Action
	View                 []actions.Action
}

// Toolbar is the row of buttons at the top.
type Toolbar struct {
	widgets.Box
	files, tools, compare, view widgets.Buttons
	search                      *ButtonRow
}

// NewToolbar returns the toolbar.
func NewToolbar(kit widgets.Kit, groups ToolbarActions) *Toolbar {
	t := &Toolbar{
		files:   kit.ButtonsFor(groups.Files...),
		tools:   kit.ButtonsFor(groups.Tools...),
		search:  NewButtonRow(kit, groups.Search),
		compare: kit.ButtonsFor(groups.Compare),
		view:    kit.ButtonsFor(groups.View...),
	}
	t.Box = widgets.NewBox(t.place, slices.Concat(t.files, t.tools, t.compare).Objects()...)
	t.Add(t.search.Object())
	t.Add(t.view.Objects()...)
	return t
}

func (t *Toolbar) place(all widgets.Area) {
	row := all.Inset(6, 4)
	row.PutRow(t.files.Objects()...)
	row.CutLeft(look.Em(1))
	row.PutRow(t.tools.Objects()...)
	row.CutLeft(look.Em(1))
	row.PutRowFromRight(t.view.Objects()...)
	row.CutRight(look.Em(0.7))
	row.PutRowFromRight(t.compare.Objects()...)
	row.Put(t.search.Object())
}

// Show updates the buttons. Those that choose the search may be elsewhere, or have nothing to choose.
func (t *Toolbar) Show(hasSearchControls bool) {
	t.search.Show(hasSearchControls)
	needsPlacing := slices.Concat(t.files, t.tools, t.compare, t.view).Update()
	if needsPlacing {
		t.PlaceAgain()
	}
}

// ButtonRow is some buttons side by side.
type ButtonRow struct {
	widgets.Box
	buttons widgets.Buttons
}

// NewButtonRow returns a row with a button for each action.
func NewButtonRow(kit widgets.Kit, list []actions.Action) *ButtonRow {
	buttons := kit.ButtonsFor(list...)
	place := func(row widgets.Area) { row.PutRow(buttons.Objects()...) }
	return &ButtonRow{Box: widgets.NewBox(place, buttons.Objects()...), buttons: buttons}
}

// Show shows or hides the row.
func (r *ButtonRow) Show(isShown bool) {
	widgets.SetShown(r.Object(), isShown)
	if !isShown {
		return
	}
	needsPlacing := r.buttons.Update()
	if needsPlacing {
		r.PlaceAgain()
	}
}
