package render

import (
	"encoding/binary"
	"image"
	"math"

	"findapath/internal/search/replay"
	"findapath/model"
)

// paintZoomedOut draws cells too small for symbols. Its cost follows the number of pixels, not of cells:
// cells smaller than a pixel are taken in square blocks, and each pixel blends the blocks that it covers.
func (d *drawing) paintZoomedOut(img *image.RGBA) {
	side := 1
	if d.view.Scale < 1 {
		side = 2 * int(math.Ceil(0.5/d.view.Scale)) // even, or a maze's own period of two would make stripes
		d.painter.wallShares.prepare(d.Maze, d.Revision, side)
	}
	area := img.Rect.Sub(d.view.Origin)
	blockPixels := float64(side) * d.view.Scale
	across := coverages(area.Min.X, area.Max.X, blockPixels, divideRoundingUp(d.Maze.Cols(), side))
	down := coverages(area.Min.Y, area.Max.Y, blockPixels, divideRoundingUp(d.Maze.Rows(), side))

	rows := newBlockRows(d, side, across)
	for y, covered := range down {
		upper := rows.pixelsOf(covered.block)
		lower := rows.pixelsOf(covered.lastBlock())
		pixels := img.Pix[y*img.Stride:]
		for x, colour := range upper {
			binary.LittleEndian.PutUint32(pixels[4*x:], blend(colour, lower[x], covered.nextShare))
		}
	}
	d.paintZoomedOutPath(img)
}

// coverage says which block a pixel lies on, along one axis.
type coverage struct {
	block     int
	nextShare uint32 // how much of the pixel, out of 256, lies on the next block instead
}

func (c coverage) lastBlock() int {
	if c.nextShare > 0 {
		return c.block + 1
	}
	return c.block
}

// coverages lists the coverage of each pixel from one up to another.
func coverages(from, to int, blockPixels float64, blockCount int) []coverage {
	list := make([]coverage, to-from)
	for i := range list {
		pixel := from + i
		block := min(int(float64(pixel)/blockPixels), blockCount-1)
		list[i].block = block
		overhang := float64(pixel+1) - float64(block+1)*blockPixels
		if overhang > 0 && block+1 < blockCount {
			list[i].nextShare = uint32(256 * min(overhang, 1))
		}
	}
	return list
}

// blockRows turns rows of blocks into rows of pixels. It remembers the last even and the last odd row,
// since a row of pixels needs two rows of blocks at most.
type blockRows struct {
	*drawing
	side    int
	across  []coverage
	colours [replay.Done + 1][256]uint32 // packed, by state and tile

	blockColours []uint32 // of the blocks in sight, and one more, which is blended in with no weight
	heldRow      [2]int
	heldPixels   [2][]uint32
}

func newBlockRows(d *drawing, side int, across []coverage) *blockRows {
	rows := &blockRows{drawing: d, side: side, across: across, heldRow: [2]int{-1, -1}}
	blocksInSight := across[len(across)-1].lastBlock() - across[0].block + 1
	rows.blockColours = make([]uint32, blocksInSight+1)
	for i := range rows.heldPixels {
		rows.heldPixels[i] = make([]uint32, len(across))
	}

	palette := d.Palette
	for state := range rows.colours {
		for tile := model.Open; tile <= model.Coin; tile++ {
			rows.colours[state][tile] = pack(palette.floorColour(tile, replay.State(state)))
		}
		rows.colours[state][model.Wall] = pack(palette.Wall)
	}
	if d.view.Scale < farOutScale {
		rows.colours[replay.Done][model.Open] = pack(palette.farDone())
	}
	return rows
}

func (b *blockRows) pixelsOf(y int) []uint32 {
	pixels := b.heldPixels[y%2]
	if b.heldRow[y%2] == y {
		return pixels
	}
	b.heldRow[y%2] = y

	colours := b.blockColours
	firstX := b.across[0].block
	if b.side == 1 {
		b.colourCells(colours[:len(colours)-1], firstX, y)
	} else {
		b.colourBlocks(colours[:len(colours)-1], firstX, y)
	}
	for x, covered := range b.across {
		block := covered.block - firstX
		pixels[x] = blend(colours[block], colours[block+1], covered.nextShare)
	}
	return pixels
}

// colourCells colours part of a row of blocks that are one cell each.
func (b *blockRows) colourCells(colours []uint32, firstX, y int) {
	tiles := b.Maze.Tiles()
	cell := b.Maze.Index(model.Cell{Row: y + 1, Col: firstX + 1})
	for x := range colours {
		colours[x] = b.colours[b.Moment.QuickState(cell)][tiles[cell]]
		cell++
	}
}

// colourBlocks colours part of a row of blocks. One open cell of each stands for its state.
func (b *blockRows) colourBlocks(colours []uint32, firstX, y int) {
	tiles := b.Maze.Tiles()
	stride := model.Index(b.Maze.Stride())
	shares := b.painter.wallShares.row(y)[firstX:]
	wallColour := pack(b.Palette.Wall)
	corner := b.Maze.Index(model.Cell{Row: y*b.side + 1, Col: firstX*b.side + 1})
	for x := range colours {
		sample := openCellNear(tiles, corner, stride)
		tile := tiles[sample]
		if tile == model.Wall {
			tile = model.Open
		}
		// Walls are drawn lighter than their share, or they would drown the states.
		share := uint32(shares[x])
		wallWeight := share * (share + 128) / 382
		colours[x] = blend(b.colours[b.Moment.QuickState(sample)][tile], wallColour, wallWeight)
		corner += model.Index(b.side)
	}
}

// openCellNear returns the first open cell of the 2×2 at a block's corner, or the last of them if all are walls.
func openCellNear(tiles []model.Tile, corner, stride model.Index) model.Index {
	switch {
	case tiles[corner] != model.Wall:
		return corner
	case tiles[corner+1] != model.Wall:
		return corner + 1
	case tiles[corner+stride] != model.Wall:
		return corner + stride
	default:
		return corner + stride + 1
	}
}

// paintZoomedOutPath goes over the picture, since sampling would lose a line one cell wide.
func (d *drawing) paintZoomedOutPath(img *image.RGBA) {
	moment := d.Moment
	if moment.Run == nil {
		return
	}
	target := d.painter.rasterOn(img)
	width := max(int(math.Ceil(d.view.Scale)), d.view.points(2))
	overhang := (width - int(d.view.Scale)) / 2
	dab := image.Rect(0, 0, width, width).Sub(image.Pt(overhang, overhang))
	cellsPerDab := max(1, int(float64(width)/d.view.Scale))
	for _, cell := range moment.Run.PathNear(d.inSight, moment.PathFrom, moment.PathTo, cellsPerDab) {
		target.fill(dab.Add(d.view.Box(cell).Min), d.Palette.FarPath)
	}
}
