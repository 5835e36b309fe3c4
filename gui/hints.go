package gui

import (
	"time"

	"fyne.io/fyne/v2"

	"findapath/gui/internal/dialogs"
	"findapath/gui/internal/panels"
	"findapath/gui/internal/widgets"
	"findapath/internal/workspace/tasks"
)

const (
	hintDelay    = 400 * time.Millisecond // so that a pointer on its way elsewhere sets none off
	hintDuration = 12 * time.Second
)

// hints explain the control that is pointed at or has the focus: in a dialog's own line, or else in a tooltip.
type hints struct {
	loop    *tasks.Loop
	dialogs *dialogs.Stack
	tooltip *panels.Tooltip
	screen  fyne.CanvasObject // the tooltip's parent

	control fyne.CanvasObject // the one that is being explained, or nil
	turn    int               // so that a timer can tell that it has been overtaken
}

func (h *hints) explain(control fyne.CanvasObject, hint string) {
	if hint == "" && control != h.control {
		return // another has taken over already
	}
	h.hide()
	if dialog := h.dialogs.Top(); dialog != nil {
		dialog.Explain(hint)
		return
	}
	if hint == "" {
		return
	}
	h.control = control
	h.unlessOvertaken(hintDelay, func() { h.show(control, hint) })
	h.unlessOvertaken(hintDuration, h.hide)
}

func (h *hints) unlessOvertaken(delay time.Duration, act func()) {
	turn := h.turn
	h.loop.After(delay, func() {
		if h.turn == turn {
			act()
		}
	})
}

func (h *hints) show(control fyne.CanvasObject, hint string) {
	driver := fyne.CurrentApp().Driver()
	corner := driver.AbsolutePositionForObject(control).Subtract(driver.AbsolutePositionForObject(h.screen))
	place := widgets.Area{X: corner.X, Y: corner.Y, Width: control.Size().Width, Height: control.Size().Height}
	h.tooltip.Show(hint, place, h.screen.Size())
}

func (h *hints) hide() {
	h.turn++
	h.control = nil
	h.tooltip.Hide()
}
