package grades

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"findapath/internal/grading/assignment"
	"findapath/internal/grading/check"
	"findapath/internal/grading/confine"
	"findapath/internal/grading/scoring"
)

// The tests' mazes are all one row of two cells, from left to right, so a line of shell can be a right program.
const (
	lab = `version = 1
title = "Lab"
tests = { seed = 918273645, random = 3, hunt = 2, rows = [1, 1], cols = [2, 2], ends = "corners" }
`
	right    = "#!/bin/sh\necho 'Path: (1,1) (1,2)'\n"
	reversed = "#!/bin/sh\necho 'Path: (1,2) (1,1)'\n"
	garbled  = "#!/bin/sh\nprintf '\\033[31m<script>x</script>\\033]0;title\\007'\n"
)

func put(t *testing.T, path, text string) {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text), 0o600)); err != nil {
		t.Fatal(err)
	}
}

func read(t *testing.T, path ...string) string {
	t.Helper()
	content, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

// newJob makes a download of some files, by their paths in it.
func newJob(t *testing.T, toml string, files map[string]string) Job {
	t.Helper()
	folder := t.TempDir()
	a, err := assignment.Read(strings.NewReader(toml))
	if err != nil {
		t.Fatal(err)
	}
	for name, text := range files {
		put(t, filepath.Join(folder, "in", name), text)
	}
	return Job{
		Download:       filepath.Join(folder, "in"),
		Assignment:     a,
		AssignmentPath: filepath.Join(folder, "lab.toml"),
		Folder:         filepath.Join(folder, "out"),
		Unconfined:     true,
	}
}

func mark(t *testing.T, job Job) *Class {
	t.Helper()
	class, err := Run(t.Context(), job, nil)
	if err != nil {
		t.Fatal(err)
	}
	return class
}

func wantIn(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is not in:\n%s", part, text)
		}
	}
}

func TestAClassIsMarkedInASandboxAndReopened(t *testing.T) {
	job := newJob(t, lab, map[string]string{
		"ann_11_1_solver":      right,
		"bob_LATE_12_2_solver": reversed,
		"cat_13_3_solver":      garbled,
		"dan_14_4_maze.c":      "int main( {",
		"eve_15_5_essay.pdf":   "Mazes are hard.",
	})
	job.Unconfined = confine.Check(t.Context(), confine.Options{}) != nil
	mark(t, job)
	wantIn(t, read(t, job.Folder, "grades.csv"),
		"student,id,late,score,possible,status,note\r\nann,11,,100,100,marked,\r\n", "bob,12,yes,",
		"cat,13,,0,100,needs-review,", "dan,14,,0,100,does-not-build,", "eve,15,,0,100,no-program,")
	wantIn(t, read(t, job.Folder, "gradebook.csv"), "ann,11,,100\r\n", "cat,13,,\r\n", "dan,14,,0\r\n")
	wantIn(t, read(t, job.Folder, "marks.csv"), "bob,random-1,wrong,reversed,1,", "ann,hunt,correct")

	if err := os.RemoveAll(job.Download); err != nil {
		t.Fatal(err)
	}
	class, err := Open(t.Context(), job.Folder)
	if err != nil {
		t.Fatal(err)
	}
	d, err := class.Details(t.Context(), "12")
	if err != nil || d.Report.Mistake != "reversed" || d.Maze.Cols() != 2 || len(class.Groups()) != 4 {
		t.Errorf("%+v, %v", d, err)
	}
}

func TestWithoutASandboxNothingIsRun(t *testing.T) {
	job := newJob(t, lab, map[string]string{"al/solver": right})
	job.Unconfined = false
	t.Setenv("PATH", t.TempDir())
	_, err := Run(t.Context(), job, nil)
	var unavailable *confine.Unavailable
	if _, statErr := os.Stat(job.Folder); !errors.As(err, &unavailable) || statErr == nil {
		t.Error(err, statErr)
	}
}

