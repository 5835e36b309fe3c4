package replay

import (
	"image"
	"iter"

	"findapath/model"
)

// stretchLength is how many cells of the path share a box.
const stretchLength = 128

// indexPath boxes each stretch of the path, so that drawing can skip what is out of sight.
func (r *Run) indexPath() {
	r.Coins = Coins(r.Maze, r.Path)
	r.pathBoxes = make([]image.Rectangle, (len(r.Path)+stretchLength-1)/stretchLength)
	for position, index := range r.Path {
		cell := r.Maze.Cell(index)
		box := &r.pathBoxes[position/stretchLength]
		*box = box.Union(image.Rect(cell.Col, cell.Row, cell.Col+1, cell.Row+1))
	}
}

// PathNear yields every step-th position of the path from one up to another, with its cell.
// It leaves out stretches that miss the area, whose x is the column and y the row.
func (r *Run) PathNear(area image.Rectangle, from, to, step int) iter.Seq2[int, model.Cell] {
	return func(yield func(int, model.Cell) bool) {
		position := from
		for position < to {
			stretch := position / stretchLength
			stretchEnd := min((stretch+1)*stretchLength, to)
			if !r.pathBoxes[stretch].Overlaps(area) {
				position = stretchEnd
				continue
			}
			for position < stretchEnd {
				if !yield(position, r.Maze.Cell(r.Path[position])) {
					return
				}
				position += step
			}
		}
	}
}

// Coins counts the coins on a path.
func Coins(maze *model.Maze, path []model.Index) int {
	coins := 0
	for _, cell := range path {
		if maze.Tiles()[cell] == model.Coin {
			coins++
		}
	}
	return coins
}
