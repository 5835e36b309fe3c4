package draft

import (
	"cmp"
	"fmt"
	"slices"
)

// Up to maxWarnings skipped lines get a warning each. More than that get a few and a summary.
const (
	maxWarnings           = 1000
	warningsBeforeSummary = 10
)

// Warning tells of a skipped line or an assumption. Line is 0 if it is about the whole file.
type Warning struct {
	Line    int
	Message string
}

// Notes collects what a reader has to say.
type Notes struct {
	assumptions, skips []Warning
	skipped            int
}

// Warnf records an assumption.
func (n *Notes) Warnf(line int, format string, args ...any) {
	if len(n.assumptions) < maxWarnings {
		n.assumptions = append(n.assumptions, Warning{Line: line, Message: fmt.Sprintf(format, args...)})
	}
}

// Skip records a line that is left out. The reason is a function so that a million lines cost no million messages.
func (n *Notes) Skip(line int, reason func() string) {
	n.skipped++
	if n.skipped <= maxWarnings {
		n.skips = append(n.skips, Warning{Line: line, Message: reason()})
	}
}

// SkipStray records a line that has nothing to do with the maze, such as a title.
func (n *Notes) SkipStray(line int) {
	n.Skip(line, func() string { return "this line is not part of the maze" })
}

// Skipped is how many lines were left out.
func (n *Notes) Skipped() int { return n.skipped }

// Warnings lists what was recorded, in the order of the lines.
func (n *Notes) Warnings() []Warning {
	skips := n.skips
	if n.skipped > maxWarnings {
		skips = skips[:warningsBeforeSummary]
	}
	all := slices.Concat(n.assumptions, skips)
	slices.SortStableFunc(all, func(a, b Warning) int { return cmp.Compare(a.Line, b.Line) })
	unlisted := n.skipped - len(skips)
	if unlisted > 0 {
		all = append(all, Warning{Message: fmt.Sprintf("%d more lines were skipped, %d in all", unlisted, n.skipped)})
	}
	return all
}
