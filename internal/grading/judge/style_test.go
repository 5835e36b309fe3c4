package judge

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"findapath/algo"
	"findapath/internal/grading/claim"
	"findapath/internal/grading/referee"
	"findapath/internal/lesson"
	"findapath/internal/oplog"
	"findapath/internal/search/catalogue"
	"findapath/internal/search/replay"
	"findapath/internal/testkit/mazetest"
	"findapath/model"
)

var otherVariants = slices.Concat(referee.Variants(algo.DFS), referee.Variants(algo.BFS))

func inAnyStyle(task Task) Task {
	task.AcceptsAnyStyle = true
	return task
}

// anyProgram has a random order, and leaves random things unprinted.
func anyProgram(random *rand.Rand, variant referee.Variant) program {
	p := program{
		Variant:           variant,
		order:             algo.Orders()[random.IntN(24)],
		omitsStart:        random.IntN(2) == 0,
		omitsIdleRemovals: random.IntN(2) == 0,
		stopsAtAdd:        random.IntN(2) == 0,
		keepsFirstRecord:  random.IntN(2) == 0,
	}
	switch random.IntN(4) {
	case 0:
		p.omitsRemovals = true
	case 1:
		p.omitsAdds = variant.Style != referee.Recursive
	}
	return p
}

// textOf writes a log as claimOf reads it.
func textOf(c claim.Claim) string {
	signs := map[oplog.Op]string{oplog.Add: "+", oplog.Remove: "-"}
	var words []string
	for _, step := range c.Log {
		words = append(words, fmt.Sprintf("%s%d%d", signs[step.Op], step.Row, step.Col))
	}
	return strings.Join(words, " ")
}

// idleAdds counts the steps by which a search that tests late shows that it does.
func idleAdds(c claim.Claim, m *model.Maze) int {
	count := 0
	isSeen := map[model.Cell]bool{}
	for _, step := range c.Log {
		if step.IsAdd() && step.Cell != m.Start() && (isSeen[step.Cell] || m.At(step.Cell) == model.Wall) {
			count++
		}
		isSeen[step.Cell] = true
	}
	return count
}

func TestASoundSearchInAnyStyleIsNeverWrongWhenThatIsAllowed(t *testing.T) {
	for seed := range 3600 {
		random := mazetest.Seeded(seed)
		m := mazetest.Random(random, 7)
		p := anyProgram(random, otherVariants[seed%len(otherVariants)])
		c, hasEnded := p.run(m)
		if !hasEnded {
			continue
		}
		task := inAnyStyle(p.task())
		if seed%5 == 0 && !p.omitsAdds && !p.omitsRemovals {
			task.Order = p.order
		}
		report := decide(t, m, task, c)
		mayBeInDoubt := p.Filter != referee.UnvisitedOnly && idleAdds(c, m) < 8 // too short to show its habits
		if report.Verdict == Wrong || report.Verdict == Unreadable && !mayBeInDoubt {
			t.Fatalf("seed %d, %+v: %+v\n%s\n%v", seed, p, report.Summary, mazetest.Text(m), textOf(c))
		}
	}
}

func TestAnotherStyleIsNamedAndIsWrongByDefault(t *testing.T) {
	named := map[referee.Style]int{}
	for seed := range 1200 {
		random := mazetest.Seeded(seed)
		m := mazetest.Random(random, 7)
		p := anyProgram(random, otherVariants[seed%len(otherVariants)])
		c, hasEnded := p.run(m)
		allowed := decide(t, m, inAnyStyle(p.task()), c)
		if !hasEnded || allowed.Verdict != Correct || len(c.Log) == 0 {
			continue
		}
		refused := decide(t, m, p.task(), c)
		isLecture := allowed.Style == referee.Lecture
		isExplained := strings.Contains(refused.Message, "not the lecture's search") &&
			!strings.Contains(refused.Message, "bounds")
		if refused.Style != allowed.Style || (refused.Verdict == Correct) != isLecture || isExplained == isLecture {
			t.Fatalf("seed %d: %+v, but by default %+v", seed, allowed.Summary, refused.Summary)
		}
		if allowed.Style == p.Style {
			named[p.Style]++
		}
	}
	for _, variant := range otherVariants {
		if named[variant.Style] < 20 {
			t.Errorf("%s is recognised only %d times", variant.Style, named[variant.Style])
		}
	}
}

