package panels

import (
	"findapath/gui/internal/actions"
	"findapath/gui/internal/look"
	"findapath/gui/internal/widgets"
)

// ToolRail is the column of tools beside the maze.
type ToolRail struct {
	widgets.Box
	rule  *widgets.Fill
	tools widgets.Buttons
}

// NewToolRail returns the column.
func NewToolRail(kit widgets.Kit, tools []actions.Action) *ToolRail {
	r := &ToolRail{rule: widgets.NewFill(look.Line), tools: kit.ButtonsFor(widgets.Tool, tools...)}
	r.Box = widgets.NewBox(r.place, r.tools.Objects()...)
	r.Add(r.rule)
	return r
}

// Width is the room that the tools need.
func (r *ToolRail) Width() float32 { return look.Em(4.2) }

// place keeps a place for a tool that is hidden, so that the others never move.
func (r *ToolRail) place(all widgets.Area) {
	all.CutRight(1).Put(r.rule)
	rest := all.Inset(4, 3)
	height := min(look.Em(3.5), rest.Height/float32(len(r.tools)))
	for _, tool := range r.tools {
		rest.CutTop(height).Inset(0, 1).Put(tool)
	}
}

// Show updates the buttons.
func (r *ToolRail) Show() { r.tools.Update() }
