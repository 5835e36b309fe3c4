package submission

import (
	"context"
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"findapath/algo"
	"findapath/internal/grading/assignment"
	"findapath/internal/testkit/mazetest"
)

func folderOf(files map[string]string) Folder {
	inMemory := fstest.MapFS{}
	for name, content := range files {
		inMemory[name] = &fstest.MapFile{Data: []byte(content)}
	}
	return Folder{Files: inMemory, Path: "set"}
}

const corridor = "1 3\n1 1\n1 3\n"

func TestFilesThatAreNotMazesAreLeftOutWithAWarning(t *testing.T) {
	set, err := ReadMazes(t.Context(), assignment.Assignment{}, folderOf(map[string]string{
		".hidden.maze": corridor,
		"A.txt":        corridor,
		"a.maze":       corridor,
		"b.maze":       corridor + "9 9\n",
		"c.maze":       "*****\n*s..*\n*****\n",
		"old/d.maze":   corridor,
	}))
	if err != nil || len(set.Mazes) != 2 || set.Mazes[0].Name != "A" || set.Mazes[1].Name != "b" {
		t.Fatal(set, err)
	}
	want := []string{
		filepath.Join("set", "a.maze") + ": left out: another maze has the same name",
		filepath.Join("set", "b.maze") + ": lines that are not valid were skipped: 1",
		filepath.Join("set", "c.maze") + ": left out: it marks no start or no end",
	}
	if !slices.Equal(set.Warnings, want) {
		t.Errorf("%q", set.Warnings)
	}
}

func TestAFolderWithoutMazesIsAnError(t *testing.T) {
	_, err := ReadMazes(t.Context(), assignment.Assignment{}, folderOf(map[string]string{"README": "Good luck."}))
	if err == nil || err.Error() != "there is no maze in the folder set" {
		t.Error(err)
	}
}

func TestReadingMazesCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := ReadMazes(ctx, assignment.Assignment{}, folderOf(map[string]string{"a.maze": corridor}))
	if !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
}

func TestEachVisibleFolderIsAStudent(t *testing.T) {
	isReports := func(info fs.FileInfo) bool { return info.Name() == "reports" }
	roll, err := Students(folderOf(map[string]string{
		"bo/a.out":           "",
		"al/a.out":           "",
		".git/config":        "",
		"__MACOSX/al/a.out":  "",
		"reports/index.html": "",
		"notes.txt":          "",
	}), isReports)
	isListed := slices.Equal(roll.Students, []string{"al", "bo"}) && slices.Equal(roll.Loose, []string{"notes.txt"})
	if err != nil || !isListed {
		t.Error(roll, err)
	}

	_, err = Students(folderOf(map[string]string{"a.out": ""}), isReports)
	if err == nil || !strings.Contains(err.Error(), "set has no folders") {
		t.Error(err)
	}
}

func TestTheLikeliestFileIsTheOutput(t *testing.T) {
	maze := &Maze{Name: "one", Path: filepath.Join("set", "one.maze"), Maze: mazetest.Draw("s.e")}
	for names, want := range map[string]string{
		"one":                   "one",
		"ONE.Txt":               "ONE.Txt",
		"one.maze.out":          "one.maze.out",
		"one.c one.log":         "one.log",
		"one.out one.txt one.z": "one.out",
		"one.out/a one.log":     "one.log",
		"one2.out .one.out":     "",
	} {
		files := fstest.MapFS{}
		for name := range strings.FieldsSeq(names) {
			files[name] = &fstest.MapFile{}
		}
		got, err := WorkIn(files, "al", MazeSet{Mazes: []*Maze{maze}}).OutputFor(maze, algo.DFS)
		if err != nil || got.File != want {
			t.Errorf("of %s: got %q and %v, want %q", names, got.File, err, want)
		}
	}
}

func TestAPipeIsNotOpened(t *testing.T) {
	_, err := OpenOutput(fstest.MapFS{"one.out": {Mode: fs.ModeNamedPipe}}, "one.out")
	if err == nil || err.Error() != "it is not an ordinary file" {
		t.Error(err)
	}
}
