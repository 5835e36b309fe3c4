package judge

import (
	"context"
	"fmt"
	"strings"

	"findapath/algo"
	"findapath/internal/grading/claim"
	"findapath/internal/grading/referee"
	"findapath/internal/text/phrase"
)

// Decide judges a claim. The only error is a cancelled context.
func (j *Judge) Decide(ctx context.Context, c claim.Claim) (*Report, error) {
	if report := j.decideOtherForm(ctx, c); report != nil {
		return report, ctx.Err()
	}
	h := hearing{Judge: j, claim: c}
	if c.HasPath() {
		h.path = j.ReviewPath(c.Path)
	}
	if len(c.Log) > 0 {
		h.log = j.ofLogs().reviewLog(ctx, c.Log, h.path.Repaired)
	}
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	h.answerFault = h.findAnswerFault(ctx)
	return h.decide(ctx), ctx.Err()
}

// hearing is one claim, and what has been found in each of its parts.
type hearing struct {
	*Judge
	claim       claim.Claim
	path        PathReview   // empty if no path is given
	log         *followedLog // nil if no log is given
	answerFault *Fault       // in the path, or in saying that there is none
}

func (h hearing) findAnswerFault(ctx context.Context) *Fault {
	switch {
	case h.claim.ContradictsItself():
		return nil
	case h.path.Fault != nil:
		return h.path.Fault
	case h.claim.HasPath() && h.usesQueue():
		return h.notShortest(ctx, h.claim.Path)
	case h.claim.SaysNoPath() && h.shortest.Found():
		reason := fmt.Sprintf("It says that there is no path, but there is one of %s.",
			phrase.Count(h.shortest.Moves(), "move"))
		const advice = "Check that the loop stops at the end, that it backs out of dead ends, " +
			"and that it can reach the first and last row and column."
		return faultAt(claim.Printed{Line: h.claim.NoPathLine}, referee.FalseNoPath, reason, advice)
	}
	return nil
}

func (h hearing) decide(ctx context.Context) *Report {
	report := &Report{algorithm: h.task.Algorithm}
	report.Orders = []algo.Order{} // a list in JSON, not null
	if h.log != nil {
		report.takeLog(h.log)
	}

	// An illegal step comes before the answer, and is often its cause.
	if h.log != nil && h.log.fault != nil {
		report.blame(h.log.fault)
		report.IsLogAtFault = true
		report.IsAnswerSound = h.isAnswerSound(ctx, report.Mistake)
		report.Message = strings.TrimSpace(h.log.aboutFault() + " " + report.Message + " " + h.aboutAnswer())
		h.noteOtherSearch(ctx, report)
		return report
	}
	if h.isInDoubt() {
		report.Verdict = Unreadable
		report.Message = h.aboutDoubt()
		report.AboutLog = h.aboutLog()
		if h.mayListVisits() {
			report.Miscount = h.path.Fault.Mistake
		}
		h.noteOtherSearch(ctx, report)
		return report
	}

	report.path = h.path.drawable
	fault := h.answerFault
	if fault == nil {
		fault = h.wrongOrder(ctx, h.log, h.path.Repaired)
	}
	if fault != nil {
		report.blame(fault)
		report.IsAnswerSound = fault.Mistake != referee.WrongOrder && h.isAnswerSound(ctx, fault.Mistake)
	} else {
		report.Verdict = Correct
		report.Message = h.praise()
	}
	h.addOrders(ctx, report)
	return report
}

// isAnswerSound reports whether the answer would be right if any misprints were put right, and any log left out.
func (h hearing) isAnswerSound(ctx context.Context, mistake referee.Mistake) bool {
	path := h.path.Repaired
	switch {
	case h.claim.ContradictsItself():
		return false
	case h.claim.SaysNoPath():
		return !h.shortest.Found()
	case !h.claim.HasPath(): // a log is named so only if it is whole, and legal once it is recounted
		return h.log != nil && (mistake == referee.ZeroBased || mistake == referee.SwappedAxes)
	case len(path) == 0, h.usesQueue() && len(path)-1 != h.shortest.Moves():
		return false
	}
	return h.wrongOrder(ctx, nil, path) == nil
}

