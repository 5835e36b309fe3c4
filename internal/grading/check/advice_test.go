package check_test

import (
	"slices"
	"strings"
	"testing"

	"findapath/algo"
	"findapath/internal/grading/check"
	"findapath/internal/grading/convention"
	"findapath/internal/testkit/mazetest"
	"findapath/model"
)

// These hold the words of a message to what the output really has.

func TestARunOfTheOtherSearchIsCalledThat(t *testing.T) {
	queueLog := fullLog
	queueLog.add, queueLog.remove = "enqueue (%d,%d)\n", "dequeue (%d,%d)\n"
	named := 0
	for seed := range 300 {
		r := mazetest.Seeded(seed)
		m := mazetest.Random(r, 6)
		s := student{bfs: seed%2 == 1, order: oneOf(r, algo.Orders()...)}
		text := fullLog.print(m, s.solve(m))
		if s.bfs {
			text = queueLog.print(m, s.solve(m))
		}
		report := judge(t, m, text, student{bfs: !s.bfs}.options())
		if !report.IsLogAtFault {
			continue // on this maze, the log is legal in both
		}
		named++
		isPlain := strings.HasPrefix(report.Message, "The log is a whole, legal") && !report.IsRefusedStyle
		if report.Verdict != check.Wrong || !isPlain || !strings.HasSuffix(report.Message, "is set wrongly.") {
			t.Fatalf("seed %d: %+v\n%s", seed, report.Summary, text)
		}
	}
	if named < 100 {
		t.Errorf("only %d logs were wrong", named)
	}
}

func TestVerbsTellTheSearchOnlyWhereTheStepsCannot(t *testing.T) {
	const pushes = "push (1,1)\npop (1,1)\npush (1,2)\npop (1,2)\nPath: (1,1) (1,2)"
	enqueues := strings.NewReplacer("push", "enqueue", "pop", "dequeue").Replace(pushes)
	const early = "wrong: early-pop, on line 2"
	m := mazetest.Draw(loop...)
	queueOfPushes := fullLog.print(m, student{bfs: true, order: "DRUL"}.solve(m))
	checkExamples(t, lectures,
		example{maze: []string{"se"}, text: enqueues, want: early, saying: "a whole, legal breadth-first"},
		example{maze: []string{"se"}, text: pushes, want: early, saying: "follows a push-all DFS"},
		example{maze: []string{"se"}, text: pushes, want: early, saying: "could also be a breadth-first"},
		example{text: queueOfPushes, want: "wrong: early-pop, on line 5", saying: "a whole, legal breadth-first"},
	)
	// This slip of a BFS leaves the log of a DFS.
	const missesOne = "enqueue (1,2)\nenqueue (1,3)\nenqueue (1,4)\nPath: (1,2) (1,3) (1,4)"
	report := judge(t, mazetest.Draw(".s.e"), missesOne, asBFS)
	if report.Verdict != check.Wrong || strings.Contains(report.Message, "depth-first") {
		t.Errorf("%+v", report.Summary)
	}
}

func TestARemarkIsNotPartOfThePathBelowIt(t *testing.T) {
	row := []string{"es."}
	checkExamples(t, lectures,
		example{maze: row, text: "Dead end at (1,3)\n(1,2) (1,1)", want: "correct"},
		example{maze: row, text: "Dead end at (1,3)\n(1,2)\n(1,1)", want: "correct"},
		example{maze: row, text: "Goal at (1,1)\n(1,2) (1,1)", want: "correct"},
		example{maze: row, text: "Dead end at (1,3)\n(1,1) (1,2)", want: "wrong: reversed, on line 2"},
		example{maze: row, text: "1 3\n1 2\n1 1", want: "unreadable", saying: "only to repeat the maze"},
	)
}

