package judge

import (
	"cmp"
	"fmt"
	"slices"

	"findapath/algo"
	"findapath/internal/grading/claim"
	"findapath/internal/grading/referee"
	"findapath/internal/oplog"
	"findapath/internal/search/catalogue"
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

// Summary is a verdict and its grounds.
type Summary struct {
	Verdict Verdict         `json:"verdict"`
	Mistake referee.Mistake `json:"mistake"`
	Line    int             `json:"line"`
	Message string          `json:"message"`
	Orders  []algo.Order    `json:"orders"` // the neighbour orders that give this output
	Style   referee.Style   `json:"style"`  // the kind of search that the log follows; empty without a log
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

	// With the verdict Unreadable, these say what a course might state to settle the doubt.
	MayMeanNoPath bool            // the answer may be the program's way to say that there is no path
	Miscount      referee.Mistake // how a list seems to count its cells

	Advice       string       // the part of the message that is about the likely cause
	IsLogAtFault bool         // rather than the answer
	Wrong        model.Cell   // the cell at fault, if there is one
	Legal        []model.Cell // what would have been legal in its place
	AboutLog     string       // with the verdict Unreadable, how far any log could be followed

	// IsAnswerSound is set, with the verdict Wrong, if the answer is right but for how it is printed, or for its log.
	IsAnswerSound bool

	// IsRepeat is set if the mistake, a revisit, is only that the start or the end is printed twice in a row.
	IsRepeat bool

	// IsRefusedStyle is set if the mistake is to follow another textbook. The replay then goes on past its line.
	IsRefusedStyle bool

	// IsOtherSearch is set if the mistake is that the log is a run of the lectures' other search.
	IsOtherSearch bool

	algorithm algo.Algorithm
	textbook  *catalogue.Entry // nil unless the log follows another textbook
	log       oplog.Log        // the legal steps
	logLines  []int            // the line of each
	path      []claim.Printed  // as much of the path as can be drawn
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
	lines := slices.Clone(r.logLines)
	path := make([]model.Index, len(r.path))
	for i, printed := range r.path {
		path[i] = m.Index(printed.Cell)
		lines = append(lines, printed.Line)
	}
	search := cmp.Or(r.textbook, catalogue.Of(r.algorithm))
	return replay.ByHandAs(search, m, r.algorithm, r.log, path), lines
}

// Fault is a broken rule, and the line that shows it.
type Fault struct {
	referee.Fault
	Line int

	isRepeat bool
}

func faultAt(at claim.Printed, mistake referee.Mistake, reason, advice string, legal ...model.Cell) *Fault {
	return &Fault{
		Fault: referee.Fault{Mistake: mistake, Cell: at.Cell, Reason: reason, Advice: advice, Legal: legal},
		Line:  at.Line,
	}
}

// blame gives the report the verdict Wrong.
func (r *Report) blame(fault *Fault) {
	r.Verdict = Wrong
	r.Mistake = fault.Mistake
	r.Line = fault.Line
	r.Message = fault.Reason + " " + fault.Advice
	r.Advice = fault.Advice
	r.Wrong = fault.Cell
	r.Legal = fault.Legal
	r.IsRepeat = fault.isRepeat

	// Such a path is legal to its end, but the picture should stop where it goes astray.
	if fault.Mistake == referee.NotShortest || fault.Mistake == referee.WrongOrder {
		astray := slices.Index(r.path, claim.At(fault.Cell, fault.Line))
		if astray >= 0 {
			r.path = r.path[:astray]
		}
	}
}
