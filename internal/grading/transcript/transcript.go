// Package transcript reads what a student's program printed into a claim.
//
// The text is scanned into a log, pieces of lists and statements (scan.go, line.go), and the pieces are joined
// into lists (blocks.go). Where that leaves a choice, the reading asks the judge which list is most like a path
// (answer.go), and whether lines in unknown words make a legal log (inferlog.go).
package transcript

import (
	"fmt"
	"math"
	"slices"

	"findapath/internal/grading/claim"
	"findapath/internal/grading/judge"
	"findapath/internal/text/phrase"
)

// Options say how an output is to be read.
type Options struct {
	// If set, only these lines are read, and all the cells on them are the path.
	FirstLine, LastLine int
}

// Reading is a claim, or the reason why there is none.
type Reading struct {
	Claim   claim.Claim
	Refusal string // if set, a message on why the output cannot be read at all

	lists      []block
	hasDrawing bool
}

// Read makes a claim from an output. The judge is the one for the maze that the program was given.
func Read(output Output, options Options, j *judge.Judge) Reading {
	switch {
	case isBinary(output.Text):
		return Reading{Refusal: "This is not text. Hand in what the program prints, not the program."}
	case options.FirstLine > 0:
		return readSelection(output, options)
	}
	return readWhole(output, j)
}

func readWhole(output Output, j *judge.Judge) Reading {
	scanned := scan(output.Text, 1, math.MaxInt)
	if len(scanned.steps) == 0 {
		scanned.steps, scanned.pieces = inferLog(j, scanned.pieces)
	}
	lists := blocksOf(j.Maze(), scanned.pieces)

	c := pickAnswer(j, lists, scanned)
	c.Log = scanned.steps
	c.SaysPathExists = scanned.isPathLine > 0
	c.MayHidePath = slices.ContainsFunc(lists, block.mayBePath)
	c.IsCut = scanned.isCut || output.IsCut
	return Reading{Claim: c, lists: lists, hasDrawing: scanned.hasDrawing}
}

func readSelection(output Output, options Options) Reading {
	scanned := scan(output.Text, options.FirstLine, options.LastLine)
	c := claim.Claim{IsCut: scanned.isCut}
	for _, p := range scanned.pieces {
		c.Path = append(c.Path, p.cells...)
	}
	for _, step := range scanned.steps {
		c.Path = append(c.Path, step.Printed)
	}
	slices.SortStableFunc(c.Path, func(a, b claim.Printed) int { return a.Line - b.Line })
	if !c.HasPath() {
		c.NoPathLine = scanned.noPathLine
	}
	return Reading{Claim: c, hasDrawing: scanned.hasDrawing}
}

// Contents names what was seen beside any log, for a person who must read the output themselves.
func (r Reading) Contents() []string {
	const mostLists = 3
	longest := slices.Clone(r.lists)
	slices.SortStableFunc(longest, func(a, b block) int { return len(b.cells) - len(a.cells) })

	var contents []string
	for _, list := range longest[:min(len(longest), mostLists)] {
		count := phrase.Count(len(list.cells), "cell")
		contents = append(contents, fmt.Sprintf("%s from line %d", count, list.cells[0].Line))
	}
	if r.Claim.SaysNoPath() {
		contents = append(contents, fmt.Sprintf("word on line %d that there is no path", r.Claim.NoPathLine))
	}
	if r.hasDrawing {
		contents = append(contents, "a drawing, which is not checked")
	}
	return contents
}
