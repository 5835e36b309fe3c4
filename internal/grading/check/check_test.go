package check_test

import (
	"slices"
	"strings"
	"testing"

	"findapath/algo"
	"findapath/internal/grading/check"
	"findapath/internal/grading/referee"
	"findapath/internal/lesson"
	"findapath/internal/testkit/mazetest"
	"findapath/model"
	"findapath/samples"
)

func judge(t testing.TB, m *model.Maze, text string, options check.Options) *check.Report {
	if options.Algorithm == "" {
		options.Algorithm = algo.DFS
	}
	output, _ := check.ReadOutput(strings.NewReader(text))
	report, err := check.Check(t.Context(), m, output, options)
	if err != nil {
		t.Fatal(err)
	}
	run, lines := report.Replay(m)
	if run.Len() != len(lines) {
		t.Fatalf("%d steps but %d lines for:\n%s", run.Len(), len(lines), text)
	}
	return report
}

func (s student) options() check.Options {
	if s.bfs {
		return check.Options{Algorithm: algo.BFS}
	}
	return check.Options{Algorithm: algo.DFS}
}

func TestEveryLegalRunIsCorrect(t *testing.T) {
	failed := map[string]bool{}
	for seed := range 400 {
		r := mazetest.Seeded(seed)
		m := mazetest.Random(r, 9)
		s := student{bfs: seed%2 == 1, order: algo.Orders()[r.IntN(24)]}
		options := s.options()
		if seed%3 == 0 {
			options.Order = s.order
		}
		for _, style := range styles {
			text := style.print(m, s.solve(m))
			report := judge(t, m, text, options)
			fitsOrder := slices.Contains(report.Orders, s.order) || s.solve(m).path == nil && len(report.Orders) == 0
			if (report.Verdict != check.Correct || !fitsOrder) && !failed[style.name] {
				failed[style.name] = true
				t.Errorf("seed %d, %s, %+v on %s: %+v\n%s",
					seed, style.name, options, mazetest.Text(m), report.Summary, text)
			}
		}
	}
}

func TestEachMistakeInAPathIsNamedInEveryStyle(t *testing.T) {
	m := mazetest.Draw(
		".......",
		".s.#...",
		".#.#.#.",
		".#.....",
		"...#.e.",
	)
	at := func(row, col int) model.Cell { return model.Cell{Row: row, Col: col} }
	good := []model.Cell{at(2, 2), at(2, 3), at(3, 3), at(4, 3), at(4, 4), at(4, 5), at(5, 5), at(5, 6)}
	deadEnds := mazetest.Draw("#.#####", "#s.####", "##.####", "##...##", "##.#.e#")
	with := func(from, to int, cells ...model.Cell) []model.Cell {
		return slices.Replace(slices.Clone(good), from, to, cells...)
	}
	changed := func(change func(model.Cell) model.Cell) []model.Cell {
		var cells []model.Cell
		for _, c := range good {
			cells = append(cells, change(c))
		}
		return cells
	}
	reversed := slices.Clone(good)
	slices.Reverse(reversed)
	for mistake, path := range map[referee.Mistake][]model.Cell{
		referee.Reversed:     reversed,
		referee.ZeroBased:    changed(func(c model.Cell) model.Cell { return at(c.Row-1, c.Col-1) }),
		referee.SwappedAxes:  changed(func(c model.Cell) model.Cell { return at(c.Col, c.Row) }),
		referee.MissingStart: good[1:],
		referee.MissingEnd:   good[:7],
		referee.PastEnd:      with(8, 8, at(5, 7)),
		referee.Jump:         with(4, 5),
		referee.Diagonal:     with(3, 4),
		referee.ThroughWall:  with(5, 6, at(5, 4)),
		referee.Outside:      with(7, 7, at(6, 5), at(6, 6)),
		referee.Revisit:      with(3, 3, at(2, 3), at(3, 3)),
		referee.DeadEndsKept: student{order: "DLUR", printsVisits: true}.solve(deadEnds).path,
		referee.NotShortest:  with(6, 7, at(4, 6), at(4, 7), at(5, 7)),
		referee.FalseNoPath:  nil,
		referee.StopsShort:   good[:5],
		referee.WrongStart:   with(0, 2, at(1, 4), at(1, 3), at(2, 3)),
	} {
		maze := m
		if mistake == referee.DeadEndsKept {
			maze = deadEnds
		}
		for _, style := range styles {
			text := style.print(maze, solved{path: path})
			if style.pours || style.tidiesUp {
				continue
			}
			report := judge(t, maze, text, check.Options{Algorithm: algo.BFS})
			if report.Mistake != mistake || report.Line == 0 {
				t.Errorf("%s as %s: %+v\n%s", mistake, style.name, report.Summary, text)
			}
		}
	}
}

