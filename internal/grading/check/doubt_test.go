package check_test

import (
	"strings"
	"testing"

	"findapath/algo"
	"findapath/internal/grading/check"
	"findapath/internal/grading/convention"
	"findapath/internal/testkit/mazetest"
)

// These outputs could be taken for a wrong answer or for a right one, and only a guess would say which.

func TestAListOfVisitsIsNotTakenForAPath(t *testing.T) {
	const visitsFromZero = "(0,0) (1,0) (2,0) (0,1) (0,2) (1,2) (1,3) (2,3)"
	checkExamples(t, lectures,
		example{text: visitsFromZero, want: "unreadable", saying: "--base 0"},
		example{text: "Path: " + visitsFromZero, want: "unreadable", saying: "where the search went"},
		example{maze: shut, text: "(0,0) (1,0) (1,1) (0,1)", want: "unreadable"},
		example{maze: shut, text: "(1,1) (2,1) (2,2) (1,2)\nkein Ausweg", want: "unreadable", saying: "--after"},
		example{maze: shut, text: "(1,1) (2,1) (2,2) (1,2)\n出口なし", want: "unreadable"},
		example{text: "(1,1) (2,1) (3,1)\nSegmentation fault", want: "unreadable", saying: "crashed"},

		example{text: "(0,0) (0,1) (0,2) (1,2) (1,3) (2,3)", want: "wrong: zero-based, on line 1"},
		example{text: "Path: (0,0) (0,1) (1,1) (1,2) (1,3) (2,3)", want: "wrong: zero-based, on line 1",
			saying: "second mistake"},
		example{text: "Path: (1,1) (2,1) (3,1)\nGoodbye", want: "wrong: stops-short, on line 1"},
	)
	checkExamples(t, convention.Convention{Form: convention.Directions},
		example{maze: shut, text: "down right up\nsem fim", want: "unreadable"},
	)
}

func TestALogThatEndsInACrashIsNoAnswer(t *testing.T) {
	const log = "push (1,1)\npush (2,1)\npush (2,2)\npush (1,2)\npop (1,2)\npop (2,2)\npop (2,1)\npop (1,1)\n"
	checkExamples(t, lectures,
		example{maze: shut, text: log, want: "correct"},
		example{maze: shut, text: log + "Segmentation fault", want: "unreadable", saying: "crashed"},
		example{maze: shut, text: log + "No path\nSegmentation fault", want: "correct", saying: "crashed"},
	)
}

func TestAPictureWithNoPathOnIt(t *testing.T) {
	const searched, empty = "S~#.\n~~#E\n", "0 0 0 0\n0 0 0 0\n"
	endWalledIn := []string{"s..#", "..#e"}
	checkExamples(t, drawn("*"),
		example{maze: shut, text: "S.#.\n..#E\n\n" + searched, want: "correct", saying: "every cell in reach"},
		example{maze: shut, text: "My solution:\n" + empty, want: "correct", saying: "empty"},

		example{maze: shut, text: "Solution:\nS.#.\n..#E", want: "unreadable"},
		example{maze: endWalledIn, text: "S..#\n..#E", want: "unreadable"},
		example{maze: shut, text: "S~#.\n~.#E", want: "unreadable"},
		example{maze: shut, text: searched + "Bus error", want: "unreadable", saying: "crashed"},
		example{maze: shut, text: searched + "Resolvido!", want: "unreadable"},
		example{maze: shut, text: "Path found\n" + searched, want: "unreadable"},
		example{maze: shut, text: "The maze:\n" + empty, want: "unreadable", saying: "lines 2 to 3 has no cell"},
		example{maze: shut, text: "Solution:\n" + empty + "Aborted", want: "unreadable"},
		example{text: "Solution:\n0 0 0 0\n" + empty, want: "unreadable", saying: "has no cell"},
	)
	hasWords := drawn("*")
	hasWords.NoPath = []string{"preso"}
	checkExamples(t, hasWords, example{maze: shut, text: searched, want: "unreadable"})
}