// isInDoubt reports whether either verdict, right or wrong, might be false.
func (h hearing) isInDoubt() bool {
	switch {
	case h.claim.ContradictsItself(), h.mayListVisits():
		return true
	case h.answerFault != nil:
		// The rest of a path that ends early may be in what was not read.
		endsEarly := h.answerFault.Mistake == referee.StopsShort || h.answerFault.Mistake == referee.MissingEnd
		return h.claim.IsCut && endsEarly
	case h.claim.IsCut, h.log != nil && h.log.isUnsure:
		return true
	case !h.claim.HasAnswer():
		return !h.logIsTheAnswer()
	}
	return h.logAndPathDisagree()
}

// mayListVisits reports whether the path may be another course's list of the cells that its search visited.
// To call it wrong would take two guesses: at how it counts, and at what it lists.
func (h hearing) mayListVisits() bool {
	return h.path.isMiscounted && (h.path.leaps || h.claim.IsPathUnnamed)
}

// logIsTheAnswer reports whether a whole, legal log stands alone, with nothing beside it that might be a bad answer.
func (h hearing) logIsTheAnswer() bool {
	if h.log == nil || !h.ofLogs().isComplete(h.log) || h.claim.MayHidePath || h.claim.HasFailed {
		return false
	}
	return h.shortest.Found() || !h.claim.SaysPathExists
}

// logAndPathDisagree reports whether the search in the log could not have found the path that is given.
func (h hearing) logAndPathDisagree() bool {
	return h.log != nil && !h.log.explains(h.claim.Path)
}

// addOrders says which neighbour orders give the output, where that can be told.
func (h hearing) addOrders(ctx context.Context, report *Report) {
	log := h.log
	if log != nil && (log.isUnsure || len(log.Log()) == 0) {
		log = nil
	}
	showsAnOrder := log != nil || len(h.path.Repaired) > 0
	if !showsAnOrder || report.Mistake == referee.NotShortest || len(h.maze.Tiles()) > maxOrderCells {
		return
	}
	report.Orders = h.fittingOrders(ctx, log, h.path.Repaired)
	if report.Verdict == Correct || len(report.Orders) < len(algo.Orders()) {
		report.Message += " " + describeOrders(report.Orders)
	}
	if log == nil && report.Verdict == Correct {
		report.Message += h.remarkOnBreadthFirst(h.path.Repaired, report.Orders)
	}
}

func (h hearing) aboutAnswer() string {
	switch {
	case h.answerFault != nil:
		return fmt.Sprintf("The final answer is wrong too (line %d). %s", h.answerFault.Line, h.answerFault.Reason)
	case h.claim.ContradictsItself() || !h.claim.HasAnswer():
		return ""
	}
	return "The final answer is right."
}

func (h hearing) aboutDoubt() string {
	switch {
	case h.claim.IsCut:
		return "The output is too long to read to its end, and longer than any answer for this maze needs."
	case h.log != nil && h.log.isUnsure && !h.log.isLecture():
		return "It is not clear whether the log is right."
	case h.mayListVisits() && !h.claim.ContradictsItself():
		return "Its list counts cells in another way, and even so it is not a path. It may be where the search went."
	case h.claim.HasAnswer():
		return "Its parts disagree, so it is not clear what the answer is."
	}
	return "No answer could be found."
}

func (h hearing) aboutLog() string {
	if h.log == nil {
		return ""
	}
	steps := h.claim.Log
	log := fmt.Sprintf("a log on lines %d to %d", steps[0].Line, steps[len(steps)-1].Line)
	switch {
	case h.log.mayBeBug:
		return log + " that may be a " + h.log.variant.Name() + ", or may have a bug"
	case h.log.isUnsure && h.log.isLecture():
		return log + " whose pops could not be followed"
	case h.ofLogs().isComplete(h.log):
		return log + " that is legal"
	}
	return log + " that stops before the search is over"
}

func (h hearing) praise() string {
	var message string
	moves := phrase.Count(len(h.claim.Path)-1, "move")
	switch {
	case !h.shortest.Found():
		message = "There is indeed no path."
	case !h.claim.HasPath():
		message = "The search reaches the end, though no path is printed."
	case h.usesQueue():
		message = fmt.Sprintf("This is a shortest path of %s.", moves)
	default:
		message = fmt.Sprintf("This is a legal path of %s.", moves)
	}
	if h.log != nil {
		message += fmt.Sprintf(" The log is a legal %s.", h.ofLogs().nameOfSearch(h.log))
	}
	return message
}
