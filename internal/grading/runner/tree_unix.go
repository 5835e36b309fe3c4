//go:build unix

package runner

import (
	"crypto/rand"
	"errors"
	"os"
	"os/exec"
	"syscall"
	"time"

	"github.com/creack/pty"
	"golang.org/x/sys/unix"
)

// sleepSlack is how much longer than its limit a program may sleep.
const sleepSlack = time.Second

// tree is a process group.
type tree struct {
	leader int
	strays []int  // descendants that had left the group when it was last looked at
	mark   string // a variable of the environment that only this run has
	keeper Keeper
}

func startTree(cmd *exec.Cmd, keeper Keeper) (*tree, error) {
	cmd.SysProcAttr = newSession()
	if keeper != nil {
		return &tree{keeper: keeper}, keeper.Start(cmd)
	}
	mark := "FIND_A_PATH_RUN=" + rand.Text()
	cmd.Env = append(cmd.Env, mark)
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	limitFiles(cmd.Process.Pid)
	return &tree{leader: cmd.Process.Pid, mark: mark}, nil
}

func (t *tree) kill() {
	if t.keeper != nil {
		t.keeper.KillAll()
		return
	}
	_ = syscall.Kill(-t.leader, syscall.SIGKILL)
	for _, stray := range t.strays {
		_ = syscall.Kill(stray, syscall.SIGKILL)
	}
	killMarked(t.mark, t.leader)
}

func (t *tree) release() {}

func isBusy(err error) bool { return errors.Is(err, syscall.ETXTBSY) }

func openTerminal() (*os.File, *os.File, error) { return pty.Open() }

func signalOf(state *os.ProcessState) string {
	status, isStatus := state.Sys().(syscall.WaitStatus)
	if !isStatus || status.Exited() {
		return ""
	}
	return unix.SignalName(status.Signal()) + " (" + status.Signal().String() + ")"
}
