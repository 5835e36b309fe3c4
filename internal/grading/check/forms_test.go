package check_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"findapath/algo"
	"findapath/internal/grading/check"
	"findapath/internal/grading/convention"
	"findapath/internal/grading/referee"
	"findapath/internal/testkit/mazetest"
	"findapath/model"
)

// trial is a path that is printed in some form, and the one verdict other than unreadable that would be fair.
type trial struct {
	maze    *model.Maze
	printer printer
	text    string
	fair    check.Verdict
}

func newTrial(r *rand.Rand) trial {
	var m *model.Maze
	var shortest []model.Cell
	for len(shortest) < 3 {
		m = mazetest.Random(r, 10)
		shortest = student{bfs: true, order: oneOf(r, algo.Orders()...)}.solve(m).path
	}
	open := mazetest.Open(m.Rows(), m.Cols())
	open.SetStart(m.Start())
	open.SetEnd(m.End())
	path := oneOf(r, shortest, student{order: "DRUL"}.solve(m).path, student{bfs: true, order: "DRUL"}.solve(open).path)

	p := oneOf(r, drawingPrinter, drawingPrinter, drawingPrinter, listPrinter, directionsPrinter, lengthPrinter)(r, m)
	isWall := func(cell model.Cell) bool { return m.At(cell) == model.Wall }
	fair := check.Correct
	if len(path) != len(shortest) || slices.ContainsFunc(path, isWall) && p.course.Form != convention.Length {
		fair = check.Wrong
	}
	return trial{maze: m, printer: p, text: withNoise(r, m, p, p.print(path)), fair: fair}
}

func TestNoFormGetsAFalseVerdict(t *testing.T) {
	const trials = 1500
	unreadable := 0
	for seed := range trials {
		c := newTrial(mazetest.Seeded(seed))
		stated := judge(t, c.maze, c.text, check.Options{Algorithm: algo.BFS, Convention: c.printer.course})
		if stated.Verdict == check.Unreadable {
			unreadable++
			t.Logf("seed %d, %s, on %s: %s\n%s", seed, c.printer.name, mazetest.Text(c.maze), stated.Message, c.text)
		} else if stated.Verdict != c.fair {
			t.Errorf("seed %d, %s, on %s: %+v\n%s", seed, c.printer.name, mazetest.Text(c.maze), stated.Summary, c.text)
		}

		// By the lectures' rules, a list that counts in another way is wrong.
		course := c.printer.course
		countsOtherwise := course.Base == convention.FromZero || course.Axes == convention.XY
		isMiscounted := course.Form == convention.Cells && countsOtherwise
		unstated := judge(t, c.maze, c.text, check.Options{Algorithm: algo.BFS})
		if unstated.Verdict != check.Unreadable && unstated.Verdict != c.fair && !isMiscounted {
			t.Errorf("seed %d, %s, unstated: %+v\n%s", seed, c.printer.name, unstated.Summary, c.text)
		}
	}
	if unreadable > trials/25 {
		t.Errorf("%d of %d were unreadable with their convention stated", unreadable, trials)
	}
}

var loop = []string{"s..#", ".#..", "...e"}

func drawn(marks string) convention.Convention {
	return convention.Convention{Form: convention.Drawing, Marks: marks}
}

// example is an output, the headline that it should get, and a part of the message.
type example struct {
	maze               []string // loop, if it is not given
	options            check.Options
	text, want, saying string
}

func checkExamples(t *testing.T, course convention.Convention, examples ...example) {
	t.Helper()
	for _, c := range examples {
		if c.maze == nil {
			c.maze = loop
		}
		c.options.Convention = course
		report := judge(t, mazetest.Draw(c.maze...), c.text, c.options)
		if report.Headline() != c.want || !strings.Contains(report.Message, c.saying) {
			t.Errorf("%.200q: %s: %s", c.text, report.Headline(), report.Message)
		}
	}
}

var (
	asBFS = check.Options{Algorithm: algo.BFS}
	shut  = []string{"s.#.", "..#e"}
)