// couldBeSound reports whether some search without a bug prints the same steps, up to where it adds the end.
func couldBeSound(m *model.Maze, buggy program, printed claim.Claim) bool {
	isSame := func(a, b claim.Step) bool { return a.Cell == b.Cell && a.Op == b.Op }
	judge := logJudge{&Judge{maze: m}}
	for _, variant := range append(slices.Clone(otherVariants), referee.Variant{Style: referee.Lecture}) {
		for _, order := range algo.Orders() {
			sound := program{Variant: variant, order: order, omitsIdleRemovals: buggy.omitsIdleRemovals}
			c, _ := sound.run(m)
			if slices.EqualFunc(judge.upToEnd(c.Log), judge.upToEnd(printed.Log), isSame) {
				return true
			}
		}
	}
	return false
}

func TestABugDoesNotPassAsAnotherStyle(t *testing.T) {
	caught := 0
	for seed := range 1600 {
		random := mazetest.Seeded(seed)
		m := mazetest.Random(random, 6)
		p := program{Variant: referee.Variant{Style: referee.Lecture}, order: algo.Orders()[random.IntN(24)]}
		if seed%2 == 0 {
			p.Variant = otherVariants[random.IntN(len(otherVariants))]
		}
		p.bug = 1 + bug(random.IntN(int(bugCount)-1))
		c, hasEnded := p.run(m)
		if !hasEnded {
			continue
		}
		report := decide(t, m, inAnyStyle(p.task()), c)
		isExcused := report.Verdict == Correct && report.Style != referee.Lecture
		if isExcused && (p.Style == referee.Lecture || !isLegalInSomeOrder(m, p, c, report)) {
			t.Fatalf("seed %d, %+v: %+v\n%s\n%v", seed, p, report.Summary, mazetest.Text(m), textOf(c))
		}
		if report.Verdict == Wrong {
			caught++
		}
	}
	if caught < 500 {
		t.Errorf("only %d bugs showed", caught)
	}
}

// isLegalInSomeOrder excuses a bug that changed nothing, or only the order in which neighbours were tried.
func isLegalInSomeOrder(m *model.Maze, p program, c claim.Claim, report *Report) bool {
	skipsCells := p.bug == missesLastRow || p.bug == missesFirstColumn
	return skipsCells && len(report.Orders) == 0 || couldBeSound(m, p, c)
}

func TestStyles(t *testing.T) {
	m := mazetest.Draw(
		"s..",
		"..#",
		"#.e",
	)
	const (
		path       = " 11 12 22 32 33"
		pushAll    = "+11 -11 +21 +12 -12 +22 +13 -13 -22 +32 -32 +33"
		markOnPop  = "+11 -11 +21 +12 -12 +22 +13 -13 -22 +32 +21 -21 -32 +33"
		recursive  = "+11 +21 +31 -31 +22 +32 +42 -42 +33 11 21 22 32 33"
		lateMarked = "+11 -11 +21 +12 -21 +22 -12 +22 +13 -22 +32 -22 -13 -32 +33"
	)
	checkExamples(t, m, inAnyStyle(dfs), []example{
		{pushAll + path, "correct", `a legal push-all DFS ("BFS with a stack")`},
		{pushAll + " -33 -21" + path, "correct", ""},
		{pushAll, "correct", "no path is printed"},
		{markOnPop + path, "correct", "marks on pop"},
		{recursive, "correct", "a legal recursive DFS"},
		{"-11 -12 -13 -22 -32 -33" + path, "correct", "push-all"},
		{pushAll + " 11 21 22 32 33", "unreadable", "disagree"},
		{"+11 -11 +21 +12 -12" + path, "unreadable", "stops before the search is over"},
		{"+11 +21 +11 -11 +22 +32 +33 11 21 22 32 33", "wrong: revisit, on line 3", "Mark the start"},
		{"+11 -11 +21 +12 -12 +22 -22" + path, "wrong: missed-neighbour, on line 7", "follows a push-all DFS"},
		{"+11 -11 +21 +12 -12 +22 +13 -13 +23" + path, "wrong: through-wall, on line 9", "answer is right"},
		{pushAll + " -33 -21 +22 +11" + path, "wrong: past-end, on line 13", ""},
		{pushAll + " 33 32 22 12 11", "wrong: reversed, on line 13", ""},
		{pushAll + " none", "wrong: false-no-path, on line 13", ""},
		{"+00 -00 +10 +01 -01 +11 +02 -02 -11 +21 -21 +22" + path, "wrong: zero-based, on line 1", ""},
	})
	checkExamples(t, m, dfs, []example{
		{pushAll + path, "wrong: early-pop, on line 2", "then pushes all its unvisited neighbours"},
		{markOnPop + path, "wrong: early-pop, on line 2", "in the stack twice"},
		{recursive, "wrong: through-wall, on line 3", "follows a recursive DFS"},
		{"+11 -11 +21 +12 -12 +22 -22" + path, "wrong: early-pop, on line 2", "its own style, on line 7"},
		{"+11 -11 none", "wrong: early-pop, on line 2", "bounds"},
	})
	checkExamples(t, mazetest.Draw("es"), dfs, []example{{"+12 -12 none", "wrong: early-pop, on line 2", "bounds"}})
	checkExamples(t, m, inAnyStyle(bfs), []example{
		{lateMarked + path, "correct", "a legal BFS that marks on removal"},
		{"+11 +21 +12 -11 +22 -21 +22 +13 -12 +32 -22 -22 -13 +33" + path, "correct", ""}, // it peeks at the front
		{pushAll + path, "wrong: out-of-turn, on line 5", "A queue gives up its oldest cell"},
	})
	checkExamples(t, m, bfs, []example{{lateMarked + path, "wrong: revisit, on line 8", "in the queue twice"}})

	// It pushes in the first order, and so explores in the second.
	for _, order := range []algo.Order{"DRUL", "LURD"} {
		task := Task{Algorithm: algo.DFS, Order: order, AcceptsAnyStyle: true}
		checkExamples(t, m, task, []example{{pushAll + path, "correct", ""}, {path, "correct", ""}})
	}
	task := Task{Algorithm: algo.DFS, Order: "DLRU", AcceptsAnyStyle: true}
	checkExamples(t, m, task, []example{
		{"+11 -11 +21 +12 -12 +13 +22 -22 +32 -32 +33" + path, "wrong: wrong-order, on line 6", "(2,2), not (1,3)"},
	})
}

