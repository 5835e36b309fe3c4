// Package hosttest stands in for the window's thread and its clock in tests.
package hosttest

import (
	"slices"
	"sync"
	"time"
)

type timer struct {
	due time.Time
	f   func()
}

// Host runs nothing until the test asks, and then on the test's goroutine. The zero value is ready.
type Host struct {
	mutex   sync.Mutex
	queue   []func()
	timers  []timer
	now     time.Time
	inFrame bool
}

// Do queues f.
func (h *Host) Do(f func()) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.queue = append(h.queue, f)
}

// After sets a timer on the pretend clock.
func (h *Host) After(d time.Duration, f func()) {
	h.timers = append(h.timers, timer{due: h.now.Add(d), f: f})
}

// NextFrame queues f. Frames that follow one another are 10 ms apart.
func (h *Host) NextFrame(f func()) {
	frame := func() {
		h.inFrame = true
		f()
		h.inFrame = false
	}
	if h.inFrame {
		h.After(10*time.Millisecond, frame)
	} else {
		h.Do(frame)
	}
}

// Now reads the pretend clock.
func (h *Host) Now() time.Time { return h.now }

// Settle runs what is queued until nothing is, and isBusy is false.
func (h *Host) Settle(isBusy func() bool) {
	for {
		queue := h.takeQueue()
		for _, f := range queue {
			f()
		}
		if len(queue) == 0 {
			if !isBusy() {
				return
			}
			time.Sleep(time.Millisecond)
		}
	}
}

func (h *Host) takeQueue() []func() {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	queue := h.queue
	h.queue = nil
	return queue
}

// Pass moves the clock on, and settles after each timer.
func (h *Host) Pass(d time.Duration, isBusy func() bool) {
	end := h.now.Add(d)
	for {
		h.Settle(isBusy)
		slices.SortStableFunc(h.timers, func(a, b timer) int { return a.due.Compare(b.due) })
		if len(h.timers) == 0 || h.timers[0].due.After(end) {
			h.now = end
			return
		}
		next := h.timers[0]
		h.timers = h.timers[1:]
		h.now = next.due
		next.f()
	}
}
