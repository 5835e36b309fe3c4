package autograder

import (
	"fmt"
	"strings"

	"findapath/internal/grading/check"
	"findapath/internal/grading/scoring"
	"findapath/internal/grading/trial"
)

// results is Gradescope's results.json. Every text in it is declared to be plain, and not HTML.
type results struct {
	Score            float64 `json:"score"`
	Seconds          int     `json:"execution_time"`
	Output           string  `json:"output"`
	OutputFormat     string  `json:"output_format"`
	TestOutputFormat string  `json:"test_output_format"`
	TestNameFormat   string  `json:"test_name_format"`
	StdoutVisibility string  `json:"stdout_visibility"`
	Extra            extra   `json:"extra_data"`
	Tests            []test  `json:"tests"`
}

type extra struct {
	Status scoring.Status `json:"status"` // as in grades.csv
}

type test struct {
	Name       string  `json:"name"`
	Score      float64 `json:"score"`
	MaxScore   float64 `json:"max_score"`
	Status     string  `json:"status"`
	Output     string  `json:"output"`
	Visibility string  `json:"visibility"`
}

// Who sees a test.
const (
	everyone       = "visible"
	afterPublished = "after_published"
	onlyStaff      = "hidden"
)

const needsReview = "NEEDS REVIEW"

func newResults(status scoring.Status) results {
	return results{
		OutputFormat:     "text",
		TestOutputFormat: "text",
		TestNameFormat:   "text",
		StdoutVisibility: onlyStaff,
		Extra:            extra{Status: status},
	}
}

// unmarked has a score of 0 only because the site demands one.
func unmarked(why, forStaff string) results {
	r := newResults(scoring.NeedsReview)
	r.askForReview(why)
	if forStaff != "" {
		r.addNote("For the instructor: what went wrong", forStaff, onlyStaff)
	}
	return r
}

func (r *results) askForReview(why string) {
	r.Output = plain(needsReview+": "+why) + "\nThis score may not be your mark. Tell your instructor."
	r.addNote(needsReview, why, everyone)
}

// addNote adds a test that has no points.
func (r *results) addNote(name, text, visibility string) {
	r.Tests = append(r.Tests, test{Name: name, Status: "failed", Output: plain(text), Visibility: visibility})
}

func resultsOf(scheme scoring.Scheme, work scoring.Work) results {
	score := scheme.Score(work)
	r := newResults(work.Status)
	r.Score = score.Total
	r.Output = plain(work.Remark)
	if work.Status == scoring.NeedsReview {
		r.askForReview(work.Remark)
	}
	r.Output = strings.TrimSpace(strings.Join(append([]string{r.Output}, score.Remarks...), "\n") + "\n\n" +
		strings.Join(scheme.Rule(), "\n"))

	if work.BuildLog != "" {
		r.addNote("What the compiler printed", work.BuildLog, everyone)
	}
	switch {
	case work.Smallest == nil:
	case work.Smallest.IsHidden:
		r.addNote("For the instructor: the smallest failure of a hidden maze", describe(work.Smallest), onlyStaff)
	default:
		r.addNote("The smallest maze that your program gets wrong", describe(work.Smallest), everyone)
	}
	for _, line := range score.ForStudents() {
		r.Tests = append(r.Tests, testOf(line))
	}
	return r
}

func testOf(line scoring.Line) test {
	t := test{
		Name:       check.Printable(line.Name),
		Score:      scoring.Round(line.Earned),
		MaxScore:   scoring.Round(line.Points),
		Status:     "failed",
		Output:     plain(strings.TrimSpace(line.Headline + ".\n" + line.Message)),
		Visibility: everyone,
	}
	if line.Verdict == trial.Correct {
		t.Status = "passed"
	}
	// Students may hand in again and again, so even a verdict would let them feel their way round a hidden maze.
	if line.IsHidden {
		t.Visibility = afterPublished
	}
	return t
}

func describe(failure *scoring.Failure) string {
	const mostBytes = 8 << 10
	beginning := func(text string) string {
		if len(text) <= mostBytes {
			return text
		}
		return strings.ToValidUTF8(text[:mostBytes], "") + "\n…"
	}
	text := fmt.Sprintf("%s.\n%s\n\nThe maze:\n%s\nThe output:\n%s",
		failure.Headline, failure.Message, beginning(failure.Input), beginning(failure.Output))
	if failure.Stderr != "" {
		text += "\nStandard error:\n" + failure.Stderr
	}
	return text
}

// plain keeps a text's lines, and none of its terminal escapes.
func plain(text string) string {
	lines := strings.Split(strings.ReplaceAll(text, "\r\n", "\n"), "\n")
	for i, line := range lines {
		lines[i] = check.Printable(strings.ReplaceAll(line, "\t", "    "))
	}
	return strings.Join(lines, "\n")
}