func TestLogs(t *testing.T) {
	m := mazetest.Draw("s.e.", ".#..")
	const path = "\npath (1,1) (1,2) (1,3)"
	for _, c := range []struct {
		options    check.Options
		text, want string
		saying     string
	}{
		{
			text:   "push 1 1\npush 2 1\npop 2 1\npop 1 1" + path,
			want:   "wrong: early-pop, on line 4",
			saying: "The final answer is right.",
		},
		{
			text:   "push 1 1\npush 2 1\npop 1 1\nno path",
			want:   "wrong: out-of-turn, on line 3",
			saying: "The final answer is wrong too",
		},
		{text: "push 1 1\npush 2 1\npush 1 2\npop 1 2" + path, want: "wrong: diagonal, on line 3"},
		{text: "push 1 2\npush 1 3\npush 1 4" + path, want: "wrong: past-end, on line 3"},
		{text: "push 0 0\npush 0 1\npush 0 2", want: "wrong: zero-based, on line 1"},
		{text: "> 1 1\n> 2 1\n< 2 1\n> 1 2\n> 1 1" + path, want: "wrong: revisit, on line 5", saying: "Mark the start"},
		{text: "push 1 1\npush 2 1\npop, back to 1 1\npush 1 2\npush 1 3" + path, want: "correct"},
		{text: "push 1 1\npush 1 2\npop 1 2\npop 1 1\nno path", want: "wrong: early-pop, on line 3"},
		{text: "push 1 1\npush 1 2" + path, want: "correct"},
		{text: "push 1 1\npush 2 1\npop 2 1\npush 1 2\npush 1 3", want: "correct", saying: "no path is printed"},
		{
			text: "stack: (1,1)\nstack: (2,1) (1,1)\nstack: (1,1)\nstack: (1,2) (1,1)\n" +
				"stack: (1,3) (1,2) (1,1)" + path,
			want: "correct",
		},
		{
			text: "after push: (1,1)\nafter push: (1,1) (2,1)\nafter pop: (1,1)\nafter push: (1,1) (1,2)" + path,
			want: "correct",
		},
		{
			options: check.Options{Algorithm: algo.BFS},
			text:    "deque([(1, 1)])\ndeque([(2, 1), (1, 2)])\ndeque([(1, 2)])\ndeque([(1, 3)])" + path,
			want:    "correct",
		},
		{text: "Dead end. It has no soultion", want: "wrong: false-no-path, on line 1"},
		{text: "route = []", want: "wrong: false-no-path, on line 1"},
		{
			options: check.Options{Order: "DRUL"},
			text:    "push 1 1\npush 1 2\npush 1 3" + path,
			want:    "wrong: wrong-order, on line 2",
			saying:  "the next cell is (2,1)",
		},
		{
			options: check.Options{Algorithm: algo.BFS},
			text:    "add 1 1\nremove 1 1\nadd 1 2\nremove 1 2" + path,
			want:    "wrong: missed-neighbour, on line 4",
		},
		{
			options: check.Options{Algorithm: algo.BFS},
			text:    "add 1 1\nadd 1 2\nadd 2 1\nremove 1 1\nadd 1 3\nremove 1 2" + path,
			want:    "correct",
		},
		{text: "push 1 1\npush 2 1\nSegmentation fault", want: "unreadable", saying: "stops before the search is over"},
		{text: "******\n*svv.*\n******", want: "unreadable", saying: "a drawing"},
		{text: "", want: "unreadable", saying: "no cells"},
		{text: "\x7fELF\x02\x01\x01\x03\x04\x05", want: "unreadable", saying: "not text"},
		{text: path + "\nNo solution", want: "unreadable", saying: "disagree"},
		{text: strings.Repeat("push (1,1)\n", 900_000), want: "wrong: revisit, on line 2"},
		{text: strings.Repeat("thinking very hard about it\n", 400_000), want: "unreadable", saying: "too long"},
		{
			options: check.Options{FirstLine: 2, LastLine: 4},
			text:    "9 9\nvisit 1 1\nvisit 1 2\nvisit 1 3\n7 7",
			want:    "correct",
		},
	} {
		report := judge(t, m, c.text, c.options)
		if report.Headline() != c.want || !strings.Contains(report.Message, c.saying) {
			t.Errorf("%.120q: %+v", c.text, report.Summary)
		}
	}
}

