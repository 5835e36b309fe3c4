package transcript

import (
	"slices"

	"findapath/internal/grading/claim"
	"findapath/model"
)

// inferLog finds a log in words that are not known: two forms of line that take turns, where the
// second undoes the first as a pop or a removal would. It also returns the pieces that are not part of it.
func inferLog(m *model.Maze, pieces []piece) ([]claim.Step, []piece) {
	if calls, others := callsAndReturns(m, pieces); calls != nil {
		return calls, others
	}
	first := slices.IndexFunc(pieces, func(p piece) bool { return p.mayBeStep() && p.cells[0].Cell == m.Start() })
	if first < 0 {
		return nil, pieces
	}
	steps := stepsInTwoForms(pieces[first:])
	// Lines that name walls in the second form are a program's notes on what it looked at.
	dismissesWall := func(step claim.Step) bool { return step.IsRemoval() && m.At(step.Cell) == model.Wall }
	if !takeTurns(steps) || slices.ContainsFunc(steps, dismissesWall) {
		return nil, pieces
	}
	return steps, slices.Concat(pieces[:first], pieces[first+len(steps):])
}

// callsAndReturns finds the log of a recursion that says when it enters and leaves a cell, and the other pieces.
// Prompts say "enter" too, so it is a log only if it begins at the start, and leaves cells that it has entered.
func callsAndReturns(m *model.Maze, pieces []piece) ([]claim.Step, []piece) {
	isReturn := func(p piece) bool { return p.mayBeStep() && p.words.mention(leaveWord) }
	if !slices.ContainsFunc(pieces, isReturn) {
		return nil, pieces
	}
	steps := make([]claim.Step, 0, len(pieces))
	var others []piece
	var open []model.Cell // the calls that have not returned
	for _, p := range pieces {
		cell := p.cells[0]
		switch {
		case isReturn(p):
			// A call that returns at once may not say so.
			for len(open) > 0 && open[len(open)-1] != cell.Cell {
				open = open[:len(open)-1]
			}
			if len(open) == 0 || p.words.mention(toWord|enterWord) {
				return nil, pieces
			}
			open = open[:len(open)-1]
			steps = append(steps, stepOf(removes, cell))
		case p.mayBeStep() && p.words.mention(enterWord):
			open = append(withRoom(open), cell.Cell)
			steps = append(steps, stepOf(adds, cell))
		default:
			others = append(others, p)
		}
	}
	if steps[0].Cell != m.Start() {
		return nil, pieces
	}
	return steps, others
}

func (p piece) mayBeStep() bool { return len(p.cells) == 1 && !p.isLabel() }

// stepsInTwoForms takes the first form for an add and the second for a removal, and stops at a third.
func stepsInTwoForms(pieces []piece) []claim.Step {
	verbs := map[form]verb{pieces[0].form: adds}
	var steps []claim.Step
	for i, p := range pieces {
		if len(verbs) == 1 && verbs[p.form] == noVerb {
			verbs[p.form] = removes
		}
		beginsPath := i > 0 && p.heading.mention(pathWord)
		if !p.mayBeStep() || verbs[p.form] == noVerb || beginsPath {
			break
		}
		steps = append(steps, stepOf(verbs[p.form], p.cells[0]))
	}
	return steps
}

// takeTurns reports whether the first removals each take the newest or the oldest cell, and a new cell follows.
func takeTurns(steps []claim.Step) bool {
	var waiting []model.Cell
	hasRemoved := false
	for i, step := range steps {
		switch {
		case step.IsAdd() && hasRemoved:
			return step.Cell != steps[i-1].Cell
		case step.IsAdd():
			waiting = append(waiting, step.Cell)
		case len(waiting) > 0 && step.Cell == waiting[len(waiting)-1]:
			waiting = waiting[:len(waiting)-1]
			hasRemoved = true
		case len(waiting) > 0 && step.Cell == waiting[0]:
			waiting = waiting[1:]
			hasRemoved = true
		default:
			return false
		}
	}
	return false
}
