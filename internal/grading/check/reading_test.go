package check_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"findapath/internal/grading/check"
	"findapath/internal/grading/convention"
	"findapath/internal/testkit/mazetest"
	"findapath/model"
)

const (
	rightPath = "(1,1) (1,2) (1,3) (2,3) (2,4) (3,4)"
	otherPath = "(1,1) (2,1) (3,1) (3,2) (3,3) (3,4)"
	wrongPath = "(1,1) (1,2) (2,2) (2,3) (2,4) (3,4)"
)

var lectures convention.Convention

func TestAFailureIsNeverAnAnswer(t *testing.T) {
	for text, quoted := range map[string]string{
		"./maze: not found":                  "did not start: ./maze: not found",
		"Bus error (core dumped)":            "the program crashed: Bus error",
		"usage: maze FILE\n  or no solution": "usage: maze FILE",

		"m.c:4:2: error: expected ';'\n    4 |  puts(\"no path\")":           "did not build",
		"Exception in thread \"main\" Oops: no path\n\tat A.solve(A.java:3)": "crashed: Exception in",
		"Traceback (most recent call last):\n    no_path()\nKeyError: 3":     "crashed: KeyError: 3",

		"Cannot open maze.txt\nNo solution": "could not be opened",
		"the solver is not written":         "“the solver is not written”",
		"Path printing is not done":         "no word that there is no path",
		"No path from (2,2)":                "",
		"Unreachable cells: 2":              "",
		" \n":                               "printed nothing",

		"solve: cannot find the path to maze.dat": "",
		"Could not find path 'in.txt'":            "",
		"No path to /tmp/mazes":                   "",
		"Cannot find the path of the input":       "",
	} {
		checkExamples(t, lectures, example{maze: shut, text: text, want: "unreadable", saying: quoted})
	}
	checkExamples(t, lectures,
		example{text: rightPath + "Segmentation fault", want: "correct", saying: "crashed: Segmentation fault"},
		example{maze: shut, text: "No solution\nAborted", want: "correct", saying: "crashed: Aborted"},
	)
}

func TestDenialsInEnglish(t *testing.T) {
	for _, text := range []string{
		"No path from (1,1) to (2,4)", "There is no valid route.", "A solution does not exist", "Path: None",
		"The maze can't be solved", "Unable to reach the goal", "It is not possible to reach the exit", "IMPOSSIBLE",
		"Failed to find a path", "Solvable: false", "Enter a file: no path", "There isn't a way out",
		"Find the shortest path\nNo solution", "Is there a path?\nNo path",
		"The end cannot be reached from the given start", "File name? There is no path.", "No path for maze3.txt",
	} {
		checkExamples(t, lectures, example{maze: shut, text: text, want: "correct"})
	}
}

func TestTwoAnswersAreNotSettledByWhichIsRight(t *testing.T) {
	forms := []string{"Path: %s\nPath: %s", "%s\n%s", "Mine: %s\nBest path: %s", "Path: %s\nTrue route: %s"}
	for _, form := range forms {
		for _, pair := range [][]any{{rightPath, wrongPath}, {wrongPath, rightPath}, {rightPath, otherPath}} {
			text := fmt.Sprintf(form, pair...)
			checkExamples(t, lectures, example{text: text, want: "unreadable", saying: "different"})
		}
	}
	checkExamples(t, lectures,
		example{text: wrongPath + "\nExpected path: " + rightPath, want: "wrong: through-wall, on line 1"},
		example{text: "Path: (1,1) (1,2) (1,3)\nWhole path: " + rightPath, want: "unreadable"},
		example{text: "DFS\nPath: " + rightPath + "\nBFS\nPath: " + wrongPath, want: "correct"},
		example{maze: shut, text: "A: path found\nB: no path", want: "unreadable"},
		example{text: "There is a path from (1,1) to (3,4)", want: "unreadable"},
	)
}

func TestListsAreReadWhole(t *testing.T) {
	const cells = "Cell[1, 1]\n-> Cell[1, 2]\n-> Cell[1, 3]"
	row := []string{"s.e"}
	checkExamples(t, lectures,
		example{maze: row, text: cells, want: "correct"},
		example{maze: row, text: "Path: " + cells, want: "correct"},
		example{maze: row, text: "Node(1,1) =>\nNode(1,2) =>\nNode(1,3)", want: "correct"},
		example{text: "Path: " + rightPath + "(3,4) popped\n(2,4) popped", want: "correct"},
		example{text: strings.ReplaceAll(rightPath, " ", "\n") + " (3,4) popped\n(2,4) popped", want: "correct"},
		example{text: "Path: " + rightPath + "\nNo coins on this path", want: "correct"},
		example{text: "Solu\xe7\xe3o: " + rightPath, want: "correct"},
	)
}

func TestTheRowsOfAGridAreNotCells(t *testing.T) {
	checkExamples(t, lectures,
		example{maze: []string{"s.", "#.", ".e"}, text: "0 0\n1 0\n0 0", want: "unreadable"},
		example{maze: []string{"s.#", "#..", "..e"}, text: "Path:\n2 1 1\n1 1 2\n0 2 2", want: "unreadable"},
		example{maze: []string{"s.#", "#..", "..e"}, text: "Path:\n* 0 0\n* 0 1\n1 1 *", want: "unreadable"},
	)
}