func TestEachBugCatcherCatchesItsBugInEveryOrder(t *testing.T) {
	type knownBug struct {
		student student
		want    []referee.Mistake // any one of them
	}
	catches := func(s student, want ...referee.Mistake) knownBug { return knownBug{student: s, want: want} }
	bugs := map[string]knownBug{
		"start-not-marked":         catches(student{startNotMarked: true}, referee.Revisit),
		"end-tested-after-pop":     catches(student{endTestedAfterPop: true}, referee.PastEnd),
		"end-never-tested":         catches(student{endNeverTested: true}, referee.PastEnd),
		"rows-and-columns-swapped": catches(student{swapsAxes: true}, referee.SwappedAxes),
		"off-by-one-bottom":        catches(student{bottomOut: -1}, referee.EarlyPop),
		"off-by-one-right":         catches(student{rightOut: -1}, referee.EarlyPop),
		"off-by-one-top":           catches(student{topOut: -1}, referee.EarlyPop),
		"off-by-one-left":          catches(student{leftOut: -1}, referee.EarlyPop),
		"no-border": catches(student{bottomOut: 1, rightOut: 1, topOut: 1, leftOut: 1},
			referee.Outside),
		"bfs-marks-on-removal": catches(student{bfs: true, marksOnRemoval: true}, referee.Revisit),
		"bfs-uses-a-stack":     catches(student{bfs: true, takesFromBack: true}, referee.OutOfTurn),
		"start-equals-end":     catches(student{pushesAtLeastOnce: true}, referee.PastEnd),
		"no-path": catches(student{printsVisitsIfLost: true},
			referee.StopsShort, referee.DeadEndsKept),
		"diagonal-moves":    catches(student{diagonals: true}, referee.Diagonal),
		"dead-ends-kept":    catches(student{printsVisits: true}, referee.DeadEndsKept),
		"never-backs-up":    catches(student{neverBacksUp: true}, referee.FalseNoPath),
		"path-not-reversed": catches(student{notReversed: true}, referee.Reversed),
	}
	for _, sample := range samples.BugCatchers() {
		m, _ := sample.Maze()
		bug := bugs[sample.Name]
		for _, order := range algo.Orders() {
			bug.student.order = order
			sound := student{bfs: bug.student.bfs, order: order}
			caught := judge(t, m, fullLog.print(m, bug.student.solve(m)), sound.options())
			passed := judge(t, m, fullLog.print(m, sound.solve(m)), sound.options())
			if !slices.Contains(bug.want, caught.Mistake) || passed.Verdict != check.Correct {
				t.Errorf("%s in the order %s: the bug is %s and a sound solver %s",
					sample.Name, order, caught.Headline(), passed.Headline())
				break
			}
		}
	}
}

func TestAPracticeLogIsAccepted(t *testing.T) {
	for seed := range 60 {
		r := mazetest.Seeded(seed)
		m := mazetest.Random(r, 6)
		p := lesson.NewPractice(m, algo.Algorithms()[seed%2], "")
		refused := 0
		for !p.IsOver() {
			before := p.Run().Len()
			switch {
			case p.IsRecovering():
				p.Choose(mazetest.AnyCell(r, m))
			case r.IntN(3) == 0:
				p.Remove()
			default:
				p.Add(mazetest.AnyCell(r, m))
			}
			if p.Run().Len() == before {
				refused++
			}
		}
		report := judge(t, m, p.Log(), check.Options{Algorithm: p.Algorithm})
		if report.Verdict != check.Correct || p.Mistakes != refused {
			t.Fatalf("seed %d: %+v\n%s", seed, report.Summary, p.Log())
		}
	}
}

// FuzzCheck holds that nothing panics, and that a path called correct has the start and the end.
func FuzzCheck(f *testing.F) {
	m := mazetest.Draw("s.#.", "....", "#.#e")
	for i, style := range styles {
		f.Add(style.print(m, student{bfs: i%2 == 0, order: "RDLU"}.solve(m)), i%2 == 0)
	}
	f.Fuzz(func(t *testing.T, text string, bfs bool) {
		report := judge(t, m, text, student{bfs: bfs}.options())
		run, _ := report.Replay(m)
		for step := range run.Len() + 1 {
			lesson.Sentence(run, step)
			for _, store := range run.At(step).Stores() {
				store.Entries(0, store.Len)
			}
		}
		path := mazetest.Cells(m, run.Path)
		lacksAnEnd := len(path) > 0 && (path[0] != m.Start() || path[len(path)-1] != m.End())
		if report.Verdict == check.Correct && lacksAnEnd {
			t.Errorf("%v was called correct", path)
		}
		if (report.Verdict == check.Wrong) != (report.Mistake != "") || report.Message == "" {
			t.Errorf("%+v", report.Summary)
		}
	})
}
