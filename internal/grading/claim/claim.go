// Package claim is what a student's program says about a maze, apart from how it was printed.
// Package transcript makes a Claim from text, and package judge decides whether it is true.
package claim

import (
	"findapath/algo"
	"findapath/internal/oplog"
	"findapath/model"
)

// Claim is a program's answer, and the log of how it got there. Any part may be absent.
// Lines count from 1, so a line of 0 means that the program did not say that.
type Claim struct {
	Path       []Printed // as it was given, right or wrong
	NoPathLine int       // where it says that there is no path
	Log        []Step    // it may leave steps unsaid, such as every pop

	// LogSearch is the search whose verbs the log uses, if that is plain. It only chooses the words of a message.
	LogSearch algo.Algorithm

	// Answers in other forms. A claim has at most one of them, and then has no log.
	IsMoves   bool     // Path was traced from the start by directions, so its cells cannot be misprinted
	Drawing   *Drawing // the path as cells in no order
	Length    *Length
	FoundLine int // where it says, as its whole answer, that there is a path

	// Unmarked is a last picture with no path on it. It is an answer only if the judge finds that it shows one.
	Unmarked *Unmarked

	// Grounds for doubt. They can turn a verdict into "unreadable", but never make one wrong.
	SaysPathExists bool // in words, whether or not it gives the path
	IsAmbiguous    bool // several lists might be the path, and they disagree
	MayHidePath    bool // a list of cells might be meant as a path, though Path may be empty
	IsPathUnnamed  bool // the program does not call Path its path, so it may be where the search went
	IsCut          bool // the output went on past what was read
	HasFailed      bool // the program crashed, or broke down in some other way
}

// HasPath reports whether the program gives a path.
func (c Claim) HasPath() bool { return len(c.Path) > 0 }

// SaysNoPath reports whether the program says that there is no path.
func (c Claim) SaysNoPath() bool { return c.NoPathLine > 0 }

// HasAnswer reports whether the program answers in any form, or says that there is no path.
func (c Claim) HasAnswer() bool {
	return c.HasPath() || c.SaysNoPath() || c.Drawing != nil || c.Length != nil || c.FoundLine > 0
}

// ContradictsItself reports whether there is more than one thing that the answer might be.
func (c Claim) ContradictsItself() bool {
	return c.IsAmbiguous || c.HasPath() && c.SaysNoPath()
}

// Drawing is the cells that a picture of the maze marks as the path.
type Drawing struct {
	Marked    []Printed // row by row, without the start and the end
	StartLine int       // where the start is drawn
	EndLine   int

	// MayBeSearch is set if the marks might show where the program looked, before it gave up in words of its own.
	MayBeSearch bool
}

// Unmarked is what tells a picture with no path on it from an echo of the maze.
type Unmarked struct {
	IsEmptyPath bool      // the program calls it the path, and it has nothing on it, not even the walls
	Searched    []Printed // the cells that are drawn as visited, without the start and the end
}

// Length is how long the program says its path is.
type Length struct {
	Number      int
	CountsCells bool // or else moves
	Line        int
	MayBeOther  bool // it might count something else, in a program that gives up in words of its own
}

// Printed is a cell, and the line that it was printed on.
type Printed struct {
	model.Cell
	Line int
}

// At returns a cell as printed on a line.
func At(cell model.Cell, line int) Printed { return Printed{Cell: cell, Line: line} }

// Step is one operation on the program's stack or queue.
type Step struct {
	Printed
	Op oplog.Op // oplog.Add or oplog.Remove
}

// Add returns the step that pushes a cell, or adds it to the queue.
func Add(cell model.Cell, line int) Step { return Step{Printed: At(cell, line), Op: oplog.Add} }

// Remove returns the step that pops a cell, or removes it from the queue.
func Remove(cell model.Cell, line int) Step { return Step{Printed: At(cell, line), Op: oplog.Remove} }

// IsAdd reports whether the step pushes or adds.
func (s Step) IsAdd() bool { return s.Op == oplog.Add }

// IsRemoval reports whether the step pops or removes.
func (s Step) IsRemoval() bool { return s.Op == oplog.Remove }
