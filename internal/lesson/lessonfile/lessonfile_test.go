package lessonfile

import (
	"errors"
	"reflect"
	"strings"
	"testing"
	"unicode/utf16"

	"findapath/algo"
	"findapath/internal/lesson"
	"findapath/internal/render"
	"findapath/internal/testkit/mazetest"
)

// version1 must open whole in every later release.
const version1 = `lesson: 1
title: Week 3: stacks

scene: Look
text: First paragraph.
text: Second: with a colon.
search: none
maze:
    s..
    .*e

scene: Two at once
search: astar RDUL diagonal octile
compare: bfs-marking-late DRUL
overlay: distance
step: 2
until: end

scene: Guess
search: dfs DRUL
step: 1
until: 3
ask: predict

scene: By hand
search: bfs LURD
ask: practise
do: Click.
scene: Block it
search: dfs DRUL
ask: challenge
goal: stack holds 7
changes: 1
maze:
    s.e
    *..
`

func read(t *testing.T, text string) Lesson {
	t.Helper()
	l, err := Read(strings.NewReader(text))
	if err != nil {
		t.Fatalf("%v in\n%s", err, text)
	}
	return l
}

func TestVersion1(t *testing.T) {
	first, second := mazetest.Draw("s..", ".#e"), mazetest.Draw("s.e", "#..")
	dfs := []algo.Options{{Algorithm: algo.DFS, Order: "DRUL"}}
	want := Lesson{Title: "Week 3: stacks", Scenes: []Scene{
		{Title: "Look", Text: "First paragraph.\nSecond: with a colon.", Maze: first},
		{Title: "Two at once", Maze: first, Overlay: render.Distances, Step: 2, Until: End, Searches: []algo.Options{
			{Algorithm: algo.AStar, Order: "RDUL", Diagonal: true, Heuristic: algo.Octile},
			{Algorithm: MarkingLate, Order: "DRUL"},
		}},
		{Title: "Guess", Maze: first, Searches: dfs, Step: 1, Until: 3, Ask: Predict},
		{
			Title: "By hand", Do: "Click.", Maze: first,
			Searches: []algo.Options{{Algorithm: algo.BFS, Order: "LURD"}}, Ask: Practise,
		},
		{
			Title: "Block it", Maze: second, Searches: dfs,
			Ask: Challenge, Goal: lesson.Goal{Kind: lesson.StackHolds, Number: 7}, Changes: 1,
		},
	}}
	if got := read(t, version1); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
	if !reflect.DeepEqual(read(t, want.Text()), want) || strings.Count(want.Text(), "maze:") != 2 {
		t.Errorf("it is written as\n%s", want.Text())
	}
}

func TestAFileAsPeopleSaveOrTypeIt(t *testing.T) {
	inUTF16 := []byte{0xFF, 0xFE}
	for _, unit := range utf16.Encode([]rune(version1)) {
		inUTF16 = append(inUTF16, byte(unit), byte(unit>>8))
	}
	replace := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(version1) }
	for name, text := range map[string]string{
		"CRLF":            replace("\n", "\r\n"),
		"CR":              replace("\n", "\r"),
		"a BOM":           "\uFEFF" + version1,
		"UTF-16":          string(inUTF16),
		"a title above":   "For Monday\n\n" + version1,
		"empty rows":      replace("\nsc", "\n\n\nsc", "\nstep", "\n\nstep"),
		"trailing spaces": replace("\n", "  \n"),
		"capitals":        replace("search: dfs", "SEARCH : DFS", "DRUL", "drul", "stack holds", "Stack  Holds"),
		"tabs":            replace("    ", "\t", ": ", ":\t"),
		"no indent":       replace("    ", ""),
		"a long text":     replace("First paragraph", "First\n  paragraph"),
		"other words":     replace("practise", "practice", "*", "#"),
		"no last newline": strings.TrimSuffix(version1, "\n"),
	} {
		if got := read(t, text).Text(); got != read(t, version1).Text() {
			t.Errorf("with %s:\n%s", name, got)
		}
	}
}

