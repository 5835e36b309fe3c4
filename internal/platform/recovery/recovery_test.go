package recovery

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"testing"
	"time"

	"findapath/internal/testkit/mazetest"
)

func TestOnlyAbandonedWorkIsOfferedAndToOneCopy(t *testing.T) {
	dir := t.TempDir()
	maze := mazetest.Draw("b#5", "c..")
	running := New(dir)
	if err := running.Keep(Header{Name: "mine"}, maze); err != nil {
		t.Fatal(err)
	}
	if len(Orphans(dir)) != 0 {
		t.Fatal("a running copy's work was offered")
	}
	running.Release() // as the system does when a process dies
	orphans := Orphans(dir)
	if len(orphans) != 1 || orphans[0].Name != "mine" || len(Orphans(dir)) != 0 {
		t.Fatalf("%d orphans, or offered twice", len(orphans))
	}
	got, err := orphans[0].Maze(t.Context())
	if err != nil || !got.Equal(maze) {
		t.Fatal(err)
	}
	orphans[0].Discard()
	left, _ := os.ReadDir(filepath.Join(dir, folderName))
	if len(left) != 0 {
		t.Errorf("%v is left", left)
	}
}

// The first text is what users have on disk. It must load in every later release.
func TestVersion1LoadsAndOthersAreLeftAlone(t *testing.T) {
	dir := t.TempDir()
	_ = os.Mkdir(filepath.Join(dir, folderName), 0o700)
	for name, text := range map[string]string{
		"a": `{"version":1,"time":"2026-12-01T10:00:00Z","name":"lab.csv","path":"/m/lab.csv",` +
			`"format":"csv","imported":true,"skipped_lines":2,"missing_start":false,"missing_end":true}` +
			"\n*****\n*s*e*\n*****\n",
		"b": `{"version":2}` + "\n",
		"c": "\x00",
	} {
		_ = os.WriteFile(filepath.Join(dir, folderName, name+extension), []byte(text), 0o600)
	}
	orphans := Orphans(dir)
	if len(orphans) != 1 {
		t.Fatalf("%d orphans", len(orphans))
	}
	defer orphans[0].Release()
	want := Header{
		Version:    1,
		Time:       time.Date(2026, time.December, 1, 10, 0, 0, 0, time.UTC),
		Name:       "lab.csv",
		Path:       "/m/lab.csv",
		Format:     "csv",
		Imported:   true,
		Skipped:    2,
		MissingEnd: true,
	}
	m, err := orphans[0].Maze(t.Context())
	if err != nil || mazetest.Text(m) != "s#e" || orphans[0].Header != want {
		t.Errorf("%+v, %v", orphans[0].Header, err)
	}
	if _, err := os.Stat(filepath.Join(dir, folderName, "b"+extension)); err != nil {
		t.Error(err)
	}
}

type brokenLock struct{}

func (brokenLock) TryLock() (bool, error) { return false, errors.ErrUnsupported }
func (brokenLock) Unlock() error          { return nil }

func countOrphans(dir string) int {
	orphans := Orphans(dir)
	for _, orphan := range orphans {
		orphan.Release()
	}
	return len(orphans)
}

func TestWithoutLocksARunningCopysWorkIsNotOffered(t *testing.T) {
	working := newLock
	t.Cleanup(func() { newLock = working })
	newLock = func(string) lock { return brokenLock{} }

	dir := t.TempDir()
	running := New(dir)
	if err := running.Keep(Header{}, mazetest.Open(2, 2)); err != nil {
		t.Fatal(err)
	}
	if countOrphans(dir) != 0 {
		t.Error("a running copy's work was offered")
	}
	running.Abandon()
	if countOrphans(dir) != 1 {
		t.Error("work that was left at a log-out was not offered")
	}
	if running.Touch() != nil || countOrphans(dir) != 0 {
		t.Error("touching the file did not claim it")
	}
}

func TestWhoseWorkIsOfferedWhenItsLockIsFree(t *testing.T) {
	const noSuchProcess = 1 << 30
	for name, file := range map[string]struct {
		owner     owner
		silence   time.Duration
		isOffered bool
	}{
		"at work on another computer": {owner{"elsewhere", 1, true}, TouchInterval, false},
		"gone from another computer":  {owner{"elsewhere", 1, true}, 2 * longestSilence, true},
		"just killed, with no lock":   {owner{thisHost(), noSuchProcess, false}, 0, true},
		"running here, with no lock":  {owner{thisHost(), os.Getpid(), false}, 0, false},
		"its number has been reused":  {owner{thisHost(), os.Getpid(), false}, 2 * longestSilence, true},
	} {
		dir := t.TempDir()
		path := filepath.Join(dir, folderName, "a"+extension)
		header, _ := json.Marshal(Header{Version: version, Owner: file.owner})
		_ = os.Mkdir(filepath.Dir(path), 0o700)
		_ = os.WriteFile(path, append(header, "\nse\n"...), 0o600)
		_ = os.Chtimes(path, time.Time{}, time.Now().Add(-file.silence))
		if isOffered := countOrphans(dir) == 1; isOffered != file.isOffered {
			t.Errorf("%s: offered is %t", name, isOffered)
		}
	}
}

func TestAPathThatIsNotUTF8ComesBackAsItWas(t *testing.T) {
	dir := t.TempDir()
	for _, path := range []string{"/m/caf\xe9 100%.maze", "/m/café%20.maze"} {
		file := New(dir)
		_ = file.Keep(Header{Path: path}, mazetest.Open(2, 2))
		file.Abandon()
		orphan := Orphans(dir)[0]
		if orphan.Path != path {
			t.Errorf("%q came back as %q", path, orphan.Path)
		}
		orphan.Discard()
	}
}
