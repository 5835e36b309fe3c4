package safefile

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"
)

func filesIn(t *testing.T, folder string) map[string]string {
	t.Helper()
	entries, err := os.ReadDir(folder)
	if err != nil {
		t.Fatal(err)
	}
	files := map[string]string{}
	for _, entry := range entries {
		content, _ := os.ReadFile(filepath.Join(folder, entry.Name()))
		files[entry.Name()] = string(content)
	}
	return files
}

func writeNew(w io.Writer) error {
	_, err := io.WriteString(w, "new")
	return err
}

func commitOneOfEach(t *testing.T) (map[string]string, error) {
	t.Helper()
	old := oldFile(t, 0o644)
	folder := filepath.Dir(old)
	gone := filepath.Join(folder, "gone")
	var batch Batch
	err := errors.Join(
		os.WriteFile(gone, []byte("going"), 0o600),
		batch.Write(t.Context(), old, writeNew),
		batch.Write(t.Context(), filepath.Join(folder, "added"), writeNew),
		batch.Copy(t.Context(), old, filepath.Join(folder, "copy")),
	)
	if err != nil {
		t.Fatal(err)
	}
	batch.Remove(gone)
	err = batch.Commit()
	batch.Discard()
	return filesIn(t, folder), err
}

func TestABatchIsWholeOrNothingWhicheverRenameFails(t *testing.T) {
	realRename := rename
	t.Cleanup(func() { rename = realRename })
	const renames = 7
	for failing := 1; failing <= renames+1; failing++ {
		count := 0
		rename = func(from, to string) error {
			count++
			if count == failing {
				return errors.New("in use")
			}
			return realRename(from, to)
		}
		want := map[string]string{"old.maze": "old", "gone": "going"}
		if failing > renames {
			want = map[string]string{"old.maze": "new", "added": "new", "copy": "old"}
		}
		got, err := commitOneOfEach(t)
		if !maps.Equal(got, want) || (err == nil) != (failing > renames) {
			t.Errorf("when rename %d fails: %v, %v", failing, got, err)
		}
	}
}

func TestRetryingLastsTwoSecondsAndOnlyWhileTheErrorMayPass(t *testing.T) {
	busy := errors.New("busy")
	broken := errors.New("broken")
	for _, c := range []struct {
		failure  error
		failures int
		want     error
		slept    time.Duration
	}{
		{failure: busy, failures: 3, slept: 14 * time.Millisecond},
		{failure: busy, failures: 1000, want: busy, slept: 2 * time.Second},
		{failure: broken, failures: 1, want: broken},
	} {
		var slept time.Duration
		attempts := 0
		attempt := func() error {
			attempts++
			if attempts > c.failures {
				return nil
			}
			return c.failure
		}
		isBusy := func(err error) bool { return errors.Is(err, busy) }
		err := retry(attempt, isBusy, func(pause time.Duration) { slept += pause })
		if !errors.Is(err, c.want) || slept != c.slept {
			t.Errorf("%+v: %v after %v", c, err, slept)
		}
	}
}

func TestAWriteRemovesOnlyTheDraftsThatAreLeftOver(t *testing.T) {
	ended := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^$")
	if err := ended.Run(); err != nil {
		t.Fatal(err)
	}
	nameOf := func(machine string, process int) string {
		return fmt.Sprintf(".saving-%s-%d-ABCDEFGHIJ", machine, process)
	}
	cases := []struct {
		name  string
		age   time.Duration
		stays bool
	}{
		{name: nameOf(thisMachine(), ended.Process.Pid)},
		{name: nameOf(thisMachine(), os.Getpid()), stays: true},
		{name: nameOf("0badcafe", ended.Process.Pid), stays: true},
		{name: nameOf("0badcafe", 1), age: 2 * longestWrite},
		{name: ".saving-ABCDEFGHIJ", age: 2 * longestWrite},
		{name: ".saving-for-a-bike", age: 2 * longestWrite, stays: true},
	}
	folder := t.TempDir()
	want := map[string]string{"a": "new"}
	for _, c := range cases {
		path := filepath.Join(folder, c.name)
		then := time.Now().Add(-c.age)
		if err := errors.Join(os.WriteFile(path, nil, 0o600), os.Chtimes(path, then, then)); err != nil {
			t.Fatal(err)
		}
		if c.stays {
			want[c.name] = ""
		}
	}
	err := Write(t.Context(), filepath.Join(folder, "a"), writeNew)
	got := filesIn(t, folder)
	if err != nil || !maps.Equal(got, want) {
		t.Error(got, err)
	}
}
