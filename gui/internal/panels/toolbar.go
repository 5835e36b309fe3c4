package panels

import (
	"slices"

	"findapath/gui/internal/actions"
	"findapath/gui/internal/look"
	"findapath/gui/internal/widgets"
)

// ToolbarActions are a bar's buttons, each group from left to right.
type ToolbarActions struct {
	Tabs, Left, Right []actions.Action
	// Spare are left out, the first first, until the rest fit. All of them are in the menus too.
	Spare []actions.ID
}

// Toolbar is a row of buttons, with a line under it.
type Toolbar struct {
	widgets.Box
	rule              *widgets.Fill
	tabs, left, right widgets.Buttons
	spare             widgets.Buttons
}

// NewToolbar returns a bar.
func NewToolbar(kit widgets.Kit, groups ToolbarActions) *Toolbar {
	t := &Toolbar{
		rule:  widgets.NewFill(look.Line),
		tabs:  kit.ButtonsFor(widgets.Tab, groups.Tabs...),
		left:  kit.ButtonsFor(widgets.Flat, groups.Left...),
		right: kit.ButtonsFor(widgets.Flat, groups.Right...),
	}
	all := slices.Concat(groups.Tabs, groups.Left, groups.Right)
	for _, id := range groups.Spare {
		index := slices.IndexFunc(all, func(action actions.Action) bool { return action.ID == id })
		t.spare = append(t.spare, t.buttons()[index])
	}
	t.Box = widgets.NewBox(t.place, t.rule)
	t.Add(t.buttons().Objects()...)
	return t
}

func (t *Toolbar) buttons() widgets.Buttons { return slices.Concat(t.tabs, t.left, t.right) }

// Height is the same for every bar.
func (t *Toolbar) Height() float32 { return look.Em(2.8) }

func (t *Toolbar) place(all widgets.Area) {
	bottom := all
	bottom.CutBottom(1).Put(t.rule)
	tabRow := all.Inset(4, 0)
	t.squeezeInto(tabRow.Width)
	tabRow.PutRow(t.tabs.Objects()...)
	row := tabRow.Inset(0, 4)
	row.PutRowAtRight(t.right.Objects()...)
	row.PutRow(t.left.Objects()...)
}

func (t *Toolbar) squeezeInto(room float32) {
	var needed float32
	for _, button := range t.buttons() {
		if button.IsWanted() {
			needed += widgets.WidthInRow(button)
		}
	}
	for _, button := range t.spare {
		isOut := needed > room
		button.SqueezeOut(isOut)
		if isOut && button.IsWanted() {
			needed -= widgets.WidthInRow(button)
		}
	}
}

// Show updates the buttons.
func (t *Toolbar) Show() {
	needsPlacing := t.buttons().Update()
	if needsPlacing {
		t.PlaceAgain()
	}
}
