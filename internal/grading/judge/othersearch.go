package judge

import (
	"context"
	"fmt"
	"strings"

	"findapath/algo"
	"findapath/internal/grading/claim"
	"findapath/internal/grading/referee"
	"findapath/internal/search/catalogue"
)

// This file notices that a log is a run of the lectures' other search. That changes the words, never the verdict.

// otherSearch is the lectures' search that was not asked for.
func (j *Judge) otherSearch() algo.Algorithm {
	if j.usesQueue() {
		return algo.DFS
	}
	return algo.BFS
}

// isRunOfOtherSearch reports whether the log, as it is printed, is a whole, legal run of the other search.
func (h hearing) isRunOfOtherSearch(ctx context.Context) bool {
	other := logJudge{&Judge{maze: h.maze, task: Task{Algorithm: h.otherSearch()}, shortest: h.shortest}}
	path := h.path.Repaired
	log := other.follow(ctx, h.claim.Log, path)
	return log.isPlainlyLegal() && other.isWhole(log, path) && usesAnyOf(log, h.claim.Log) && log.explains(path)
}

// meansOtherSearch tells a run of the other search from a slip or a style that gives the same log on a small maze.
func (h hearing) meansOtherSearch() bool {
	switch {
	case h.claim.LogSearch == h.otherSearch():
		return true
	case h.log.isRefusedStyle && h.log.legalSteps >= len(h.ofLogs().upToEnd(h.claim.Log)):
		return false // it is a whole run in that style too
	}
	return h.log.isRefusedStyle || len(h.claim.Log)-h.log.legalSteps >= longWay
}

// noteOtherSearch rewords a report on a log that is wrong, or in doubt, if the log is a run of the other search.
func (h hearing) noteOtherSearch(ctx context.Context, report *Report) {
	if h.log == nil || h.log.isPlainlyLegal() || !h.isRunOfOtherSearch(ctx) {
		return
	}
	asked := strings.ToLower(catalogue.Of(h.task.Algorithm).Name)
	other := strings.ToLower(catalogue.Of(h.otherSearch()).Name)
	advice := fmt.Sprintf("If the program is meant to be %s, the search is set wrongly.", other)
	isMeant := h.meansOtherSearch()
	if !isMeant || report.Verdict != Wrong {
		if isMeant || h.log.isRefusedStyle { // some languages push and pop a queue too
			report.Message += fmt.Sprintf(" On this maze the log could also be a %s search. %s", other, advice)
		}
		return
	}

	// The replay is of the search that was asked for, as far as the log keeps to it.
	report.textbook = nil
	report.takeLog(h.ofLogs().follow(ctx, h.claim.Log, h.path.Repaired))
	report.IsOtherSearch = true
	reason := fmt.Sprintf("The log is a whole, legal %s search, but it was checked as %s.", other, asked)
	report.blame(faultAt(claim.Printed{Line: report.Line}, report.Mistake, reason, advice))
	if h.answerFault != nil && h.answerFault.Mistake != referee.NotShortest {
		report.Message += " " + h.aboutAnswer()
	}
}
