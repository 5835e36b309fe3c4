package workspace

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

// change is a stroke's difference, or a whole other maze. Applying it swaps what it holds
// with the document, which turns it into its own inverse.
type change struct {
	id         int
	missing    [2]bool
	tiles      []tileChange
	start, end model.Cell
	maze       *model.Maze // if set, tiles, start and end are not used
	origin     *Origin     // nil if it stays the same
}

func (c *change) bytes() int {
	if c.maze != nil {
		return len(c.maze.Tiles())
	}
	return 8*len(c.tiles) + 128
}

type history struct {
	done, undone   []*change
	lastID, baseID int
	bytes          int // held by done
}

// state names the present state, so that undoing back to the saved one leaves nothing unsaved.
func (h *history) state() int {
	if len(h.done) == 0 {
		return h.baseID
	}
	return h.done[len(h.done)-1].id
}

func (h *history) add(c *change) {
	h.lastID++
	c.id, h.undone = h.lastID, nil
	h.push(c)
}

func (h *history) push(c *change) {
	h.done, h.bytes = append(h.done, c), h.bytes+c.bytes()
	for len(h.done) > 1 && h.bytes > historyBytes {
		h.baseID, h.bytes = h.done[0].id, h.bytes-h.done[0].bytes()
		h.done = slices.Delete(h.done, 0, 1)
	}
}

func takeLast(changes *[]*change) *change {
	last := len(*changes) - 1
	c := (*changes)[last]
	*changes = slices.Delete(*changes, last, last+1)
	return c
}

func (w *Workspace) commit(c *change) {
	w.EndStroke()
	w.swap(c)
	w.history.add(c)
}

func (w *Workspace) swap(c *change) {
	w.missing, c.missing = c.missing, w.missing
	if c.origin != nil {
		w.origin, c.origin = c.origin, w.origin
	}
	if c.maze != nil {
		w.maze, c.maze, w.isShared = c.maze, w.maze, true
	} else {
		// A stroke either moves a mark or changes tiles, so neither can get in the other's way.
		m := w.writable()
		for i, t := range c.tiles {
			c.tiles[i].tile = m.At(m.Cell(t.cell))
			m.Set(m.Cell(t.cell), t.tile)
		}
		start, end := m.Start(), m.End()
		m.SetStart(c.start)
		m.SetEnd(c.end)
		c.start, c.end = start, end
	}
	w.edited()
}

// CanUndo reports whether Undo would do anything.
func (w *Workspace) CanUndo() bool { return len(w.history.done) > 0 }

// CanRedo reports whether Redo would do anything.
func (w *Workspace) CanRedo() bool { return len(w.history.undone) > 0 }

// Undo takes back the last stroke or other change.
func (w *Workspace) Undo() {
	if w.EndStroke(); w.CanUndo() {
		c := takeLast(&w.history.done)
		w.history.bytes -= c.bytes()
		w.swap(c)
		w.history.undone = append(w.history.undone, c)
	}
}

// Redo does again what was last undone.
func (w *Workspace) Redo() {
	if w.EndStroke(); w.CanRedo() {
		c := takeLast(&w.history.undone)
		w.swap(c)
		w.history.push(c)
	}
}
