package workspace

import (
	"context"
	"errors"
	"math"
	"slices"
	"sync/atomic"
	"time"
)

const progressInterval = 120 * time.Millisecond

// Task is work on another goroutine.
type Task struct {
	Label  string
	Cancel func()

	progress atomic.Uint64
	isSlow   bool
	done     chan struct{}
	finish   func() // set by the goroutine before it closes done
}

// Progress is how much is done, from 0 to 1. It stays 0 if the work cannot tell.
func (t *Task) Progress() float64 { return math.Float64frombits(t.progress.Load()) }

// Work is what a task does. It must not touch the workspace.
type Work[T any] func(ctx context.Context, progress func(done float64)) (T, error)

// Start does work in the background, and then calls done on the window's thread.
// If the task is cancelled, done gets context.Canceled.
func Start[T any](w *Workspace, label string, work Work[T], done func(T, error)) *Task {
	ctx, cancel := context.WithCancel(context.Background())
	t := &Task{Label: label, Cancel: cancel, done: make(chan struct{})}
	w.tasks = append(w.tasks, t)
	go func() {
		result, err := work(ctx, func(done float64) { t.progress.Store(math.Float64bits(done)) })
		t.finish = func() { done(result, err) }
		close(t.done)
		w.do(func() { w.collect(t) })
	}()
	w.watch(t)
	return t
}

// watch keeps a slow task's progress on show. A quick one is never seen.
func (w *Workspace) watch(t *Task) {
	w.after(progressInterval, func() {
		if slices.Contains(w.tasks, t) {
			t.isSlow = true
			w.changed()
			w.watch(t)
		}
	})
}

// collect takes the result of a task that is done, unless it has been taken.
func (w *Workspace) collect(t *Task) {
	if i := slices.Index(w.tasks, t); i >= 0 {
		w.tasks = slices.Delete(w.tasks, i, i+1)
		t.Cancel()
		finish := t.finish
		t.finish = nil // it holds the result, which may be large
		finish()
		w.changed()
	}
}

// SlowTask returns the latest task that has run long enough to need a progress bar, or nil.
func (w *Workspace) SlowTask() *Task {
	for _, t := range slices.Backward(w.tasks) {
		if t.isSlow {
			return t
		}
	}
	return nil
}

// IsBusy reports whether any task is running.
func (w *Workspace) IsBusy() bool { return len(w.tasks) > 0 }

// Failed reports whether a task went wrong, and passes its error to OnError unless the user cancelled it.
func (w *Workspace) Failed(err error) bool {
	if err != nil && !errors.Is(err, context.Canceled) {
		w.OnError(err)
	}
	return err != nil
}
