// Package transcript reads what a student's program printed into a claim.
//
// It reads the form that the course's convention states, and never asks which reading would be right: it knows
// nothing of the judge. It uses the maze only to tell an echo, a picture, or a list that runs between the ends.
//
// Reports of a crash are set aside first (failure.go). Then comes one reader: of lists and logs (scan.go, blocks.go,
// answer.go), a drawing (picture.go, drawing.go), directions (directions.go), or a length or a yes (short.go).
// Each takes time in proportion to the text.
package transcript

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"findapath/algo"
	"findapath/internal/grading/claim"
	"findapath/internal/grading/convention"
	"findapath/internal/text/phrase"
	"findapath/model"
)

// Options say how an output is to be read.
type Options struct {
	Convention convention.Convention
	Search     algo.Algorithm // which list is wanted, if the program names one for each search

	// If set, only these lines are read, and all the cells on them are the path.
	FirstLine, LastLine int
}

// Reading is a claim, and what else a person should know about the output.
type Reading struct {
	Claim     claim.Claim
	Obstacle  string // if set, why no answer could be read, and the way out; it may quote the output
	IsNotText bool
	Failure   Failure
	Header    Header
	Ending    string // a sentence that quotes the last line

	lists      []block
	rivalLines []int // where different answers begin
	hasDrawing bool
	hasCells   bool // even if none is in a list or a log
	hasOneCell bool // it ends in a lone cell, which may be all that there is of its path
}

// reader is a reading that is being made.
type reader struct {
	Options
	Reading
	maze       *model.Maze
	wholeText  passage // without colours and reports of failure
	answerText passage // the part of it in which the answer is said to lie
	lacksAfter bool
}

// Read makes a claim from the output of a program that was given a maze. The only error is a cancelled context.
func Read(ctx context.Context, m *model.Maze, output Output, options Options) (Reading, error) {
	if why := whyNotText(output.Text); why != "" {
		return Reading{Obstacle: why, IsNotText: true}, nil
	}
	r := newReader(ctx, m, output, options)
	r.Header = r.readHeader(ctx)
	r.Ending = endingOf(r.wholeText.text)
	r.readAnswer(ctx)
	r.Claim.IsCut = r.Claim.IsCut || output.IsCut && options.FirstLine == 0
	r.Claim.HasFailed = r.hasFailed()

	// A program that could not read its maze, or broke down, has no grounds for saying that there is no path.
	failedFirst := r.hasFailed() && r.Failure.Line < r.Claim.NoPathLine
	if failedFirst && !r.Claim.HasPath() {
		r.Claim = claim.Claim{HasFailed: true}
	}
	if trouble := r.troubleBeforeDenial(ctx); trouble != "" {
		r.Claim = claim.Claim{}
		r.Obstacle = "It says that there is no path, but first: “" + excerpt(trouble) + "”."
	}
	if r.Claim.HasAnswer() {
		r.Obstacle = ""
	} else if r.lacksAfter {
		r.Obstacle = "The answer is said to come after “" + excerpt(options.Convention.After) + "”, which is not there."
	}
	if !r.Claim.HasAnswer() && strings.Contains(output.Text, "\uFFFD") {
		r.Obstacle = strings.TrimSpace(r.Obstacle + " Some of its characters are not UTF-8. " + adviceUTF8)
	}
	return r.Reading, ctx.Err()
}

func (r *reader) hasFailed() bool { return r.Failure.Line > 0 && !r.Failure.IsUsage() }

// mayDenyUnheard reports whether the program might be saying that there is no path, in words that nobody has stated.
func (r *reader) mayDenyUnheard() bool {
	return len(r.Convention.NoPath) == 0 && !r.Claim.SaysPathExists
}

// hasSentenceAfter reports whether words with no number among them come below a line. They may be the real answer.
func (r *reader) hasSentenceAfter(ctx context.Context, number int) bool {
	for _, line := range r.wholeText.from(r.wholeText.offsetOfLine(number + 1)).lines(ctx) {
		if isSentence(line) {
			return true
		}
	}
	return false
}

const printedNothing = "The program printed nothing."

