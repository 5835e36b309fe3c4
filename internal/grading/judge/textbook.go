package judge

import (
	"context"
	"slices"

	"findapath/algo"
	"findapath/internal/grading/claim"
	"findapath/internal/grading/referee"
	"findapath/internal/search/metric"
	"findapath/model"
)

// textbookRun follows a log under the rules of one variant of another textbook's search.
type textbookRun struct {
	logJudge
	log   *followedLog
	rules referee.TextbookRules

	printsRemovals bool
	peeked         model.Cell // a program may look at the front, add its neighbours, and only then remove it
	idleAdds       int        // of cells that are blocked or visited, other than the start
}

func (j logJudge) newTextbookRun(variant referee.Variant, firstLine int) *textbookRun {
	rules := variant.Begin(j.maze)
	log := &followedLog{Rules: rules, variant: variant, orders: algo.Orders()}
	log.take(claim.Add(j.maze.Start(), firstLine)) // whether or not it is printed
	return &textbookRun{logJudge: j, log: log, rules: rules}
}

// followAdds follows a log that gives every add after that of the start.
func (r *textbookRun) followAdds(ctx context.Context, steps []claim.Step, path []claim.Printed) {
	r.printsRemovals = slices.ContainsFunc(r.upToEnd(steps), claim.Step.IsRemoval)
	for i := r.firstStepAfterStart(steps); i < len(steps); i++ {
		if isCancelled(ctx, i) {
			return
		}
		r.take(steps[i])
		if r.log.fault == nil {
			continue
		}
		if !r.isTidyingUp(r.log, steps[i:], path) {
			r.log.legalSteps = i
			return
		}
		r.log.fault = nil
		break
	}
	r.log.legalSteps = len(steps)
	r.finish(steps[len(steps)-1].Line)
}

// followRemovals follows a log that gives only its removals, and supplies the adds in one order.
func (r *textbookRun) followRemovals(ctx context.Context, steps []claim.Step, order algo.Order) {
	r.printsRemovals = true
	for i, step := range steps[r.firstStepAfterStart(steps):] {
		if isCancelled(ctx, i) {
			return
		}
		r.removeUnprinted(step)
		if step.Cell == r.maze.End() && r.log.Next() == step.Cell {
			break
		}
		r.log.take(step)
		if r.log.fault != nil {
			return
		}
		for len(r.log.Addable()) > 0 {
			r.add(claim.Add(r.log.firstAddableIn(order), step.Line))
		}
	}
	r.log.legalSteps = len(steps)
	r.finish(steps[len(steps)-1].Line)
}

func (r *textbookRun) take(step claim.Step) {
	if step.IsRemoval() && r.peeked != (model.Cell{}) && step.Cell == r.peeked {
		r.peeked = model.Cell{}
		return
	}
	r.removeUnprinted(step)
	if step.IsRemoval() {
		r.log.take(step)
		return
	}
	mayPeek := r.usesQueue() && r.peeked == model.Cell{}
	if mayPeek && r.log.MustRemove() && metric.Beside(r.log.Next(), step.Cell) {
		r.peeked = r.log.Next()
		r.log.removeNext(step.Line)
	}
	r.add(step)
}

// removeUnprinted makes the removals that come before a step, and that the program does not print.
func (r *textbookRun) removeUnprinted(step claim.Step) {
	for r.isNextUnprinted() {
		if step.IsRemoval() && step.Cell == r.log.Next() {
			return // it is printed after all
		}
		r.log.removeNext(step.Line)
	}
}

func (r *textbookRun) isNextUnprinted() bool {
	return r.rules.IsNextIdle() || !r.printsRemovals && r.log.MustRemove()
}

func (r *textbookRun) finish(lastLine int) {
	for r.isNextUnprinted() && !r.log.HasVisited(r.maze.End()) {
		r.log.removeNext(lastLine)
	}
}

func (r *textbookRun) add(step claim.Step) {
	if slices.Contains(r.log.Addable(), step.Cell) {
		r.log.noteChoice(step.Printed, r.task.Order)
		if r.rules.IsBarred(step.Cell) && step.Cell != r.maze.Start() {
			r.idleAdds++
		}
	}
	r.log.take(step)
}

// firstStepAfterStart is 1 if the log begins by adding the start, and 0 if it leaves that out.
func (j logJudge) firstStepAfterStart(steps []claim.Step) int {
	if steps[0].IsAdd() && steps[0].Cell == j.maze.Start() {
		return 1
	}
	return 0
}
