// Package check judges what a student's program printed. It never runs the program.
//
// The text is scanned into a log, lists of cells and statements (scan.go, blocks.go). The maze tells which
// list is the path (answer.go). The path and the log are then held to the lectures' rules (path.go, log.go).
package check

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"findapath/algo"
	"findapath/internal/grading/referee"
	"findapath/internal/lesson"
	"findapath/internal/search/replay"
	"findapath/internal/text/phrase"
	"findapath/model"
)

// Verdict is the judgement.
type Verdict string

// The verdicts. When in doubt it is Unreadable, as a false verdict is the worst outcome.
const (
	Correct    Verdict = "correct"
	Wrong      Verdict = "wrong"
	Unreadable Verdict = "unreadable"
)

// Options say what the program was meant to do.
type Options struct {
	Algorithm algo.Algorithm // algo.DFS or algo.BFS
	Order     algo.Order     // if set, only this order is right

	// If set, only these lines are read, and all the cells on them are the path.
	FirstLine, LastLine int
}

// Summary is a verdict and its grounds.
type Summary struct {
	Verdict Verdict         `json:"verdict"`
	Mistake referee.Mistake `json:"mistake"`
	Line    int             `json:"line"`
	Message string          `json:"message"`
	Orders  []algo.Order    `json:"orders"` // the neighbour orders that give this output
}

// Headline is the verdict, with any mistake and its line.
func (s Summary) Headline() string {
	if s.Verdict != Wrong {
		return string(s.Verdict)
	}
	return fmt.Sprintf("%s: %s, on line %d", s.Verdict, s.Mistake, s.Line)
}

// Report is a summary, and what is needed to show it on the maze.
type Report struct {
	Summary
	Wrong model.Cell
	Legal []model.Cell

	algorithm algo.Algorithm
	log       *followed
	path      []printed
}

// Key explains the marks on a picture of the mistake, as far as there are any.
func (r *Report) Key() string {
	var parts []string
	if r.Wrong.Row > 0 && r.Wrong.Col > 0 {
		parts = append(parts, "a cross marks the wrong cell")
	}
	if len(r.Legal) > 0 {
		parts = append(parts, "a green ring marks each legal one")
	}
	return phrase.Sentence(phrase.List(parts, "and"))
}

// Replay returns the student's run up to its first mistake, and the output's line for each step from 1.
func (r *Report) Replay(m *model.Maze) (*replay.Run, []int) {
	log := &followed{Referee: referee.New(m, r.algorithm)}
	if r.log != nil {
		log = r.log
	}
	lines, path := slices.Clone(log.lines), make([]model.Index, len(r.path))
	for i, p := range r.path {
		path[i], lines = m.Index(p.Cell), append(lines, p.line)
	}
	return replay.ByHand(m, r.algorithm, log.Log(), path), lines
}

type checker struct {
	Options
	ctx      context.Context
	maze     *model.Maze
	shortest algo.Result
	solver   algo.Solver
}

func (c *checker) isBFS() bool { return c.Algorithm == algo.BFS }

func (c *checker) either(dfs, bfs string) string {
	if c.isBFS() {
		return bfs
	}
	return dfs
}

// ErrAlgorithm is for a search that the lectures do not teach.
var ErrAlgorithm = errors.New("only dfs and bfs can be checked")

// Check judges an output against a maze.
func Check(ctx context.Context, m *model.Maze, output Output, options Options) (*Report, error) {
	if options.Algorithm != algo.DFS && options.Algorithm != algo.BFS {
		return nil, ErrAlgorithm
	}
	c := &checker{Options: options, ctx: ctx, maze: m}
	var err error
	if c.shortest, err = c.solver.Solve(ctx, m, algo.Options{Algorithm: algo.BFS, Order: options.Order}); err != nil {
		return nil, err
	}
	report := c.judge(output)
	if report.algorithm = options.Algorithm; report.Orders == nil {
		report.Orders = []algo.Order{}
	}
	return report, ctx.Err()
}

// evidence is what was understood of an output.
type evidence struct {
	*transcript
	blocks     []block
	path       *reading // nil if none was given
	isUnsure   bool     // about which list is the path
	saysNoPath bool
	log        *followed // nil if there is none
}