func TestACoinMayLieOnTheStartAndTheEnd(t *testing.T) {
	m := mazetest.Draw("b.")
	m.Set(m.Start(), model.Coin)
	report := judge(t, m, "Path: (1,1)", check.Options{})
	if report.Verdict != check.Correct {
		t.Errorf("%+v", report.Summary)
	}
}

func TestACellPoppedTwiceIsNotSwappedAxes(t *testing.T) {
	report := judge(t, mazetest.Draw("s.e.", ".#.."), "pop (2,1)\npop (2,1)\nPath: (1,1) (1,2) (1,3)", check.Options{})
	if report.Verdict != check.Unreadable {
		t.Errorf("%+v", report.Summary)
	}
}

func TestTextInAnotherEncodingGetsAdvice(t *testing.T) {
	wide := strings.Join(strings.Split("Path: "+rightPath, ""), "\x00")
	checkExamples(t, lectures,
		example{text: wide + "\x00", want: "unreadable", saying: "Save it as UTF-8"},
		example{text: "\x00" + wide, want: "unreadable", saying: "Save it as UTF-8"},
		example{text: "\xff\xfe" + wide + "\x00", want: "correct"},
	)
}

func TestAnOutputForAnotherMazeIsNotBlamed(t *testing.T) {
	others := check.Options{OtherMazes: map[string]*model.Maze{"corner": mazetest.Draw("s..e", "....", "....")}}
	const header = "size: 3, 4\nstart: 1, 1\nend: 1, 4\n"
	checkExamples(t, lectures,
		example{text: "size: 9, 9\nNo solution", want: "unreadable", saying: "it gives the size 9×9"},
		example{maze: shut, text: "size: 9, 9\nNo solution", want: "unreadable", saying: "another maze"},
		example{text: header + "No solution", want: "wrong: false-no-path, on line 4", saying: "another maze"},
		example{options: others, text: header + "No solution", want: "unreadable", saying: "the maze corner"},
	)
}

func TestAPracticeLogNamesItsSearch(t *testing.T) {
	const log = "Breadth-first search by hand\n\nadd (1,1)\nremove (1,1)\nadd (2,1)\nadd (1,2)\npath: (1,1) (1,2)"
	report, err := check.Check(t.Context(), mazetest.Draw("se", ".#"), check.Output{Text: log}, check.Options{})
	if err != nil || report.Verdict != check.Correct || !strings.Contains(report.Message, "breadth-first") {
		t.Errorf("%+v, %v", report, err)
	}
}

func TestAPathMayBeAsLongAsItsMaze(t *testing.T) {
	const cols = 750_000
	var text strings.Builder
	for col := 1; col <= cols; col++ {
		fmt.Fprintf(&text, "(1, %d)\n", col)
	}
	m := mazetest.Open(1, cols)
	output, _ := check.ReadOutputFor(m, strings.NewReader(text.String()))
	report, err := check.Check(t.Context(), m, output, check.Options{})
	if err != nil || text.Len() <= check.MaxBytes || report.Verdict != check.Correct {
		t.Errorf("%+v, %v", report.Summary, err)
	}
}

func TestReadingCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	output := check.Output{Text: strings.Repeat("see (1,1) ", 100_000)}
	for _, form := range []convention.Form{convention.Cells, convention.Directions, convention.Length} {
		options := check.Options{Convention: convention.Convention{Form: form}}
		_, err := check.Preview(ctx, mazetest.Draw(loop...), output, options)
		if !errors.Is(err, context.Canceled) {
			t.Errorf("%s: %v", form, err)
		}
	}
}

func TestAProgramsOwnWordsAreNotAFailure(t *testing.T) {
	checkExamples(t, lectures,
		example{maze: shut, text: "Choose (1 or 2): Error: no route", want: "correct"},
		example{maze: shut, text: "Cannot find the exit", want: "correct"},
		example{maze: shut, text: "My Work/m.c(7): error C20: no path", want: "unreadable", saying: "did not build"},
		example{maze: shut, text: "The system cannot find the path specified.", want: "unreadable"},
	)
}

func TestADenialMayFollowAListOnItsLine(t *testing.T) {
	const tried = "(1,1)>(2,1)>(2,2)>(1,2)>"
	checkExamples(t, lectures,
		example{maze: shut, text: tried + "There is no way out.\nLooked at 4", want: "correct"},
		example{text: "Tried (1,1) (2,1) (3,1): no way\nPath: " + rightPath, want: "correct"},
	)
}

func TestAnAnimationMayRubOutItsWords(t *testing.T) {
	const status = "Working\a\b\b\b\b\b\b\b\b\b\x1b[3A"
	checkExamples(t, drawn("*"),
		example{text: "S*.#\n.#..\n...E\n" + status + "S**#\n.#**\n...E", want: "correct"},
	)
}
