package memory

import (
	"runtime"
	"slices"
)

// Copy returns a copy of from, in the room of into if that is enough. One long copy into fresh memory cannot
// be interrupted, so a collection that began meanwhile would hold up the window's thread until it ended.
func Copy[T any](into, from []T) []T {
	const pieceLength = 1 << 19
	if cap(into) < len(from) {
		into = make([]T, 0, len(from))
	}
	into = into[:0]
	for piece := range slices.Chunk(from, pieceLength) {
		into = append(into, piece...)
		if len(piece) == pieceLength {
			runtime.Gosched()
		}
	}
	return into
}
