package gui

import (
	"time"

	"fyne.io/fyne/v2"
)

// fyneHost is the one seam between goroutines and Fyne's thread.
type fyneHost struct {
	frames  *fyne.Animation // Fyne ticks an animation between reading events and drawing
	waiting []func()
}

func (*fyneHost) Do(f func()) { fyne.Do(f) }

func (*fyneHost) After(delay time.Duration, f func()) { time.AfterFunc(delay, func() { fyne.Do(f) }) }

func (*fyneHost) Now() time.Time { return time.Now() }

func (h *fyneHost) NextFrame(f func()) {
	h.waiting = append(h.waiting, f)
	if h.frames == nil {
		h.frames = &fyne.Animation{Duration: time.Hour, RepeatCount: fyne.AnimationRepeatForever, Tick: h.tick}
		h.frames.Start()
	}
}

func (h *fyneHost) tick(float32) {
	due := h.waiting
	h.waiting = nil
	for _, f := range due {
		f()
	}
}
