package judge

import (
	"slices"

	"findapath/internal/grading/claim"
	"findapath/internal/grading/referee"
	"findapath/model"
)

// A misprint is a way to print a good path badly.
type misprint struct {
	mistake referee.Mistake
	reason  string // it follows "Your path" or "Your log"
	advice  string
	undo    func(m *model.Maze, cells []claim.Printed) []claim.Printed // it may change cells
	recount func(model.Cell) model.Cell                                // in place of undo, if each cell is misnamed
}

var (
	zeroBased = misprint{
		mistake: referee.ZeroBased,
		reason:  "counts rows and columns from 0",
		advice:  "Add 1 to both when you print them.",
		recount: func(c model.Cell) model.Cell { return model.Cell{Row: c.Row + 1, Col: c.Col + 1} },
	}
	swappedAxes = misprint{
		mistake: referee.SwappedAxes,
		reason:  "gives the column before the row",
		advice:  "Print the row first.",
		recount: func(c model.Cell) model.Cell { return model.Cell{Row: c.Col, Col: c.Row} },
	}
	reversed = misprint{
		mistake: referee.Reversed,
		reason:  "runs from end to start",
		advice:  "Pour the stack into a second stack before printing.",
		undo: func(_ *model.Maze, cells []claim.Printed) []claim.Printed {
			slices.Reverse(cells)
			return cells
		},
	}
	missingStart = misprint{
		mistake: referee.MissingStart,
		reason:  "leaves out the start",
		advice:  "The start is the path's first cell: check where the loop that prints it begins and ends.",
		undo: func(m *model.Maze, cells []claim.Printed) []claim.Printed {
			return slices.Insert(cells, 0, claim.At(m.Start(), cells[0].Line))
		},
	}
	missingEnd = misprint{
		mistake: referee.MissingEnd,
		reason:  "leaves out the end",
		advice:  "The end is the path's last cell: check where the loop that prints it begins and ends.",
		undo: func(m *model.Maze, cells []claim.Printed) []claim.Printed {
			return append(cells, claim.At(m.End(), cells[len(cells)-1].Line))
		},
	}
)

// misprints are made together. They are undone in order, and the first gives the mistake its name.
type misprints []misprint

// everyCombination has the fewest misprints first, since the simplest explanation is the likeliest.
var everyCombination = combinationsOf(zeroBased, swappedAxes, reversed, missingStart, missingEnd)

// combinationsThatMoveTheStart can explain a path that does not begin at the start. The likeliest is first.
var combinationsThatMoveTheStart = []misprints{
	{reversed},
	{zeroBased},
	{swappedAxes},
	{zeroBased, reversed},
	{swappedAxes, reversed},
	{zeroBased, swappedAxes},
	{zeroBased, swappedAxes, reversed},
}

func combinationsOf(all ...misprint) []misprints {
	combinations := []misprints{nil}
	for _, next := range all {
		for _, earlier := range combinations {
			combinations = append(combinations, append(slices.Clone(earlier), next))
		}
	}
	slices.SortStableFunc(combinations, func(a, b misprints) int { return len(a) - len(b) })
	return combinations[1:] // the first is empty
}

// undo returns a copy of cells with the misprints put right.
func (made misprints) undo(m *model.Maze, cells []claim.Printed) []claim.Printed {
	cells = made.recount(cells)
	for _, one := range made {
		if one.undo != nil {
			cells = one.undo(m, cells)
		}
	}
	return cells
}

// recount returns a copy of cells with only their rows and columns put right.
func (made misprints) recount(cells []claim.Printed) []claim.Printed {
	cells = slices.Clone(cells)
	for _, one := range made {
		if one.recount == nil {
			continue
		}
		for i := range cells {
			cells[i].Cell = one.recount(cells[i].Cell)
		}
	}
	return cells
}

// repair looks for misprints without which the cells would be a legal path.
func (j *Judge) repair(cells []claim.Printed) (PathReview, bool) {
	firstAndLast := []claim.Printed{cells[0], cells[len(cells)-1]}
	for _, made := range everyCombination {
		// Looking at the two ends first keeps this quick for a long list.
		ends := made.undo(j.maze, firstAndLast)
		if ends[0].Cell != j.maze.Start() || ends[len(ends)-1].Cell != j.maze.End() {
			continue
		}
		repaired := made.undo(j.maze, cells)
		_, fault := walk(j.maze, repaired)
		if fault == nil {
			return PathReview{
				Fault:    j.misprintFault(cells, made),
				Repaired: repaired,
				drawable: made.recount(cells),
			}, true
		}
	}
	return PathReview{}, false
}

// mistakesOfVisits are those of a list of every cell visited, when it is taken for a path.
var mistakesOfVisits = []referee.Mistake{referee.Jump, referee.Diagonal, referee.Revisit, referee.PastEnd}

// lookForTwoMistakes improves the review of a path that is misprinted, and wrong in some other way too.
func (j *Judge) lookForTwoMistakes(cells []claim.Printed, review PathReview) PathReview {
	for _, made := range combinationsThatMoveTheStart {
		undone := made.undo(j.maze, cells)
		if undone[0].Cell != j.maze.Start() || !isLikePath(j.maze, undone) {
			continue
		}
		review.Fault = j.misprintFault(cells, made)
		_, second := walk(j.maze, undone)
		if second != nil {
			review.Fault.Advice += " There is a second mistake. " + second.Reason
			review.isMiscounted = slices.ContainsFunc(made, func(one misprint) bool { return one.recount != nil })
			review.leaps = slices.Contains(mistakesOfVisits, second.Mistake)
		}
		break
	}
	return review
}

func (j *Judge) misprintFault(cells []claim.Printed, made misprints) *Fault {
	first := made[0]
	reason := "Your path " + first.reason
	for _, other := range made[1:] {
		reason += ", and it " + other.reason
	}
	reason += "."

	advice := first.advice
	if first.mistake == referee.Reversed && j.usesQueue() {
		advice = "The walk back gives it backwards, so reverse it, with a stack, before printing."
	}
	if first.mistake == referee.MissingEnd {
		return faultAt(cells[len(cells)-1], first.mistake, reason, advice, j.maze.End())
	}
	return faultAt(cells[0], first.mistake, reason, advice, j.maze.Start())
}
