package submission

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"findapath/algo"
	"findapath/internal/grading/assignment"
)

func workOf(t testing.TB, files map[string]string) (Work, *Maze) {
	t.Helper()
	set, err := ReadMazes(t.Context(), assignment.Assignment{}, folderOf(map[string]string{
		"mé.maze":   corridor,
		"mé-2.maze": corridor,
		"mé-3.maze": "broken",
	}))
	if err != nil {
		t.Fatal(err)
	}
	return WorkIn(folderOf(files).Files, "al", set), set.byNameKey()["mé"]
}

func TestTheNamesThatAnOutputMayHave(t *testing.T) {
	for name, isFound := range map[string]bool{
		"mé-1.out":         true,
		"mé (1).out":       true,
		"mé.out.txt":       true,
		"lab1/new/mé.out":  true,
		"ME\u0301.out":     true,
		"mé-dfs.log":       true,
		"mé-dfs (2).log":   true,
		"mé-bfs.log":       false,
		"mé-push-all.log":  false,
		"mé.bfs.out":       false,
		"mé-2.out":         false, // another maze's
		"mé-2-1.out":       false,
		"mé-3.out":         false, // for a maze that was left out
		"mé2.out":          false,
		"me.out":           false,
		"mé-old.out":       false,
		"mé.c":             false,
		"__MACOSX/mé.out":  false,
		".git/refs/mé.out": false,
	} {
		work, maze := workOf(t, map[string]string{name: "No path"})
		choice, err := work.OutputFor(maze, algo.DFS)
		if err != nil || (choice.File == name) != isFound {
			t.Errorf("%s: %+v, %v", name, choice, err)
		}
	}
}

func TestTheChoiceBetweenFilesIsExplainedAndNeverAGuess(t *testing.T) {
	const unclear = "The output could be mé-1.out or mé.out, so none was marked: keep one, and mark again."
	copied := strings.ReplaceAll(corridor, "\n", "\r\n")
	for _, c := range []struct {
		files map[string]string
		want  Choice
	}{
		{
			files: map[string]string{"mé.maze": copied, "mé.result": "a"},
			want:  Choice{File: "mé.result", Note: "mé.result was marked. mé.maze is a copy of the maze."},
		},
		{
			files: map[string]string{"mé.txt": copied, "mé.result": "a"},
			want:  Choice{File: "mé.result", Note: "mé.result was marked. mé.txt is a copy of the maze."},
		},
		{files: map[string]string{"mé.maze": copied}, want: Choice{Note: "mé.maze is a copy of the maze."}},
		{files: map[string]string{"mé.maze": "a"}, want: Choice{File: "mé.maze"}},
		{files: map[string]string{"mé.out": copied}, want: Choice{File: "mé.out"}},
		{files: map[string]string{"mé.out": "a", "mé-1.out": "b"}, want: Choice{IsUnclear: true, Note: unclear}},
		{files: map[string]string{"mé.out": "a", "mé-1.out": ""}, want: Choice{IsUnclear: true, Note: unclear}},
		{
			files: map[string]string{"mé.out": "a\n", "x/mé.txt": "a"},
			want:  Choice{File: "mé.out", Note: "mé.out was marked. x/mé.txt is the same as mé.out."},
		},
		{
			files: map[string]string{"mé-dfs.log": "a", "mé-bfs.log": "b"},
			want:  Choice{File: "mé-dfs.log", Note: "mé-dfs.log was marked. mé-bfs.log is named for another search."},
		},
		{
			files: map[string]string{"mé": strings.Repeat("\x01\x02", 99), "mé.err": "", "mé.txt": "a"},
			want:  Choice{File: "mé.txt", Note: "mé.txt was marked. mé is not text. mé.err is for errors."},
		},
	} {
		work, maze := workOf(t, c.files)
		got, err := work.OutputFor(maze, algo.DFS)
		if err != nil || got != c.want {
			t.Errorf("%q: %+v, %v", c.files, got, err)
		}
	}
}

func TestEveryFileIsMarkedOrMentioned(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	pick := func(options ...string) string { return options[dice.IntN(len(options))] }
	for range 500 {
		files := map[string]string{}
		for range 1 + dice.IntN(5) {
			name := pick("", "a/") + pick("mé", "MÉ", "x") + pick("", "-1", "-bfs")
			name += pick(".out", ".c", ".maze", ".err")
			files[name] = pick("a", "b", corridor)
		}
		work, maze := workOf(t, files)
		choice, _ := work.OutputFor(maze, algo.DFS)
		said := choice.File + " " + choice.Note + " " + strings.Join(work.Notices(), " ")
		words := strings.Fields(strings.NewReplacer(",", "", ". ", " ").Replace(said + " "))
		for name := range files {
			if !slices.Contains(words, name) {
				t.Fatalf("%s of %q is not in: %s", name, files, said)
			}
		}
	}
}

func TestAHugeFolderDoesNotHideTheOutputBesideIt(t *testing.T) {
	files := map[string]string{"a/deep/more": "", "mé.out": "a"}
	for i := range mostEntries {
		files[fmt.Sprint("a/", i)] = ""
	}
	work, maze := workOf(t, files)
	choice, _ := work.OutputFor(maze, algo.DFS)
	if choice.File != "mé.out" || !strings.Contains(work.Notices()[0], "over 10,000 files") {
		t.Errorf("%+v, %.200s", choice, work.Notices()[0])
	}
}

func TestNamesThatAreNotUTF8StayApart(t *testing.T) {
	if NameKey("Zo\xeb") == NameKey("Zo\xe9") || NameKey("Zo\xeb") != NameKey("ZO\xeb") {
		t.Errorf("%q, %q", NameKey("Zo\xeb"), NameKey("Zo\xe9"))
	}
}
