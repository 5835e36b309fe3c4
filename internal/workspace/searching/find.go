package searching

import (
	"context"
	"time"

	"findapath/internal/lesson"
	"findapath/internal/platform/memory"
	"findapath/internal/search/replay"
	"findapath/internal/workspace/document"
	"findapath/model"
)

// findings are what the goroutine of a search brings back.
type findings struct {
	runs     []*replay.Run
	hasCosts bool
	spare    *model.Maze // a copy of a big maze, so that the next edit need not wait for one
}

// bigSearchTurn is held by the one big search that may run, so that a drag never has several records in memory.
var bigSearchTurn = make(chan struct{}, 1)

func find(ctx context.Context, maze *model.Maze, settings Settings, progress func(float64)) (findings, error) {
	var found findings
	if document.IsBig(maze) {
		if err := waitForRoom(ctx); err != nil {
			return findings{}, err
		}
		defer func() { <-bigSearchTurn }()
		found.spare = maze.Clone()
	}
	found.hasCosts = lesson.HasCosts(maze)

	lanes := settings.Lanes()
	for lane := range lanes {
		laneProgress := func(done float64) { progress((float64(lane) + done) / float64(lanes)) }
		run, err := replay.Record(ctx, maze, settings.Options[lane], laneProgress)
		if err != nil {
			return findings{}, err
		}
		found.runs = append(found.runs, run)
	}
	return found, nil
}

// waitForRoom waits for the window to drop the last record and for its search to stop, and frees their memory.
func waitForRoom(ctx context.Context) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(searchWait):
	}
	bigSearchTurn <- struct{}{}
	memory.GiveBack()
	return nil
}
