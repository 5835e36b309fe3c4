// Package gui is the window. Its widgets show a workspace and pass gestures to it.
package gui

import (
	"time"

	"fyne.io/fyne/v2"

	"findapath/internal/platform/userdir"
)

// Run shows the window on a file, or on a sample if path is empty, and returns when it is closed.
func Run(app fyne.App, path string) {
	w := newWindow(app, new(fyneHost), userdir.Find())
	app.Lifecycle().SetOnStarted(func() { w.begin(path) })
	w.win.ShowAndRun()
	w.shutDown(false) // after a signal or a log-out, nobody has been asked about unsaved work
}

// fyneHost is the one seam between goroutines and Fyne's thread.
type fyneHost struct {
	frames  *fyne.Animation // Fyne ticks an animation between reading events and drawing
	waiting []func()
}

func (*fyneHost) Do(f func())                     { fyne.Do(f) }
func (*fyneHost) After(d time.Duration, f func()) { time.AfterFunc(d, func() { fyne.Do(f) }) }
func (*fyneHost) Now() time.Time                  { return time.Now() }

func (h *fyneHost) NextFrame(f func()) {
	if h.waiting = append(h.waiting, f); h.frames != nil {
		return
	}
	h.frames = &fyne.Animation{Duration: time.Hour, RepeatCount: fyne.AnimationRepeatForever, Tick: func(float32) {
		due := h.waiting
		h.waiting = nil
		for _, f := range due {
			f()
		}
	}}
	h.frames.Start()
}
