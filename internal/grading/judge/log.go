package judge

import (
	"context"
	"slices"

	"findapath/algo"
	"findapath/internal/grading/claim"
	"findapath/internal/grading/referee"
	"findapath/internal/oplog"
	"findapath/internal/search/metric"
	"findapath/model"
)

// followedLog is a log taken through the referee, with the steps that it leaves unsaid filled in.
type followedLog struct {
	referee.Rules
	variant    referee.Variant
	lines      []int  // of each legal step
	fault      *Fault // of the first illegal one
	isUnsure   bool   // it is neither plainly legal nor plainly not
	legalSteps int    // how many of the printed steps come before the fault

	// These are only for another textbook's style.
	mayBeBug       bool         // it keeps to the style, but a bug would give the same log
	isRefusedStyle bool         // the fault is the style itself
	orders         []algo.Order // that give this log
	departure      *departure   // from the order that is demanded
}

// logJudge is the part of the judge that follows a log. The rest judges answers, and sees only what this finds.
type logJudge struct{ *Judge }

func (j *Judge) ofLogs() logJudge { return logJudge{j} }

func (j logJudge) newLog() *followedLog {
	return &followedLog{Rules: referee.New(j.maze, j.task.Algorithm), variant: referee.Variant{Style: referee.Lecture}}
}

func (log *followedLog) isLecture() bool { return log.variant.Style == referee.Lecture }

// explains reports whether the search could have found a legal path. It is true if there is no path to explain.
func (log *followedLog) explains(path []claim.Printed) bool {
	cells := make([]model.Cell, len(path))
	for i, printed := range path {
		cells[i] = printed.Cell
	}
	return len(path) == 0 || log.Explains(cells)
}

// take puts a step to the referee. If it is not legal, that becomes the log's fault.
func (log *followedLog) take(step claim.Step) {
	move := log.Add
	if step.IsRemoval() {
		move = log.Remove
	}
	if fault := move(step.Cell); fault != nil {
		log.fault = &Fault{Fault: *fault, Line: step.Line}
		return
	}
	if len(log.lines) < len(log.Log()) { // a step outside the maze may be legal, but is not kept
		log.lines = append(log.lines, step.Line)
	}
}

// removeNext fills in a removal that the program made and did not print.
func (log *followedLog) removeNext(line int) { log.take(claim.Remove(log.Next(), line)) }

func (log *followedLog) isPlainlyLegal() bool { return log.fault == nil && !log.isUnsure }

func (j logJudge) isComplete(log *followedLog) bool {
	return log.HasVisited(j.maze.End()) || log.IsOver()
}

// reviewLog follows the steps. The path is the program's own, put right, if there is one.
func (j logJudge) reviewLog(ctx context.Context, steps []claim.Step, path []claim.Printed) *followedLog {
	lecture := j.follow(ctx, steps, path)
	if lecture.isPlainlyLegal() {
		return lecture
	}
	// Popping the start and giving up is no sign of another style, though one might have had the end beside it.
	givesUpAtOnce := len(path) == 0 && len(steps) == j.firstStepAfterStart(steps)+1
	if givesUpAtOnce && lecture.fault != nil && !j.task.AcceptsAnyStyle {
		return lecture
	}
	others := j.inOtherStyles(ctx, lecture, steps, path)
	if other := wholeAndLegal(others, path); other != nil {
		return j.heldToTask(other, lecture, steps)
	}
	doubtful := slices.IndexFunc(others, func(log *followedLog) bool { return log.mayBeBug })
	if doubtful >= 0 && j.task.AcceptsAnyStyle {
		return others[doubtful]
	}
	// A log that counts its cells in another way goes wrong long before this, so a long one is not followed again.
	const provesCounting = 10_000
	goesFar := func(log *followedLog) bool { return log.legalSteps > provesCounting }
	if !goesFar(lecture) && !slices.ContainsFunc(others, goesFar) {
		if misprinted := j.asMisprinted(ctx, steps, path); misprinted != nil {
			return misprinted
		}
	}
	if other := j.furthest(others, lecture, steps); other != nil {
		return j.heldToTask(other, lecture, steps)
	}
	return lecture
}

