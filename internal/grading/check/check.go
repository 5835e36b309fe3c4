// Package check judges what a student's program printed. It never runs the program.
//
// It joins two steps: package transcript reads the text into a claim, and package judge decides the claim.
package check

import (
	"cmp"
	"context"
	"errors"
	"io"
	"strings"

	"findapath/algo"
	"findapath/internal/grading/convention"
	"findapath/internal/grading/judge"
	"findapath/internal/grading/transcript"
	"findapath/model"
)

type (
	// Output is what a program printed, decoded.
	Output = transcript.Output
	// Verdict is the judgement.
	Verdict = judge.Verdict
	// Summary is a verdict and its grounds.
	Summary = judge.Summary
)

// The verdicts.
const (
	Correct    = judge.Correct
	Wrong      = judge.Wrong
	Unreadable = judge.Unreadable
)

// Report is a summary, and what is needed to show it on the maze.
type Report struct {
	judge.Report

	// Suggestions are other ways to read an unreadable or miscounted output, with the likeliest first.
	Suggestions []Suggestion
	// Evidence is the message without the Advice or any word of flags, for a window that shows those apart.
	Evidence string
	// FailureLine is where an output with no answer shows a crash or an error, or 0.
	FailureLine int
	// MayBeOtherMaze is set if the output's own size, start or end is not this maze's.
	MayBeOtherMaze bool

	base convention.Base // what the course counts from
}

// Options say what the program was meant to do.
type Options struct {
	Algorithm  algo.Algorithm // algo.DFS or algo.BFS; if empty, the one that a practice log names, or else DFS
	Order      algo.Order     // if set, only this order is right
	Convention convention.Convention

	// If set, only these lines are read, and all the cells on them are the path.
	FirstLine, LastLine int

	// OtherMazes are the rest of the set, by name, in case the output is for one of them.
	OtherMazes map[string]*model.Maze
}

// Validate says why the options make no sense, or returns nil.
func (o Options) Validate() error {
	if o.Order != "" && o.Convention.Form == convention.YesNo {
		return errors.New("a yes or no shows no order, so none can be demanded (in mazecli, --order)")
	}
	return o.Convention.Validate()
}

func (o Options) forReading(output Output) transcript.Options {
	return transcript.Options{
		Convention: o.Convention,
		Search:     cmp.Or(o.Algorithm, SearchOfPractice(output), algo.DFS),
		FirstLine:  o.FirstLine,
		LastLine:   o.LastLine,
	}
}

// MaxBytes is how much ReadOutput reads.
const MaxBytes = transcript.MaxBytes

// ReadOutput reads at most MaxBytes. Where the maze is known, use ReadOutputFor.
func ReadOutput(r io.Reader) (Output, error) { return transcript.ReadOutput(r, MaxBytes) }

// ReadOutputFor reads MaxBytes, and more for each cell of the maze, so that no right answer is too long.
func ReadOutputFor(m *model.Maze, r io.Reader) (Output, error) {
	return transcript.ReadOutput(r, transcript.MaxBytesFor(m))
}

// SearchOfPractice returns the search that the heading of a saved practice log names, or "".
func SearchOfPractice(output Output) algo.Algorithm { return transcript.SearchOfPractice(output) }

// Printable makes a line of output fit to be shown.
func Printable(line string) string { return transcript.Printable(line) }

// Check judges an output against a maze.
func Check(ctx context.Context, m *model.Maze, output Output, options Options) (*Report, error) {
	if err := options.Validate(); err != nil {
		return nil, err
	}
	how := options.forReading(output)
	j, err := judge.New(ctx, m, judge.Task{
		Algorithm:       how.Search,
		Order:           options.Order,
		AcceptsAnyStyle: options.Convention.Style == convention.AnyStyle,
	})
	if err != nil {
		return nil, err
	}
	reading, err := transcript.Read(ctx, m, output, how)
	if err != nil {
		return nil, err
	}
	decided, err := j.Decide(ctx, reading.Claim)
	if err != nil {
		return nil, err
	}

	report := &Report{Report: *decided, base: options.Convention.Base}
	// Only the judge's own words are recounted. What is added after this may quote the output.
	report.Message = inCourseTerms(report.Message, m, options.Convention)
	report.explain(reading)
	if report.Verdict == Unreadable {
		report.FailureLine = reading.Failure.Line
	}
	report.noteOtherMaze(m, reading, options)
	if report.Verdict == Unreadable && !reading.IsNotText && !report.MayBeOtherMaze {
		report.Suggestions = suggestions(ctx, m, output, options)
	}
	report.Suggestions = append(report.Suggestions, report.otherCountings(ctx, m, output, options)...)
	report.separateAdvice(m, options.Convention)
	report.Message = strings.TrimSpace(report.Message + " " + report.adviceOnFlags(options.Convention, reading))
	return report, ctx.Err()
}
