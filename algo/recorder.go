package algo

import (
	"findapath/internal/oplog"
	"findapath/internal/search/metric"
	"findapath/model"
)

// recorder writes the log of a search, so that the searches' loops need not. A nil recorder notes nothing.
//
// The stack and the queue tell it when a cell leaves. It hears of a cell's arrival when the first access is recorded,
// as only then is the move known.
type recorder struct {
	events oplog.Log
	side   oplog.Event // oplog.FromEnd while the search that began at the end is at work
}

func newRecorder(maze *model.Maze) *recorder {
	// Room for an add and a remove of every cell. Pages that stay untouched cost no memory.
	return &recorder{events: make(oplog.Log, 0, 2*maze.Rows()*maze.Cols())}
}

func (r *recorder) note(op oplog.Op, cell model.Index, move metric.Move) {
	if r != nil {
		r.events = append(r.events, oplog.New(op, cell, move)|r.side)
	}
}

// switchSide gives the events that follow to the other half of a bidirectional search.
func (r *recorder) switchSide() {
	if r != nil {
		r.side ^= oplog.FromEnd
	}
}
