// Package confine runs other people's code where it can do no harm. docs/confinement.md says what that covers.
//
// A sandbox is made of cells. A cell is bubblewrap round a second copy of this process, the keeper, which takes one
// command at a time, runs it through package runner, and then clears the cell. A program's files travel to the keeper
// and back as messages, so nothing in a cell can touch a folder of the machine's.
package confine

import (
	"context"
	"errors"
	"fmt"
	"sync"

	"findapath/internal/grading/runner"
)

// Options say how to confine. The zero value is whole confinement.
type Options struct {
	// Hidden are files and folders that must stay out of sight even if they lie among the system's or a compiler's.
	Hidden []string
	// Tools are commands that must work, beside the usual ones for C, C++, Java and Python.
	Tools []string
	// InContainer does without bubblewrap, and only runs the code as another user. It is for root, on a machine that
	// is thrown away afterwards. Permissions must keep other users out of Hidden; that is checked.
	InContainer bool

	diskBytes int64 // in place of MaxDiskBytes, for tests
}

// Limits beside those of a command.
const (
	MaxProcesses = 256 // threads count too
	MaxDiskBytes = 256 << 20
	maxEntries   = 10000 // files and folders that a build may leave
)

// Unavailable is why code cannot be confined on this machine.
type Unavailable struct{ Reason string }

func (u *Unavailable) Error() string { return "programs cannot be confined here: " + u.Reason }

// ErrBroken is a failure of the sandbox itself. It says nothing about the program.
var ErrBroken = errors.New("the sandbox failed")

// Sandbox is for one student's program. It starts a cell for each command that is under way at once.
type Sandbox struct {
	options Options

	mutex   sync.Mutex
	idle    []*cell
	program *snapshot // the folder that Run last read
}

// New starts nothing yet.
func New(options Options) *Sandbox {
	if options.diskBytes == 0 {
		options.diskBytes = MaxDiskBytes
	}
	return &Sandbox{options: options}
}

// Build runs a command in a copy of its folder. If it succeeds, the files that it wrote are copied back, as plain
// files and folders.
func (s *Sandbox) Build(ctx context.Context, command runner.Command) (runner.Outcome, error) {
	s.mutex.Lock()
	s.program = nil
	s.mutex.Unlock()
	program, err := takeSnapshot(command.Folder)
	if err != nil {
		return runner.Outcome{}, err
	}
	answer, err := s.ask(ctx, program, request{Command: command, WantsChanges: true})
	if err != nil {
		return runner.Outcome{}, err
	}
	return answer.Outcome, replaceFiles(command.Folder, answer.Changes)
}

// Run runs a command in a fresh copy of its folder, which is read only once after each Build.
// It also returns the output file, up to the limit on output, or nil if none was written.
func (s *Sandbox) Run(
	ctx context.Context, command runner.Command, files runner.Exchange,
) (runner.Outcome, []byte, error) {
	program, err := s.snapshotOf(command.Folder)
	if err != nil {
		return runner.Outcome{}, nil, err
	}
	answer, err := s.ask(ctx, program, request{Command: command, Exchange: files})
	return answer.Outcome, answer.Output, err
}

func (s *Sandbox) snapshotOf(folder string) (*snapshot, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	var err error
	if s.program == nil || s.program.folder != folder {
		s.program, err = takeSnapshot(folder)
	}
	return s.program, err
}

func (s *Sandbox) ask(ctx context.Context, program *snapshot, question request) (reply, error) {
	if err := ctx.Err(); err != nil {
		return reply{}, err
	}
	c, err := s.takeCell()
	if err != nil {
		return reply{}, err
	}
	answer, err := c.ask(ctx, program, question)
	if err != nil || answer.IsSpent || ctx.Err() != nil { // a cancel hangs up, even just after an answer
		c.close()
	} else {
		s.putBack(c)
	}
	switch {
	case ctx.Err() != nil:
		return reply{}, ctx.Err()
	case err != nil:
		return reply{}, fmt.Errorf("%w: %s", ErrBroken, c.complaint(err))
	}
	return answer, answer.err()
}

func (s *Sandbox) takeCell() (*cell, error) {
	s.mutex.Lock()
	if len(s.idle) == 0 {
		s.mutex.Unlock()
		return startCell(s.options)
	}
	defer s.mutex.Unlock()
	c := s.idle[0]
	s.idle = s.idle[1:]
	return c, nil
}

func (s *Sandbox) putBack(c *cell) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.idle = append(s.idle, c)
}

// Close ends the cells. No command may be under way.
func (s *Sandbox) Close() {
	for _, c := range s.idle {
		c.close()
	}
	s.idle = nil
}
