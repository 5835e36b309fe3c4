package tasks

import (
	"context"
	"errors"
	"math"
	"slices"
	"sync/atomic"
	"time"
)

const (
	progressInterval = 120 * time.Millisecond
	timeToClearUp    = 3 * time.Second
)

// Task is work on another goroutine.
type Task struct {
	Label  string
	Cancel func()

	progress atomic.Uint64 // the bits of a float64
	isSlow   bool
	isUnseen bool
	done     chan struct{}
	deliver  func() // set by the goroutine before it closes done
}

// Progress is how much is done, from 0 to 1. It stays 0 if the work cannot tell.
func (t *Task) Progress() float64 { return math.Float64frombits(t.progress.Load()) }

func (t *Task) setProgress(done float64) { t.progress.Store(math.Float64bits(done)) }

// Work is what a task does. It must touch nothing that belongs to the window's thread.
type Work[T any] func(ctx context.Context, progress func(done float64)) (T, error)

// Runner holds the tasks that are under way.
type Runner struct {
	OnError func(doing string, err error)

	loop    *Loop
	running []*Task
}

// NewRunner returns a runner that hands results to a loop.
func NewRunner(loop *Loop) *Runner { return &Runner{loop: loop, OnError: func(string, error) {}} }

// Start does work in the background, and then calls done on the window's thread.
// If the task is cancelled, done gets context.Canceled.
func Start[T any](r *Runner, label string, work Work[T], done func(T, error)) *Task {
	task := launch(r, work, done)
	task.Label = label
	r.watch(task)
	return task
}

// StartUnseen is Start for a chore that the user did not ask for. It shows no progress, and causes no redraw.
func StartUnseen[T any](r *Runner, work Work[T], done func(T, error)) *Task {
	task := launch(r, work, done)
	task.isUnseen = true
	return task
}

func launch[T any](r *Runner, work Work[T], done func(T, error)) *Task {
	ctx, cancel := context.WithCancel(context.Background())
	task := &Task{Cancel: cancel, done: make(chan struct{})}
	r.running = append(r.running, task)
	go func() {
		result, err := work(ctx, task.setProgress)
		task.deliver = func() { done(result, err) }
		close(task.done)
		r.loop.Do(func() { r.collect(task) })
	}()
	return task
}

// Try is Start for work whose failure needs only to be reported. It calls succeeded if all goes well.
func Try[T any](r *Runner, label string, work Work[T], succeeded func(T)) {
	Start(r, label, work, func(result T, err error) {
		if !r.Failed(label, err) {
			succeeded(result)
		}
	})
}

// watch keeps a slow task's progress on show. A quick one is never seen.
func (r *Runner) watch(task *Task) {
	r.loop.After(progressInterval, func() {
		if slices.Contains(r.running, task) {
			task.isSlow = true
			r.loop.Changed()
			r.watch(task)
		}
	})
}

// WaitBriefly holds up the window's thread for a task, so that a quick result is in the very next frame.
func (r *Runner) WaitBriefly(task *Task, patience time.Duration) {
	select {
	case <-task.done:
		r.collect(task)
	case <-time.After(patience):
	}
}

// collect takes the result of a task that is done, unless it has been taken.
func (r *Runner) collect(task *Task) {
	index := slices.Index(r.running, task)
	if index < 0 {
		return
	}
	r.running = slices.Delete(r.running, index, index+1)
	task.Cancel()
	deliver := task.deliver
	task.deliver = nil // it holds the result, which may be large
	deliver()
	if !task.isUnseen {
		r.loop.Changed()
	}
}

// Slow returns the latest task that has run long enough to need a progress bar, or nil.
func (r *Runner) Slow() *Task {
	for _, task := range slices.Backward(r.running) {
		if task.isSlow {
			return task
		}
	}
	return nil
}

// CancelSlow cancels the task whose progress is on show, if there is one.
func (r *Runner) CancelSlow() {
	if task := r.Slow(); task != nil {
		task.Cancel()
	}
}

// StopAll cancels every task, and gives them a moment to clear up, so that no half-written file is left behind.
func (r *Runner) StopAll() {
	for _, task := range r.running {
		task.Cancel()
	}
	deadline := time.After(timeToClearUp)
	for _, task := range r.running {
		select {
		case <-task.done:
		case <-deadline:
			return
		}
	}
}

// IsBusy reports whether any task is running.
func (r *Runner) IsBusy() bool { return len(r.running) > 0 }

// Failed reports whether something went wrong, and passes the error to OnError unless the user cancelled.
// doing names the work, as a task's label does.
func (r *Runner) Failed(doing string, err error) bool {
	if err != nil && !errors.Is(err, context.Canceled) {
		r.OnError(doing, err)
	}
	return err != nil
}
