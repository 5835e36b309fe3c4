package render

import (
	"encoding/binary"
	"image"
	"math"

	"findapath/internal/search/replay"
	"findapath/model"
)

// overview is how much of each square block of cells is wall, from 0 to 255. The blocks are fixed
// to the maze, not to the screen, so that walls do not shimmer as the view moves.
type overview struct {
	maze           *model.Maze
	revision, side int
	rows           [][]uint8 // each is worked out when it is first in sight
}

func (o *overview) prepare(m *model.Maze, revision, side int) {
	if o.maze != m || o.revision != revision || o.side != side {
		*o = overview{m, revision, side, make([][]uint8, (m.Rows()+side-1)/side)}
	}
}

func (o *overview) row(y int) []uint8 {
	if o.rows[y] != nil {
		return o.rows[y]
	}
	cols, height := o.maze.Cols(), min(o.side, o.maze.Rows()-y*o.side)
	walls := make([]uint32, (cols+o.side-1)/o.side)
	const mostRows = 255 // what a byte can count
	sums := make([]uint64, (cols+7)/8)
	for first := 0; first < height; first += mostRows {
		clear(sums)
		for row := first; row < min(first+mostRows, height); row++ {
			addWalls(sums, o.maze.Row(y*o.side+row+1))
		}
		for x := range walls {
			for col := x * o.side; col < min((x+1)*o.side, cols); col++ {
				walls[x] += uint32(uint8(sums[col/8] >> (col % 8 * 8)))
			}
		}
	}
	o.rows[y] = make([]uint8, len(walls))
	for x, count := range walls {
		o.rows[y][x] = uint8(255 * int64(count) / int64(height*min(o.side, cols-x*o.side)))
	}
	return o.rows[y]
}

// addWalls counts a row's walls into a byte for each column, eight columns at a time.
func addWalls(sums []uint64, tiles []model.Tile) {
	for i := range sums {
		var last [8]model.Tile
		t := &last
		if len(tiles) >= 8 {
			t, tiles = (*[8]model.Tile)(tiles), tiles[8:]
		} else {
			copy(last[:], tiles)
		}
		eight := uint64(t[0]) | uint64(t[1])<<8 | uint64(t[2])<<16 | uint64(t[3])<<24 | uint64(t[4])<<32 | uint64(t[5])<<40 | uint64(t[6])<<48 | uint64(t[7])<<56
		sums[i] += eight >> 7 & 0x0101010101010101
	}
}

// Keep lets go of any maze but this one, which may be nil.
func (p *Painter) Keep(m *model.Maze) {
	if p.overview.maze != m {
		p.overview = overview{}
	}
}

// tap says that a pixel covers a block, and weight/256 of it the next block instead.
type tap struct {
	block  int
	weight uint32
}

func taps(from, to int, blockPixels float64, blocks int) []tap {
	list := make([]tap, to-from)
	for i := range list {
		block := min(int(float64(from+i)/blockPixels), blocks-1)
		list[i].block = block
		if spill := float64(from+i+1) - float64(block+1)*blockPixels; spill > 0 && block+1 < blocks {
			list[i].weight = uint32(256 * min(spill, 1))
		}
	}
	return list
}

// paintFromAfar draws cells too small for symbols. Its cost follows the number of pixels.
func (f *sitting) paintFromAfar(img *image.RGBA) {
	side := 1
	if f.view.Scale < 1 {
		side = 2 * int(math.Ceil(0.5/f.view.Scale)) // even, or a maze's own period of two would make stripes
		f.overview.prepare(f.Maze, f.Revision, side)
	}
	area, blockPixels := img.Rect.Sub(f.view.Origin), float64(side)*f.view.Scale
	across := taps(area.Min.X, area.Max.X, blockPixels, (f.Maze.Cols()+side-1)/side)
	down := taps(area.Min.Y, area.Max.Y, blockPixels, (f.Maze.Rows()+side-1)/side)

	var colours [3][256]uint32
	for state := range colours {
		for tile := range model.Coin + 1 {
			colours[state][tile] = pack(f.Palette.floorColour(tile, replay.State(state)))
		}
		if replay.State(state) == replay.Done && f.view.Scale < 2 { // the faint grey would be lost among walls
			colours[state][model.Open] = pack(mix(f.Palette.Done, f.Palette.WaitingInk, 110))
		}
		colours[state][model.Wall] = pack(f.Palette.Wall)
	}
	first, last := across[0].block, across[len(across)-1]
	blocks := make([]uint32, last.block-first+2)
	var lines [2][]uint32 // the pixels of the last even and the last odd row of blocks
	held := [2]int{-1, -1}
	line := func(y int) []uint32 {
		if held[y%2] != y {
			f.colourBlocks(blocks[:len(blocks)-1+int(min(last.weight, 1))], first, y, side, &colours)
			held[y%2], lines[y%2] = y, lines[y%2][:0]
			for _, t := range across {
				lines[y%2] = append(lines[y%2], blend(blocks[t.block-first], blocks[t.block-first+1], t.weight))
			}
		}
		return lines[y%2]
	}
	for y, t := range down {
		upper, lower := line(t.block), line(t.block+int(min(t.weight, 1)))
		pixels := img.Pix[y*img.Stride:]
		for x, colour := range upper {
			binary.LittleEndian.PutUint32(pixels[4*x:], blend(colour, lower[x], t.weight))
		}
	}
	f.paintPathFromAfar(img)
}

// colourBlocks colours part of a row of blocks. One open cell of each stands for its state.
func (f *sitting) colourBlocks(blocks []uint32, firstX, y, side int, colours *[3][256]uint32) {
	tiles, stride := f.Maze.Tiles(), model.Index(f.Maze.Stride())
	cell := f.Maze.Index(model.Cell{Row: y*side + 1, Col: firstX*side + 1})
	if side == 1 {
		for x := range blocks {
			blocks[x] = colours[f.Moment.State(cell)][tiles[cell]]
			cell++
		}
		return
	}
	walls := f.overview.row(y)[firstX:]
	for x := range blocks {
		sample := cell
		for _, other := range [...]model.Index{1, stride, stride + 1} {
			if tiles[sample] != model.Wall {
				break
			}
			sample = cell + other
		}
		tile := tiles[sample]
		if tile == model.Wall {
			tile = model.Open
		}
		// Walls are drawn lighter than their share, or they would drown the states.
		weight := uint32(walls[x])
		blocks[x] = blend(colours[f.Moment.State(sample)][tile], colours[0][model.Wall], weight*(weight+128)/382)
		cell += model.Index(side)
	}
}

// paintPathFromAfar goes over the picture, since sampling would lose a line one cell wide.
func (f *sitting) paintPathFromAfar(img *image.RGBA) {
	m := f.Moment
	if m.Run == nil {
		return
	}
	pen, width := raster{img: img}, max(int(math.Ceil(f.view.Scale)), f.view.points(2))
	step := max(1, int(float64(width)/f.view.Scale))
	for _, cell := range m.Run.PathNear(f.cells, m.PathFrom, m.PathTo, step) {
		corner := f.view.Box(cell).Min.Sub(image.Pt(1, 1).Mul((width - int(f.view.Scale)) / 2))
		pen.fill(image.Rectangle{Min: corner, Max: corner.Add(image.Pt(width, width))}, f.Palette.FarPath)
	}
}
