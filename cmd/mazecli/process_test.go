//go:build unix && !manual

package main

import (
	"io"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"findapath/internal/platform/safefile"
)

const endlessFile = "MAZECLI_TEST_ENDLESS_FILE"

// writeEndlessly is the child process. It says when it is in the middle of its write.
func writeEndlessly(t *testing.T, path string) {
	signal.Notify(make(chan os.Signal, 1), os.Interrupt) // a shell has its background jobs ignore this
	tidyUpOnSignals()
	t.Fatal(safefile.Write(t.Context(), path, func(io.Writer) error {
		_ = os.Stdout.Close()
		time.Sleep(time.Hour)
		return nil
	}))
}

func signalInMidWrite(t *testing.T, path string, ending syscall.Signal) *os.ProcessState {
	t.Helper()
	child := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^TestSignalsLeaveNoHalfWrittenFiles$")
	child.Env = append(os.Environ(), endlessFile+"="+path)
	stdout, _ := child.StdoutPipe()
	if err := child.Start(); err != nil {
		t.Fatal(err)
	}
	_, _ = io.ReadAll(stdout)
	_ = child.Process.Signal(ending)
	_ = child.Wait()
	return child.ProcessState
}

func TestSignalsLeaveNoHalfWrittenFiles(t *testing.T) {
	if os.Getenv(endlessFile) != "" {
		writeEndlessly(t, os.Getenv(endlessFile))
	}
	folder := t.TempDir()
	path := filepath.Join(folder, "a.gif")
	for _, c := range []struct {
		ending syscall.Signal
		left   int
		status string
	}{
		{ending: syscall.SIGINT, left: 0, status: "exit status 130"},
		{ending: syscall.SIGKILL, left: 1, status: "killed"},
		{ending: syscall.SIGKILL, left: 1, status: "killed"},
		{ending: syscall.SIGTERM, left: 0, status: "terminated"},
	} {
		state := signalInMidWrite(t, path, c.ending)
		files, _ := os.ReadDir(folder)
		if len(files) != c.left || !strings.Contains(state.String(), c.status) {
			t.Errorf("%v: %v, and these are left: %v", c.ending, state, files)
		}
	}
}
