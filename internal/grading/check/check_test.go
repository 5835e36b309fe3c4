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
	if run, lines := report.Replay(m); run.Len() != len(lines) {
		t.Fatalf("%d steps but %d lines for:\n%s", run.Len(), len(lines), text)
	}
	return report
}

func (s student) options() check.Options {
	return check.Options{Algorithm: map[bool]algo.Algorithm{false: algo.DFS, true: algo.BFS}[s.bfs]}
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
				t.Errorf("seed %d, %s, %+v on %s: %+v\n%s", seed, style.name, options, mazetest.Text(m), report.Summary, text)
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
	good := []model.Cell{}
	for _, c := range [][2]int{{2, 2}, {2, 3}, {3, 3}, {4, 3}, {4, 4}, {4, 5}, {5, 5}, {5, 6}} {
		good = append(good, model.Cell{Row: c[0], Col: c[1]})
	}
	at := func(row, col int) model.Cell { return model.Cell{Row: row, Col: col} }
	with := func(from, to int, cells ...model.Cell) []model.Cell {
		return slices.Replace(slices.Clone(good), from, to, cells...)
	}
	changed := func(change func(model.Cell) model.Cell) (cells []model.Cell) {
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
		referee.DeadEndsKept: student{order: "DLUR", printsVisits: true}.solve(mazetest.Draw("#.#####", "#s.####", "##.####", "##...##", "##.#.e#")).path,
		referee.NotShortest:  with(6, 7, at(4, 6), at(4, 7), at(5, 7)),
		referee.FalseNoPath:  nil,
		referee.StopsShort:   good[:5],
		referee.WrongStart:   with(0, 2, at(1, 4), at(1, 3), at(2, 3)),
	} {
		maze := m
		if mistake == referee.DeadEndsKept {
			maze = mazetest.Draw("#.#####", "#s.####", "##.####", "##...##", "##.#.e#")
		}
		for _, style := range styles {
			text := style.print(maze, solved{path: path})
			if style.pours || style.tidiesUp {
				continue
			}
			if report := judge(t, maze, text, check.Options{Algorithm: algo.BFS}); report.Mistake != mistake || report.Line == 0 {
				t.Errorf("%s as %s: %+v\n%s", mistake, style.name, report.Summary, text)
			}
		}
	}
}

func TestLogs(t *testing.T) {
	m := mazetest.Draw("s.e.", ".#..")
	const path = "\npath (1,1) (1,2) (1,3)"
	for _, c := range []struct {
		options       check.Options
		text, want    string
		messageSaying string
	}{
		{check.Options{}, "push 1 1\npush 2 1\npop 2 1\npop 1 1" + path, "wrong: early-pop, on line 4", "The final answer is right."},
		{check.Options{}, "push 1 1\npush 2 1\npop 1 1\nno path", "wrong: out-of-turn, on line 3", "The final answer is wrong too"},
		{check.Options{}, "push 1 1\npush 2 1\npush 1 2\npop 1 2" + path, "wrong: diagonal, on line 3", ""},
		{check.Options{}, "push 1 2\npush 1 3\npush 1 4" + path, "wrong: past-end, on line 3", ""},
		{check.Options{}, "push 0 0\npush 0 1\npush 0 2", "wrong: zero-based, on line 1", ""},
		{check.Options{}, "> 1 1\n> 2 1\n< 2 1\n> 1 2\n> 1 1" + path, "wrong: revisit, on line 5", "Mark the start"},
		{check.Options{}, "push 1 1\npush 2 1\npop, back to 1 1\npush 1 2\npush 1 3" + path, "correct", ""},
		{check.Options{}, "push 1 1\npush 1 2\npop 1 2\npop 1 1\nno path", "wrong: early-pop, on line 3", ""},
		{check.Options{}, "push 1 1\npush 1 2" + path, "correct", ""},
		{check.Options{}, "push 1 1\npush 2 1\npop 2 1\npush 1 2\npush 1 3", "correct", "no path is printed"},
		{check.Options{}, "stack: (1,1)\nstack: (2,1) (1,1)\nstack: (1,1)\nstack: (1,2) (1,1)\nstack: (1,3) (1,2) (1,1)" + path, "correct", ""},
		{check.Options{}, "after push: (1,1)\nafter push: (1,1) (2,1)\nafter pop: (1,1)\nafter push: (1,1) (1,2)" + path, "correct", ""},
		{check.Options{Algorithm: algo.BFS}, "deque([(1, 1)])\ndeque([(2, 1), (1, 2)])\ndeque([(1, 2)])\ndeque([(1, 3)])" + path, "correct", ""},
		{check.Options{}, "Dead end. It has no soultion", "wrong: false-no-path, on line 1", ""},
		{check.Options{}, "route = []", "wrong: false-no-path, on line 1", ""},
		{check.Options{Order: "DRUL"}, "push 1 1\npush 1 2\npush 1 3" + path, "wrong: wrong-order, on line 2", "the next cell is (2,1)"},
		{check.Options{Algorithm: algo.BFS}, "add 1 1\nremove 1 1\nadd 1 2\nremove 1 2" + path, "wrong: missed-neighbour, on line 4", ""},
		{check.Options{Algorithm: algo.BFS}, "add 1 1\nadd 1 2\nadd 2 1\nremove 1 1\nadd 1 3\nremove 1 2" + path, "correct", ""},
		{check.Options{}, "push 1 1\npush 2 1\nSegmentation fault", "unreadable", "stops before the search is over"},
		{check.Options{}, "******\n*svv.*\n******", "unreadable", "a drawing"},
		{check.Options{}, "", "unreadable", "no cells"},
		{check.Options{}, "\x7fELF\x02\x01\x01\x03\x04\x05", "unreadable", "not text"},
		{check.Options{}, path + "\nNo solution", "unreadable", "disagree"},
		{check.Options{}, strings.Repeat("push (1,1)\n", 900_000), "wrong: revisit, on line 2", ""},
		{check.Options{}, strings.Repeat("thinking very hard about it\n", 400_000), "unreadable", "too long"},
		{check.Options{FirstLine: 2, LastLine: 4}, "9 9\nvisit 1 1\nvisit 1 2\nvisit 1 3\n7 7", "correct", ""},
	} {
		if report := judge(t, m, c.text, c.options); report.Headline() != c.want || !strings.Contains(report.Message, c.messageSaying) {
			t.Errorf("%.120q: %+v", c.text, report.Summary)
		}
	}
}

