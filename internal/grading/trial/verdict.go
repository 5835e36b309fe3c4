package trial

import (
	"context"
	"fmt"
	"strings"

	"findapath/internal/grading/check"
	"findapath/internal/grading/runner"
	"findapath/internal/text/phrase"
)

// decide weighs how the program ended against what it printed.
func (s *session) decide(ctx context.Context, r *Result, outcome runner.Outcome) {
	r.Verdict = r.Report.Verdict
	r.Headline = r.Report.ForStudent()
	r.Message = r.Report.Message
	fall := crashOf(outcome, s.folder)
	r.crash = fall.name

	switch {
	case outcome.Ending == runner.OutOfTime:
		seconds := s.assignment.Program.TimeLimit().Seconds()
		r.overrule(TimedOut, "Your program does not finish", fmt.Sprintf("It was stopped after its %g s.", seconds))
	case outcome.Ending == runner.TooMuchOutput:
		printed := phrase.Number(outputLimit(r.Maze) >> 10)
		r.overrule(TooMuchOutput, "Your program prints without end", "It was stopped after "+printed+" KB of output.")
	case outcome.Ending == runner.OutOfMemory:
		r.crash = outOfMemory
		remark := fmt.Sprintf("It was stopped for using more than %d GB of memory.", memoryLimit>>30)
		r.overrule(Crashed, "Your program runs out of memory", remark)
	case fall.name != "" && !s.hasAnswered(ctx, r, fall):
		r.overrule(Crashed, "Your program crashes", "It crashed with "+fall.String()+".")
	case fall.name != "":
		r.remark("After its answer, it crashed with " + fall.String() + ".")
	case outcome.Status != 0:
		r.remark(fmt.Sprintf("It ended with the exit status %d, which by custom means a failure.", outcome.Status))
	}

	wanted := s.otherFileIn(outcome)
	if wanted != "" && r.Verdict != Correct {
		r.Message += " If it reads its maze from " + wanted + ", state that as the assignment's program.file."
	}
	if r.Verdict == Correct && r.OnlyLogTells && r.Report.Style == "" {
		r.NeedsLog = true
		r.Headline = "Your answer is right, but this maze's bug shows only in a log"
		r.Message += " The program prints no log of its search that can be checked, so this maze cannot tell more."
	}
}

// hasAnswered reports whether a crash came too late to matter. A log is not enough, and nor is a wrong answer, which
// may be only the beginning of a right one, unless the program then merely ran out of input.
func (s *session) hasAnswered(ctx context.Context, r *Result, fall crash) bool {
	reading, _ := check.Preview(ctx, r.Maze, r.Output, CheckOptions(s.assignment)) // the caller sees a cancel
	return reading.HasAnswer && (r.Verdict == Correct || r.Verdict == Wrong && fall.isEndOfInput())
}

func (r *Result) remark(sentence string) {
	r.Remark = sentence
	r.Message += " " + sentence
}

// overrule gives a verdict for how the program ended, and keeps what its output showed by then.
func (r *Result) overrule(verdict Verdict, headline, remark string) {
	r.Verdict = verdict
	r.Headline = headline
	r.Remark = remark
	var more string
	switch {
	case r.Report.IsLogAtFault:
		more = "Before that, its log went wrong. " + r.Report.Evidence
	case verdict == Crashed:
	case r.Report.Verdict == Correct:
		more = "What it had printed was right. If it asks for more input, give that as the assignment's stdin."
	default:
		more = "Check that each turn of the loop marks a new cell or removes one, and that it stops when none is left."
	}
	r.Message = strings.TrimSpace(remark + " " + more)
}
