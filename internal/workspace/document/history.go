package document

import (
	"slices"

	"findapath/model"
)

// historyBytes bounds what undo may hold. Only whole big mazes come near it.
const historyBytes = 96 << 20

type tileChange struct {
	cell model.Index
	tile model.Tile
}

// change is a stroke's difference, or a whole other maze.
type change struct {
	id         int
	missing    Missing
	tiles      []tileChange
	start, end model.Cell
	maze       *model.Maze // if set, tiles, start and end are not used
	origin     *Origin     // nil if it stays the same
}

func (c *change) bytes() int {
	const bytesForEachTile, overhead = 8, 128
	if c.maze != nil {
		return len(c.maze.Tiles())
	}
	return bytesForEachTile*len(c.tiles) + overhead
}

// swapStroke exchanges a stroke's tiles, start and end with the maze's.
// A stroke either moves a mark or changes tiles, so neither can get in the other's way.
func (c *change) swapStroke(maze *model.Maze) {
	for i, kept := range c.tiles {
		cell := maze.Cell(kept.cell)
		c.tiles[i].tile = maze.At(cell)
		maze.Set(cell, kept.tile)
	}
	start, end := maze.Start(), maze.End()
	maze.SetStart(c.start)
	maze.SetEnd(c.end)
	c.start, c.end = start, end
}

// history is the changes that can be undone and redone.
type history struct {
	done, undone []*change
	lastID       int
	baseID       int // the state before the oldest change that is kept
	bytes        int // held by done
}

// state names the present state, so that undoing back to the saved one leaves nothing unsaved.
func (h *history) state() int {
	if len(h.done) == 0 {
		return h.baseID
	}
	return h.latest().id
}

func (h *history) latest() *change { return h.done[len(h.done)-1] }

// forget begins again, in a state that has a name of its own.
func (h *history) forget() {
	id := h.lastID + 1
	*h = history{lastID: id, baseID: id}
}

// add records a change that has just been made.
func (h *history) add(c *change) {
	h.lastID++
	c.id = h.lastID
	h.undone = nil
	h.push(c)
}

func (h *history) undo(swap func(*change)) {
	c := takeLast(&h.done)
	h.bytes -= c.bytes()
	swap(c)
	h.undone = append(h.undone, c)
}

func (h *history) redo(swap func(*change)) {
	c := takeLast(&h.undone)
	swap(c)
	h.push(c)
}

// push keeps a change, and drops the oldest if there is no room.
func (h *history) push(c *change) {
	h.done = append(h.done, c)
	h.bytes += c.bytes()
	for len(h.done) > 1 && h.bytes > historyBytes {
		oldest := h.done[0]
		h.baseID = oldest.id
		h.bytes -= oldest.bytes()
		h.done = slices.Delete(h.done, 0, 1)
	}
}

func takeLast(changes *[]*change) *change {
	last := len(*changes) - 1
	c := (*changes)[last]
	*changes = slices.Delete(*changes, last, last+1)
	return c
}
