package main

import (
	"fmt"
	"io"
	"strings"

	"findapath/internal/grading/assignment"
	"findapath/internal/grading/check"
	"findapath/internal/grading/diagnosis"
	"findapath/internal/grading/trial"
	"findapath/internal/text/phrase"
	"findapath/model"
	"findapath/model/mazefile"
)

type testJSON struct {
	Verdict   trial.Verdict  `json:"verdict"`
	Message   string         `json:"message"`
	Passed    int            `json:"passed"`
	Total     int            `json:"total"`
	Hunted    int            `json:"hunted"`
	Results   []resultJSON   `json:"results"`
	Smallest  *smallestJSON  `json:"smallest"`
	Bug       *diagnosis.Bug `json:"bug"`
	Reproduce string         `json:"reproduce,omitempty"`
}

type verdictJSON struct {
	Verdict trial.Verdict `json:"verdict"`
	Mistake string        `json:"mistake"`
	Line    int           `json:"line"`
	Message string        `json:"message"`
}

type resultJSON struct {
	Maze string `json:"maze"`
	verdictJSON
	NeedsLog bool `json:"needs_log,omitempty"`
	Skipped  bool `json:"skipped,omitempty"`
}

type smallestJSON struct {
	Rows  int      `json:"rows"`
	Cols  int      `json:"cols"`
	Start [2]int   `json:"start"`
	End   [2]int   `json:"end"`
	Walls [][2]int `json:"walls"`
	verdictJSON
	Output string `json:"output"`
}

func newTestJSON(summary *trial.Summary, reproduce string) testJSON {
	answer := testJSON{
		Verdict:   summary.Verdict,
		Message:   summary.Message,
		Passed:    summary.Passed,
		Total:     len(summary.Results),
		Hunted:    summary.Hunted,
		Reproduce: reproduce,
	}
	for _, r := range summary.Results {
		result := resultJSON{Maze: r.Name, verdictJSON: newVerdictJSON(r), NeedsLog: r.NeedsLog, Skipped: r.IsSkipped}
		answer.Results = append(answer.Results, result)
	}
	if summary.Smallest != nil {
		answer.Smallest = newSmallestJSON(*summary.Smallest)
	}
	if summary.Bug.Name != "" {
		answer.Bug = &summary.Bug
	}
	return answer
}

func newVerdictJSON(r trial.Result) verdictJSON {
	mistake, line := r.Mistake()
	return verdictJSON{Verdict: r.Verdict, Mistake: mistake, Line: line, Message: r.Message}
}

func newSmallestJSON(r trial.Result) *smallestJSON {
	const mostBytes = 64 << 10
	pair := func(cell model.Cell) [2]int { return [2]int{cell.Row, cell.Col} }
	output := r.Output.Text + r.Stderr
	smallest := &smallestJSON{
		Rows:        r.Maze.Rows(),
		Cols:        r.Maze.Cols(),
		Start:       pair(r.Maze.Start()),
		End:         pair(r.Maze.End()),
		Walls:       [][2]int{},
		verdictJSON: newVerdictJSON(r),
		Output:      output[:min(len(output), mostBytes)],
	}
	for _, wall := range assignment.Walls(r.Maze) {
		smallest.Walls = append(smallest.Walls, pair(wall))
	}
	return smallest
}

// printResult gives a line to each result as it arrives.
func (t *tester) printResult(r trial.Result) {
	if t.asJSON || r.Stage == trial.Smallest || r.IsSkipped {
		return
	}
	verdict := string(r.Verdict)
	detail := r.Headline
	switch {
	case r.NeedsLog:
		verdict = "needs a log"
	case r.Verdict == trial.Correct:
		detail = r.Remark
	}
	line := fmt.Sprintf("%-15s %-26s %s", verdict, check.Printable(r.Name), detail)
	_, _ = fmt.Fprintln(t.cmd.OutOrStdout(), strings.TrimSpace(line)) // the summary reports a failure to write
}

func (t *tester) printSummary(summary *trial.Summary, reproduce string) error {
	var text strings.Builder
	if summary.BuildFailure == nil {
		fmt.Fprintf(&text, "\n%s\n", tallyOf(summary))
	}
	fmt.Fprintf(&text, "%s: %s\n%s\n", summary.Verdict, phrase.Sentence(summary.Headline), summary.Message)
	if summary.BuildFailure != nil {
		writeExcerpt(&text, "The build printed:", summary.BuildFailure.Log)
	}
	if summary.Bug.Name != "" {
		fmt.Fprintf(&text, "The likely bug: %s\n", summary.Bug.Sentence)
	}
	if summary.Smallest != nil {
		if err := t.writeFailure(&text, *summary.Smallest); err != nil {
			return err
		}
	}
	if reproduce != "" {
		fmt.Fprintf(&text, "\nIt is saved in %s. To run it again:\n  %s\n", t.output, reproduce)
	}
	_, err := io.WriteString(t.cmd.OutOrStdout(), text.String())
	return err
}

func tallyOf(summary *trial.Summary) string {
	tally := fmt.Sprintf("%d of %s passed.", summary.Passed, phrase.Count(len(summary.Results), "maze"))
	skipped := 0
	for _, r := range summary.Results {
		if r.IsSkipped {
			skipped++
		}
	}
	if skipped > 0 {
		tally += fmt.Sprintf(" The program had to be stopped three times, so it was not run on the last %d.", skipped)
	}
	if summary.Hunted > 0 {
		tally += " The hunt tried " + phrase.Number(summary.Hunted) + " more."
	}
	return tally
}

func (t *tester) writeFailure(text *strings.Builder, failure trial.Result) error {
	m := failure.Maze
	var drawing strings.Builder
	if err := mazefile.Write(&drawing, m, mazefile.Drawing); err != nil {
		return err
	}
	heading := "The smallest maze found that shows it"
	if t.options.OnlyExtra {
		heading = "The maze"
	}
	writeExcerpt(text, fmt.Sprintf("%s is %d×%d:", heading, m.Rows(), m.Cols()), drawing.String())
	writeExcerpt(text, "The program was given:", failure.Input.Text)
	writeExcerpt(text, "It printed:", failure.Output.Text+failure.Stderr)
	return nil
}

// writeExcerpt writes the beginning of a text, if there is any, without anything that could command a terminal.
func writeExcerpt(text *strings.Builder, heading, content string) {
	const mostLines, mostBytes = 24, 200
	if strings.TrimSpace(content) == "" {
		return
	}
	fmt.Fprintf(text, "\n%s\n", heading)
	lines := strings.Split(strings.TrimRight(content, "\n"), "\n")
	for _, line := range lines[:min(len(lines), mostLines)] {
		if len(line) > mostBytes {
			line = strings.ToValidUTF8(line[:mostBytes], "") + "…"
		}
		fmt.Fprintf(text, "  %s\n", check.Printable(line))
	}
	if len(lines) > mostLines {
		fmt.Fprintf(text, "  … and %s\n", phrase.Count(len(lines)-mostLines, "more line"))
	}
}
