package judge

import (
	"context"
	"fmt"

	"findapath/algo"
	"findapath/internal/grading/claim"
	"findapath/internal/grading/referee"
	"findapath/internal/search/replay"
)

// notShortest finds the first move of a legal path that brings it no nearer the end. It is nil if there is none.
func (j *Judge) notShortest(ctx context.Context, path []claim.Printed) *Fault {
	moves := len(path) - 1
	fewest := j.shortest.Moves()
	if moves == fewest {
		return nil
	}

	// A search from the end records how far each cell is from it, and which way it lies.
	backwards := j.maze.Clone()
	backwards.SetStart(j.maze.End())
	backwards.SetEnd(j.maze.Start())
	run, err := replay.Record(ctx, backwards, algo.Options{Algorithm: algo.BFS}, nil)
	if err != nil {
		return nil // it is cancelled, which Decide reports
	}
	finished := run.At(run.Len())

	astray := 1
	for astray < moves {
		record, isVisited := finished.Record(j.maze.Index(path[astray].Cell))
		if !isVisited || int(record.Distance) != fewest-astray {
			break
		}
		astray++
	}
	lastGood, _ := finished.Record(j.maze.Index(path[astray-1].Cell))

	reason := fmt.Sprintf(
		"The path is legal, but it has %d moves and the shortest has %d: it leaves every shortest path at %v.",
		moves, fewest, path[astray].Cell)
	const advice = "Remove from the front of a queue, not the top of a stack, " +
		"and record who accessed a cell only the first time."
	return faultAt(path[astray], referee.NotShortest, reason, advice, j.maze.Cell(lastGood.From))
}
