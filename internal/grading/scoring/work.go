package scoring

import (
	"strings"

	"findapath/internal/grading/check"
	"findapath/internal/grading/diagnosis"
	"findapath/internal/grading/judge"
	"findapath/internal/grading/referee"
	"findapath/internal/grading/trial"
	"findapath/model"
	"findapath/model/mazefile"
)

// Status is how far a score can be trusted. The names are those in grades.csv.
type Status string

// The statuses.
const (
	Marked       Status = "marked"
	NeedsReview  Status = "needs-review"
	DoesNotBuild Status = "does-not-build"
	NoProgram    Status = "no-program"
)

// Work is what a program did. It is small, however much was printed, and can be kept as JSON.
type Work struct {
	Status   Status `json:"status"`
	Remark   string `json:"remark,omitempty"`    // why the status is not Marked; students may see it
	BuildLog string `json:"build_log,omitempty"` // the beginning of what the compiler printed, if it failed

	Answers    []Answer      `json:"answers,omitempty"`     // one for each question, or none if the program never ran
	IsConstant bool          `json:"is_constant,omitempty"` // it gave every maze the same answer, and not rightly
	Smallest   *Failure      `json:"smallest,omitempty"`
	Bug        diagnosis.Bug `json:"bug,omitzero"`
}

// Answer is what a program did with one question.
type Answer struct {
	Verdict  check.Verdict `json:"verdict"`
	Mistake  string        `json:"mistake,omitempty"`
	Line     int           `json:"line,omitempty"`
	Headline string        `json:"headline"`
	Message  string        `json:"message"`
	IsSlip   bool          `json:"is_slip,omitempty"` // it is wrong only in how it is printed, or in its log

	// IsFalse is set if it says that there is no path where there is one, or the reverse, however it then ends.
	IsFalse bool `json:"is_false,omitempty"`
}

// NotRun is the verdict on a hunt that was not needed, as a fixed maze had failed.
const NotRun check.Verdict = "not-run"

// Failure is a maze that a program gets wrong, and enough to check its output again.
type Failure struct {
	Answer
	Cells    int    `json:"cells"`
	MazeText string `json:"maze"`   // in the course's format
	Input    string `json:"input"`  // the maze as the program was given it
	Output   string `json:"output"` // as it was printed, so make it Printable to show it
	Stderr   string `json:"stderr,omitempty"`
	IsCut    bool   `json:"is_cut,omitempty"` // Output is only the beginning

	// IsHidden is set if only hidden mazes failed. Then this one may give one away, and is not for the student.
	IsHidden bool `json:"is_hidden,omitempty"`
}

// Fit reports whether the work has an answer for each of a scheme's questions, if it has any.
func (w Work) Fit(scheme Scheme) bool {
	return len(w.Answers) == 0 || len(w.Answers) == len(scheme.Questions)
}

func answerOf(r trial.Result) Answer {
	mistake, line := r.Mistake()
	if r.IsSlip() && r.Report.IsRepeat {
		mistake = printedTwice // so that it is not grouped with a search that goes round in circles
	}
	return Answer{
		Verdict:  r.Verdict,
		Mistake:  mistake,
		Line:     line,
		Headline: r.Headline,
		Message:  check.Printable(r.Message),
		IsFalse:  !r.IsSkipped && (r.Report.Mistake == referee.FalseNoPath || r.Report.Mistake == judge.FalsePath),
		IsSlip:   r.IsSlip(),
	}
}

func failureOf(r trial.Result) *Failure {
	const mostStderr = 4 << 10
	mostOutput := 64<<10 + 64*r.Maze.Rows()*r.Maze.Cols()
	return &Failure{
		Answer:   answerOf(r),
		Cells:    r.Maze.Rows() * r.Maze.Cols(),
		MazeText: textOf(r.Maze),
		Input:    r.Input.Text,
		Output:   beginning(r.Output.Text, mostOutput),
		Stderr:   beginning(r.Stderr, mostStderr),
		IsCut:    len(r.Output.Text) > mostOutput,
	}
}

func textOf(m *model.Maze) string {
	var text strings.Builder
	_ = mazefile.Write(&text, m, mazefile.Course) // a builder takes anything
	return text.String()
}

// beginning is a copy, so that the whole text can be let go.
func beginning(text string, mostBytes int) string {
	return strings.Clone(strings.ToValidUTF8(text[:min(len(text), mostBytes)], "?"))
}