func TestALineThatNamesTheEndsIsNoRivalToThePath(t *testing.T) {
	onePlace := mazetest.Open(2, 1)
	onePlace.SetEnd(onePlace.Start())
	for _, banner := range []string{"Solving from (1,1) to (1,1)", "Path from (1,1) to (1,1):", "Run (1,1) (1,1)"} {
		report := judge(t, onePlace, banner+"\n(1,1)", check.Options{})
		if report.Verdict != check.Correct {
			t.Errorf("%s: %+v", banner, report.Summary)
		}
	}
	const banner = "Solving from (1,1) to (1,2)\n"
	room := []string{"se", ".."}
	checkExamples(t, lectures,
		example{maze: room, text: banner + "(1,1) (2,1) (2,2) (1,2)", want: "correct", saying: "3 moves"},
		example{maze: room, text: banner + "(1,1) (2,2) (1,2)", want: "wrong: diagonal, on line 2"},
	)
}

func TestDebuggingLinesGetAdviceThatWorks(t *testing.T) {
	m := mazetest.Draw("es.")
	for _, debugging := range []string{"at 1 2\nat 1 3\nat 1 2\n", "top=0 r=1 c=2\ntop=1 r=1 c=3\ntop=0 r=1 c=2\n"} {
		report := judge(t, m, debugging+"(1,2) (1,1)", check.Options{})
		if !strings.Contains(report.Evidence, "standard error") || len(report.Suggestions) > 0 {
			t.Errorf("%q: %s", debugging, report.Message)
		}
		headed := judge(t, m, debugging+"Path: (1,2) (1,1)", check.Options{})
		if headed.Verdict != check.Correct {
			t.Errorf("%q: %s", debugging, headed.Message)
		}
	}
}

func TestALoneCellIsSaidToStopShort(t *testing.T) {
	for _, m := range []*model.Maze{mazetest.Draw("se"), mazetest.Draw(loop...)} {
		report := judge(t, m, "(1,1) \n", check.Options{})
		if !strings.Contains(report.Message, "stops short") || strings.Contains(report.Message, "--") {
			t.Error(report.Message)
		}
	}
}

func TestADrawingIsReplayedThroughAllItsMarksOrNotAtAll(t *testing.T) {
	for seed := range 200 {
		r := mazetest.Seeded(seed)
		m := mazetest.Random(r, 12)
		path := student{order: oneOf(r, algo.Orders()...)}.solve(m).path
		report := judge(t, m, drawingOf(m, path), check.Options{Convention: drawn("*")})
		run, _ := report.Replay(m)
		if len(path) > 2 && (report.Verdict != check.Correct || run.Len() != len(path)) {
			t.Fatalf("seed %d: %d steps for %d cells: %s", seed, run.Len(), len(path), report.Message)
		}
	}

	// No fixed order winds inwards like this.
	m := mazetest.Draw("s....", ".....", "..e..", ".....", ".....")
	report := judge(t, m, "S****\n*****\n**E**\n*****\n*****", check.Options{Convention: drawn("*")})
	run, _ := report.Replay(m)
	if run.Len() != 0 || !strings.Contains(report.Message, "cannot be replayed") {
		t.Errorf("%d steps: %s", run.Len(), report.Message)
	}
}

func drawingOf(m *model.Maze, path []model.Cell) string {
	var picture strings.Builder
	for row := 1; row <= m.Rows(); row++ {
		for col := 1; col <= m.Cols(); col++ {
			cell := model.Cell{Row: row, Col: col}
			switch {
			case slices.Contains(path, cell):
				picture.WriteString("*")
			case m.At(cell) == model.Wall:
				picture.WriteString("#")
			default:
				picture.WriteString(".")
			}
		}
		picture.WriteString("\n")
	}
	return picture.String()
}

func TestAnotherCountingIsOfferedAndStaysWrong(t *testing.T) {
	m := mazetest.Draw("s.e")
	for text, want := range map[string]convention.Convention{
		"(0,0) (0,1) (0,2)": {Base: convention.FromZero},
		"(1,1) (2,1) (3,1)": {Axes: convention.XY},
	} {
		report := judge(t, m, text, check.Options{})
		isOffered := len(report.Suggestions) == 1 && report.Suggestions[0].Convention.Flags() == want.Flags()
		isAside := strings.Contains(report.Message, "(in mazecli, "+want.Flags()+")")
		if report.Verdict != check.Wrong || !isOffered || !isAside || strings.Contains(report.Message, "Every") {
			t.Errorf("%s: %s %+v", text, report.Message, report.Suggestions)
		}
	}
}
