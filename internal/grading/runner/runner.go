// Package runner runs one command within limits on time, memory and output, and ends every process that it starts.
//
// A command is a list of arguments, and never passes through a shell. It runs with the user's own rights.
package runner

import (
	"context"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"time"
)

// Command is what to run.
type Command struct {
	Arguments   []string // the program comes first
	Folder      string
	Environment []string // added to the user's own
	Stdin       string
	Limits      Limits

	// NeedsTerminal gives the program a terminal to print to, so that it holds back no finished line.
	// It does nothing on Windows.
	NeedsTerminal bool

	Keeper Keeper // nil, except inside a sandbox
}

// Keeper is a Linux process that runs one command at a time and adopts its orphans. So all that descends from it
// belongs to the command, whatever group it has moved to.
type Keeper interface {
	Start(program *exec.Cmd) error
	KillAll()
	FileBytes() int64 // the memory that the command's files take
}

// Limits are for the whole tree of processes.
type Limits struct {
	Time        time.Duration // on a processor; waiting for one is free
	MemoryBytes int64         // in use, and not merely reserved, as Java and AddressSanitizer reserve far more
	OutputBytes int           // for each of the two streams
}

// Ending is how a command came to its end.
type Ending int

// The endings.
const (
	Exited Ending = iota
	Crashed
	OutOfTime
	OutOfMemory
	TooMuchOutput
)

// Outcome is what a command did.
type Outcome struct {
	Ending         Ending
	Status         int    // if it exited
	Signal         string // if it crashed: the name of the signal, or of Windows' exception
	Stdout, Stderr []byte
}

// Succeeded reports whether the command exited with the status 0.
func (o Outcome) Succeeded() bool { return o.Ending == Exited && o.Status == 0 }

// Run runs a command to its end. The errors are a command that cannot start and a cancelled context.
func Run(ctx context.Context, command Command) (Outcome, error) {
	if err := ctx.Err(); err != nil {
		return Outcome{}, err
	}
	// Linux ends the program if the thread that started it ends. A keeper's threads never do.
	if command.Keeper == nil {
		runtime.LockOSThread()
		defer runtime.UnlockOSThread()
	}

	output, err := newCapture(command)
	if err != nil {
		return Outcome{}, err
	}
	defer output.close()
	cmd, processes, err := start(command, output)
	output.closeWriters()
	if err != nil {
		return Outcome{}, err
	}
	defer processes.release()

	exited := make(chan struct{})
	go func() {
		_ = cmd.Wait() // its ProcessState says how it ended
		close(exited)
	}()
	ending := watch(ctx, processes, command.Limits, output, exited)
	processes.kill()
	<-exited
	output.wait()
	return outcomeOf(ending, cmd.ProcessState, output), ctx.Err()
}

// start tries again while the executable is busy. One that has just been copied stays open for writing in any
// process that is being started at that moment.
func start(command Command, output *capture) (*exec.Cmd, *tree, error) {
	const mostTries = 100
	for try := 1; ; try++ {
		cmd := exec.Command(command.Arguments[0], command.Arguments[1:]...)
		cmd.Dir = command.Folder
		cmd.Env = append(cmd.Environ(), command.Environment...)
		if command.Stdin != "" {
			cmd.Stdin = strings.NewReader(command.Stdin)
		}
		cmd.Stdout = output.stdout.writer
		cmd.Stderr = output.stderr.writer
		cmd.WaitDelay = time.Second
		processes, err := startTree(cmd, command.Keeper)
		if !isBusy(err) || try == mostTries {
			return cmd, processes, err
		}
		time.Sleep(10 * time.Millisecond)
	}
}

func outcomeOf(ending Ending, state *os.ProcessState, output *capture) Outcome {
	outcome := Outcome{Ending: ending, Stdout: output.stdout.bytes(), Stderr: output.stderr.bytes()}
	switch {
	case ending != Exited:
	case output.hasOverflowed():
		outcome.Ending = TooMuchOutput
	case signalOf(state) != "":
		outcome.Ending = Crashed
		outcome.Signal = signalOf(state)
	default:
		outcome.Status = state.ExitCode()
	}
	return outcome
}
