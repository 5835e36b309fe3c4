package main

import (
	"context"
	"errors"
	"os"
	"slices"
	"time"

	"findapath/internal/grading/trial"
)

const watchInterval = 200 * time.Millisecond

// watchSources tests the program after each save, until it is interrupted. A save cuts short a test that is under way.
func (t *tester) watchSources(ctx context.Context) error {
	for isFirst := true; ctx.Err() == nil; isFirst = false {
		untilSaved := t.untilSaved(ctx)
		err := t.testOnce(untilSaved)
		couldNotTry := err != nil && !errors.Is(err, errNegative) && untilSaved.Err() == nil
		if couldNotTry && isFirst {
			return err
		}
		if couldNotTry {
			t.cmd.PrintErrln("mazecli:", err)
		}
		if untilSaved.Err() == nil {
			t.cmd.PrintErrln("\nWatching for a save. Ctrl+C stops.")
		}
		<-untilSaved.Done()
	}
	return nil
}

// untilSaved returns a context that ends when a source has changed and then kept still, as an editor may save in steps.
func (t *tester) untilSaved(parent context.Context) context.Context {
	ctx, cancel := context.WithCancel(parent)
	tested := t.fingerprints()
	go func() {
		defer cancel()
		previous := tested
		for ctx.Err() == nil {
			time.Sleep(watchInterval)
			now := t.fingerprints()
			if !slices.Equal(now, tested) && slices.Equal(now, previous) {
				return
			}
			previous = now
		}
	}()
	return ctx
}

// fingerprints covers the program, or each word of a command that names a file.
func (t *tester) fingerprints() []uint64 {
	var all []uint64
	for _, word := range t.args {
		if _, err := os.Stat(word); err == nil {
			all = append(all, trial.Fingerprint(word))
		}
	}
	return all
}
