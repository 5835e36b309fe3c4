package recovery

import (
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
