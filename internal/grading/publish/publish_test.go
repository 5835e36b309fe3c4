package publish

import (
	"archive/zip"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"findapath/internal/grading/assignment"
	"findapath/internal/grading/testset"
)

const lab = `version = 1
title = "Lab 3"
search = "bfs" # private remark
[maze]
template = "{rows} {cols}\n{grid}"
[tests]
seed = 987654
points = 40
files = ["z/*", "a/*", "../elsewhere/*"]
hidden = ["a/private-*"]
[weights]
mazes = {private-one = 3}
[answer]
form = "drawing"
mark = "*"
`

func write(t *testing.T, path, text string) string {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text), 0o600)); err != nil {
		t.Fatal(err)
	}
	return path
}

func readSource(t *testing.T, path string) Source {
	t.Helper()
	text, _ := os.ReadFile(path)
	a, err := assignment.Read(strings.NewReader(string(text)))
	if err != nil {
		t.Fatal(err)
	}
	return Source{Assignment: a, Path: path}
}

func newSource(t *testing.T, text string) Source {
	t.Helper()
	folder := filepath.Join(t.TempDir(), "lab [3]")
	write(t, folder+"/z/loop.maze", "2 3\n1 1\n1 3\n1 2\n")
	write(t, folder+"/a/loop.maze", "3 3\n1 1\n3 3\n2 2\n")
	write(t, folder+"/../elsewhere/wide.txt", "2 5\n1 1\n1 5\n1 3\n")
	write(t, folder+"/a/private-one.maze", "2 37\n1 1\n1 37\n1 2\n")
	return readSource(t, write(t, folder+"/lab.toml", text))
}

func saved(t *testing.T, p *Package, err error) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "out.zip")
	if err == nil {
		err = p.Save(t.Context(), path)
	}
	if err != nil {
		t.Fatal(err)
	}
	return path
}

func kitOf(t *testing.T, text string) string {
	t.Helper()
	p, err := ForStudents(t.Context(), newSource(t, text))
	return saved(t, p, err)
}

func unzip(t *testing.T, path, folder string) {
	t.Helper()
	archive, err := zip.OpenReader(path)
	if err == nil {
		err = errors.Join(os.CopyFS(folder, archive), archive.Close())
	}
	if err != nil {
		t.Fatal(err)
	}
}

// mazesOf lists the names and contents of an assignment's mazes of some kinds.
func mazesOf(t *testing.T, source Source, kinds ...testset.Kind) []string {
	t.Helper()
	set, err := testset.Fixed(t.Context(), source.Assignment, source.folder())
	if err != nil {
		t.Fatal(err)
	}
	var mazes []string
	for _, c := range set.Cases {
		if slices.Contains(kinds, c.Kind) {
			mazes = append(mazes, c.Name+testset.Key(c.Maze))
		}
	}
	return mazes
}

func TestAKitHasNoSecret(t *testing.T) {
	source := newSource(t, lab)
	secrets := []string{"987654", "seed", "private", "2 37"}
	set, _ := testset.Fixed(t.Context(), source.Assignment, source.folder())
	for _, c := range set.Cases {
		if c.Kind == testset.RandomMaze {
			secrets = append(secrets, source.Assignment.MazeText(c.Maze))
		}
	}
	folder := t.TempDir()
	unzip(t, kitOf(t, lab), folder)
	var names []string
	_ = fs.WalkDir(os.DirFS(folder), ".", func(name string, _ fs.DirEntry, _ error) error {
		names = append(names, name)
		content, _ := os.ReadFile(filepath.Join(folder, name))
		for _, secret := range secrets {
			if strings.Contains(name+string(content), secret) {
				t.Errorf("%s has %q", name, secret)
			}
		}
		return nil
	})
	for _, name := range []string{"README.txt", "samples/7-maze.txt", "samples/7-answer.txt", "starters/maze.py"} {
		if !slices.Contains(names, name) {
			t.Errorf("%s is not among %v", name, names)
		}
	}
	theirs := readSource(t, filepath.Join(folder, AssignmentName))
	if got := mazesOf(t, theirs, testset.OwnMaze); !slices.Equal(got, mazesOf(t, source, testset.OwnMaze)) {
		t.Errorf("%q", got)
	}
}

func TestTheInstructorIsToldWhatAKitLacksOrGivesAway(t *testing.T) {
	p, err := ForStudents(t.Context(), newSource(t, "version = 1\nprogram.run = ['node', 'a.js']"))
	if err != nil {
		t.Fatal(err)
	}
	notes := strings.Join(p.Notes, " ")
	readMe := string(p.entries[len(p.entries)-1].content)
	if !strings.Contains(notes, "no starter code") || !strings.Contains(notes, "no tests.seed") ||
		!strings.Contains(readMe, "no starter code") || !strings.Contains(readMe, "node a.js maze.txt") {
		t.Error(notes, readMe)
	}
}