func TestMarkingAgainRunsOnlyWhatHasChanged(t *testing.T) {
	job := newJob(t, lab, map[string]string{"al/solver": right, "bo/solver": right, "cy/solver": reversed})
	job.Folder = job.Download // where the reports must not be taken for students
	for _, step := range []struct {
		change func()
		ran    int
	}{
		{ran: 2, change: func() {}},
		{ran: 0, change: func() {}},
		{ran: 0, change: func() { job.Assignment.Tests.Points = 10 }},
		{ran: 1, change: func() { put(t, filepath.Join(job.Download, "cy/solver"), garbled) }},
		{ran: 2, change: func() { job.Assignment.Program.Seconds = 3 }},
		{ran: 2, change: func() { job.Afresh = true }},
	} {
		step.change()
		class := mark(t, job)
		kept, _ := os.ReadDir(filepath.Join(job.Folder, workFolder))
		if class.Ran != step.ran || len(kept) != 2 || len(class.Students) != 3 {
			t.Fatalf("%d ran, and not %d; %d are kept; %s", class.Ran, step.ran, len(kept), class.Tally())
		}
	}
	wantIn(t, read(t, job.Folder, "grades.csv"), "bo,bo,,10,10,marked")
}

func TestAChangedMazeIsRunAgain(t *testing.T) {
	job := newJob(t, "version = 1\ntests = { random = 0, files = ['*.maze'] }", map[string]string{"al/solver": right})
	for _, maze := range []string{"1 2\n1 1\n1 2\n", "1 3\n1 1\n1 2\n"} {
		put(t, filepath.Join(job.assignmentFolder(), "own.maze"), maze)
		if ran := mark(t, job).Ran; ran != 1 {
			t.Errorf("%d ran", ran)
		}
	}
}

func TestACancelledMarkingResumes(t *testing.T) {
	files := map[string]string{}
	for _, name := range strings.Split("abcdefgh", "") {
		files[name+"/solver"] = right + "# " + name
	}
	job := newJob(t, lab, files)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	_, err := Run(ctx, job, func(p Progress) {
		if p.Done == 2 {
			cancel()
		}
	})
	if !errors.Is(err, context.Canceled) || IsIn(job.Folder) {
		t.Fatal(err)
	}
	if class := mark(t, job); class.Ran > 6 || class.Count(scoring.Marked) != 8 {
		t.Error(class.Ran, class.Tally())
	}
}

func TestAMissingCompilerIsNoZeroAndIsNotKept(t *testing.T) {
	job := newJob(t, lab, map[string]string{"al/maze.c": `int main() { puts("Path: (1,1) (1,2)"); }`})
	path := os.Getenv("PATH")
	t.Setenv("PATH", t.TempDir())
	class := mark(t, job)
	wantIn(t, read(t, job.Folder, "grades.csv"), "al,al,,,100,needs-review,")
	wantIn(t, strings.Join(class.Notices, " "), "No score for 1 student", "gcc is needed")
	t.Setenv("PATH", path)
	if score := mark(t, job).Students[0].ScoreText(); score != "100" {
		t.Error(score)
	}
}

func TestOverridesReachEveryReportAndSurvive(t *testing.T) {
	job := newJob(t, lab, map[string]string{"al_1_1_s": garbled, "bo_2_2_s": reversed, "cy_3_3_s": right})
	job.Gradebook = filepath.Join(job.assignmentFolder(), "export.csv")
	put(t, job.Gradebook, "Student,ID,Section,Lab (7)\nPoints Possible,,,100\nAl,1,A,\nBo,2,A,\nCy,3,A,\n")
	class := mark(t, job)
	const typed = "id,score,note\n1,55,\ngone,1,kept\n"
	put(t, overridesPath(job.Folder), typed)
	mark(t, job)
	if read(t, overridesPath(job.Folder)) != typed {
		t.Error("marking changed overrides.csv")
	}

	class, err := class.Override(t.Context(), []string{"1", "2"}, Change{SetsNote: true, Note: "See me"})
	if err != nil {
		t.Fatal(err)
	}
	for range 2 {
		wantIn(t, read(t, job.Folder, "grades.csv"), "Al,1,,55,100,marked,See me")
		wantIn(t, read(t, job.Folder, "gradebook.csv"), "Al,1,A,55", "Cy,3,A,100")
		wantIn(t, read(t, class.PageOf("1")), "55 of 100", "See me")
		wantIn(t, read(t, class.PageOf("3")), "100 of 100")
		wantIn(t, read(t, overridesPath(job.Folder)), "gone,1,kept")
		class = mark(t, job)
	}
	if copies, _ := filepath.Glob(filepath.Join(job.Folder, "*-2*")); len(copies) > 0 {
		t.Error("our own files were taken for the instructor's:", copies)
	}

	put(t, overridesPath(job.Folder), "id,score,note\n3,99,\n")
	if _, err := Open(t.Context(), job.Folder); err != nil {
		t.Fatal(err)
	}
	wantIn(t, read(t, job.Folder, "gradebook.csv"), "Cy,3,A,99")
	wantIn(t, read(t, class.PageOf("1")), "No final score yet")
}

