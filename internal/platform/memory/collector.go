// Package memory keeps big mazes from stalling the window or filling the machine.
// It is the only package that talks to the garbage collector.
package memory

import (
	"runtime/debug"
	"sync/atomic"
)

// How far the heap may grow, in per cent, before garbage is collected.
const (
	// A big search's record is most of the heap, and garbage must not grow as large again.
	growthForBigMaze = 15
	// A small search is made afresh for every move of a drag, and must not wait for collections.
	growthForSmallMaze = 200
)

var allowedGrowth atomic.Int32

// SuitCollectorTo sets how eagerly garbage is collected. It costs nothing unless the answer has changed.
func SuitCollectorTo(isBigMaze bool) {
	growth := int32(growthForSmallMaze)
	if isBigMaze {
		growth = growthForBigMaze
	}
	previous := allowedGrowth.Swap(growth)
	if previous != growth {
		debug.SetGCPercent(int(growth))
	}
}

// GiveBack returns unused memory to the system now, before the next big piece of work needs room.
// It takes tens of milliseconds, so the window's thread must not call it.
func GiveBack() { debug.FreeOSMemory() }
