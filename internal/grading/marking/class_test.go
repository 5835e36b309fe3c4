package marking

import (
	"encoding/csv"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"findapath/algo"
	"findapath/internal/grading/check"
)

func TestAClassWithEveryKindOfTrouble(t *testing.T) {
	dir := t.TempDir()
	const hostile = "=HYPERLINK(1)<b>"
	for name, content := range map[string]string{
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
	} {
		path := filepath.Join(dir, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(content), 0o600)); err != nil {
			t.Skip("this file system cannot hold the names:", err)
		}
	}
	if err := os.Symlink(filepath.Join(dir, "secret"), filepath.Join(dir, "class/link/one.out")); err != nil {
		t.Fatal(err)
	}
	out := filepath.Join(dir, "class", "reports")
	for range 2 { // the second run finds the first one's reports among the students
		class, err := Run(t.Context(), filepath.Join(dir, "mazes"), filepath.Join(dir, "class"), out, check.Options{Algorithm: algo.DFS}, func(float64) {})
		if err != nil || len(class.Warnings) != 1 || class.Tally() != "4 students, 2 mazes: 2 correct, 2 wrong, 2 unreadable, 2 missing." {
			t.Fatal(err, class)
		}
	}
	read := func(name string) string {
		content, _ := os.ReadFile(filepath.Join(out, name))
		return string(content)
	}

	table, hasBOM := strings.CutPrefix(read("marks.csv"), "\uFEFF")
	records, err := csv.NewReader(strings.NewReader(table)).ReadAll()
	var got []string
	for _, record := range records {
		got = append(got, strings.Join(record[:5], ","))
	}
	want := "student,maze,verdict,mistake,line '" + hostile + ",one,wrong,reversed,2 '" + hostile + ",two,missing,, Zoë,one,correct,, Zoë,two,correct,, " +
		"binary,one,unreadable,, binary,two,wrong,revisit,2 link,one,unreadable,, link,two,missing,,"
	if err != nil || !hasBOM || strings.Join(got, " ") != want {
		t.Error(err, got)
	}

	page, summary := read("students/"+hostile+".html"), read("index.html")
	if !strings.Contains(page, "<svg") || !strings.Contains(page, "&lt;script&gt;") || strings.Contains(page+summary, "<script") || strings.Contains(page+summary, "<b>") {
		t.Error(page)
	}
	if !strings.Contains(summary, "<strong>reversed</strong>: 1") || !strings.Contains(summary, "<strong>missing</strong>: 2") || strings.Contains(read("students/link.html"), "password") {
		t.Error(summary)
	}
}
