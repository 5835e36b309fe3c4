package marking

import (
	"context"
	"errors"
	"io/fs"
	"maps"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"findapath/internal/grading/assignment"
	"findapath/internal/grading/check"
	"findapath/internal/grading/marksheet"
	"findapath/internal/grading/report"
	"findapath/internal/grading/submission"
)

const (
	corridor  = "1 3\n1 1\n1 3\n"
	rightPath = "(1,1) (1,2) (1,3)"
)

func twoStudents(t *testing.T) (dir, out string) {
	t.Helper()
	dir = writeFiles(t, map[string]string{
		"mazes/m.maze":   corridor,
		"class/al/m.out": rightPath,
		"class/bo/m.out": "No path",
	})
	return dir, filepath.Join(dir, "out")
}

func must(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func put(folder, name, content string) error {
	return os.WriteFile(filepath.Join(folder, name), []byte(content), 0o600)
}

func tryMarking(ctx context.Context, dir, out string, progress func(float64)) error {
	_, err := Run(ctx, filepath.Join(dir, "mazes"), filepath.Join(dir, "class"), out, check.Options{}, progress)
	return err
}

var dates = regexp.MustCompile(`\d{4}-\d\d-\d\d-[\d-]+`)

// filesUnder gives the content of every file, with DATE in place of a date in its path.
func filesUnder(t *testing.T, folder string) map[string]string {
	t.Helper()
	files := map[string]string{}
	must(t, fs.WalkDir(os.DirFS(folder), ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[dates.ReplaceAllString(path, "DATE")] += read(t, folder, path)
		}
		return err
	}))
	return files
}

func expectFiles(t *testing.T, folder, want string) map[string]string {
	t.Helper()
	files := filesUnder(t, folder)
	got := strings.Join(slices.Sorted(maps.Keys(files)), " ")
	if got != ".find-a-path-report.json "+want {
		t.Error(got)
	}
	return files
}

func TestOnlyWhatWasChangedByHandIsKept(t *testing.T) {
	dir, out := twoStudents(t)
	markFolder(t, dir, out)
	must(t, put(dir, "class/bo/m.out", rightPath))
	if class := markFolder(t, dir, out); len(class.Notices) > 0 {
		t.Error(class.Notices)
	}
	expectFiles(t, out, "index.html marks.csv students/al.html students/bo.html")

	for _, correction := range []string{"first", "second"} { // within one second
		must(t, put(out, "marks.csv", correction), put(out, "students/al.html", "well done"))
		class := markFolder(t, dir, out)
		if len(class.Notices) != 2 || !strings.Contains(class.Notices[0], "marks.csv had been changed") {
			t.Error(class.Notices)
		}
	}
	files := expectFiles(t, out,
		"index.html marks-DATE.csv marks.csv students-DATE/al.html students/al.html students/bo.html")
	if !strings.Contains(files["marks-DATE.csv"], "first") || !strings.Contains(files["marks-DATE.csv"], "second") {
		t.Error(files["marks-DATE.csv"])
	}
}

func TestThePagesOfGoneStudentsGoAndOtherFilesStay(t *testing.T) {
	dir, out := twoStudents(t)
	markFolder(t, dir, out)
	must(t,
		os.Rename(filepath.Join(dir, "class/bo"), filepath.Join(dir, "class/cy")),
		put(out, "students/bo-copy.html", read(t, out, "students/bo.html")),
		put(out, "students/notes.html", "mine"),
	)
	markFolder(t, dir, out)
	expectFiles(t, out,
		"index.html marks.csv students/al.html students/bo-copy.html students/cy.html students/notes.html")
}

// testdata/version-1.0.0 is what that version wrote for al and for a student called "o'b & co".
func TestAReportWithoutARecordIsKeptWhole(t *testing.T) {
	dir, out := twoStudents(t)
	must(t, os.CopyFS(out, os.DirFS("testdata/version-1.0.0")), put(out, "students/notes.html", "mine"))
	must(t, os.Rename(filepath.Join(out, "students/other.html"), filepath.Join(out, "students/o'b & co.html")))
	before := filesUnder(t, out)
	class := markFolder(t, dir, out)
	after := expectFiles(t, out, "index-DATE.html index.html marks-DATE.csv marks.csv students-DATE/al.html "+
		"students-DATE/o'b & co.html students/al.html students/bo.html students/notes.html")
	for name, content := range before {
		if !slices.Contains(slices.Collect(maps.Values(after)), content) {
			t.Error(name, "is lost")
		}
	}
	if len(class.Notices) != 3 {
		t.Error(class.Notices)
	}
}

