package panels

import (
	"fyne.io/fyne/v2"

	"findapath/gui/internal/look"
	"findapath/gui/internal/widgets"
)

// Tooltip explains a control, in a box beside it. It takes no clicks, so it is never in the way.
type Tooltip struct {
	widgets.Box
	back *widgets.Fill
	text *widgets.FittedText
}

const (
	tipMarginX = 9
	tipMarginY = 6
	tipGap     = 4
)

// NewTooltip returns a tooltip that is hidden.
func NewTooltip() *Tooltip {
	t := &Tooltip{back: widgets.NewFill(look.Tip), text: widgets.NewFittedText(look.Panel)}
	t.Box = widgets.NewBox(t.place, t.back, t.text)
	t.Hide()
	return t
}

func (t *Tooltip) place(all widgets.Area) {
	all.Put(t.back)
	all.Inset(tipMarginX, tipMarginY).Put(t.text)
}

// Hide takes the tooltip away.
func (t *Tooltip) Hide() { widgets.SetShown(t.Object(), false) }

// Show shows a hint under a control, or over it if the room ends there.
func (t *Tooltip) Show(hint string, control widgets.Area, room fyne.Size) {
	t.text.SetText(hint)
	size := t.text.SizeAt(look.Em(24)).AddWidthHeight(2*tipMarginX+2, 2*tipMarginY)
	tip := widgets.Area{X: control.X, Y: control.Y + control.Height + tipGap, Width: size.Width, Height: size.Height}
	tip.X = max(min(tip.X, room.Width-size.Width-tipGap), tipGap)
	if tip.Y+tip.Height > room.Height {
		tip.Y = control.Y - tipGap - tip.Height
	}
	tip.Put(t.Object())
	t.Object().Show()
	t.Object().Refresh()
}
