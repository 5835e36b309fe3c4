package referee

import (
	"slices"

	"findapath/model"
)

// recursion holds the rules of a recursive DFS. A call is an Add, and a return that fails is a Remove.
type recursion struct {
	textbook
	calls   []call       // that have not returned, the first one first
	untried []model.Cell // the neighbours that they have still to call, with the innermost call's last
}

type call struct {
	cell         model.Cell
	isIdle       bool // its cell is blocked or visited, so it must return at once
	firstUntried int  // where its own neighbours begin
}

// innermost returns the latest call, or the zero call if there is none.
func (r *recursion) innermost() call {
	if len(r.calls) == 0 {
		return call{}
	}
	return r.calls[len(r.calls)-1]
}

func (r *recursion) Next() model.Cell { return r.innermost().cell }

func (r *recursion) AtWork() model.Cell { return r.Next() }

func (r *recursion) Addable() []model.Cell {
	if !r.hasBegun {
		return []model.Cell{r.maze.Start()}
	}
	return r.untried[r.innermost().firstUntried:]
}

func (r *recursion) MustRemove() bool {
	return len(r.calls) > 0 && len(r.Addable()) == 0 && r.Next() != r.maze.End()
}

func (r *recursion) IsOver() bool { return len(r.Addable()) == 0 && !r.MustRemove() }

func (r *recursion) IsNextIdle() bool { return r.innermost().isIdle }

func (r *recursion) Add(cell model.Cell) *Fault {
	if !slices.Contains(r.Addable(), cell) {
		return r.whyNotAdd(r, cell)
	}
	left := without(r.Addable(), cell)
	r.untried = r.untried[:r.innermost().firstUntried+len(left)]
	r.noteAdd(cell, r.AtWork())

	made := call{cell: cell, isIdle: r.IsBarred(cell), firstUntried: len(r.untried)}
	if !made.isIdle && cell != r.maze.End() {
		r.marked.add(cell)
		r.untried = append(r.untried, r.neighboursToAdd(cell)...)
	}
	r.calls = append(r.calls, made)
	return nil
}

func (r *recursion) Remove(cell model.Cell) *Fault {
	if !r.MustRemove() || cell != r.Next() {
		return r.whyNotRemove(r, cell)
	}
	if r.variant.Unmarks && !r.IsNextIdle() {
		r.marked.remove(cell)
	}
	r.calls = r.calls[:len(r.calls)-1]
	r.noteRemoval(cell)
	return nil
}

// Explains reports whether the path is the calls that have not returned. The end itself need not be called.
func (r *recursion) Explains(path []model.Cell) bool {
	if !r.HasVisited(r.maze.End()) {
		path = path[:len(path)-1]
	}
	return slices.EqualFunc(r.calls, path, func(c call, cell model.Cell) bool { return c.cell == cell })
}
