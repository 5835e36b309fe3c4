// Package referee holds the rules of the lectures' two searches. It follows someone else's run
// a move at a time, and allows any neighbour order. The rules of other textbooks' searches begin in style.go.
package referee

import (
	"slices"

	"findapath/algo"
	"findapath/internal/oplog"
	"findapath/internal/search/catalogue"
	"findapath/internal/search/metric"
	"findapath/model"
)

// Referee follows one run of DFS or BFS.
type Referee struct {
	maze        *model.Maze
	usesQueue   bool
	words       wording
	waiting     []model.Cell // the stack from the bottom, or the queue from the front
	visited     cellSet
	arrivedBy   cellTable[metric.Move] // the move that first accessed each visited cell
	lastRemoved model.Cell             // from the queue
	log         oplog.Log
}

// New returns a referee for a search that the lectures teach.
func New(m *model.Maze, algorithm algo.Algorithm) *Referee {
	r := &Referee{maze: m, words: stackWording, visited: newCellSet(m), arrivedBy: newCellTable[metric.Move](m)}
	if catalogue.Of(algorithm).Frontier == catalogue.Queue {
		r.usesQueue = true
		r.words = queueWording
	}
	return r
}

// Neighbours returns the cells below, right of, above and left of a cell, whether or not they are open.
func Neighbours(cell model.Cell) [4]model.Cell {
	return [4]model.Cell{metric.Down.From(cell), metric.Right.From(cell), metric.Up.From(cell), metric.Left.From(cell)}
}

// Log is the legal moves so far.
func (r *Referee) Log() oplog.Log { return r.log }

// HasVisited reports whether a cell has been pushed or added.
func (r *Referee) HasVisited(cell model.Cell) bool { return r.visited.has(cell) }

// Next is the top of the stack or the front of the queue, or the zero cell if it is empty.
func (r *Referee) Next() model.Cell {
	switch {
	case len(r.waiting) == 0:
		return model.Cell{}
	case r.usesQueue:
		return r.waiting[0]
	}
	return r.waiting[len(r.waiting)-1]
}

// IsWaiting reports whether a cell is in the stack or the queue.
func (r *Referee) IsWaiting(cell model.Cell) bool { return slices.Contains(r.waiting, cell) }

// AtWork is the cell whose neighbours are being looked at.
func (r *Referee) AtWork() model.Cell {
	if r.usesQueue {
		return r.lastRemoved
	}
	return r.Next()
}

// Addable lists the cells that may be pushed or added now.
func (r *Referee) Addable() []model.Cell {
	if len(r.log) == 0 {
		return []model.Cell{r.maze.Start()}
	}
	var cells []model.Cell
	for _, neighbour := range Neighbours(r.AtWork()) {
		if r.mayAdd(neighbour) {
			cells = append(cells, neighbour)
		}
	}
	return cells
}

func (r *Referee) mayAdd(cell model.Cell) bool {
	if len(r.log) == 0 {
		return cell == r.maze.Start()
	}
	atWork := r.AtWork()
	isAtWork := atWork != model.Cell{} && atWork != r.maze.End()
	return isAtWork && r.maze.At(cell) != model.Wall && !r.HasVisited(cell) && metric.Beside(atWork, cell)
}

// MustRemove reports whether the only legal move is to pop or remove Next.
func (r *Referee) MustRemove() bool {
	neighbours := Neighbours(r.AtWork())
	return len(r.waiting) > 0 && r.Next() != r.maze.End() && !slices.ContainsFunc(neighbours[:], r.mayAdd)
}

// IsOver reports whether the lecture's loop has ended.
func (r *Referee) IsOver() bool { return len(r.Addable()) == 0 && !r.MustRemove() }

// Legal lists the cells with which a legal move can be made now.
func (r *Referee) Legal() []model.Cell {
	if r.MustRemove() {
		return []model.Cell{r.Next()}
	}
	return r.Addable()
}

// Path follows the first-accessed records from the end. It is empty unless the end has been visited.
func (r *Referee) Path() []model.Cell {
	cell := r.maze.End()
	if !r.HasVisited(cell) {
		return nil
	}
	path := []model.Cell{cell}
	for cell != r.maze.Start() {
		cell = metric.Opposite(r.arrivedBy.at(cell)).From(cell)
		path = append(path, cell)
	}
	slices.Reverse(path)
	return path
}

// Explains reports whether the run could have found a legal path. A stack that has reached the end holds its path.
func (r *Referee) Explains(path []model.Cell) bool {
	return r.usesQueue || !r.HasVisited(r.maze.End()) || slices.Equal(r.Path(), path)
}

// Add pushes a cell or adds it to the queue. If that is not legal it changes nothing, and says why.
func (r *Referee) Add(cell model.Cell) *Fault {
	if !r.mayAdd(cell) {
		return r.whyNotAdd(cell)
	}
	var move metric.Move // none reaches the start
	if len(r.log) > 0 {
		move, _ = metric.Between(r.AtWork(), cell)
	}
	r.visited.add(cell)
	r.arrivedBy.set(cell, move)
	r.waiting = append(r.waiting, cell)
	r.log = append(r.log, oplog.New(oplog.Add, r.maze.Index(cell), move))
	return nil
}

// Remove pops a cell or removes it from the queue. If that is not legal it changes nothing, and says why.
func (r *Referee) Remove(cell model.Cell) *Fault {
	if !r.MustRemove() || cell != r.Next() {
		return r.whyNotRemove(cell)
	}
	if r.usesQueue {
		r.lastRemoved = cell
		r.waiting = r.waiting[1:]
	} else {
		r.waiting = r.waiting[:len(r.waiting)-1]
	}
	r.log = append(r.log, oplog.New(oplog.Remove, r.maze.Index(cell), 0))
	return nil
}
