package confine

import (
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"

	"findapath/internal/grading/runner"
)

const keeperArgument = "--keep-a-cell"

// Whatever program has this package can be a keeper: the window, mazecli or a test. It becomes one here, and not in
// main, to skip the setting up of the other packages.
func init() {
	if len(os.Args) != 2 || os.Args[1] != keeperArgument {
		return
	}
	// During init, this goroutine is tied to one thread, which makes each wait slow.
	ended := make(chan error)
	go func() { ended <- keep() }()
	if err := <-ended; err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	os.Exit(0)
}

// keeper is the process inside a cell that runs its commands.
type keeper struct {
	setup
	files []file
}

// keep answers requests until its input is closed.
func keep() error {
	// A read that blocks would hold the keeper's one processor, until Go's monitor thread noticed.
	if err := syscall.SetNonblock(syscall.Stdin, true); err != nil {
		return err
	}
	input := gob.NewDecoder(os.NewFile(uintptr(syscall.Stdin), "requests"))
	output := gob.NewEncoder(os.Stdout)
	k := &keeper{}
	if err := input.Decode(&k.setup); err != nil {
		return err
	}
	if err := k.lockDown(); err != nil {
		return err
	}
	if err := output.Encode(reply{}); err != nil {
		return err
	}

	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	requests := make(chan request)
	go func() {
		defer close(requests)
		defer cancel()
		for {
			var next request
			if input.Decode(&next) != nil {
				return
			}
			requests <- next
		}
	}()
	for next := range requests {
		answer := k.serve(ctx, next)
		answer.IsSpent = k.clear() != nil
		if err := output.Encode(answer); err != nil {
			return err
		}
	}
	return nil
}

func (k *keeper) programFolder() string { return filepath.Join(k.Folder, "program") }

func (k *keeper) temporaryFolder() string { return filepath.Join(k.Folder, "tmp") }

func (k *keeper) serve(ctx context.Context, asked request) reply {
	if asked.IsNewProgram {
		k.files = asked.Files
	}
	if err := k.layOut(asked.Exchange); err != nil {
		return reply{Failure: err.Error()}
	}
	command := asked.Command
	command.Folder = k.programFolder()
	command.Environment = append(command.Environment, "HOME="+k.temporaryFolder(), "TMPDIR="+k.temporaryFolder())
	command.Keeper = k
	outcome, err := runner.Run(ctx, command)
	k.reapAll()
	if err != nil {
		return cannotStart(command.Arguments[0], err)
	}

	answer := reply{Outcome: outcome, Output: asked.Exchange.ReadOutput(command.Folder, command.Limits.OutputBytes)}
	if asked.WantsChanges && outcome.Succeeded() {
		answer.Changes, err = readChanges(k.programFolder(), k.files, k.DiskBytes)
	}
	if errors.Is(err, errTooMuch) {
		outcome.Ending = runner.OutOfMemory
		return reply{Outcome: outcome}
	}
	if err != nil {
		return reply{Failure: err.Error()}
	}
	return answer
}

// cannotStart blames the program only for a file of its own that is missing or is no executable.
func cannotStart(name string, err error) reply {
	var number syscall.Errno
	isOwn := strings.Contains(name, "/") && !filepath.IsAbs(name)
	isFaulty := errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOEXEC) || errors.Is(err, syscall.EACCES)
	if isOwn && isFaulty && errors.As(err, &number) {
		return reply{CannotStart: number}
	}
	return reply{Failure: name + " cannot be started in it: " + err.Error()}
}

func (k *keeper) layOut(exchange runner.Exchange) error {
	if err := errors.Join(os.Mkdir(k.programFolder(), 0o700), os.Mkdir(k.temporaryFolder(), 0o700)); err != nil {
		return err
	}
	root, err := os.OpenRoot(k.programFolder())
	if err != nil {
		return err
	}
	defer func() { _ = root.Close() }()
	for _, f := range k.files {
		if err := f.writeIn(root); err != nil {
			return err
		}
	}
	return exchange.Prepare(k.programFolder())
}

// clear removes all that the last command can have written.
func (k *keeper) clear() error {
	return removeOwned(os.Getuid(), append([]string{k.Folder}, k.Shared...), k.Folder)
}

// removeOwned removes what a user has in some folders, but for one path.
func removeOwned(user int, folders []string, spared string) error {
	var problems []error
	for _, folder := range folders {
		entries, err := os.ReadDir(folder)
		if !errors.Is(err, fs.ErrNotExist) {
			problems = append(problems, err)
		}
		for _, entry := range entries {
			path := filepath.Join(folder, entry.Name())
			var status syscall.Stat_t
			err := syscall.Lstat(path, &status)
			if err == nil && int(status.Uid) == user && path != spared {
				err = os.RemoveAll(path)
			}
			if !errors.Is(err, fs.ErrNotExist) {
				problems = append(problems, err)
			}
		}
	}
	return errors.Join(problems...)
}
