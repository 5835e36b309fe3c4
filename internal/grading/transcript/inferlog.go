package transcript

import (
	"slices"

	"findapath/internal/grading/claim"
	"findapath/internal/grading/judge"
	"findapath/internal/oplog"
)

// inferLog finds a log in words that are not known: two forms of line that take turns, where the
// second undoes the first as a pop or a removal would. It also returns the pieces that are not part of it.
func inferLog(j *judge.Judge, pieces []piece) ([]claim.Step, []piece) {
	first := slices.IndexFunc(pieces, func(p piece) bool {
		return p.mayBeStep() && p.cells[0].Cell == j.Maze().Start()
	})
	if first < 0 {
		return nil, pieces
	}
	steps := stepsInTwoForms(pieces[first:])

	// It must go legally for a turn and back, or these may be lines of some other meaning.
	turns := 0
	for i := 1; i < len(steps); i++ {
		if steps[i].Op != steps[i-1].Op {
			turns++
		}
	}
	if turns < 2 || !addsAfterRemoving(j.LegalSteps(steps)) {
		return nil, pieces
	}
	return steps, slices.Concat(pieces[:first], pieces[first+len(steps):])
}

func (p piece) mayBeStep() bool { return len(p.cells) == 1 && !p.isLabel() }

// stepsInTwoForms takes the first form for an add and the second for a removal, and stops at a third.
func stepsInTwoForms(pieces []piece) []claim.Step {
	verbs := map[string]verb{pieces[0].form: adds}
	var steps []claim.Step
	for i, p := range pieces {
		if len(verbs) == 1 && verbs[p.form] == noVerb {
			verbs[p.form] = removes
		}
		beginsPath := i > 0 && p.heading.mention(pathWords)
		if !p.mayBeStep() || verbs[p.form] == noVerb || beginsPath {
			break
		}
		steps = append(steps, stepOf(verbs[p.form], p.cells[0]))
	}
	return steps
}

func addsAfterRemoving(log oplog.Log) bool {
	for i := 1; i < len(log); i++ {
		if log[i-1].Op() == oplog.Remove && log[i].Op() == oplog.Add {
			return true
		}
	}
	return false
}
