// Package tasks keeps the window's thread free: it gathers changes into frames, and does slow work on other
// goroutines.
package tasks

import (
	"sync/atomic"
	"time"
)

// Host is the window's thread and its clock.
type Host interface {
	// Do queues f for the window's thread. Any goroutine may call it.
	Do(f func())
	// NextFrame calls f just before the window is next drawn.
	NextFrame(f func())
	// After is Do with a delay.
	After(delay time.Duration, f func())
	Now() time.Time
}

// Loop is a Host that can be closed, and that turns any number of changes into one redraw.
type Loop struct {
	// BeforeFrame does the work of a frame, and reports whether another must follow.
	BeforeFrame func() (wantsAnother bool)
	// OnChange redraws. It is called at most once a frame.
	OnChange func()

	host           Host
	isClosed       atomic.Bool
	isFramePending bool
	hasChanged     bool
}

// NewLoop returns a loop whose frames do nothing yet.
func NewLoop(host Host) *Loop {
	return &Loop{host: host, BeforeFrame: func() bool { return false }, OnChange: func() {}}
}

// Close drops every call that is still to come. It reports false if the loop was closed already.
func (l *Loop) Close() bool {
	wasClosed := l.isClosed.Swap(true)
	return !wasClosed
}

// IsClosed reports whether Close has been called.
func (l *Loop) IsClosed() bool { return l.isClosed.Load() }

// Now reads the clock.
func (l *Loop) Now() time.Time { return l.host.Now() }

// Do queues f for the window's thread. Any goroutine may call it.
func (l *Loop) Do(f func()) {
	if !l.IsClosed() {
		l.host.Do(l.unlessClosed(f))
	}
}

// After is Do with a delay.
func (l *Loop) After(delay time.Duration, f func()) { l.host.After(delay, l.unlessClosed(f)) }

// Changed says that something on show is out of date.
func (l *Loop) Changed() {
	l.hasChanged = true
	l.askForFrame()
}

func (l *Loop) unlessClosed(f func()) func() {
	return func() {
		if !l.IsClosed() {
			f()
		}
	}
}

func (l *Loop) askForFrame() {
	if !l.isFramePending {
		l.isFramePending = true
		l.host.NextFrame(l.unlessClosed(l.frame))
	}
}

func (l *Loop) frame() {
	wantsAnother := l.BeforeFrame()
	hasChanged := l.hasChanged
	l.hasChanged = false
	l.isFramePending = false
	if wantsAnother {
		l.askForFrame()
	}
	if hasChanged {
		l.OnChange()
	}
}
