package referee

import "findapath/model"

// cellTable holds a small value for each cell of a maze and of the ring round it. Any other cell has 0.
//
// A log may be followed hundreds of times, in each style and order. So the table is made a page at a time:
// that is as quick as an array for a long log, and costs little for a short one on a large maze.
type cellTable[T ~uint8] struct {
	maze  *model.Maze
	pages []*[pageSize]T
}

const pageSize = 1024

func newCellTable[T ~uint8](m *model.Maze) cellTable[T] {
	return cellTable[T]{maze: m, pages: make([]*[pageSize]T, len(m.Tiles())/pageSize+1)}
}

func (t cellTable[T]) at(cell model.Cell) T {
	if cell.Row < 0 || cell.Row > t.maze.Rows()+1 || cell.Col < 0 || cell.Col > t.maze.Cols()+1 {
		return 0
	}
	index := t.maze.Index(cell)
	page := t.pages[index/pageSize]
	if page == nil {
		return 0
	}
	return page[index%pageSize]
}

// set needs a cell of the maze or of its ring.
func (t cellTable[T]) set(cell model.Cell, value T) {
	index := t.maze.Index(cell)
	if t.pages[index/pageSize] == nil {
		t.pages[index/pageSize] = new([pageSize]T)
	}
	t.pages[index/pageSize][index%pageSize] = value
}

// cellSet is a set of the same cells.
type cellSet struct{ table cellTable[uint8] }

func newCellSet(m *model.Maze) cellSet { return cellSet{table: newCellTable[uint8](m)} }

func (s cellSet) has(cell model.Cell) bool { return s.table.at(cell) != 0 }
func (s cellSet) add(cell model.Cell)      { s.table.set(cell, 1) }
func (s cellSet) remove(cell model.Cell)   { s.table.set(cell, 0) }
