package judge

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"findapath/algo"
	"findapath/internal/grading/claim"
	"findapath/internal/grading/referee"
	"findapath/internal/search/catalogue"
)

// This file decides which textbook's search a log follows, once it is known not to be the lecture's.

// A log that breaks another style is still read as that style if it keeps to it for so many steps longer than it
// keeps to the lecture. A slip in the lecture's search can look like another style for a step or two.
const (
	longWay             = 5
	longWayAfterPopping = 2 // no slip is likely to pop the start and then go on
)

// inOtherStyles follows a log in each variant that might explain it, the plainest first.
func (j logJudge) inOtherStyles(
	ctx context.Context, lecture *followedLog, steps []claim.Step, path []claim.Printed,
) []*followedLog {
	if j.maze.Start() == j.maze.End() {
		return nil // every style stops at once, so none can explain more than the lecture does
	}
	printsAdds := slices.ContainsFunc(j.upToEnd(steps)[j.firstStepAfterStart(steps):], claim.Step.IsAdd)
	// A recursion that tests late calls the cell that it came from before it returns. The lecture's search never does.
	firstPop := slices.IndexFunc(steps, claim.Step.IsRemoval)
	backsOutAsLecture := firstPop > 2 && lecture.legalSteps > firstPop
	var logs []*followedLog
	for _, variant := range referee.Variants(j.task.Algorithm) {
		if backsOutAsLecture && variant.Style == referee.Recursive && variant.Filter != referee.UnvisitedOnly {
			continue
		}
		var runs []*textbookRun
		if printsAdds {
			run := j.newTextbookRun(variant, steps[0].Line)
			run.followAdds(ctx, steps, path)
			runs = append(runs, run)
		} else if variant.Style != referee.Recursive {
			runs = j.runsInEachOrder(ctx, variant, steps, path)
		}
		for _, run := range runs {
			if !run.weigh(path) {
				continue
			}
			logs = append(logs, run.log)
			if run.log.isPlainlyLegal() && run.log.explains(path) {
				return logs // none can be better
			}
		}
	}
	return logs
}

// runsInEachOrder returns the whole, legal runs that a log of removals alone might stand for.
// It returns no broken ones, as their fault might lie in the adds, which were never seen.
func (j logJudge) runsInEachOrder(
	ctx context.Context, variant referee.Variant, steps []claim.Step, path []claim.Printed,
) []*textbookRun {
	search := j.upToEnd(steps)
	afterEnd := steps[len(search):]
	var runs []*textbookRun
	var tried []algo.Order
	for _, order := range j.ordersDemandedFirst() {
		if slices.Contains(tried, order) {
			continue
		}
		run := j.newTextbookRun(variant, steps[0].Line)
		run.followRemovals(ctx, search, order)
		tried = append(tried, run.log.orders...) // each of these gives the very same run
		stopsInTime := len(afterEnd) == 0 || j.isTidyingUp(run.log, afterEnd, path)
		if run.log.fault == nil && j.isWhole(run.log, path) && stopsInTime {
			runs = append(runs, run)
		}
	}
	return runs
}

func (j logJudge) ordersDemandedFirst() []algo.Order {
	if j.task.Order == "" {
		return algo.Orders()
	}
	return append([]algo.Order{j.task.Order, lastFirst(j.task.Order)}, algo.Orders()...)
}

// isWhole reports whether a search ran to its end. A program may stop as soon as it sees the end beside it.
func (j logJudge) isWhole(log *followedLog, path []claim.Printed) bool {
	return j.isComplete(log) || len(path) > 0 && slices.Contains(log.Addable(), j.maze.End())
}

// weigh reports whether the run is worth considering, and notes any doubt about it.
//
// A variant that adds cells before testing them excuses the very steps that are bugs in the others.
// So the log must take such steps as a habit, and a recursion, whose calls are written out once, in one order.
func (r *textbookRun) weigh(path []claim.Printed) bool {
	log := r.log
	testsLate := log.variant.Filter != referee.UnvisitedOnly
	lacksHabit := testsLate && r.idleAdds < 2
	lacksOrder := testsLate && log.variant.Style == referee.Recursive && len(log.orders) == 0
	isWhole := log.fault == nil && r.isWhole(log, path)

	switch {
	case lacksHabit && lacksOrder:
		return false
	case lacksHabit || lacksOrder:
		log.isUnsure = true
		log.mayBeBug = true
		return isWhole
	default:
		log.isUnsure = log.fault == nil && !isWhole
		return true
	}
}

// wholeAndLegal returns the log that best bears out the path, of those that are plainly legal. It may be nil.
func wholeAndLegal(logs []*followedLog, path []claim.Printed) *followedLog {
	var first *followedLog
	for _, log := range logs {
		if !log.isPlainlyLegal() {
			continue
		}
		if log.explains(path) {
			return log
		}
		if first == nil {
			first = log
		}
	}
	return first
}

// furthest returns the log that keeps to its style for longest, if that is a long way past the lecture. It may be nil.
func (j logJudge) furthest(logs []*followedLog, lecture *followedLog, steps []claim.Step) *followedLog {
	if lecture.fault == nil {
		return nil // it is not even sure that the lecture is broken
	}
	stepsToBeat := lecture.legalSteps + longWay - 1
	afterStart := j.firstStepAfterStart(steps)
	if !j.usesQueue() && afterStart < len(steps) && steps[afterStart].IsRemoval() {
		stepsToBeat = afterStart + longWayAfterPopping - 1
	}

	var best *followedLog
	for _, log := range logs {
		if !log.mayBeBug && log.legalSteps > stepsToBeat {
			best = log
			stepsToBeat = log.legalSteps
		}
	}
	return best
}

// heldToTask makes another style a fault, unless the task accepts it. The mistake and its line are still the
// lecture's, but the words are about the style, and the whole run can be replayed.
func (j logJudge) heldToTask(log, lecture *followedLog, steps []claim.Step) *followedLog {
	if j.task.AcceptsAnyStyle {
		return log
	}
	// A log of pops alone leaves the lecture's referee unsure, but it begins by popping the start.
	mistake := referee.EarlyPop
	line := steps[0].Line
	if lecture.fault != nil {
		mistake = lecture.fault.Mistake
		line = lecture.fault.Line
	}

	reason := fmt.Sprintf("The log follows a %s, not the lecture's search.", log.variant.Name())
	advice := log.variant.Difference()
	if log.fault != nil {
		advice += fmt.Sprintf(" It also breaks the rules of its own style, on line %d. %s",
			log.fault.Line, log.fault.Reason)
	}
	log.fault = faultAt(claim.Printed{Line: line}, mistake, reason, advice)
	log.isRefusedStyle = true
	return log
}

// nameOfSearch is what a log follows, to come after "a".
func (j logJudge) nameOfSearch(log *followedLog) string {
	if log.isLecture() {
		return strings.ToLower(catalogue.Of(j.task.Algorithm).Name) + " search"
	}
	return log.variant.Name()
}

// takeLog keeps what is needed to replay a log in its own style.
func (r *Report) takeLog(log *followedLog) {
	r.Style = log.variant.Style
	r.IsRefusedStyle = log.isRefusedStyle
	r.log = log.Log()
	r.logLines = log.lines
	if !log.isLecture() {
		r.textbook = log.variant.Search()
	}
}

// aboutFault is the sentence that comes before the reason for a log's fault.
func (log *followedLog) aboutFault() string {
	switch {
	case log.isRefusedStyle:
		return ""
	case log.isLecture():
		return "The log has an illegal step."
	}
	return fmt.Sprintf("The log follows a %s, and has an illegal step.", log.variant.Name())
}