func TestAPictureThatBlanksCannotLineUp(t *testing.T) {
	checkExamples(t, drawn("*"), example{maze: []string{".se"}, text: " **\n", want: "unreadable"})
	checkExamples(t, drawn(convention.Digits),
		example{maze: []string{".s.", "e#."}, text: "  2  1\n  3  #\n", want: "unreadable", saying: "one way"},
		example{maze: []string{".s.", "e#."}, text: "  2  1   \n  3  #   \n", want: "correct"},
		example{maze: []string{".s........e"}, text: " 0 1 2 3 4 5 6 7 8 910\n", want: "correct"},
	)
}

func TestMarksThatStopShortMayBeASearch(t *testing.T) {
	const tried = "S*#.\n**#E\n"
	checkExamples(t, drawn("*"),
		example{maze: shut, text: tried + "Estou preso", want: "unreadable", saying: "--no-path"},
		example{maze: shut, text: tried + "Path found", want: "wrong: stops-short, on line 2"},
		example{text: "S*.#\n.#..\n...E\nKilled", want: "unreadable", saying: "crashed"},
	)
	hasWords := drawn("*")
	hasWords.NoPath = []string{"preso"}
	checkExamples(t, hasWords,
		example{maze: shut, text: tried + "Estou preso", want: "correct"},
		example{maze: shut, text: tried, want: "wrong: stops-short, on line 2"},
	)
}

func TestAnotherSearchsPictureIsNotJudged(t *testing.T) {
	const mine, other = "S**#\n.#**\n...E\n", "S..#\n*#..\n***E\n"
	checkExamples(t, drawn("*"),
		example{options: asBFS, text: "BFS:\n" + mine + "DFS:\n" + other, want: "unreadable", saying: "--until"},
		example{text: "S*.#\n.*..\n.**E\nExpected:\n" + other, want: "unreadable"},
		example{text: "BFS:\n" + mine + "DFS:\n" + other, want: "correct"},
		example{options: asBFS, text: "1. BFS\n2. DFS\n" + mine, want: "correct"},
	)
}

func TestANumberBesideUnknownWordsMayNotBeALength(t *testing.T) {
	checkExamples(t, convention.Convention{Form: convention.Length},
		example{maze: shut, text: "Preso depois de 4 passos", want: "unreadable", saying: "--no-path"},
		example{maze: shut, text: "4\nEstou preso", want: "unreadable"},
		example{text: "Case 1: 5", want: "unreadable", saying: "--after"},
		example{text: "Enter 1 to go on: 5", want: "unreadable", saying: "--after"},
		example{text: "Visited 9 cells\nLength 5", want: "unreadable", saying: "--after"},
		example{maze: shut, text: "Distance: 4", want: "wrong: false-path, on line 1"},
	)
}

func TestTheWordsForFoundMayBeDenied(t *testing.T) {
	checkExamples(t, convention.Convention{Form: convention.YesNo, Found: []string{"encontrado", "cheese"}},
		example{maze: shut, text: "Nenhum caminho encontrado", want: "unreadable", saying: "denies"},
		example{maze: shut, text: "The rat did not get the cheese", want: "unreadable"},
		example{maze: shut, text: "Cheese: 0", want: "unreadable"},
		example{maze: shut, text: "Any cheese?", want: "unreadable"},
		example{text: "No way\nCheese!", want: "unreadable", saying: "different answers"},
		example{text: "Queijo encontrado no labirinto", want: "correct"},
	)
}

func TestARecursionsLogIsRead(t *testing.T) {
	room := []string{"s.e.", ".#.."}
	const path = "Path: (1,1) (1,2) (1,3)"
	checkExamples(t, lectures,
		example{maze: room, text: "enter (1,1)\n enter (2,1)\n leave (2,1)\n enter (1,2)\n  enter (1,3)\n" +
			"  leave (1,3)\n leave (1,2)\nleave (1,1)\n" + path, want: "correct", saying: "The log is a legal"},
		example{maze: room, text: "Entering 1 1\nEntering 1 2\nLeaving 1 2\nLeaving 1 1\nNo path",
			want: "wrong: early-pop, on line 3"},
		example{maze: room, text: "Enter a cell: (2,4)\n" + path + "\nLeaving at (1,3)", want: "correct"},
	)
	const testsLate = "enter (1,1)\nenter (0,1)\nleave (0,1)\nenter (1,0)\nleave (1,0)\nenter (1,2)\n" +
		"enter (0,2)\nleave (0,2)\nenter (1,1)\nleave (1,1)\nenter (1,3)\n"
	checkExamples(t, convention.Convention{Style: convention.AnyStyle},
		example{maze: room, text: testsLate + path, want: "correct", saying: "recursive DFS"},
	)
}

