// Package keeping writes unsaved work to a recovery file, from a goroutine of its own.
package keeping

import (
	"fmt"
	"time"

	"findapath/internal/platform/recovery"
	"findapath/internal/workspace/tasks"
)

// Request is unsaved work, or word that there is none if Keep is nil.
type Request struct {
	Keep     func(*recovery.File) error
	Replaces *recovery.File // discarded once the work is safe in this copy's own file
}

// Keeper keeps one piece of work.
type Keeper struct {
	dir      string // empty if nothing can be kept
	loop     *tasks.Loop
	runner   *tasks.Runner
	unsaved  func() Request
	requests chan Request
	stopped  chan struct{}
}

// Start returns a keeper that asks unsaved for the work, on the window's thread. With no dir it keeps nothing.
func Start(dir string, loop *tasks.Loop, runner *tasks.Runner, unsaved func() Request) *Keeper {
	k := &Keeper{
		dir: dir, loop: loop, runner: runner, unsaved: unsaved,
		requests: make(chan Request, 1), stopped: make(chan struct{}),
	}
	if dir == "" {
		close(k.stopped)
	} else {
		go k.serve()
	}
	return k
}

func (k *Keeper) serve() {
	defer close(k.stopped)
	file := recovery.New(k.dir)
	defer file.Abandon()
	hasWarned := false
	touches := time.NewTicker(recovery.TouchInterval)
	defer touches.Stop()
	for {
		var err error
		select {
		case request, isOpen := <-k.requests:
			if !isOpen {
				return
			}
			err = request.carryOut(file)
		case <-touches.C:
			if file.Touch() != nil { // there is no unsaved work, or another copy has taken the file away
				k.loop.Do(k.KeepNow)
			}
		}
		if err != nil && !hasWarned {
			hasWarned = true
			warning := fmt.Errorf("could not keep your unsaved work safe from a crash: save often, as %w", err)
			k.loop.Do(func() { k.runner.OnError("Keeping unsaved work", warning) })
		}
	}
}

func (r Request) carryOut(file *recovery.File) error {
	if r.Keep == nil {
		file.Discard()
	} else if err := r.Keep(file); err != nil {
		return err
	}
	if r.Replaces != nil {
		r.Replaces.Discard()
	}
	return nil
}

// send replaces any request that is still waiting.
func (k *Keeper) send(request Request) {
	select {
	case stale := <-k.requests:
		if request.Replaces == nil {
			request.Replaces = stale.Replaces
		}
	default:
	}
	k.requests <- request
}

// KeepNow keeps the work as it is now.
func (k *Keeper) KeepNow() { k.TakeOver(nil) }

// TakeOver moves work that has just been recovered from its old file to this copy's own.
func (k *Keeper) TakeOver(old *recovery.File) {
	if k.dir != "" {
		request := k.unsaved()
		request.Replaces = old
		k.send(request)
	}
}

// Stop waits until the work is kept for the next start or, with discard, is gone.
func (k *Keeper) Stop(discard bool) {
	if discard {
		k.send(Request{})
	} else {
		k.KeepNow()
	}
	close(k.requests)
	<-k.stopped
}

// Abandoned returns the unsaved work of copies of the app that are no longer running, newest first.
// Each must be recovered, discarded or released.
func (k *Keeper) Abandoned() []*recovery.File {
	if k.dir == "" {
		return nil
	}
	return recovery.Orphans(k.dir)
}