func (c *checker) gather(output Output) evidence {
	if c.FirstLine > 0 {
		return c.gatherSelection(output)
	}
	e := evidence{transcript: scan(output.Text, 1, math.MaxInt)}
	e.isCut = e.isCut || output.IsCut
	if len(e.operations) == 0 {
		e.operations, e.pieces = c.inferLog(e.pieces)
	}
	e.blocks = blocksOf(c.maze, e.pieces)
	e.path, e.isUnsure = c.pickPath(e.blocks)

	if e.saysNoPath = e.noPathLine > e.isPathLine; e.saysNoPath && e.path != nil {
		switch isLater := e.noPathLine >= e.path.cells[0].line; {
		case e.path.likeness < whole || e.path.repaired == nil && !e.path.isNamed():
			e.path, e.isUnsure = nil, false // what it tried
		case isLater && e.path.repaired != nil:
			e.isUnsure = true
		default:
			e.saysNoPath = false
		}
	}
	if len(e.operations) > 0 {
		var path []printed
		if e.path != nil {
			path = e.path.repaired
		}
		e.log = c.judgeLog(e.operations, path)
	}
	// Beside a whole log, a stray scrap is not the answer.
	if e.path != nil && e.path.likeness == fragment && !e.path.isNamed() && e.log != nil {
		e.path = nil
	}
	return e
}

func (c *checker) gatherSelection(output Output) evidence {
	e := evidence{transcript: scan(output.Text, c.FirstLine, c.LastLine)}
	b := block{heading: words{"path"}}
	for _, p := range e.pieces {
		b.cells = append(b.cells, p.cells...)
	}
	for _, op := range e.operations {
		b.cells = append(b.cells, op.printed)
	}
	slices.SortStableFunc(b.cells, func(x, y printed) int { return x.line - y.line })
	if e.operations, e.saysNoPath = nil, len(b.cells) == 0 && e.noPathLine > 0; len(b.cells) > 0 {
		path := c.read(b)
		e.path = &path
	}
	return e
}

func (c *checker) judge(output Output) *Report {
	if isBinary(output.Text) {
		return &Report{Summary: Summary{Verdict: Unreadable, Message: "This is not text. Hand in what the program prints, not the program."}}
	}
	e := c.gather(output)
	answer := c.answerFault(e)
	report := &Report{log: e.log}
	var path []printed
	if e.path != nil && !e.isUnsure {
		report.path, path = e.path.shown, e.path.repaired
	}

	switch {
	case e.log != nil && e.log.fault != nil:
		report.path = nil
		report.blame(e.log.fault, "The log has an illegal step. ", c.aboutAnswer(e, answer))
		return report
	case e.isUnsure || e.isCut && (answer == nil || answer.Mistake == referee.StopsShort || answer.Mistake == referee.MissingEnd):
		return c.unreadable(e)
	case answer != nil:
		report.blame(answer, "", "")
	case e.log != nil && e.log.isUnsure, e.path == nil && !e.saysNoPath && !c.logIsTheAnswer(e), c.logAndPathDisagree(e):
		return c.unreadable(e)
	default:
		if fault := c.wrongOrder(e.log, path); fault != nil {
			report.blame(fault, "", "")
		} else {
			report.Verdict, report.Message = Correct, c.praise(e)
		}
	}
	if e.log != nil && (e.log.isUnsure || len(e.log.Log()) == 0) {
		e.log = nil
	}
	if orders, isKnown := c.likelyOrders(e.log, path); isKnown && report.Mistake != referee.NotShortest {
		report.Orders, report.Message = orders, report.Message+" "+describeOrders(orders)
	}
	return report
}

func (r *Report) blame(f *finding, before, after string) {
	r.Verdict, r.Mistake, r.Line, r.Wrong, r.Legal = Wrong, f.Mistake, f.line, f.Cell, f.Legal
	r.Message = strings.TrimSpace(before + f.Reason + " " + f.Advice + " " + after)
	if f.Mistake == referee.NotShortest || f.Mistake == referee.WrongOrder {
		if i := slices.IndexFunc(r.path, func(p printed) bool { return p == printed{f.Cell, f.line} }); i >= 0 {
			r.path = r.path[:i]
		}
	}
}

