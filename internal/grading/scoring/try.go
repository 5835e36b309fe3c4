package scoring

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"findapath/internal/grading/building"
	"findapath/internal/grading/check"
	"findapath/internal/grading/convention"
	"findapath/internal/grading/testset"
	"findapath/internal/grading/trial"
	"findapath/internal/text/phrase"
)

// Try builds a program and runs it on the paper's mazes, on one core. The options say how it is confined.
//
// An error is a cancel, or a fault of this machine, such as a missing compiler or a full disk. It is never a score.
func (p *Paper) Try(ctx context.Context, program string, options trial.Options) (Work, error) {
	options.Exam = p.Exam
	s := &tally{paper: p, recounts: newRecounts(p.Assignment), different: map[string]bool{}}
	summary, err := trial.Run(ctx, program, p.Assignment, options, func(r trial.Result) { s.take(ctx, r) })
	if err != nil {
		return Work{}, err
	}
	if summary.BuildFailure != nil {
		return unbuilt(summary.BuildFailure)
	}
	if s.fault != nil {
		return Work{}, s.fault
	}
	return s.finish(ctx, summary), ctx.Err()
}

// tally gathers what a score needs of each result, so that no output has to be kept.
type tally struct {
	paper    *Paper
	answers  []Answer
	hunted   *Answer // the hunt's failure
	recounts recounts

	different  map[string]bool // up to two different answers
	unreadable int
	tooShort   []int  // the unreadable answers on mazes with a very short path
	hangs      int    // runs that had to be stopped after a right answer
	lacks      string // a library that the program needs
	fault      error
}

var (
	machineTrouble = regexp.MustCompile(`No space left on device|Disk quota exceeded|Input/output error|` +
		`Killed signal terminated program|cannot execute '\w+'|Could not reserve enough space`)
	missingModule = regexp.MustCompile(`ModuleNotFoundError: No module named '([\w.]{1,40})'`)
)

// troubleIn returns an error if a complaint is about this machine.
func troubleIn(complaint string) error {
	found := machineTrouble.FindString(complaint)
	if found == "" {
		return nil
	}
	return errors.New("this machine may be at fault: " + found)
}

func unbuilt(failure *building.Failure) (Work, error) {
	const mostLog = 8 << 10
	work := Work{Status: DoesNotBuild, Remark: failure.Message, BuildLog: beginning(failure.Log, mostLog)}
	switch {
	case failure.Choice.Doubt() != "":
		work.Status = NeedsReview
		work.Remark = failure.Choice.Doubt() + " " + failure.Message
	case failure.HasNoProgram():
		work.Status = NoProgram
	case failure.IsOnlyUnclear():
		work.Status = NeedsReview
	}
	return work, troubleIn(failure.Log)
}

func (s *tally) take(ctx context.Context, r trial.Result) {
	if r.Stage == trial.Smallest {
		return
	}
	if r.Stage == trial.Hunt {
		s.hunted = new(answerOf(r))
	} else {
		s.answers = append(s.answers, answerOf(r))
		s.recounts.take(ctx, r, len(s.answers)-1)
		s.noteAnswer(ctx, r)
	}
	if r.Stage == trial.Fixed && r.Verdict == trial.Unreadable && testset.HasShortPath(r.Maze) {
		s.tooShort = append(s.tooShort, len(s.answers)-1)
	}
	if r.Verdict != trial.Correct && !r.IsSkipped {
		s.noteDoubts(r)
	}
}

func (s *tally) noteAnswer(ctx context.Context, r trial.Result) {
	if len(s.different) > 1 || r.IsSkipped {
		return
	}
	answer := r.Output.Text
	if s.paper.Assignment.Answer.Form == convention.Length { // the same number is the same answer, in any words
		reading, _ := check.Preview(ctx, r.Maze, r.Output, trial.CheckOptions(s.paper.Assignment))
		answer, _, _ = strings.Cut(reading.Description, ", on line")
	}
	s.different[answer] = true
}

