package oplog

import (
	"testing"

	"findapath/internal/search/metric"
	"findapath/model"
)

// lastIndex belongs to the maze with the most tiles: one row, inside its ring of walls.
const lastIndex = 3*(model.MaxCells+2) - 1

type fields struct {
	op        Op
	cell      model.Index
	move      metric.Move
	isFromEnd bool
}

func fieldsOf(event Event) fields {
	return fields{op: event.Op(), cell: event.Index(), move: event.Move(), isFromEnd: event.IsFromEnd()}
}

func TestAnEventGivesBackWhatWentIntoIt(t *testing.T) {
	for _, op := range []Op{Add, Remove, Update} {
		for _, cell := range []model.Index{0, 1, model.MaxCells, lastIndex} {
			for move := range metric.Move(metric.MoveCount) {
				event := New(op, cell, move)
				want := fields{op: op, cell: cell, move: move}
				if fieldsOf(event) != want {
					t.Errorf("got %+v, want %+v", fieldsOf(event), want)
				}
				want.isFromEnd = true
				if fieldsOf(event|FromEnd) != want {
					t.Errorf("got %+v, want %+v", fieldsOf(event|FromEnd), want)
				}
			}
		}
	}
}
