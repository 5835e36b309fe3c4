// Package check judges what a student's program printed. It never runs the program.
//
// It joins two steps: package transcript reads the text into a claim, and package judge decides the claim.
package check

import (
	"context"
	"io"

	"findapath/algo"
	"findapath/internal/grading/claim"
	"findapath/internal/grading/judge"
	"findapath/internal/grading/transcript"
	"findapath/internal/text/phrase"
	"findapath/model"
)

type (
	// Output is what a program printed, decoded.
	Output = transcript.Output
	// Verdict is the judgement.
	Verdict = judge.Verdict
	// Summary is a verdict and its grounds.
	Summary = judge.Summary
	// Report is a summary, and what is needed to show it on the maze.
	Report = judge.Report
)

// The verdicts.
const (
	Correct    = judge.Correct
	Wrong      = judge.Wrong
	Unreadable = judge.Unreadable
)

// MaxBytes is how much of an output is read.
const MaxBytes = transcript.MaxBytes

// Options say what the program was meant to do.
type Options struct {
	Algorithm algo.Algorithm // algo.DFS or algo.BFS
	Order     algo.Order     // if set, only this order is right

	// If set, only these lines are read, and all the cells on them are the path.
	FirstLine, LastLine int
}

// ReadOutput reads at most MaxBytes.
func ReadOutput(r io.Reader) (Output, error) { return transcript.ReadOutput(r) }

// Printable makes a line of output fit to be shown.
func Printable(line string) string { return transcript.Printable(line) }

// Check judges an output against a maze.
func Check(ctx context.Context, m *model.Maze, output Output, options Options) (*Report, error) {
	j, err := judge.New(ctx, m, judge.Task{Algorithm: options.Algorithm, Order: options.Order})
	if err != nil {
		return nil, err
	}
	reading := transcript.Read(output, transcript.Options{FirstLine: options.FirstLine, LastLine: options.LastLine}, j)
	if reading.Refusal != "" {
		report, err := j.Decide(ctx, claim.Claim{})
		report.Message = reading.Refusal
		return report, err
	}
	report, err := j.Decide(ctx, reading.Claim)
	if report.Verdict == Unreadable {
		report.Message += " " + whatWasUnderstood(report, reading)
	}
	return report, err
}

func whatWasUnderstood(report *Report, reading transcript.Reading) string {
	var parts []string
	if report.AboutLog != "" {
		parts = append(parts, report.AboutLog)
	}
	parts = append(parts, reading.Contents()...)
	if len(parts) == 0 {
		return "It has no cells, and no word that there is no path."
	}
	return "It has " + phrase.List(parts, "and") + "."
}