func TestAnOverrideOfWorkThatHasChangedGetsANotice(t *testing.T) {
	job := newJob(t, lab, map[string]string{"al_1_1_s": garbled})
	job.Gradebook = filepath.Join(job.assignmentFolder(), "export.csv")
	put(t, job.Gradebook, "Student,ID,Section,Lab (7)\nAl,1,A,\n")
	change := Change{SetsScore: true, Score: new(55.0)}
	if _, err := mark(t, job).Override(t.Context(), []string{"1"}, change); err != nil {
		t.Fatal(err)
	}
	put(t, filepath.Join(job.Download, "al_1_1_s"), right)
	const notice = "gives Al 55, but the tests now give 100, where they gave 0"
	wantIn(t, strings.Join(mark(t, job).Notices, " "), notice)
	class, err := mark(t, job).Override(t.Context(), []string{"1"}, Change{SetsNote: true, Note: "For  all"})
	if err != nil {
		t.Fatal(err)
	}
	wantIn(t, strings.Join(class.Notices, " ")+class.Tally(), notice, "Check 1 score of yours")
	wantIn(t, strings.Join(mark(t, job).Notices, " "), notice)

	class, err = class.Override(t.Context(), []string{"1"}, change)
	if err != nil || class.CountOutdated()+mark(t, job).CountOutdated() != 0 {
		t.Fatal("a score that was given again is still outdated", err)
	}
	put(t, filepath.Join(job.Download, "al_1_1_s"), garbled)
	wantIn(t, strings.Join(mark(t, job).Notices, " "), "now give 0, where they gave 100")
	put(t, overridesPath(job.Folder), "id,score,note\n1,55,Checked\n")
	if mark(t, job).CountOutdated() != 0 {
		t.Error("a row that was edited is still outdated")
	}
}

func TestAScoreForWorkThatHadNoneIsOutdatedByOne(t *testing.T) {
	job := newJob(t, lab, map[string]string{"al_1_1_work.zip": "damaged"})
	if mark(t, job).Students[0].Earned != nil {
		t.Fatal("a damaged zip has a score")
	}
	put(t, overridesPath(job.Folder), "id,score\n1,5\n")
	if err := os.Remove(filepath.Join(job.Download, "al_1_1_work.zip")); err != nil {
		t.Fatal(err)
	}
	put(t, filepath.Join(job.Download, "al_1_2_s"), right)
	wantIn(t, strings.Join(mark(t, job).Notices, " "), "now give 100, where they gave no score")
}

func TestOnlyWhatWasNotSeenAndWouldBeLostIsAConflict(t *testing.T) {
	job := newJob(t, lab, map[string]string{"al_1_1_s": right, "bo_2_2_s": right})
	class := mark(t, job)
	const typed = "id,score,note\n1,55,\n2,,Mine\n"
	for _, c := range []struct {
		change Change
		loser  string
	}{
		{Change{SetsScore: true, Score: new(9.0)}, "1"},
		{Change{SetsScore: true}, "1"},
		{Change{SetsNote: true, Note: "Other"}, "2"},
		{Change{SetsScore: true, Score: new(55.0), SetsNote: true, Note: "Mine"}, ""},
	} {
		put(t, overridesPath(job.Folder), typed)
		_, err := class.Override(t.Context(), []string{"1", "2"}, c.change)
		var conflict *Conflict
		if errors.As(err, &conflict) != (c.loser != "") {
			t.Fatalf("%+v: %v", c, err)
		}
		if conflict == nil {
			continue
		}
		isKept := read(t, overridesPath(job.Folder)) == typed
		_, err = conflict.Now.Override(t.Context(), []string{"1", "2"}, c.change)
		if !isKept || err != nil || len(conflict.Students) != 1 || conflict.Students[0].ID != c.loser {
			t.Errorf("%+v: %+v, %v", c, conflict.Students, err)
		}
	}
}

func TestCanvasNamesAreSpeltAsInTheExport(t *testing.T) {
	job := newJob(t, lab, map[string]string{"oneána_1_1_s": right, "teamtwo_2_2_s": right, "three_3_3_s": right})
	job.Gradebook = filepath.Join(job.assignmentFolder(), "export.csv")
	put(t, job.Gradebook, "Student,ID,Section,Lab (7)\n\"One, Ána\",1,A,\n\"Two, Bo\",2,A,\n")
	class := mark(t, job)
	wantIn(t, read(t, job.Folder, "grades.csv"), `"One, Ána",1,`, "teamtwo,2,", "three,3,")
	wantIn(t, read(t, job.Folder, "gradebook.csv"), `"One, Ána",1,A,100`)
	job.Gradebook = ""
	mark(t, job)
	wantIn(t, read(t, class.PageOf("1")), "One, Ána")
}

