package render

import "findapath/model"

// wallShares is how much of each square block of cells is wall, from 0 to 255. The blocks are fixed
// to the maze, not to the screen, so that walls do not shimmer as the view moves.
type wallShares struct {
	maze     *model.Maze
	revision int
	side     int       // of a block, in cells
	rows     [][]uint8 // of blocks; each is worked out when it is first in sight
}

// prepare forgets the shares if they are of another maze or another size of block.
func (w *wallShares) prepare(maze *model.Maze, revision, side int) {
	if w.maze == maze && w.revision == revision && w.side == side {
		return
	}
	rows := make([][]uint8, divideRoundingUp(maze.Rows(), side))
	*w = wallShares{maze: maze, revision: revision, side: side, rows: rows}
}

func (w *wallShares) row(y int) []uint8 {
	if w.rows[y] != nil {
		return w.rows[y]
	}
	height := min(w.side, w.maze.Rows()-y*w.side)
	counts := w.countWalls(y*w.side+1, height)
	shares := make([]uint8, len(counts))
	for x, count := range counts {
		width := min(w.side, w.maze.Cols()-x*w.side)
		shares[x] = uint8(255 * int64(count) / int64(height*width))
	}
	w.rows[y] = shares
	return shares
}

// countWalls counts the walls in each block across some rows of cells.
func (w *wallShares) countWalls(firstRow, height int) []uint32 {
	const mostRows = 255 // what a byte can count
	cols := w.maze.Cols()
	counts := make([]uint32, divideRoundingUp(cols, w.side))
	columns := make(columnCounts, divideRoundingUp(cols, 8))
	for done := 0; done < height; done += mostRows {
		clear(columns)
		for row := range min(mostRows, height-done) {
			columns.addWalls(w.maze.Row(firstRow + done + row))
		}
		for x := range counts {
			for col := x * w.side; col < min((x+1)*w.side, cols); col++ {
				counts[x] += uint32(columns.at(col))
			}
		}
	}
	return counts
}

// columnCounts has a byte for each column, eight to a word, so that one addition counts eight columns.
type columnCounts []uint64

func (c columnCounts) at(col int) uint8 { return uint8(c[col/8] >> (8 * (col % 8))) }

func (c columnCounts) addWalls(tiles []model.Tile) {
	word := 0
	for len(tiles) >= 8 {
		c[word] += wallsAmong((*[8]model.Tile)(tiles))
		tiles = tiles[8:]
		word++
	}
	if len(tiles) > 0 {
		var padded [8]model.Tile
		copy(padded[:], tiles)
		c[word] += wallsAmong(&padded)
	}
}

// wallsAmong returns a byte for each tile: 1 for a wall, as only a wall has its top bit set, and otherwise 0.
func wallsAmong(tiles *[8]model.Tile) uint64 {
	const lowBitOfEachByte = 0x0101010101010101
	word := uint64(tiles[0]) | uint64(tiles[1])<<8 | uint64(tiles[2])<<16 | uint64(tiles[3])<<24 |
		uint64(tiles[4])<<32 | uint64(tiles[5])<<40 | uint64(tiles[6])<<48 | uint64(tiles[7])<<56
	return (word >> 7) & lowBitOfEachByte
}