// asMisprinted returns nil unless the log would be whole and legal if its cells were counted in another way.
func (j logJudge) asMisprinted(ctx context.Context, steps []claim.Step, path []claim.Printed) *followedLog {
	for _, made := range []misprint{zeroBased, swappedAxes} {
		recounted := slices.Clone(steps)
		for i := range recounted {
			recounted[i].Cell = made.recount(recounted[i].Cell)
		}
		repaired := j.follow(ctx, recounted, path)
		if !repaired.isPlainlyLegal() {
			repaired = wholeAndLegal(j.inOtherStyles(ctx, repaired, recounted, path), path)
		}
		// Recounted pops may all land on the path and be taken for tidying up, which explains none of them.
		if repaired != nil && j.isComplete(repaired) && usesAnyOf(repaired, steps) {
			firstLine := claim.Printed{Line: steps[0].Line} // no one cell is to blame
			repaired.fault = faultAt(firstLine, made.mistake, "Your log "+made.reason+".", made.advice)
			return repaired
		}
	}
	return nil
}

// usesAnyOf reports whether the steps have an add, or a removal that the log took as part of its search.
func usesAnyOf(log *followedLog, steps []claim.Step) bool {
	isRemoval := func(event oplog.Event) bool { return event.Op() == oplog.Remove }
	return slices.ContainsFunc(steps, claim.Step.IsAdd) || slices.ContainsFunc(log.Log(), isRemoval)
}

// upToEnd leaves out what comes once the end is reached. That may be tidying up,
// and tells nothing of what the search prints.
func (j logJudge) upToEnd(steps []claim.Step) []claim.Step {
	atEnd := slices.IndexFunc(steps, func(step claim.Step) bool { return step.Cell == j.maze.End() })
	if atEnd < 0 {
		return steps
	}
	return steps[:atEnd+1]
}

// follow works out which kinds of step the program prints, and follows its log accordingly.
func (j logJudge) follow(ctx context.Context, steps []claim.Step, path []claim.Printed) *followedLog {
	search := j.upToEnd(steps)
	printsAdds := slices.ContainsFunc(search, claim.Step.IsAdd)
	printsRemovals := slices.ContainsFunc(search, claim.Step.IsRemoval)
	addsOnTheWay := slices.ContainsFunc(search, func(step claim.Step) bool {
		return step.IsAdd() && step.Cell != j.maze.Start() && step.Cell != j.maze.End()
	})
	// Pushing the start, popping it and pushing the end may be a whole log, so it takes more steps than that to tell.
	printsOnlyRemovals := !printsAdds || !addsOnTheWay && len(search) > 3

	switch {
	case printsRemovals && printsOnlyRemovals && !j.usesQueue():
		return j.followPops(ctx, steps, path)
	case !printsAdds:
		// Cells leave a queue in the order in which they joined it.
		return j.followAdds(ctx, asAdds(search), path, false)
	}
	return j.followAdds(ctx, steps, path, printsRemovals)
}

// isCancelled looks at the context only now and then, as a loop's count goes up.
// What has been followed by then is of no use, and Decide drops it.
func isCancelled(ctx context.Context, count int) bool { return count%1024 == 0 && ctx.Err() != nil }

func asAdds(steps []claim.Step) []claim.Step {
	adds := make([]claim.Step, len(steps))
	for i, step := range steps {
		adds[i] = claim.Add(step.Cell, step.Line)
	}
	return adds
}

