package judge

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"findapath/algo"
	"findapath/internal/grading/claim"
	"findapath/internal/grading/referee"
	"findapath/internal/oplog"
	"findapath/internal/testkit/mazetest"
	"findapath/model"
)

var (
	dfs = Task{Algorithm: algo.DFS}
	bfs = Task{Algorithm: algo.BFS}
)

// cellOf reads "23" as row 2, column 3.
func cellOf(digits string) model.Cell {
	return model.Cell{Row: int(digits[0] - '0'), Col: int(digits[1] - '0')}
}

// claimOf reads a word for each line: "+12" adds (1,2), "-12" removes it, "12" is on the path,
// and "none" says that there is no path.
func claimOf(text string) claim.Claim {
	var c claim.Claim
	for i, word := range strings.Fields(text) {
		line := i + 1
		switch word[0] {
		case '+':
			c.Log = append(c.Log, claim.Add(cellOf(word[1:]), line))
		case '-':
			c.Log = append(c.Log, claim.Remove(cellOf(word[1:]), line))
		case 'n':
			c.NoPathLine = line
		default:
			c.Path = append(c.Path, claim.At(cellOf(word), line))
		}
	}
	return c
}

func decide(t *testing.T, m *model.Maze, task Task, c claim.Claim) *Report {
	t.Helper()
	j, err := New(t.Context(), m, task)
	if err != nil {
		t.Fatal(err)
	}
	report, err := j.Decide(t.Context(), c)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

type example struct{ claim, headline, saying string }

func checkExamples(t *testing.T, m *model.Maze, task Task, examples []example) {
	t.Helper()
	for _, want := range examples {
		got := decide(t, m, task, claimOf(want.claim))
		if got.Headline() != want.headline || !strings.Contains(got.Message+got.AboutLog, want.saying) {
			t.Errorf("%s: got %+v, want %s", want.claim, got.Summary, want.headline)
		}
	}
}

func TestPaths(t *testing.T) {
	m := mazetest.Draw(
		".s...",
		"#.#..",
		"#..e.",
	)
	checkExamples(t, m, dfs, []example{
		{"12 22 32 33 34", "correct", "a legal path of 4 moves"},
		{"12 13 14 15 25 35 34", "correct", "a legal path of 6 moves"},
		{"34 33 32 22 12", "wrong: reversed, on line 1", "second stack"},
		{"01 11 21 22 23", "wrong: zero-based, on line 1", ""},
		{"21 22 23 33 43", "wrong: swapped-axes, on line 1", ""},
		{"22 32 33 34", "wrong: missing-start, on line 1", ""},
		{"12 22 32 33", "wrong: missing-end, on line 4", ""},
		{"33 32 22", "wrong: reversed, on line 1", "leaves out the start, and it leaves out the end"},
		{"34 33 23 22 12", "wrong: reversed, on line 1", "second mistake. (2,3) is blocked"},
		{"15 25", "wrong: wrong-start, on line 1", ""},
		{"12 22", "wrong: stops-short, on line 2", ""},
		{"12 22 32 33 34 35", "wrong: past-end, on line 6", ""},
		{"12 02 03", "wrong: outside, on line 2", ""},
		{"12 22 23 24 34", "wrong: through-wall, on line 3", ""},
		{"12 13 12 22 32 33 34", "wrong: revisit, on line 3", ""},
		{"12 22 33 34", "wrong: diagonal, on line 3", ""},
		{"12 32 33 34", "wrong: jump, on line 2", ""},
		{"12 11 22 32 33 34", "wrong: dead-ends-kept, on line 3", "on the stack"},
		{"12 11 12 22 32 33 34", "wrong: dead-ends-kept, on line 3", ""},
		{"none", "wrong: false-no-path, on line 1", "one of 4 moves"},
	})
	checkExamples(t, m, bfs, []example{
		{"12 13 14 24 34", "correct", "a shortest path of 4 moves"},
		{"12 13 14 15 25 35 34", "wrong: not-shortest, on line 4", "leaves every shortest path at (1,5)"},
		{"34 33 32 22 12", "wrong: reversed, on line 1", "The walk back"},
	})
	checkExamples(t, m, Task{Algorithm: algo.DFS, Order: "DRUL"}, []example{
		{"12 22 32 33 34", "correct", ""},
		{"12 13 14 24 34", "wrong: wrong-order, on line 2", "the next cell is (2,2)"},
	})
}

func TestLogs(t *testing.T) {
	m := mazetest.Draw("s.e.", ".#..")
	checkExamples(t, m, dfs, []example{
		{"+11 +21 -21 +12 +13 11 12 13", "correct", "legal depth-first search"},
		{"+21 +12 +13 11 12 13", "correct", ""},         // no pops, and no push of the start
		{"-21 11 12 13", "correct", ""},                 // no pushes
		{"+11 +12 +13 -13 -12 11 12 13", "correct", ""}, // tidying up
		{"+11 +12 +13", "correct", "no path is printed"},
		{"+11 +21 -21 -11 11 12 13", "wrong: early-pop, on line 4", "The final answer is right."},
		{"+11 +21 -21 -11 none", "wrong: early-pop, on line 4", "wrong too (line 5)"},
		{"+00 +01 +02", "wrong: zero-based, on line 1", "Your log"},
		{"+11 +21", "unreadable", "stops before the search is over"},
		{"-23 -23 11 12 13", "unreadable", "pops could not be followed"},
	})
	checkExamples(t, m, bfs, []example{
		{"+11 -11 +21 +12 -21 -12 +13 11 12 13", "correct", "legal breadth-first search"},
		{"+11 +12 +21 -11 +13 -12 11 12 13", "correct", ""}, // it removes the front after using it
		{"-11 -21 -12 -13 11 12 13", "correct", ""},
		{"+11 -11 +12 -12 11 12 13", "wrong: missed-neighbour, on line 4", ""},
	})
}

func TestDoubtNeverGivesAVerdict(t *testing.T) {
	open, shut := mazetest.Draw("s.", ".e"), mazetest.Draw("s#e")
	checkExamples(t, open, dfs, []example{
		{"", "unreadable", "No answer"},
		{"11 12 22 none", "unreadable", "disagree"},
		{"+11 +21 +22 11 12 22", "unreadable", "disagree"},
	})
	for _, c := range []struct {
		maze    *model.Maze
		claim   string
		without Verdict
		doubt   func(*claim.Claim)
	}{
		{open, "11 12 22", Correct, func(c *claim.Claim) { c.IsAmbiguous = true }},
		{open, "11 22", Wrong, func(c *claim.Claim) { c.IsAmbiguous = true }},
		{open, "11 12 22", Correct, func(c *claim.Claim) { c.IsCut = true }},
		{open, "11 12", Wrong, func(c *claim.Claim) { c.IsCut = true }},
		{open, "+11 +12 +22", Correct, func(c *claim.Claim) { c.MayHidePath = true }},
		{shut, "+11 -11", Correct, func(c *claim.Claim) { c.SaysPathExists = true }},
	} {
		made := claimOf(c.claim)
		before := decide(t, c.maze, dfs, made).Verdict
		c.doubt(&made)
		after := decide(t, c.maze, dfs, made).Verdict
		if before != c.without || after != Unreadable {
			t.Errorf("%+v is %s, and %s without the doubt", made, after, before)
		}
	}
}

func TestAReportShowsTheRunUpToItsMistake(t *testing.T) {
	m := mazetest.Draw("s..", ".#e")
	report := decide(t, m, dfs, claimOf("11 12 22 23"))
	run, lines := report.Replay(m)
	if report.Wrong != cellOf("22") || !slices.Equal(report.Legal, []model.Cell{cellOf("13")}) {
		t.Errorf("%v is wrong, and %v legal", report.Wrong, report.Legal)
	}
	if run.Len() != 2 || !slices.Equal(lines, []int{1, 2}) {
		t.Errorf("%d steps, on lines %v", run.Len(), lines)
	}
}

// claimOfSearch is what a faultless program would say.
func claimOfSearch(t *testing.T, m *model.Maze, task Task) claim.Claim {
	t.Helper()
	solver := algo.Solver{Record: true}
	result, err := solver.Solve(t.Context(), m, algo.Options{Algorithm: task.Algorithm, Order: task.Order})
	if err != nil {
		t.Fatal(err)
	}
	var c claim.Claim
	for i, event := range result.Log {
		c.Log = append(c.Log, claim.Step{Printed: claim.At(m.Cell(event.Index()), i+1), Op: event.Op()})
	}
	answerLine := len(c.Log) + 1
	for _, cell := range mazetest.Cells(m, result.Path) {
		c.Path = append(c.Path, claim.At(cell, answerLine))
	}
	if !result.Found() {
		c.NoPathLine = answerLine
	}
	return c
}

func TestARealSearchIsCorrectUntilACellOfItsPathIsLost(t *testing.T) {
	for seed := range 300 {
		random := mazetest.Seeded(seed)
		m := mazetest.Random(random, 8)
		task := Task{Algorithm: Searches()[seed%2], Order: algo.Orders()[random.IntN(24)]}
		c := claimOfSearch(t, m, task)
		whole := decide(t, m, task, c)
		if whole.Verdict != Correct || !slices.Contains(whole.Orders, task.Order) {
			t.Fatalf("seed %d: %+v", seed, whole.Summary)
		}

		c.Log = slices.DeleteFunc(c.Log, func(step claim.Step) bool { return step.Op == oplog.Remove })
		addsOnly := decide(t, m, task, c)
		if addsOnly.Verdict != Correct {
			t.Fatalf("seed %d, without removals: %+v", seed, addsOnly.Summary)
		}

		if len(c.Path) < 2 {
			continue
		}
		lost := random.IntN(len(c.Path))
		broken := decide(t, m, task, claim.Claim{Path: slices.Delete(c.Path, lost, lost+1)})
		if broken.Verdict != Wrong || broken.Mistake == referee.WrongOrder {
			t.Fatalf("seed %d, without cell %d: %+v", seed, lost, broken.Summary)
		}
	}
}

func TestOnlyTheLecturesSearchesAreJudged(t *testing.T) {
	for _, algorithm := range []algo.Algorithm{algo.AStar, algo.Bidirectional, "", "best"} {
		_, err := New(t.Context(), mazetest.Draw("se"), Task{Algorithm: algorithm})
		if !errors.Is(err, ErrAlgorithm) {
			t.Errorf("%q: %v", algorithm, err)
		}
	}
}

func TestACancelledDecisionIsAnError(t *testing.T) {
	j, err := New(t.Context(), mazetest.Draw("se"), dfs)
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err = j.Decide(ctx, claimOf("11 12"))
	if !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
}
