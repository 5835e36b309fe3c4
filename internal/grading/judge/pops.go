package judge

import (
	"context"
	"slices"

	"findapath/internal/grading/claim"
	"findapath/internal/grading/referee"
	"findapath/model"
)

// followPops works out the pushes of a search that prints only its pops. With the path's cells popped last,
// the cell that a popped one was pushed from is the next of its neighbours to be popped.
func (j logJudge) followPops(ctx context.Context, steps []claim.Step, path []claim.Printed) *followedLog {
	log := j.newLog()
	if len(path) == 0 && j.shortest.Found() {
		return log // without the path the pushes cannot be known
	}

	deadEnds := j.popsOfDeadEnds(steps, path)
	pops := slices.Clone(deadEnds)
	for _, printed := range slices.Backward(path) {
		pops = append(pops, claim.At(printed.Cell, notPrinted))
	}
	if len(pops) == 0 || pops[len(pops)-1].Cell != j.maze.Start() {
		pops = append(pops, claim.At(j.maze.Start(), steps[len(steps)-1].Line))
	}
	turns := make(popTurns, len(pops))
	for i, pop := range pops {
		turns[pop.Cell] = i + 1
	}
	if len(turns) < len(pops) {
		log.isUnsure = true // a cell is popped twice
		return log
	}

	// After the dead ends comes the end, which is pushed and stays, or else the start, which is popped.
	for i, pop := range pops[:min(len(deadEnds)+1, len(pops))] {
		if isCancelled(ctx, i) {
			break
		}
		log.pushUpTo(pop, turns)
		if log.fault == nil && (i < len(deadEnds) || len(path) == 0) {
			log.take(claim.Remove(pop.Cell, pop.Line))
		}
		if log.fault == nil {
			continue
		}
		if pop.Line == notPrinted || !turns.proves(log.fault) {
			log.fault = nil
			log.isUnsure = true
		}
		break
	}
	return log
}

// notPrinted is the line of a pop that the program did not print.
const notPrinted = 0

// popsOfDeadEnds leaves out the pops that empty the stack once the end is found.
func (j logJudge) popsOfDeadEnds(steps []claim.Step, path []claim.Printed) []claim.Printed {
	pops := make([]claim.Printed, 0, len(steps))
	for _, step := range steps {
		if step.Cell == j.maze.End() {
			break
		}
		if step.IsRemoval() {
			pops = append(pops, step.Printed)
		}
	}
	onPath := map[model.Cell]bool{}
	for _, printed := range path {
		onPath[printed.Cell] = true
	}
	for len(pops) > 0 && onPath[pops[len(pops)-1].Cell] {
		pops = pops[:len(pops)-1]
	}
	return pops
}

// pushUpTo makes the pushes that bring a cell to the top of the stack.
func (log *followedLog) pushUpTo(top claim.Printed, turns popTurns) {
	var unpushed []model.Cell
	cell := top.Cell
	for cell != (model.Cell{}) && !log.HasVisited(cell) {
		unpushed = append(unpushed, cell)
		cell = turns.pushedFrom(cell)
	}
	for _, cell := range slices.Backward(unpushed) {
		log.take(claim.Add(cell, top.Line))
		if log.fault != nil {
			return
		}
	}
}

// popTurns has 1 for the first cell to be popped, 2 for the next, and 0 for one that never is.
type popTurns map[model.Cell]int

// pushedFrom returns the neighbour that is popped soonest after a cell, or the zero cell.
func (turns popTurns) pushedFrom(cell model.Cell) model.Cell {
	var soonest model.Cell
	for _, neighbour := range referee.Neighbours(cell) {
		if turns[neighbour] <= turns[cell] {
			continue
		}
		if soonest == (model.Cell{}) || turns[neighbour] < turns[soonest] {
			soonest = neighbour
		}
	}
	return soonest
}

// proves reports whether a fault is certain, given that the pushes were worked out and not seen.
func (turns popTurns) proves(fault *Fault) bool {
	switch fault.Mistake {
	case referee.ThroughWall, referee.Outside:
		return true
	case referee.EarlyPop:
		isNeverPopped := func(cell model.Cell) bool { return turns[cell] == 0 }
		return slices.ContainsFunc(fault.Legal, isNeverPopped)
	}
	return false
}