// followAdds follows a log that gives every push or add, except perhaps that of the start.
func (j logJudge) followAdds(
	ctx context.Context, steps []claim.Step, path []claim.Printed, printsRemovals bool,
) *followedLog {
	f := follower{logJudge: j, log: j.newLog(), printsRemovals: printsRemovals}
	first := steps[0]
	if !first.IsAdd() || first.Cell != j.maze.Start() {
		f.log.take(claim.Add(j.maze.Start(), first.Line))
	}
	for i, step := range steps {
		if isCancelled(ctx, i) {
			return f.log
		}
		f.take(step)
		if f.log.fault != nil {
			f.log.legalSteps = i
			if j.isTidyingUp(f.log, steps[i:], path) {
				f.log.fault = nil
			}
			return f.log
		}
	}
	if !printsRemovals {
		lastLine := steps[len(steps)-1].Line
		for f.log.MustRemove() && !f.log.HasVisited(j.maze.End()) {
			f.log.removeNext(lastLine)
		}
	}
	return f.log
}

// follower takes steps one by one, and supplies the removals that a program prints late or not at all.
type follower struct {
	logJudge
	log            *followedLog
	printsRemovals bool
	peeked         model.Cell // a program may look at the front, add its neighbours, and only then remove it
}

func (f *follower) take(step claim.Step) {
	if step.IsRemoval() && step.Cell == f.peeked {
		f.peeked = model.Cell{}
		return
	}
	stepsBefore := len(f.log.lines)
	if step.IsAdd() && f.maze.At(step.Cell) != model.Wall && !f.log.HasVisited(step.Cell) {
		f.removeBefore(step)
	}
	f.log.take(step)

	// If the removals that were filled in did not help, the fault is told from where the program was.
	if f.log.fault != nil && len(f.log.lines) > stepsBefore {
		f.log = f.firstSteps(f.log, stepsBefore)
		f.log.take(step)
	}
}

// removeBefore makes the removals that must come before a new cell is added.
func (f *follower) removeBefore(add claim.Step) {
	for !f.printsRemovals && f.log.MustRemove() {
		f.log.removeNext(add.Line)
	}
	mayPeek := f.usesQueue() && f.peeked == model.Cell{}
	if mayPeek && f.log.MustRemove() && metric.Beside(f.log.Next(), add.Cell) {
		f.peeked = f.log.Next()
		f.log.removeNext(add.Line)
	}
}

// firstSteps returns a log as it was after so many steps.
func (j logJudge) firstSteps(log *followedLog, count int) *followedLog {
	earlier := j.newLog()
	for i, event := range log.Log()[:count] {
		printed := claim.At(j.maze.Cell(event.Index()), log.lines[i])
		earlier.take(claim.Step{Printed: printed, Op: event.Op()})
	}
	return earlier
}

// isTidyingUp reports whether the search has found the end, and the rest only empties the stack
// or the queue, or pushes the path to turn it round.
func (j logJudge) isTidyingUp(log *followedLog, rest []claim.Step, path []claim.Printed) bool {
	end := j.maze.End()
	stopsBesideEnd := len(path) > 0 && slices.Contains(log.Addable(), end)
	if !log.HasVisited(end) && !stopsBesideEnd {
		return false
	}
	var pushed []model.Cell
	for _, step := range rest {
		if step.IsRemoval() {
			continue
		}
		if !log.HasVisited(step.Cell) && step.Cell != end {
			return false
		}
		pushed = append(pushed, step.Cell)
	}
	stackIsPath := !j.usesQueue() && log.isLecture() || log.variant.Style == referee.Recursive
	if len(pushed) == 0 || stackIsPath && log.HasVisited(end) {
		return true
	}
	searchesOn := !log.isLecture() && slices.Contains(pushed[1:], end)
	return !searchesOn && j.leadsBackToStart(pushed)
}

// leadsBackToStart reports whether cells are a trail from the end to the start, with or without those two.
func (j logJudge) leadsBackToStart(cells []model.Cell) bool {
	for i := 1; i < len(cells); i++ {
		if !metric.Beside(cells[i-1], cells[i]) {
			return false
		}
	}
	first, last := cells[0], cells[len(cells)-1]
	leavesEnd := first == j.maze.End() || metric.Beside(first, j.maze.End())
	reachesStart := last == j.maze.Start() || len(cells) > 1 && metric.Beside(last, j.maze.Start())
	return leavesEnd && reachesStart
}
