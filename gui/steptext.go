package gui

import (
	"time"

	"fyne.io/fyne/v2/widget"
)

const stepTextInterval = time.Second / 6

// stepText slows down the words that change with every step while steps fly past too fast to be read.
// Fyne shapes each new string afresh, which would cost a third of the frame rate.
type stepText struct {
	isHeld, isDue bool
	step          int
	shown         time.Time
}

func (w *window) holdText() {
	t, step := &w.stepText, w.ws.Step()
	isFlying := max(step-t.step, t.step-step) > 1 && step > 0 && step < w.ws.Len()
	if t.isHeld = isFlying && w.host.Now().Sub(t.shown) < stepTextInterval; !t.isHeld {
		t.step, t.shown = step, w.host.Now()
	} else if !t.isDue {
		t.isDue = true
		w.host.After(stepTextInterval, func() {
			t.isDue = false
			w.refresh()
		})
	}
}

func (w *window) setStepText(label *widget.Label, text string) {
	if !w.stepText.isHeld {
		setText(label, text)
	}
}