func TestOnlyTheFilesThatWereMarkedAreShown(t *testing.T) {
	job := newJob(t, lab, map[string]string{"al/solver": right, "bo/solver": reversed})
	job.Folder = job.Download // where the unpacked files must not be taken for a student's
	class := mark(t, job)
	folder, err := class.FilesOf(t.Context(), "al")
	if err != nil || read(t, folder, "solver") != right {
		t.Fatal(err)
	}
	put(t, filepath.Join(folder, "solver"), "mended")
	put(t, filepath.Join(job.Download, "bo/solver"), garbled)
	if _, err := class.FilesOf(t.Context(), "bo"); err == nil || !strings.Contains(err.Error(), "no longer has") {
		t.Error(err)
	}
	class = mark(t, job)
	folder, err = class.FilesOf(t.Context(), "al")
	if err != nil || read(t, folder, "solver") != "mended" || len(class.Students) != 2 {
		t.Error(err, class.Tally())
	}
}

func TestABadOverrideStopsBeforeAnythingRuns(t *testing.T) {
	job := newJob(t, lab, map[string]string{"al/solver": right})
	put(t, overridesPath(job.Folder), "id,score,note\nal,lots,\n")
	_, err := Run(t.Context(), job, func(Progress) { t.Error("marking began") })
	if err == nil || !strings.Contains(err.Error(), "overrides.csv: line 2") {
		t.Error(err)
	}
}

func TestTextStaysTextAndSecretsStaySecret(t *testing.T) {
	const toml = "version = 1\ntests = { seed = 918273645, random = 0, hidden = ['private.maze'] }"
	job := newJob(t, toml, map[string]string{
		"=1+1<b>\x1b[2J/solver": garbled,
		"teller/solver":         "#!/bin/sh\ncat $1\n",
		"typist/maze.c":         "#error \x1b[31m<script>\nint main() {}",
	})
	put(t, filepath.Join(job.assignmentFolder(), "private.maze"), "41 43\n1 1\n41 43\n")
	class := mark(t, job)
	err := filepath.WalkDir(job.Folder, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		text := read(t, path)
		hasMarkup := strings.Contains(text, "<script>") || strings.Contains(text, "<b>")
		if strings.ContainsAny(text, "\x1b\a") || strings.Contains(text, "\n=1") ||
			strings.Contains(text, "918273645") || hasMarkup && filepath.Ext(path) == ".html" {
			t.Errorf("%s:\n%s", path, text)
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	page := read(t, class.PageOf("teller"))
	wantIn(t, page, "hidden-1", "<svg")
	for _, secret := range []string{"private", "41 43", "(41,43)", "typist", "--answer"} {
		if strings.Contains(page, secret) {
			t.Errorf("the page has %s", secret)
		}
	}
}

func TestVersionOneStaysReadable(t *testing.T) {
	folder := t.TempDir()
	put(t, filepath.Join(folder, ".find-a-path-class/class.json"), read(t, "testdata/class-1.json"))
	const work = ".find-a-path-class/work/0123456789abcdef0123456789abcdef.json"
	put(t, filepath.Join(folder, work), read(t, "testdata/work-1.json"))
	put(t, overridesPath(folder), "id,score,note\n2,3,Seen\n")
	class, err := Open(t.Context(), folder)
	if err != nil {
		t.Fatal(err)
	}
	d, err := class.Details(t.Context(), "1")
	if err != nil || d.Score.Total != 4 || d.Report.Verdict != check.Wrong || d.Options.Convention.Base != "0" {
		t.Fatalf("%+v, %v", d, err)
	}
	var class1, work1 strings.Builder
	kept, _ := store(folder).readWork(class.stored.Students[0].Work, class.Scheme)
	_ = errors.Join(class.stored.write(&class1), kept.write(&work1))
	if class1.String() != read(t, "testdata/class-1.json") || work1.String() != read(t, "testdata/work-1.json") {
		t.Errorf("a field has been lost or renamed:\n%s%s", class1.String(), work1.String())
	}

	put(t, filepath.Join(folder, className), `{"version": 2, "students": "in another form"}`)
	if _, err := Open(t.Context(), folder); err == nil || !strings.Contains(err.Error(), "newer version") {
		t.Error(err)
	}
}
