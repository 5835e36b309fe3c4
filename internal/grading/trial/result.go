package trial

import (
	"fmt"
	"time"

	"findapath/internal/grading/assignment"
	"findapath/internal/grading/check"
	"findapath/internal/text/phrase"
)

// Verdict is the judgement of a run.
type Verdict = check.Verdict

// The verdicts. Their names are part of mazecli's JSON.
const (
	Correct               = check.Correct
	Wrong                 = check.Wrong
	Unreadable            = check.Unreadable
	Crashed       Verdict = "crashed"
	TimedOut      Verdict = "timed-out"
	TooMuchOutput Verdict = "too-much-output"
	DoesNotBuild  Verdict = "does-not-build"
)

// Stage is the part of a trial that a result comes from.
type Stage int

// The stages, in the order in which they are reported.
const (
	Last     Stage = iota // Options.Last, tried again
	Fixed                 // the bug mazes, the instructor's, the random ones and Options.Extra; only these are counted
	Hunt                  // the failure that the hunt found
	Smallest              // the first failure, shrunk
)

// Result is what a program did with one maze.
type Result struct {
	Case
	Stage    Stage
	Verdict  Verdict
	Headline string // a sentence for the student, without a full stop
	Message  string
	Remark   string // the part of the message that is about how the program ended

	// NeedsLog is set if the answer is right, but this maze's bug shows only in a log, and there is none.
	// Show the headline then, and not "Correct".
	NeedsLog bool
	// IsSkipped is set if the program was not run on this maze. The verdict is that of what stopped the trial.
	IsSkipped bool

	Input  assignment.Input
	Output check.Output  // what it printed, or else wrote to the assignment's file; the report's lines are of this
	Stderr string        // its standard error, unless that is part of Output
	Report *check.Report // on as much as was printed, however the program ended; nil only if it was skipped

	crash string // the name of the signal or exception
	took  time.Duration
}

// Mistake is the name of the mistake and its line in the output. They are zero unless the verdict is Wrong.
func (r Result) Mistake() (string, int) {
	if r.Verdict != Wrong {
		return "", 0
	}
	return string(r.Report.Mistake), r.Report.Line
}

// IsSlip reports whether the answer is wrong only in how it is printed, or in its log.
func (r Result) IsSlip() bool { return r.Verdict == Wrong && r.Report.IsAnswerSound }

// isEndless is true of both ways to stop an endless loop, as which comes first depends on the machine.
func (r Result) isEndless() bool { return r.Verdict == TimedOut || r.Verdict == TooMuchOutput }

func (r Result) failsLike(other Result) bool {
	if other.isEndless() {
		return r.isEndless()
	}
	mistake, _ := r.Mistake()
	otherMistake, _ := other.Mistake()
	isSameMistake := mistake == otherMistake && r.IsSlip() == other.IsSlip()
	return r.Verdict == other.Verdict && isSameMistake && (r.Verdict != Crashed || r.crash == other.crash)
}

func skipped(c Case, verdict Verdict, why string) Result {
	return Result{Case: c, Stage: Fixed, Verdict: verdict, Headline: "Not run", Message: why, IsSkipped: true}
}

func (s *Summary) describeBuildFailure(cases []Case) {
	s.Verdict = DoesNotBuild
	s.Headline = "Your program does not build"
	s.Message = s.BuildFailure.Message
	for _, c := range cases {
		s.Results = append(s.Results, skipped(c, DoesNotBuild, "The program does not build."))
	}
}

// describe sums up the results, and the failure that stands for them, if there is one.
func (s *Summary) describe(failure *Result) {
	untold := 0
	for _, r := range s.Results {
		if r.Verdict == Correct {
			s.Passed++
		}
		if r.NeedsLog {
			untold++
		}
	}
	if failure != nil {
		s.Verdict = failure.Verdict
		s.Headline = failure.Headline
		s.Message = failure.Message
		return
	}
	s.Verdict = Correct
	s.Headline = "Your program's answers are right"
	s.Message = "No mistake showed in " + phrase.Count(len(s.Results)+s.Hunted, "maze") + "."
	if untold > 0 {
		s.Message += fmt.Sprintf(" It prints no log of its search, so %s could not tell whether that is right.",
			phrase.Count(untold, "bug maze"))
	}
}