func TestDrawings(t *testing.T) {
	wide := []string{"s...e", "#.###", "#..##", "#..##"}
	walled := []string{"######", "#s..##", "#.#.e#", "######"}
	checkExamples(t, drawn("*"),
		example{text: "S**#\n.#**\n...E", want: "correct", saying: "5 moves"},
		example{text: "\nS*.#\n.*..\n.**E", want: "wrong: through-wall, on line 3", saying: "(2,2)"},
		example{text: "S*.#\n.#..\n..*E", want: "wrong: stops-short, on line 1", saying: "stop at (1,2)"},
		example{text: "S**#\n*#**\n...E", want: "wrong: dead-ends-kept, on line 2", saying: "(2,1)"},
		example{maze: wide, text: "S***E\n#*###\n#**##\n#**##", want: "wrong: dead-ends-kept, on line 2"},
		example{options: asBFS, text: "S**#\n*#**\n***E", want: "wrong: not-shortest, on line 1"},
		example{options: check.Options{Order: "DRUL"}, text: "S**#\n.#**\n...E", want: "wrong: wrong-order, on line 1"},
		example{options: check.Options{Order: "DRUL"}, text: "S..#\n*#..\n***E", want: "correct"},
		example{maze: []string{"....", "s.#.", "...e"}, text: "\nS*#v\nv**E", want: "correct"},
		example{maze: walled, text: "S**#\n.#*E", want: "correct"},
		example{text: "******\n*S**#*\n*.#***\n*...E*\n******", want: "correct"},
		example{text: "S..#\n.#..\n...E", want: "unreadable", saying: "no cell with the path's symbol"},
		example{text: "S*.#\n.#..\n...E\n\nS**#.\n##**.\n...E.", want: "unreadable", saying: "followed by another"},
		example{text: "S**#\n.#**\n...E\nNo path", want: "unreadable", saying: "disagree"},
		example{maze: shut, text: "S*#.\n**#E\nNo path", want: "correct"},
		example{maze: shut, text: "S.#.\n..#E", want: "unreadable", saying: "--no-path"},
	)
	checkExamples(t, drawn("#"), example{text: "S**#\n.#**\n...E", want: "unreadable", saying: "draws its walls"})
	checkExamples(t, drawn(convention.Digits),
		example{text: "1 2 3 1\n0 1 4 5\n0 0 0 6", want: "correct"},
		example{text: "0 0 0 1\n0 1 0 0\n0 0 0 0", want: "unreadable"},
	)
}

func TestDirections(t *testing.T) {
	checkExamples(t, convention.Convention{Form: convention.Directions},
		example{text: "From S to E\nThe path is RRDRD (5 moves)", want: "correct"},
		example{text: "S..#\n.#..\n...E\n1. Go down\n2. Down\n3. Right\n4. Right\n5. Go right", want: "correct"},
		example{text: "Step 1: south to (2,1)\nStep 2: east to (2,2)\nStep 3: east",
			want: "wrong: through-wall, on line 2"},
		example{text: "down 2, right 3", want: "unreadable"},
		example{text: "Mine: RDRRD\nYours: RRDRD", want: "unreadable", saying: "different answers"},
		example{maze: shut, text: "No way out", want: "correct"},
	)
}

func TestLengths(t *testing.T) {
	room := []string{"s..", "...", "e.."}
	checkExamples(t, convention.Convention{Form: convention.Length},
		example{options: asBFS, text: "maze1.txt, in 0.25 s: 5.0", want: "correct"},
		example{options: asBFS, text: "\n7 moves", want: "wrong: wrong-length, on line 2", saying: "has 5 moves"},
		example{text: "size: 3, 4\n5", want: "unreadable", saying: "--after"},
		example{maze: room, text: "8", want: "correct"},
		example{maze: room, text: "5", want: "wrong: wrong-length, on line 1"},
		example{text: "-1", want: "wrong: false-no-path, on line 1"},
		example{maze: shut, text: "-1", want: "correct"},
		example{maze: shut, text: "No path, after 4 steps", want: "correct"},
		example{maze: shut, text: "4", want: "wrong: false-path, on line 1"},
		example{maze: shut, text: "2147483647", want: "unreadable", saying: "--no-path"},
		example{maze: shut, text: "bash: line 1: 4 Segmentation fault", want: "unreadable", saying: "crashed"},
	)
}

func TestYesOrNo(t *testing.T) {
	course := convention.Convention{Form: convention.YesNo, Found: []string{"há saída", "found"}}
	checkExamples(t, course,
		example{text: "Not found", want: "unreadable", saying: "--no-path"},
		example{text: "Confounded", want: "unreadable"},
		example{maze: shut, text: "No path found", want: "correct"},
	)
	course.NoPath = []string{"não há saída", "not found"}
	checkExamples(t, course,
		example{text: "HÁ  SAÍDA!", want: "correct"},
		example{text: "N\xe3o h\xe1 sa\xedda", want: "wrong: false-no-path, on line 1"},
		example{maze: shut, text: "\nH\xe1 sa\xedda", want: "wrong: false-path, on line 2"},
		example{maze: shut, text: "sh: 1: ./solver: not found", want: "unreadable", saying: "did not start"},
	)
}