func TestAPushAllAnswerInAnyFormKeepsToTheOrderThatIsDemanded(t *testing.T) {
	for seed := range 300 {
		random := mazetest.Seeded(seed)
		m := mazetest.Random(random, 7)
		style := []referee.Style{referee.PushAll, referee.MarkOnPop}[seed%2]
		p := program{Variant: referee.Variant{Style: style}, order: algo.Orders()[random.IntN(24)]}
		c, _ := p.run(m)
		if len(c.Path) < 2 {
			continue
		}
		task := Task{Algorithm: algo.DFS, Order: p.order, AcceptsAnyStyle: true}
		for form, answer := range map[string]claim.Claim{
			"cells":   {Path: c.Path},
			"drawing": {Drawing: &claim.Drawing{Marked: c.Path[1 : len(c.Path)-1], StartLine: 1, EndLine: 1}},
			"length":  {Length: &claim.Length{Number: len(c.Path) - 1, Line: 1}},
		} {
			report := decide(t, m, task, answer)
			if report.Verdict != Correct {
				t.Fatalf("seed %d, as %s: %+v", seed, form, report.Summary)
			}
		}
	}
}

func TestAShortestPathInNoOrderLooksLikeBFS(t *testing.T) {
	m := mazetest.Draw("s..", "...", "..e")
	const remark = "looks like the work of BFS"
	for text, isRemarked := range map[string]bool{
		"11 12 22 23 33":                     true,
		"11 12 13 23 33":                     false, // it fits an order
		"11 12 22 21 31 32 33":               false, // it is not shortest
		"+11 +12 +22 +23 +33 11 12 22 23 33": false, // its log shows a stack
	} {
		report := decide(t, m, dfs, claimOf(text))
		if report.Verdict != Correct || strings.Contains(report.Message, remark) != isRemarked {
			t.Errorf("%s: %+v", text, report.Summary)
		}
	}
}

func TestALogReplaysWithItsOwnStackOrQueue(t *testing.T) {
	for seed := range 540 {
		random := mazetest.Seeded(seed)
		m := mazetest.Random(random, 5)
		p := anyProgram(random, otherVariants[seed%len(otherVariants)])
		c, _ := p.run(m)
		task := p.task()
		task.AcceptsAnyStyle = random.IntN(2) == 0
		run, lines := decide(t, m, task, c).Replay(m)
		if len(lines) != run.Len() {
			t.Fatalf("seed %d: %d lines for %d steps", seed, len(lines), run.Len())
		}
		var waiting []model.Index // the next to leave is first
		for step := 1; step <= len(run.Log); step++ {
			event := run.Event(step)
			switch {
			case event.Op() == oplog.Remove:
				waiting = waiting[1:]
			case run.Search.Frontier == catalogue.Stack:
				waiting = slices.Insert(waiting, 0, event.Index())
			default:
				waiting = append(waiting, event.Index())
			}
			if err := checkMoment(run.At(step), waiting); err != nil {
				t.Fatalf("seed %d, step %d: %v", seed, step, err)
			}
		}
	}
}

