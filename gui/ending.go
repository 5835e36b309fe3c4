package gui

import (
	"os"
	"os/signal"
	"syscall"
	"time"

	"fyne.io/fyne/v2"

	"findapath/internal/grading/trial"
	"findapath/internal/platform/safefile"
)

const (
	// Fyne sometimes waits for ever for its own events as it stops.
	timeForFyneToStop = 2 * time.Second
	// If the window's thread has not answered a signal by then, it never will. Recovery has all that it could keep.
	timeToAnswerASignal = 20 * time.Second
)

// ending makes sure that the process does not outlive its window.
type ending struct {
	calledOff chan struct{}
	signals   chan os.Signal
	exit      func(status int)
}

func newEnding() *ending {
	return &ending{calledOff: make(chan struct{}), signals: make(chan os.Signal, 1), exit: exitTidily}
}

func exitTidily(status int) {
	trial.Abandon()    // so that no student's program runs on
	safefile.Abandon() // so that no half-written file is left
	os.Exit(status)
}

// onSignal calls stop on the window's thread when the system asks the app to end.
// It takes the signals from Fyne, which would stop without letting the work be kept first.
func (e *ending) onSignal(stop func()) {
	signal.Reset(syscall.SIGINT, syscall.SIGTERM)
	signal.Notify(e.signals, syscall.SIGINT, syscall.SIGTERM)
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		signal.Notify(e.signals, syscall.SIGHUP)
	}
	go func() {
		select {
		case <-e.signals:
			go e.exitAfter(timeToAnswerASignal, 1)
			fyne.Do(stop)
		case <-e.calledOff:
		}
	}()
}

func (e *ending) workIsSafe() { go e.exitAfter(timeForFyneToStop, 0) }

func (e *ending) exitAfter(delay time.Duration, status int) {
	select {
	case <-time.After(delay):
		e.exit(status)
	case <-e.calledOff:
	}
}

// callOff is for when Fyne has stopped by itself.
func (e *ending) callOff() {
	signal.Stop(e.signals)
	close(e.calledOff)
}