func TestAZipNeverReplacesWhatItIsMadeOf(t *testing.T) {
	source := newSource(t, lab)
	p, _ := ForStudents(t.Context(), source)
	for _, path := range []string{source.Path, source.folder() + "/z/../a/private-one.maze"} {
		if err := p.Save(t.Context(), path); err == nil || !strings.Contains(err.Error(), "would be lost") {
			t.Error(path, err)
		}
	}
}

func TestOpeningAKitReplacesNothing(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "lab")
	open := func(zipPath, want string) Kit {
		t.Helper()
		kit, err := OpenKit(t.Context(), zipPath, folder)
		if err != nil || kit.Folder != want || len(kit.Starters) != 4 {
			t.Fatalf("%+v, %v", kit, err)
		}
		return kit
	}
	first := kitOf(t, lab)
	kit := open(first, folder)
	write(t, kit.Starters[0], "my work")
	_ = os.Remove(kit.Starters[1])
	open(first, folder)
	newer := open(kitOf(t, strings.Replace(lab, "Lab 3", "Lab 4", 1)), folder+"-2")

	work, _ := os.ReadFile(kit.Starters[0])
	_, err := os.Stat(kit.Starters[1])
	if string(work) != "my work" || err != nil || readSource(t, newer.Assignment).Assignment.Title != "Lab 4" {
		t.Error(string(work), err)
	}
	folder = filepath.Dir(write(t, filepath.Join(t.TempDir(), "taken", "notes"), "other things"))
	open(first, folder+"-2")
}

func zipOf(t *testing.T, text string, names ...string) string {
	t.Helper()
	p := new(Package)
	for _, name := range names {
		p.add(name, text)
	}
	return saved(t, p, nil)
}

func TestOnlyAKitIsOpened(t *testing.T) {
	const least = "version = 1"
	folder := filepath.Join(t.TempDir(), "kit")
	for _, path := range []string{
		zipOf(t, least, "maze.c"), zipOf(t, least, AssignmentName, runScriptName), newSource(t, lab).Path, t.TempDir(),
	} {
		if _, err := OpenKit(t.Context(), path, folder); IsKit(path) || !errors.Is(err, ErrNotAKit) {
			t.Error(path, err)
		}
	}
	_, err := OpenKit(t.Context(), zipOf(t, least+"\nsaerch = 1", AssignmentName), folder)
	if err == nil || !strings.Contains(err.Error(), "line 2") {
		t.Error(err)
	}
	rezipped := zipOf(t, least, "lab/"+AssignmentName, "__MACOSX/lab/._a", "../outside")
	_, err = OpenKit(t.Context(), rezipped, folder)
	beside, _ := os.ReadDir(filepath.Dir(folder))
	if !IsKit(rezipped) || err != nil || len(beside) != 1 {
		t.Error(err, beside)
	}
}

func TestOnlyAStaticMazecliGoesIntoAnAutograder(t *testing.T) {
	self, _ := os.Executable()
	for _, path := range []string{self, newSource(t, lab).Path} {
		_, err := ForGradescope(t.Context(), newSource(t, lab), Site{Mazecli: path})
		if err == nil || !strings.Contains(err.Error(), "is not mazecli") {
			t.Error(err)
		}
	}
}

// The site unpacks the zip to source, copies run_autograder beside that, and runs it from there as root.
func TestAnAutograderRunsAsTheSiteWouldRunIt(t *testing.T) {
	source := newSource(t, lab)
	p, err := ForGradescope(t.Context(), source, Site{})
	top := t.TempDir()
	unzip(t, saved(t, p, err), filepath.Join(top, "source"))
	all := []testset.Kind{testset.OwnMaze, testset.HiddenMaze, testset.BugMaze, testset.RandomMaze}
	theirs := readSource(t, filepath.Join(top, "source", AssignmentName))
	if !slices.Equal(mazesOf(t, theirs, all...), mazesOf(t, source, all...)) {
		t.Error("the autograder has other mazes")
	}
	if runtime.GOOS != "linux" || runtime.GOARCH != "amd64" || os.Geteuid() != 0 {
		t.Skip("the rest needs root, on Linux on amd64")
	}

	write(t, filepath.Join(top, "submission", "maze.c"), "#include <stdio.h>\n"+`int main() { puts("No path"); }`)
	site := exec.CommandContext(t.Context(), "sh", "-c",
		"bash -n source/setup.sh && cp source/run_autograder . && ./run_autograder")
	site.Dir = top
	if printed, err := site.CombinedOutput(); err != nil {
		t.Fatal(err, string(printed))
	}
	text, _ := os.ReadFile(filepath.Join(top, "results", "results.json"))
	var results struct{ Score float64 }
	err = json.Unmarshal(text, &results)
	if err != nil || results.Score > 4 || !strings.Contains(string(text), `"marked"`) {
		t.Error(err, string(text))
	}
}
