// Package oplog is the compact log of a search: four bytes an operation.
//
// Other programs reach these types through algo.Result.Log, so their methods must never change.
package oplog

import (
	"findapath/internal/search/metric"
	"findapath/model"
)

// Op is something done to a stack or a queue.
type Op uint8

// The operations. A push is an Add and a pop is a Remove.
const (
	Add    Op = iota
	Remove    // the cell leaves the stack or queue
	Update    // a cheaper way is found to a cell that waits in a priority queue
)

// Event is one operation. From the low bits up: 26 of index, 3 of move, 2 of op and 1 of side.
type Event uint32

const (
	indexMask = 1<<26 - 1
	moveShift = 26
	moveMask  = 0b111
	opShift   = 29
	opMask    = 0b11
)

// FromEnd is set in the events of the half of a bidirectional search that began at the end.
const FromEnd Event = 1 << 31

// New packs an event. The move is the one that reached the cell; a Remove has none.
func New(op Op, cell model.Index, move metric.Move) Event {
	return Event(cell) | Event(move)<<moveShift | Event(op)<<opShift
}

// Index is the cell that the operation was done with.
func (e Event) Index() model.Index { return model.Index(e & indexMask) }

// Move is the move that reached the cell.
func (e Event) Move() metric.Move { return metric.Move((e >> moveShift) & moveMask) }

// Op is what was done.
func (e Event) Op() Op { return Op((e >> opShift) & opMask) }

// IsFromEnd reports whether the event belongs to the search that began at the end.
func (e Event) IsFromEnd() bool { return e&FromEnd != 0 }

// Log is a search's operations in order.
type Log []Event
