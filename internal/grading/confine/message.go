package confine

import (
	"fmt"
	"io/fs"
	"syscall"

	"findapath/internal/grading/runner"
)

// setup is the first message to a keeper, which answers with an empty reply.
type setup struct {
	User       int      // if it is not 0, the keeper is root and must become this user
	Folder     string   // the keeper's own; it holds the program's folder and the temporary one
	Shared     []string // other folders in which a program can write
	Unreadable []string // what the keeper must find that it cannot read
	DiskBytes  int64
}

// request is one command for a keeper.
type request struct {
	Command      runner.Command
	IsNewProgram bool // if not, the files are those of the last request
	Files        []file
	Exchange     runner.Exchange
	WantsChanges bool
}

// reply is what came of a request.
type reply struct {
	Outcome runner.Outcome
	Output  []byte
	Changes []file

	CannotStart syscall.Errno // why the program's own executable could not be started
	Failure     string        // of the keeper
	IsSpent     bool          // the cell could not be cleared, and must not be used again
}

func (r reply) err() error {
	switch {
	case r.Failure != "":
		return fmt.Errorf("%w: %s", ErrBroken, r.Failure)
	case r.CannotStart != 0:
		return &fs.PathError{Op: "start", Path: "the program", Err: r.CannotStart}
	}
	return nil
}