func (s *tally) noteDoubts(r trial.Result) {
	const mostSearched = 16 << 10
	complaint := beginning(r.Stderr, mostSearched) + beginning(r.Output.Text, mostSearched)
	if s.fault == nil {
		s.fault = troubleIn(complaint)
	}
	module := missingModule.FindStringSubmatch(complaint)
	switch {
	case module != nil && r.Kind != testset.HiddenMaze:
		s.lacks = module[1]
	case r.Verdict == trial.Unreadable:
		s.unreadable++
	case r.Verdict == trial.TimedOut && r.Report.Verdict == trial.Correct:
		s.hangs++
	}
}

func (s *tally) finish(ctx context.Context, summary *trial.Summary) Work {
	work := Work{Status: Marked, Answers: s.answers, Bug: summary.Bug}
	recount := s.recounts.best(s.paper.Scheme, s.answers)
	if recount != nil {
		s.unreadable -= recount.excuse(work.Answers)
	}
	s.excuseShortPaths()
	if len(s.different) == 1 && len(s.answers) > 1 && summary.Passed < len(s.answers) {
		// To crash or hang on every maze is to give no answer at all.
		worst := summary.Worst.Verdict
		work.IsConstant = summary.Passed > 0 || worst == trial.Wrong || worst == trial.Unreadable
	}
	if len(s.paper.Exam.Hunt) > 0 {
		work.Answers = append(work.Answers, s.huntAnswer(summary))
	}
	if summary.Smallest != nil {
		work.Smallest = failureOf(*summary.Smallest)
		work.Smallest.IsHidden = summary.Worst.Kind == testset.HiddenMaze
		if recount != nil && !work.Smallest.IsSlip && recount.fits(ctx, *summary.Smallest) {
			recount.explain(&work.Smallest.Answer)
		}
	}
	work.Remark = s.doubts(summary)
	if work.Remark != "" {
		work.Status = NeedsReview
	}
	return work
}

// excuseShortPaths is for a program that has a slip in every path that can be read. Where the path is very short, the
// same slip leaves nothing to read: without its start, a path of one cell is empty.
func (s *tally) excuseShortPaths() {
	scheme := s.paper.Scheme
	unread := slices.DeleteFunc(s.tooShort, func(question int) bool { return s.answers[question].IsSlip })
	withPath := scheme.count(s.answers, func(q Question, _ Answer) bool { return q.HasPath })
	solved := scheme.count(s.answers, isSolved)
	slips := scheme.count(s.answers, func(q Question, a Answer) bool { return q.HasPath && a.IsSlip })
	if solved+len(unread) < withPath || 2*slips <= withPath {
		return
	}
	usual := s.answers[slices.IndexFunc(s.answers, func(a Answer) bool { return a.IsSlip })]
	usual.Line = 0
	usual.Message = "The path is too short to be read with the slip that the other mazes show."
	for _, question := range unread {
		s.answers[question] = usual
		s.unreadable--
	}
}

func (s *tally) huntAnswer(summary *trial.Summary) Answer {
	switch {
	case s.hunted != nil:
		return *s.hunted
	case summary.Passed < len(summary.Results):
		return Answer{Verdict: NotRun, Headline: "Not run", Message: "The hunt is run only if every maze is right."}
	}
	message := "No mistake showed in " + phrase.Count(summary.Hunted, "more maze") + "."
	return Answer{Verdict: trial.Correct, Headline: "Your answers are right", Message: message}
}

// doubts says why a person should look at the work, or nothing.
func (s *tally) doubts(summary *trial.Summary) string {
	var doubts []string
	if summary.Verdict != trial.Correct && summary.Choice.Doubt() != "" {
		doubts = append(doubts, summary.Choice.Doubt())
	}
	if s.lacks != "" {
		doubts = append(doubts, fmt.Sprintf("It needs the module %s, which was not found.", s.lacks))
	}
	if s.unreadable > 0 {
		doubts = append(doubts, "Its answer could not be read on "+phrase.Count(s.unreadable, "maze")+".")
	}
	if summary.MayLackInput && s.lacks == "" {
		if summary.Verdict == trial.Crashed {
			doubts = append(doubts, "The program crashes.")
		}
		doubts = append(doubts, summary.Caution)
	}
	if s.hangs > 0 {
		doubts = append(doubts, "It gave a right answer but did not end on "+phrase.Count(s.hangs, "maze")+".")
	}
	if summary.IsUnsteady {
		doubts = append(doubts, "It failed on a maze, and then passed on the same one.")
	}
	return strings.Join(doubts, " ")
}