func TestABrokenLessonNamesItsLine(t *testing.T) {
	for _, c := range []struct{ old, broken, want string }{
		{"lesson: 1", "lesson: 2", "line 1: this program reads lessons of version 1"},
		{"lesson: 1\n", "", "line 1: a lesson must begin"},
		{"scene: Look\n", "", "line 4: this must come after"},
		{"text: First", "run: rm", "line 5: a line must begin with"},
		{"text: First", "text: Premi\xe8re", "line 5: this is not UTF-8"},
		{"text: First", "text: " + strings.Repeat("long ", 200), "line 6: a scene's text may have at most"},
		{"search: none", "  search: none", `line 7: "search:" must be at the very beginning`},
		{"maze:\n    s..\n    .*e\n", "", "line 4: the first scene must have a maze"},
		{"    .*e", "    .*.", "line 8: "},
		{"astar RDUL", "astra RDUL", `line 13: "astra" is not one of`},
		{"RDUL", "RDUU", `line 13: "rduu" is not an order`},
		{"search: astar RDUL diagonal octile", "search: none", "line 14: a comparison needs two"},
		{"overlay: distance", "overlay: far", "line 15: "},
		{"step: 2", "step: 200", "line 16: this scene's last step is"},
		{"until: end", "step: 3", `line 17: this scene has "step" already, on line 16`},
		{"step: 1\nuntil: 3", "step: end", "line 21: there is nothing to predict"},
		{"step: 1\nuntil: 3", "step: 3\nuntil: 1", "line 22: a scene's last step cannot"},
		{"bfs LURD", "greedy", "line 27: to practise, a scene must"},
		{"stack holds 7", "stack holds 2", "line 32: the goal holds already"},
		{"stack holds 7", "stack holds N", "line 32: the goal must be"},
		{"changes: 1", "changes: some", "line 33: the changes must be"},
		{"changes: 1\n", "", "line 31: a challenge needs"},
	} {
		_, err := Read(strings.NewReader(strings.Replace(version1, c.old, c.broken, 1)))
		var fault *Error
		if !errors.As(err, &fault) || !strings.HasPrefix(err.Error(), c.want) {
			t.Errorf("%q: %v", c.broken, err)
		}
	}
}

func TestTheLimits(t *testing.T) {
	for text, want := range map[string]string{
		version1 + strings.Repeat("\n", MaxBytes):                        "at most 1 MB",
		version1 + strings.Repeat("scene: more\n", MaxScenes):            "at most 200 scenes",
		version1 + "scene: large\nmaze:\n 4096 4096\n 1 1\n 4096 4096\n": "at most 4,096 cells",
	} {
		if _, err := Read(strings.NewReader(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v, want %q", err, want)
		}
	}
}

func TestWhatIsWrittenIsReadBack(t *testing.T) {
	words := []string{"maze:", "scene: x", "é", " ", "\n", "step: 3", "s.e", "\r", "\x00"}
	for seed := range 300 {
		random := mazetest.Seeded(seed)
		var l Lesson
		for range random.IntN(4) {
			text := ""
			for range random.IntN(6) {
				text += words[random.IntN(len(words))]
			}
			search := algo.Options{Algorithm: algo.Algorithms()[seed%7], Order: algo.Orders()[random.IntN(24)]}
			scene := Scene{Title: text, Text: text, Maze: mazetest.Random(random, 6), Searches: []algo.Options{search}}
			l.Scenes = append(l.Scenes, scene)
		}
		again := read(t, l.Text())
		for i, scene := range l.Scenes {
			if !reflect.DeepEqual(again.Scenes[i].Maze, scene.Maze) || again.Scenes[i].Title != OneLine(scene.Title) {
				t.Fatalf("seed %d: scene %d of\n%s", seed, i, l.Text())
			}
		}
		if again.Text() != l.Text() {
			t.Fatalf("seed %d:\n%s\nbecame\n%s", seed, l.Text(), again.Text())
		}
	}
}

func TestMarkingLateQueuesMoreAndFindsAShortestPath(t *testing.T) {
	for seed := range 200 {
		searches := []algo.Options{{Algorithm: MarkingLate}, {Algorithm: algo.BFS}}
		runs, err := Scene{Maze: mazetest.Random(mazetest.Seeded(seed), 6), Searches: searches}.Runs(t.Context())
		if err != nil || len(runs[0].Log) < len(runs[1].Log) || runs[0].Moves() != runs[1].Moves() {
			t.Fatalf("seed %d: %v", seed, err)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(version1)
	f.Fuzz(func(t *testing.T, text string) {
		l, err := Read(strings.NewReader(text))
		var fault *Error
		if err != nil && (!errors.As(err, &fault) || fault.Line > len(text)+1) {
			t.Fatalf("%#v", err)
		}
		if err == nil && read(t, l.Text()).Text() != l.Text() {
			t.Fatalf("it does not come back:\n%s", l.Text())
		}
	})
}