func endingOf(text string) string {
	text = strings.TrimSpace(text)
	if text == "" {
		return printedNothing
	}
	return "Its last line is “" + excerpt(text[strings.LastIndexByte(text, '\n')+1:]) + "”."
}

func newReader(ctx context.Context, m *model.Maze, output Output, options Options) *reader {
	r := &reader{Options: options, maze: m}
	r.wholeText = passage{text: withoutTerminalCodes(output.Text), firstLine: 1}
	if options.FirstLine > 0 {
		r.wholeText = r.wholeText.linesBetween(options.FirstLine, options.LastLine)
		r.answerText = r.wholeText
		return r
	}
	r.wholeText, r.Failure = withoutFailures(ctx, r.wholeText)
	answerText, hasAfter := r.wholeText.between(options.Convention.After, options.Convention.Until)
	r.answerText = answerText
	r.lacksAfter = !hasAfter
	return r
}

func (r *reader) readAnswer(ctx context.Context) {
	switch r.Convention.AnswerForm() {
	case convention.Drawing:
		r.readDrawing(ctx)
	case convention.Directions:
		r.readDirections(ctx)
	case convention.Length:
		r.readLength(ctx)
	case convention.YesNo:
		r.readYesOrNo(ctx)
	default:
		if r.FirstLine > 0 {
			r.readSelection(ctx)
		} else {
			r.readLists(ctx)
		}
	}
}

// noteWords puts in the claim what the output says about there being a path. The stated words count wherever
// they are. The English ones count outside the answer's part of the text only if that part gave nothing.
func (r *reader) noteWords(ctx context.Context, hasAnswerInItsPart bool) {
	if len(r.Convention.NoPath) > 0 {
		r.Claim.NoPathLine = r.wholeText.lineSaying(r.Convention.NoPath)
		return
	}
	said := r.statementsIn(ctx, r.answerText)
	if said == (statements{}) && !hasAnswerInItsPart && len(r.answerText.text) < len(r.wholeText.text) {
		said = r.statementsIn(ctx, r.wholeText)
	}
	r.Claim.NoPathLine = said.noPathLine
	r.Claim.SaysPathExists = said.isPathLine > 0
	if said.noPathLine > 0 && said.isPathLine > 0 {
		r.Claim.IsAmbiguous = true
		r.rivalLines = []int{min(said.noPathLine, said.isPathLine), max(said.noPathLine, said.isPathLine)}
	}
}

// MayBeInOtherForm reports whether the program printed something, and neither answered nor failed.
func (r Reading) MayBeInOtherForm() bool {
	return !r.Claim.HasAnswer() && !r.hasOneCell && !r.IsNotText && r.Failure.Line == 0 && r.Ending != printedNothing
}

// Lack is a sentence on an output that has no Contents.
func (r Reading) Lack() string {
	if r.hasCells {
		return "Its cells seem only to repeat the maze or to remark on it, and it has no word that there is no path."
	}
	return "It has no cells, and no word that there is no path."
}

// Contents names what was seen beside any log, for a person who must read the output themselves.
func (r Reading) Contents() []string {
	const mostLists = 3
	var longest []block
	for _, list := range r.lists {
		if len(longest) < mostLists || len(list.cells) > len(longest[mostLists-1].cells) {
			longest = append(longest, list)
			slices.SortStableFunc(longest, func(a, b block) int { return len(b.cells) - len(a.cells) })
			longest = longest[:min(len(longest), mostLists)]
		}
	}

	var contents []string
	if len(r.rivalLines) > 0 {
		rivals := fmt.Sprintf("different answers on lines %d and %d", r.rivalLines[0], r.rivalLines[1])
		contents = append(contents, rivals)
	}
	for _, list := range longest {
		count := phrase.Count(len(list.cells), "cell")
		contents = append(contents, fmt.Sprintf("%s from line %d", count, list.cells[0].Line))
	}
	if r.Claim.SaysNoPath() {
		contents = append(contents, fmt.Sprintf("word on line %d that there is no path", r.Claim.NoPathLine))
	}
	if r.hasDrawing {
		contents = append(contents, "a drawing")
	}
	return contents
}
