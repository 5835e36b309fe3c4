//go:build !manual

package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"
	"time"

	"findapath/internal/grading/trial"
	"findapath/internal/platform/safefile"
)

func main() {
	tidyUpOnSignals()
	os.Exit(run(context.Background(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

// tidyUpOnSignals has Ctrl+C and the like stop programs and remove half-written files before they end the process.
func tidyUpOnSignals() {
	signals := make(chan os.Signal, 1)
	for _, ending := range []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP} {
		if !signal.Ignored(ending) { // as under nohup
			signal.Notify(signals, ending)
		}
	}
	go func() {
		received := <-signals
		trial.Abandon()
		safefile.Abandon()
		signal.Stop(signals)
		dieOf(received)
	}()
}

// dieOf ends the process by a signal, since a shell's loop stops only for a program that ended so.
func dieOf(received os.Signal) {
	self, err := os.FindProcess(os.Getpid())
	if err == nil && self.Signal(received) == nil {
		time.Sleep(time.Second) // for it to arrive
	}
	const statusInterrupted = 130 // on Windows, where a process cannot signal itself
	os.Exit(statusInterrupted)
}
