package runner

import (
	"context"
	"time"
)

const (
	tick = 40 * time.Millisecond

	// Output is unbuffered for our sake, which is slow, so each byte earns some time back.
	timePerByte = 2 * time.Microsecond

	// A program that is stuck in the system neither runs nor sleeps. Only the clock can end it.
	clockFactor = 50
	clockSlack  = 2 * time.Minute
)

// LongestWait is the time on the clock after which a command is stopped, however busy the machine is.
func (l Limits) LongestWait() time.Duration { return clockFactor*l.Time + clockSlack }

// usage is what a tree of processes has used so far.
type usage struct {
	processorTime time.Duration
	memoryBytes   int64
	isActive      bool // a thread is running, or waiting for a processor or a disk
}

// timer charges a program for its own time, and not for the time that a busy machine keeps it waiting.
type timer struct {
	processorTime time.Duration
	asleep        time.Duration
}

// note takes one tick's usage.
func (t *timer) note(now usage) {
	if now.processorTime == t.processorTime && !now.isActive {
		t.asleep += tick
	}
	t.processorTime = now.processorTime
}

func (t *timer) isPast(limit time.Duration, printedBytes int) bool {
	earned := time.Duration(printedBytes) * timePerByte
	return t.processorTime > limit+earned || t.asleep > limit+sleepSlack
}

// watch returns when the program exits, passes a limit or is cancelled.
func watch(ctx context.Context, processes *tree, limits Limits, output *capture, exited <-chan struct{}) Ending {
	ticker := time.NewTicker(tick)
	defer ticker.Stop()
	lastResort := time.After(limits.LongestWait())
	var used timer
	for {
		select {
		case <-exited:
			return Exited
		case <-ctx.Done():
			return OutOfTime
		case <-lastResort:
			return OutOfTime
		case <-output.overflowed:
			return TooMuchOutput
		case <-ticker.C:
		}
		now := processes.usage()
		used.note(now)
		if now.memoryBytes > limits.MemoryBytes {
			return OutOfMemory
		}
		if used.isPast(limits.Time, len(output.stdout.bytes())) {
			return OutOfTime
		}
	}
}