func TestEachBugCatcherCatchesItsBugInEveryOrder(t *testing.T) {
	bugs := map[string]struct {
		student student
		want    []referee.Mistake
	}{
		"start-not-marked":         {student{startNotMarked: true}, []referee.Mistake{referee.Revisit}},
		"end-tested-after-pop":     {student{endTestedAfterPop: true}, []referee.Mistake{referee.PastEnd}},
		"end-never-tested":         {student{endNeverTested: true}, []referee.Mistake{referee.PastEnd}},
		"rows-and-columns-swapped": {student{swapsAxes: true}, []referee.Mistake{referee.SwappedAxes}},
		"off-by-one-bottom":        {student{grow: [4]int{-1, 0, 0, 0}}, []referee.Mistake{referee.EarlyPop}},
		"off-by-one-right":         {student{grow: [4]int{0, -1, 0, 0}}, []referee.Mistake{referee.EarlyPop}},
		"off-by-one-top":           {student{grow: [4]int{0, 0, -1, 0}}, []referee.Mistake{referee.EarlyPop}},
		"off-by-one-left":          {student{grow: [4]int{0, 0, 0, -1}}, []referee.Mistake{referee.EarlyPop}},
		"no-border":                {student{grow: [4]int{1, 1, 1, 1}}, []referee.Mistake{referee.Outside}},
		"bfs-marks-on-removal":     {student{bfs: true, marksOnRemoval: true}, []referee.Mistake{referee.Revisit}},
		"bfs-uses-a-stack":         {student{bfs: true, takesFromBack: true}, []referee.Mistake{referee.OutOfTurn}},
		"start-equals-end":         {student{pushesAtLeastOnce: true}, []referee.Mistake{referee.PastEnd}},
		"no-path":                  {student{printsVisitsIfLost: true}, []referee.Mistake{referee.StopsShort, referee.DeadEndsKept}},
		"diagonal-moves":           {student{diagonals: true}, []referee.Mistake{referee.Diagonal}},
		"dead-ends-kept":           {student{printsVisits: true}, []referee.Mistake{referee.DeadEndsKept}},
		"never-backs-up":           {student{neverBacksUp: true}, []referee.Mistake{referee.FalseNoPath}},
		"path-not-reversed":        {student{notReversed: true}, []referee.Mistake{referee.Reversed}},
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
				t.Errorf("%s in the order %s: the bug is %s and a sound solver %s", sample.Name, order, caught.Headline(), passed.Headline())
				break
			}
		}
	}
}

func TestAPracticeLogIsAccepted(t *testing.T) {
	for seed := range 60 {
		r := mazetest.Seeded(seed)
		m := mazetest.Random(r, 6)
		p := lesson.NewPractice(m, algo.Algorithms()[seed%2])
		refused := 0
		for !p.IsOver() {
			before := p.Run().Len()
			if r.IntN(3) == 0 {
				p.Remove()
			} else {
				p.Add(mazetest.AnyCell(r, m))
			}
			if p.Run().Len() == before {
				refused++
			}
		}
		if report := judge(t, m, p.Log(), check.Options{Algorithm: p.Algorithm}); report.Verdict != check.Correct || p.Mistakes != refused {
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
		if path := mazetest.Cells(m, run.Path); report.Verdict == check.Correct && len(path) > 0 && (path[0] != m.Start() || path[len(path)-1] != m.End()) {
			t.Errorf("%v was called correct", path)
		}
		if (report.Verdict == check.Wrong) != (report.Mistake != "") || report.Message == "" {
			t.Errorf("%+v", report.Summary)
		}
	})
}