// answerFault judges the path, or the claim that there is none.
func (c *checker) answerFault(e evidence) *finding {
	switch {
	case e.isUnsure:
		return nil
	case e.path != nil && e.path.fault != nil:
		return e.path.fault
	case e.path != nil:
		return c.notShortest(e.path.cells)
	case e.saysNoPath && c.shortest.Found():
		return findingAt(printed{line: e.noPathLine}, referee.FalseNoPath, fmt.Sprintf("It says that there is no path, but there is one of %s.", phrase.Count(c.shortest.Moves(), "move")),
			"Check that the loop stops at the end, that it backs out of dead ends, and that it can reach the first and last row and column.")
	}
	return nil
}

func (c *checker) aboutAnswer(e evidence, fault *finding) string {
	switch {
	case fault != nil:
		return fmt.Sprintf("The final answer is wrong too (line %d). %s", fault.line, fault.Reason)
	case e.isUnsure || e.path == nil && !e.saysNoPath:
		return ""
	}
	return "The final answer is right."
}

// logIsTheAnswer reports whether a whole, legal log stands alone, with nothing beside it that might be a bad path.
func (c *checker) logIsTheAnswer(e evidence) bool {
	if e.log == nil || !c.isComplete(e.log) || !c.shortest.Found() && e.isPathLine > 0 {
		return false
	}
	return !slices.ContainsFunc(e.blocks, func(b block) bool { return b.isNamed() || len(b.cells) > 2 && !b.isTrace() })
}

func (c *checker) logAndPathDisagree(e evidence) bool {
	if c.isBFS() || e.log == nil || e.path == nil || !e.log.HasVisited(c.maze.End()) {
		return false
	}
	return !slices.EqualFunc(e.log.Path(), e.path.cells, func(cell model.Cell, p printed) bool { return cell == p.Cell })
}

func (c *checker) praise(e evidence) string {
	var message string
	switch {
	case !c.shortest.Found():
		message = "There is indeed no path."
	case e.path == nil:
		message = "The search reaches the end, though no path is printed."
	default:
		message = fmt.Sprintf("This is a %s path of %s.", c.either("legal", "shortest"), phrase.Count(len(e.path.cells)-1, "move"))
	}
	if e.log != nil {
		message += fmt.Sprintf(" The log is a legal %s search.", strings.ToLower(lesson.Name(c.Algorithm)))
	}
	return message
}

// unreadable says what was understood.
func (c *checker) unreadable(e evidence) *Report {
	var seen []string
	note := func(is bool, what string) {
		if is {
			seen = append(seen, what)
		}
	}
	if e.log != nil {
		note(e.log.isUnsure, describeLog(e.operations)+" whose pops could not be followed")
		note(!e.log.isUnsure && c.isComplete(e.log), describeLog(e.operations)+" that is legal")
		note(!e.log.isUnsure && !c.isComplete(e.log), describeLog(e.operations)+" that stops before the search is over")
	}
	longest := slices.Clone(e.blocks)
	slices.SortStableFunc(longest, func(a, b block) int { return len(b.cells) - len(a.cells) })
	for _, b := range longest[:min(len(longest), 3)] {
		note(true, fmt.Sprintf("%s from line %d", phrase.Count(len(b.cells), "cell"), b.cells[0].line))
	}
	note(e.saysNoPath, fmt.Sprintf("word on line %d that there is no path", e.noPathLine))
	note(e.hasDrawing, "a drawing, which is not checked")
	note(len(seen) == 0, "no cells, and no word that there is no path")

	problem := "No answer could be found."
	switch {
	case e.isCut:
		problem = "The output is too long to read to its end; the program may never stop."
	case e.path != nil || e.saysNoPath:
		problem = "Its parts disagree, so it is not clear what the answer is."
	}
	return &Report{log: e.log, Summary: Summary{Verdict: Unreadable, Message: fmt.Sprintf("%s It has %s.", problem, phrase.List(seen, "and"))}}
}