func TestAReportThatCannotBeFinishedChangesNothing(t *testing.T) {
	for _, locked := range []string{"marks.csv", "index.html", "students/al.html", ""} {
		dir, out := twoStudents(t)
		markFolder(t, dir, out)
		must(t, os.Rename(filepath.Join(dir, "class/bo"), filepath.Join(dir, "class/cy")))
		must(t, put(out, "marks.csv", "corrected"), put(dir, "class/al/m.out", "No path"))
		before := filesUnder(t, out)

		ctx, cancel := context.WithCancel(t.Context())
		progress := func(float64) { cancel() }
		if locked != "" {
			progress = func(float64) {}
			must(t, os.Chmod(filepath.Join(out, locked), 0o400))
		}
		err := tryMarking(ctx, dir, out, progress)
		cancel()
		if err == nil || !maps.Equal(filesUnder(t, out), before) {
			t.Errorf("with %q read-only: %v, %v", locked, err, slices.Sorted(maps.Keys(filesUnder(t, out))))
		}
	}
}

func TestAReportNeverReplacesWhatIsBeingMarked(t *testing.T) {
	for _, input := range []string{"mazes/m.maze", "class/al/m.out"} {
		dir, out := twoStudents(t)
		must(t, os.Mkdir(out, 0o700))
		if err := os.Symlink(filepath.Join(dir, input), filepath.Join(out, "marks.csv")); err != nil {
			t.Skip("this file system has no links:", err)
		}
		before := filesUnder(t, dir)
		err := tryMarking(t.Context(), dir, out, func(float64) {})
		if err == nil || !strings.Contains(err.Error(), "being marked") || !maps.Equal(filesUnder(t, dir), before) {
			t.Error(input, err)
		}
	}
}

func TestOurOwnFoldersAreNotStudents(t *testing.T) {
	dir, _ := twoStudents(t)
	must(t, put(dir, "class/stray.out", ""))
	for _, out := range []string{"class", "class", "class/one", "class/two/a", "class/two/b"} {
		out = filepath.Join(dir, out)
		class := markFolder(t, dir, out)
		last := class.Notices[len(class.Notices)-1]
		if len(class.Students) != 2 || last != "Not marked, as they are in no student's folder: stray.out." {
			t.Error(out, class.Students, class.Notices)
		}
		must(t, put(out, "students/al.html", "changed, so that a copy is kept"))
	}
}

func TestEveryStudentHasARowAndAPageOfTheirOwn(t *testing.T) {
	names := []string{
		strings.Repeat("é", 125) + "a", strings.Repeat("é", 125) + "b", "Zo\xeb", "Zo\xe9", `Zo\xEB`,
		"Ada", "ada", "Zoë", "Zoe\u0308", "CON", "nul.x", "=a", "'=a", "students",
	}
	files := map[string]string{"mazes/m.maze": corridor}
	for _, name := range names {
		files["class/"+name+"/m.out"] = rightPath
	}
	dir := writeFiles(t, files)
	out := filepath.Join(dir, "out")
	class := markFolder(t, dir, out)
	if len(class.Students) < len(names) {
		t.Skip("this file system takes some of the names for the same")
	}
	rows := slices.Compact(slices.Sorted(strings.Lines(read(t, out, "marks.csv"))))
	if class.Count(check.Correct) != len(names) || len(rows) != 1+len(names) || len(class.Notices) != 2 {
		t.Error(rows, class.Notices)
	}

	pages := map[string]bool{}
	for _, link := range regexp.MustCompile(`href="([^"]*)"`).FindAllStringSubmatch(read(t, out, "index.html"), -1) {
		page, _ := url.PathUnescape(link[1])
		read(t, out, page)
		pages[submission.NameKey(page)] = true
	}
	if len(pages) != len(names) || pages["students/con.html"] || pages["students/nul.x.html"] {
		t.Error(pages)
	}
}

type faultyFiles struct{ fs.FS }

func (faultyFiles) Stat(string) (fs.FileInfo, error) { panic("a bug") }

func TestAFaultCostsOneMark(t *testing.T) {
	dir, _ := twoStudents(t)
	var plain assignment.Assignment
	set, err := submission.ReadMazes(t.Context(), plain, submission.OnDisk(filepath.Join(dir, "mazes")))
	must(t, err)
	class := &Class{Sheet: marksheet.New(set, []string{"al"}, check.Options{})}
	work := submission.WorkIn(faultyFiles{os.DirFS(filepath.Join(dir, "class/al"))}, "al", set)
	page := &report.StudentPage{}
	evidence, err := class.markOnPage(t.Context(), work, set.Mazes[0], page)
	isReported := evidence.Verdict == check.Unreadable && strings.Contains(evidence.Notice, "a bug")
	if err != nil || !isReported || len(page.Results) != 1 {
		t.Errorf("%+v, %v", evidence, err)
	}
}