// TestAGarbledLogStillReplays drops, repeats and moves steps, so that a log breaks its style anywhere.
func TestAGarbledLogStillReplays(t *testing.T) {
	for seed := range 2000 {
		random := mazetest.Seeded(seed)
		m := mazetest.Random(random, 4)
		p := anyProgram(random, otherVariants[seed%len(otherVariants)])
		c, _ := p.run(m)
		if len(c.Log) < 2 {
			continue
		}
		place := random.IntN(len(c.Log))
		switch random.IntN(3) {
		case 0:
			c.Log = slices.Delete(c.Log, place, place+1)
		case 1:
			c.Log = slices.Insert(c.Log, place, c.Log[random.IntN(len(c.Log))])
		default:
			c.Log[place].Cell = model.Cell{Row: random.IntN(7) - 1, Col: random.IntN(7) - 1}
		}
		task := p.task()
		task.AcceptsAnyStyle = random.IntN(2) == 0
		report := decide(t, m, task, c)
		run, lines := report.Replay(m)
		pointsOutside := slices.ContainsFunc(report.Legal, func(cell model.Cell) bool { return !m.Contains(cell) })
		if len(lines) != run.Len() || pointsOutside || (report.Verdict == Wrong) != (report.Line > 0) {
			t.Fatalf("seed %d: %d lines, %d steps, %+v\n%s", seed, len(lines), run.Len(), report.Summary, textOf(c))
		}
		for step := range run.Len() + 1 {
			if lesson.Sentence(run, step) == "" {
				t.Fatalf("seed %d: nothing is said at step %d", seed, step)
			}
		}
	}
}

func checkMoment(moment replay.Moment, waiting []model.Index) error {
	run := moment.Run
	store := moment.Stores()[0]
	isSame := func(entry replay.Entry, cell model.Index) bool { return entry.Cell == cell }
	if !slices.EqualFunc(store.Entries(0, store.Len), waiting, isSame) {
		return fmt.Errorf("%v waits, not %v", store.Entries(0, store.Len), waiting)
	}
	for cell := range model.Index(len(run.Maze.Tiles())) {
		state := moment.State(cell)
		isLost := state == replay.Unvisited && run.Maze.Tiles()[cell] != model.Wall
		isWaiting := slices.Contains(waiting, cell)
		if isWaiting && isLost || !isWaiting && state == replay.Waiting {
			return fmt.Errorf("%v has the state %d", run.Maze.Cell(cell), state)
		}
	}
	beats := lesson.Beats(run, moment.Step)
	isUnsound := func(beat lesson.Beat) bool {
		return beat.Line >= len(beat.Listing.Lines) || strings.Contains(beat.Sentence, "$")
	}
	if len(beats) == 0 || slices.ContainsFunc(beats, isUnsound) {
		return fmt.Errorf("it says %+v", beats)
	}
	return nil
}

func TestSentencesAreTrueOfTheStyle(t *testing.T) {
	m := mazetest.Draw("s.#e", "..##")
	for _, c := range []struct {
		claim     string
		sentences map[int]string
		step      int
		described string // of (2,1), at that step
	}{
		{
			claim: "+11 -11 +21 +12 -12 +22 -22 +21 -21 -21 none",
			sentences: map[int]string{
				8:  "(2,1) is an unvisited neighbour of (2,2), so it is pushed, but not yet marked.",
				9:  "(2,1) is popped, and only now is it marked visited.",
				10: "(2,1) is popped, but it is already visited, so it is skipped.",
			},
			step:      8,
			described: "(2,1) in the stack, not yet marked visited",
		},
		{
			claim: "+11 +21 +22 +12 -12 -22 -21 +12 +22 +21 -21 -22 -12 -11 none",
			sentences: map[int]string{
				7:  "No neighbour of (2,1) leads to the end, so it is unmarked and its call returns.",
				10: "(2,2) makes a call on (2,1), which is marked visited.",
			},
			step:      10,
			described: "(2,1) in the stack, visit 2, from (2,2), distance 3",
		},
	} {
		run, _ := decide(t, m, dfs, claimOf(c.claim)).Replay(m)
		for step, want := range c.sentences {
			if got := lesson.Sentence(run, step); got != want {
				t.Errorf("%s, step %d: %s", c.claim, step, got)
			}
		}
		if got := lesson.Describe(m, run.At(c.step), cellOf("21")); got != c.described {
			t.Errorf("%s: %s", c.claim, got)
		}
	}
}
