package autograder

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"findapath/internal/grading/confine"
	"findapath/internal/grading/scoring"
	"findapath/internal/grading/trial"
)

func put(t *testing.T, path, text string) {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(text), 0o755)); err != nil {
		t.Fatal(err)
	}
}

// newSite lays out the site's folders so that anyone may enter them, as the site does.
func newSite(t *testing.T, arguments string) string {
	t.Helper()
	if err := confine.Check(t.Context(), confine.Options{InContainer: true}); err != nil {
		t.Skip(err)
	}
	top := t.TempDir()
	if err := errors.Join(os.Chmod(top, 0o755), os.Chmod(filepath.Dir(top), 0o755)); err != nil {
		t.Fatal(err)
	}
	put(t, top+"/source/assignment.toml", "version = 1\nprogram.arguments = ['{file}', 'dfs', '"+arguments+"']\n"+
		"tests = {seed = 987654, points = 40, random = 3, hunt = 5, hidden = ['hidden/*']}")
	put(t, top+"/source/hidden/private.maze", "1 37\n1 1\n1 37\n")
	put(t, top+"/submission_metadata.json", "private")
	if err := errors.Join(os.Mkdir(top+"/submission", 0o777), os.Mkdir(top+"/results", 0o777)); err != nil {
		t.Fatal(err)
	}
	return top
}

func run(t *testing.T, top string, limit time.Duration) results {
	t.Helper()
	if err := Run(t.Context(), top, limit); err != nil {
		t.Fatal(err)
	}
	text, _ := os.ReadFile(top + "/results/results.json")
	var r results
	if err := json.Unmarshal(text, &r); err != nil {
		t.Fatal(err)
	}
	return r
}

// seen is all that a student is ever shown.
func (r results) seen() string {
	text := r.Output
	for _, test := range r.Tests {
		if test.Visibility != onlyStaff {
			text += "\n" + test.Name + ": " + test.Output
		}
	}
	return text
}

func planted(t *testing.T) string {
	t.Helper()
	text, err := os.ReadFile("../trial/testdata/planted.c")
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestTheScoreIsThatOfAnyOtherMarking(t *testing.T) {
	for _, bug := range []string{"logs", "never-left", "prints-reversed"} {
		top := newSite(t, bug)
		put(t, top+"/submission/lab/maze.c", planted(t))
		paper, err := readPaper(t.Context(), top+"/source")
		if err != nil {
			t.Fatal(err)
		}
		work, err := paper.Try(t.Context(), top+"/submission", trial.Options{})
		want := paper.Scheme.Score(work).Total
		got := run(t, top, time.Hour)
		if err != nil || got.Score != want || (want == 40) != (bug == "logs") || got.Extra.Status != scoring.Marked {
			t.Errorf("%s: %g, want %g: %v %s", bug, got.Score, want, err, got.seen())
		}
	}
}

func TestAZipInTheSubmissionIsOpened(t *testing.T) {
	top := newSite(t, "logs")
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	file, _ := archive.Create("lab/maze.c")
	_, _ = file.Write([]byte(planted(t)))
	_ = archive.Close()
	put(t, top+"/submission/lab.zip", packed.String())
	if got := run(t, top, time.Hour); got.Score != 40 {
		t.Error(got.seen())
	}
}

func TestAHiddenMazeStaysHidden(t *testing.T) {
	top := newSite(t, "logs")
	// It is right on every maze but the hidden one, which it prints.
	put(t, top+"/submission/maze.c", strings.Replace(planted(t), "int main(", "int solve(", 1)+`
		int main(int count, char **words) {
			int rows, cols;
			fscanf(fopen(words[1], "r"), "%d %d", &rows, &cols);
			return cols == 37 ? printf("Path: (1,1) (1,2) (1,%d)\n", cols) : solve(count, words);
		}`)
	got := run(t, top, time.Hour)
	hidden := slices.IndexFunc(got.Tests, func(test test) bool { return test.Name == "hidden-1" })
	if hidden < 0 || got.Tests[hidden].Visibility != afterPublished || got.Tests[hidden].Status != "failed" {
		t.Fatal(got.seen())
	}
	if strings.Contains(got.seen(), "37") || strings.Contains(got.seen(), "private") {
		t.Error(got.seen())
	}
	if got.Tests[0].Visibility != onlyStaff || !strings.Contains(got.Tests[0].Output, "(1,37)") {
		t.Errorf("%+v", got.Tests[0])
	}
}

func TestTheSitesFilesAreOutOfReach(t *testing.T) {
	top := newSite(t, "")
	try := fmt.Sprintf("cat %s/source/assignment.toml %[1]s/submission_metadata.json; touch %[1]s/results/own; ", top)
	put(t, top+"/submission/Makefile", "all:\n\t-"+try+"id -u\n\tfalse")
	put(t, top+"/submission/solver", "#!/bin/sh\n"+try+"echo user $(id -u) ran")
	got := run(t, top, time.Hour)
	_, err := os.Stat(top + "/results/own")
	seen := got.seen()
	if err == nil || strings.Contains(seen, "987654") || strings.Contains(seen, "private") ||
		strings.Contains(seen, "user 0") || !strings.Contains(seen, " ran") {
		t.Error(err, seen)
	}
}

func TestAZeroAlwaysSaysWhy(t *testing.T) {
	for _, c := range []struct {
		name, text string
		limit      time.Duration
		status     scoring.Status
		want       string
	}{
		{"a", "#!/bin/sh\nprintf 'hello \\033[31m'", time.Hour, scoring.NeedsReview, "NEEDS REVIEW: Its answer"},
		{"a", "#!/bin/sh\nsleep 100", time.Second / 2, scoring.NeedsReview, "stopped after 0.5 s"},
		{"a.c", "int main() { oops }", time.Hour, scoring.DoesNotBuild, "a.c, line 1"},
		{"notes.pdf", "Sorry", time.Hour, scoring.NoProgram, "no program"},
		{".hidden", "", time.Hour, scoring.NoProgram, "no program"},
		{"../source/hidden/private.maze", "?", time.Hour, scoring.NeedsReview, "could not be tried"},
	} {
		top := newSite(t, "")
		put(t, top+"/submission/"+c.name, c.text)
		got := run(t, top, c.limit)
		isSafe := !strings.Contains(got.seen(), "\x1b") && !strings.Contains(got.seen(), "private")
		if got.Score != 0 || got.Extra.Status != c.status || !strings.Contains(got.Output, c.want) || !isSafe {
			t.Errorf("%s: %s: %s", c.want, got.Extra.Status, got.seen())
		}
	}
}