func TestNothingIsSuggestedThatCouldGiveAFalseVerdict(t *testing.T) {
	for _, text := range []string{
		"Error: the queue is full",
		"OH DEAR!",
		"Not written yet",
		"Thanks for playing",
		"NNNNN\nWWWWW",
		"XXXX\nX  X\nXXXX",
		"Sv.#\nv#v.\nvvvE",          // visited cells
		"1 1 1 0\n1 0 1 1\n1 1 1 1", // an echo
		"1 2 3 #\n2 # 4 5\n3 4 5 6", // each cell's distance
		"Order: 0 1 4 2 8 6 9 7 10 11",
		"Cells visited, in steps: 9",
	} {
		report := judge(t, mazetest.Draw(loop...), text, check.Options{Algorithm: algo.BFS})
		if report.Verdict != check.Unreadable || len(report.Suggestions) > 0 {
			t.Errorf("%q: %s", text, report.Message)
		}
		if !strings.Contains(report.Message, "--answer") {
			t.Errorf("%q has no way out: %s", text, report.Message)
		}
	}
}

func TestOnlyThePathIsSuggestedWhereThereIsOne(t *testing.T) {
	const text = "Path found\nS**#\nv#**\nv..E\nSteps: 6"
	report := judge(t, mazetest.Draw(loop...), text, asBFS)
	if len(report.Suggestions) != 1 || report.Suggestions[0].Convention.Marks != "*" {
		t.Errorf("%+v", report.Suggestions)
	}
}

func TestMarksThatNoOnePathHasAreNotCorrect(t *testing.T) {
	room := []string{"s..", "...", "..e"}
	checkExamples(t, drawn("*"),
		example{text: "S**#\n*#**\n***E", want: "unreadable", saying: "no one path"},
		example{maze: room, text: "S**\n.**\n..E", want: "unreadable", saying: "no one path"},
		example{maze: room, text: "S**\n***\n**E", want: "correct", saying: "8 moves"},
	)
}

func TestNotEveryDenialIsAnAnswer(t *testing.T) {
	for _, text := range []string{
		"Could not read the maze\nNo path", "Invalid file\nNo solution", "Stack is full: overflow\nNo path",
		"Timed out with no path", "Path not found: rooms/a.txt", "Legend: ! = no path", "TODO say no path",
		"No way up", "No path to the left", "No exit at this cell",
	} {
		checkExamples(t, lectures, example{maze: shut, text: text, want: "unreadable"})
	}
	for _, text := range []string{
		"Invalid line in the file\nNo path", "Reading the file\nNo path", "No path from top left to bottom right",
		"Enter the file (e.g., a.txt): No path",
	} {
		checkExamples(t, lectures, example{maze: shut, text: text, want: "correct"})
	}
}

func TestAnAbridgedListIsNotAWrongPath(t *testing.T) {
	checkExamples(t, lectures,
		example{text: "Path: (1,1) (1,2) (1,3) ... (3,4)", want: "unreadable", saying: "in place of"},
		example{text: "Path: (1,1) -> (2,1) -> (3,1) -> (3,2) -> (3,3) -> Fim", want: "unreadable"},
		example{text: "Path: S -> (2,1) -> (3,1) -> (3,2) -> (3,3) -> (3,4)", want: "unreadable"},
		example{text: "Path -> (2,1) -> (3,1) -> (3,2) -> (3,3) -> (3,4)", want: "wrong: missing-start, on line 1"},
		example{text: "Path: " + rightPath + " -> Exit", want: "correct"},
	)
}
