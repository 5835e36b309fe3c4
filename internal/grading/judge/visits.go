package judge

import (
	"fmt"

	"findapath/algo"
	"findapath/internal/grading/claim"
	"findapath/internal/grading/referee"
	"findapath/internal/oplog"
	"findapath/internal/search/catalogue"
	"findapath/model"
)

// deadEndsKept is the fault of a list of visits, at the first move that a path could not make.
func (j *Judge) deadEndsKept(from, to claim.Printed) *Fault {
	reason := fmt.Sprintf("This lists every cell visited, not the path: it goes from %v to %v.", from.Cell, to.Cell)
	advice := "Print what is on the stack at the end, not each cell as you reach it."
	if j.usesQueue() {
		advice = "Walk back from the end through the first-accessed records, and print only those cells."
	}
	return faultAt(to, referee.DeadEndsKept, reason, advice)
}

// listsEveryVisit reports whether cells are the visits of any of the lectures' searches, in order.
func listsEveryVisit(m *model.Maze, cells []claim.Printed) bool {
	for _, algorithm := range Searches() {
		if areVisitsOf(algorithm, m, cells) {
			return true
		}
	}
	return false
}

// areVisitsOf allows a search with a stack to list its way back from each dead end too.
func areVisitsOf(algorithm algo.Algorithm, m *model.Maze, cells []claim.Printed) bool {
	usesStack := catalogue.Of(algorithm).Frontier == catalogue.Stack
	run := referee.New(m, algorithm)
	for _, printed := range cells {
		cell := printed.Cell
		for run.Next() != cell && run.MustRemove() {
			run.Remove(run.Next())
		}
		isWayBack := usesStack && run.Next() == cell && endsInRemoval(run.Log())
		if isWayBack {
			if run.MustRemove() {
				run.Remove(cell)
			}
			continue
		}
		if fault := run.Add(cell); fault != nil {
			return false
		}
	}
	return true
}

func endsInRemoval(log oplog.Log) bool {
	return len(log) > 0 && log[len(log)-1].Op() == oplog.Remove
}
