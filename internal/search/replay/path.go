package replay

import (
	"image"
	"iter"

	"findapath/model"
)

const pathChunk = 128

// indexPath boxes each stretch of the path, so that drawing can skip what is out of sight.
func (r *Run) indexPath() {
	r.Coins = Coins(r.Maze, r.Path)
	r.pathBoxes = make([]image.Rectangle, (len(r.Path)+pathChunk-1)/pathChunk)
	for i, index := range r.Path {
		cell := r.Maze.Cell(index)
		box := &r.pathBoxes[i/pathChunk]
		*box = box.Union(image.Rect(cell.Col, cell.Row, cell.Col+1, cell.Row+1))
	}
}

// PathNear yields every step-th position of the path from one up to another, with its cell.
// It leaves out stretches that miss the area, whose x is the column and y the row.
func (r *Run) PathNear(area image.Rectangle, from, to, step int) iter.Seq2[int, model.Cell] {
	return func(yield func(int, model.Cell) bool) {
		for i := from; i < to; {
			if !r.pathBoxes[i/pathChunk].Overlaps(area) {
				i = (i/pathChunk + 1) * pathChunk
				continue
			}
			for end := min(to, (i/pathChunk+1)*pathChunk); i < end; i += step {
				if !yield(i, r.Maze.Cell(r.Path[i])) {
					return
				}
			}
		}
	}
}

// Coins counts the coins on a path.
func Coins(m *model.Maze, path []model.Index) (coins int) {
	for _, cell := range path {
		if m.Tiles()[cell] == model.Coin {
			coins++
		}
	}
	return coins
}
