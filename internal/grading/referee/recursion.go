package referee

import (
	"slices"

	"findapath/model"
)

// recursion holds the rules of a recursive DFS. A call is an Add, and a return that fails is a Remove.
type recursion struct {
	textbook
	calls   []call       // that have not returned, the first one first
	atWork  model.Cell   // the innermost call's cell
	untried []model.Cell // the neighbours that it has still to call
}

// call is kept small, as there may be millions.
type call struct {
	index   model.Index
	isIdle  bool    // its cell is blocked or visited, so it must return at once
	untried [4]bool // for each of its Neighbours, whether that is still to be called
}

// resume takes up the innermost call.
func (r *recursion) resume() {
	r.atWork = model.Cell{}
	r.untried = r.untried[:0]
	if len(r.calls) == 0 {
		return
	}
	innermost := r.calls[len(r.calls)-1]
	r.atWork = r.maze.Cell(innermost.index)
	for i, neighbour := range Neighbours(r.atWork) {
		if innermost.untried[i] {
			r.untried = append(r.untried, neighbour)
		}
	}
}

func (r *recursion) Next() model.Cell { return r.atWork }

func (r *recursion) AtWork() model.Cell { return r.atWork }

func (r *recursion) Addable() []model.Cell {
	if !r.hasBegun {
		return []model.Cell{r.maze.Start()}
	}
	return r.untried
}

func (r *recursion) MustRemove() bool {
	return len(r.calls) > 0 && len(r.Addable()) == 0 && r.Next() != r.maze.End()
}

func (r *recursion) IsOver() bool { return len(r.Addable()) == 0 && !r.MustRemove() }

func (r *recursion) IsNextIdle() bool { return len(r.calls) > 0 && r.calls[len(r.calls)-1].isIdle }

func (r *recursion) Add(cell model.Cell) *Fault {
	if !slices.Contains(r.Addable(), cell) {
		return r.whyNotAdd(r, cell)
	}
	r.noteAdd(cell, r.AtWork())
	if len(r.calls) > 0 {
		neighbours := Neighbours(r.atWork)
		caller := &r.calls[len(r.calls)-1]
		caller.untried[slices.Index(neighbours[:], cell)] = false
	}

	made := call{index: r.maze.Index(cell), isIdle: r.IsBarred(cell)}
	if !made.isIdle && cell != r.maze.End() {
		r.marked.add(cell)
		for i, neighbour := range Neighbours(cell) {
			made.untried[i] = r.passesFilter(neighbour)
		}
	}
	r.calls = append(r.calls, made)
	r.resume()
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
	r.resume()
	r.noteRemoval(cell)
	return nil
}

// Explains reports whether the path is the calls that have not returned. The end itself need not be called.
func (r *recursion) Explains(path []model.Cell) bool {
	if !r.HasVisited(r.maze.End()) {
		path = path[:len(path)-1]
	}
	return slices.EqualFunc(r.calls, path, func(c call, cell model.Cell) bool { return r.maze.Cell(c.index) == cell })
}