func TestMessagesCountAsTheCourseDoes(t *testing.T) {
	checkExamples(t, convention.Convention{Base: convention.FromZero, Axes: convention.XY},
		example{text: "push 0 0\npush 1 0\npop 1 0", want: "wrong: early-pop, on line 3", saying: "(1,0) still has"},
		example{text: "Path: (0,0) (1,0) (2,0) (3,0)\nKeyError: (1,4)", want: "wrong: through-wall, on line 1",
			saying: "(3,0) is blocked, but the path enters it from (2,0)"},
		example{text: "KeyError: (1,4)", want: "unreadable", saying: "KeyError: (1,4)"},
		example{text: "(0,0) (0,1) (0,2) (1,2) (1,3) (2,3)",
			want: "wrong: swapped-axes, on line 1", saying: "y before x"},
	)
	checkExamples(t, convention.Convention{Form: convention.Numbers, Base: convention.FromZero},
		example{text: "Path: 0 1 5 6 7 11", want: "wrong: through-wall, on line 1", saying: "Cell 5 is blocked"},
	)
}

func TestSuggestionsDoNotDependOnBeingRight(t *testing.T) {
	m := mazetest.Draw(loop...)
	for text, flags := range map[string]string{
		"S**#\n.#**\n...E":       "--answer drawing --mark '*'",
		"So.#\n.#..\n..oE":       "--answer drawing --mark o",
		"Moves: RRDRD":           "--answer directions",
		"Moves: RDRRD":           "--answer directions",
		"route [0, 4, 8, 9, 11]": "--answer numbers --base 0",
		"Distance: 4":            "--answer length --after 'Distance:'",
		"Path found!":            "--answer yes-no --found 'Path found'",
		"Sem caminho.":           "--no-path 'Sem caminho'",
	} {
		report := judge(t, m, text, check.Options{})
		isWanted := func(s check.Suggestion) bool {
			return s.Convention.Flags() == flags && s.Preview != "" && s.Label != ""
		}
		i := slices.IndexFunc(report.Suggestions, isWanted)
		if i < 0 || !strings.Contains(report.Message, flags) || strings.Contains(report.Evidence, flags) {
			t.Errorf("%q: %s\n%+v", text, report.Message, report.Suggestions)
			continue
		}
		again := judge(t, m, text, check.Options{Convention: report.Suggestions[i].Convention})
		if again.Verdict == check.Unreadable {
			t.Errorf("%q with %s: %s", text, flags, again.Message)
		}
	}
}

func TestAClickOnAMarkedCellStatesTheMark(t *testing.T) {
	m := mazetest.Draw(loop...)
	output := check.Output{Text: "S..#\n.#..\n...E\nSolved:\nSS@@@@##\n  ##@@@@\n      EE\n"}
	picture := check.DrawingIn(t.Context(), m, output, check.Options{})
	clicked := model.Cell{Row: 1, Col: 2}
	if picture == nil || picture.SymbolAt(clicked) != "@@" || picture.MarkAt(clicked) != "@" || picture.LineOf(1) != 5 {
		t.Fatalf("%+v", picture)
	}
	preview, err := check.Preview(t.Context(), m, output, check.Options{Convention: drawn(picture.MarkAt(clicked))})
	if err != nil || preview.Description != "4 marked cells: (1,2) (1,3) (2,3) (2,4)" || len(preview.Cells) != 4 {
		t.Errorf("%+v, %v", preview, err)
	}
}

func TestAWrongDrawingReplaysUpToItsMistake(t *testing.T) {
	m := mazetest.Draw(loop...)
	report := judge(t, m, "S*.#\n.*..\n.**E", check.Options{Convention: drawn("*")})
	run, lines := report.Replay(m)
	isAtWall := report.Mistake == referee.ThroughWall && report.Wrong == model.Cell{Row: 2, Col: 2}
	if !isAtWall || len(run.Path) != 2 || !slices.Equal(lines, []int{1, 1}) {
		t.Errorf("%+v, %v", report, lines)
	}
}

// FuzzForms holds that no reader panics, and that no path is found where there is none.
func FuzzForms(f *testing.F) {
	for seed := range 40 {
		c := newTrial(mazetest.Seeded(seed))
		f.Add(c.text, uint8(slices.Index(convention.Forms(), c.printer.course.Form)), "*", c.printer.course.After)
	}
	f.Add("S**#\n.#**\n...E", uint8(1), "*", "")
	f.Fuzz(func(t *testing.T, text string, form uint8, stated, after string) {
		course := convention.Convention{Form: convention.Forms()[int(form)%len(convention.Forms())], After: after}
		switch course.Form {
		case convention.Drawing:
			course.Marks = stated
		case convention.YesNo:
			course.Found = []string{stated}
		default:
			course.Until = stated
		}
		if course.Validate() != nil {
			return
		}
		for _, rows := range [][]string{loop, shut, {"b"}} {
			report := judge(t, mazetest.Draw(rows...), text, check.Options{Convention: course})
			findsPath := report.Verdict == check.Correct && !strings.Contains(report.Message, "no path")
			isFalse := findsPath && slices.Equal(rows, shut)
			if isFalse || (report.Verdict == check.Wrong) != (report.Line > 0) || report.Message == "" {
				t.Errorf("%+v", report.Summary)
			}
		}
	})
}
