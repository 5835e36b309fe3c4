package confine

import (
	"os/exec"
	"runtime"
	"time"

	"golang.org/x/sys/unix"
)

// A process's slack is how late Linux may end its sleeps. Go's monitor thread sleeps for 20 µs at a time, so without
// more slack a keeper would keep interrupting the programs, and a class would take longer to mark.
const (
	keeperSlack  = 2 * time.Millisecond
	programSlack = 50 * time.Microsecond // Linux's usual
)

// startWithSlack starts a process, which inherits the slack of the thread that starts it.
func startWithSlack(process *exec.Cmd, slack time.Duration) error {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	const threadsOwn = 0
	_ = unix.Prctl(unix.PR_SET_TIMERSLACK, uintptr(slack.Nanoseconds()), 0, 0, 0)
	defer func() { _ = unix.Prctl(unix.PR_SET_TIMERSLACK, threadsOwn, 0, 0, 0) }()
	return process.Start()
}
