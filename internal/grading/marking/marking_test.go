package marking

import (
	"encoding/csv"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"findapath/algo"
	"findapath/internal/grading/check"
)

const hostile = "=HYPERLINK(1)<b>"

func writeFiles(t *testing.T, files map[string]string) string {
	t.Helper()
	dir := t.TempDir()
	for name, content := range files {
		path := filepath.Join(dir, name)
		err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(content), 0o600))
		if err != nil {
			t.Skip("this file system cannot hold the names:", err)
		}
	}
	return dir
}

func markFolder(t *testing.T, dir, out string) *Class {
	t.Helper()
	mazes := filepath.Join(dir, "mazes")
	submissions := filepath.Join(dir, "class")
	class, err := Run(t.Context(), mazes, submissions, out, check.Options{Algorithm: algo.DFS}, func(float64) {})
	if err != nil {
		t.Fatal(err)
	}
	return class
}

func read(t *testing.T, folder, name string) string {
	t.Helper()
	content, err := os.ReadFile(filepath.Join(folder, name))
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

func TestAClassWithEveryKindOfTrouble(t *testing.T) {
	dir := writeFiles(t, map[string]string{
		"secret":                       "(1,1) (1,2) (1,3) password",
		"mazes/one.maze":               "2 3\n1 1\n1 3\n",
		"mazes/two.txt":                "1 3\n1 1\n1 3\n1 2\n",
		"mazes/README":                 "These are the mazes for this week.",
		"class/Zoë/one.out":            "(1,1) (1,2) (1,3)",
		"class/Zoë/one.c":              "int main() {}",
		"class/Zoë/TWO.txt":            "No path.",
		"class/" + hostile + "/one.1":  "<script>alert(1)</script>\n(1,3) (1,2) (1,1)",
		"class/binary/one.out":         strings.Repeat("\x01\x02\xff", 1000),
		"class/binary/two.txt.out":     strings.Repeat("push (1,1)\n", check.MaxBytes/10),
		"class/link/note":              "",
		"class/not a student's folder": "",
	})
	if err := os.Symlink(filepath.Join(dir, "secret"), filepath.Join(dir, "class/link/one.out")); err != nil {
		t.Fatal(err)
	}
	out := filepath.Join(dir, "class", "reports")
	for range 2 { // the second run finds the first one's reports among the students
		class := markFolder(t, dir, out)
		const tally = "4 students, 2 mazes: 2 correct, 2 wrong, 2 unreadable, 2 missing."
		if len(class.Warnings) != 1 || class.Tally() != tally {
			t.Fatal(class.Warnings, class.Tally())
		}
	}
	checkTable(t, read(t, out, "marks.csv"))
	checkPages(t, out)
}

func checkTable(t *testing.T, content string) {
	t.Helper()
	table, hasByteOrderMark := strings.CutPrefix(content, "\uFEFF")
	records, err := csv.NewReader(strings.NewReader(table)).ReadAll()
	if err != nil || !hasByteOrderMark {
		t.Fatal(err, content)
	}
	var got []string
	for _, record := range records {
		got = append(got, strings.Join(record[:5], ","))
	}
	want := []string{
		"student,maze,verdict,mistake,line",
		"'" + hostile + ",one,wrong,reversed,2",
		"'" + hostile + ",two,missing,,",
		"Zoë,one,correct,,",
		"Zoë,two,correct,,",
		"binary,one,unreadable,,",
		"binary,two,wrong,revisit,2",
		"link,one,unreadable,,",
		"link,two,missing,,",
	}
	if !slices.Equal(got, want) {
		t.Error(got)
	}
}

func checkPages(t *testing.T, out string) {
	t.Helper()
	page := read(t, out, "students/"+hostile+".html")
	summary := read(t, out, "index.html")
	if !strings.Contains(page, "<svg") || !strings.Contains(page, "&lt;script&gt;") {
		t.Error("the page lacks its picture or its excerpt:", page)
	}
	if strings.Contains(page+summary, "<script") || strings.Contains(page+summary, "<b>") {
		t.Error("a student's text became markup:", page, summary)
	}
	for _, group := range []string{"<strong>reversed</strong>: 1", "<strong>missing</strong>: 2"} {
		if !strings.Contains(summary, group) {
			t.Errorf("the summary lacks %s:\n%s", group, summary)
		}
	}
	if strings.Contains(read(t, out, "students/link.html"), "password") {
		t.Error("a page quotes a file from outside the student's folder")
	}
}

func TestNamesThatAreNotUTF8AreMarkedAndReadAgain(t *testing.T) {
	const path = "(1,1) (1,2) (1,3)"
	dir := writeFiles(t, map[string]string{
		"mazes/caf\xe9.maze":       "1 3\n1 1\n1 3\n",
		"class/Zo\xeb/caf\xe9.out": path,
	})
	class := markFolder(t, dir, filepath.Join(dir, "reports"))
	output, err := class.Output(class.Marks[0])
	if class.Count(check.Correct) != 1 || err != nil || output.Text != path {
		t.Error(class.Tally(), output, err)
	}
}
