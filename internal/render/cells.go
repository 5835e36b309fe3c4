package render

import (
	"image"
	"image/color"
	"strconv"
	"unicode/utf8"

	"findapath/internal/search/metric"
	"findapath/internal/search/replay"
	"findapath/model"
)

// paintCells draws cells that are big enough to be drawn one by one.
func (d *drawing) paintCells(area image.Rectangle) {
	d.fill(area, d.Palette.Grid)
	d.eachCellInSight(d.paintFloor)
	isOnPath := d.paintPathFloors()
	if d.Moment.Current != 0 {
		d.fill(d.floorOf(d.Maze.Cell(d.Moment.Current)), d.Palette.Current)
	}

	showsOverlay := d.showsOverlay()
	if d.Moment.Run != nil && !showsOverlay {
		d.paintLinks()
	}
	if !d.cellsAreAtLeast(sideForSymbols) {
		return
	}
	d.eachCellInSight(func(cell model.Cell, index model.Index, box image.Rectangle) {
		d.paintStateSymbol(index, box, isOnPath[index], showsOverlay)
		switch {
		case d.Symbols != nil:
			d.paintSymbol(cell, box)
		case showsOverlay && d.hasOverlayFor(cell):
			d.paintOverlay(index, box)
		default:
			d.paintTileSymbol(index, box, isOnPath[index])
		}
	})
}

func (d *drawing) paintFloor(_ model.Cell, index model.Index, box image.Rectangle) {
	tile := d.Maze.Tiles()[index]
	if tile == model.Wall {
		d.fill(box, d.Palette.Wall)
	} else {
		d.fill(d.floor(box), d.Palette.floorColour(tile, d.Moment.State(index)))
	}
}

// paintPathFloors colours the path's cells that are in sight, and returns them.
func (d *drawing) paintPathFloors() map[model.Index]bool {
	run := d.Moment.Run
	if run == nil {
		return nil
	}
	isOnPath := map[model.Index]bool{}
	for position, cell := range run.PathNear(d.inSight, d.Moment.PathFrom, d.Moment.PathTo, 1) {
		isOnPath[run.Path[position]] = true
		d.fill(d.floorOf(cell), d.Palette.Path)
	}
	return isOnPath
}

// paintStateSymbol makes a cell's state plain without colour. Where the middle is taken, a frame or a corner has it.
func (d *drawing) paintStateSymbol(index model.Index, box image.Rectangle, isOnPath, showsOverlay bool) {
	tile := d.Maze.Tiles()[index]
	state := d.Moment.State(index)
	floor := d.floor(box)
	isMiddleFree := !showsOverlay && tile == model.Open && !isOnPath
	switch {
	case index == d.Moment.Current && !showsOverlay:
		d.stamp(diamond, floor, d.Palette.Ink)
	case isOnPath && showsOverlay:
		d.stamp(boldFrame, floor.Inset(box.Dx()/12), d.Palette.PathInk)
	case state == replay.Waiting && isMiddleFree:
		d.stamp(coinFace, floor.Inset(box.Dx()/6), d.Palette.floorColour(tile, state)) // hides the stack's line
		d.stamp(bead, floor, d.Palette.WaitingInk)
	case state == replay.Waiting && !isOnPath:
		d.stamp(frame, floor, d.Palette.WaitingInk)
	case state == replay.Done && isMiddleFree:
		d.stamp(dot, floor, d.Palette.DoneInk)
	case state == replay.Done && !isOnPath && !showsOverlay:
		d.stamp(cornerDot, floor, d.Palette.DoneInk)
	}
}

// paintTileSymbol draws a coin or a cost.
func (d *drawing) paintTileSymbol(index model.Index, box image.Rectangle, isOnPath bool) {
	tile := d.Maze.Tiles()[index]
	if tile == model.Coin {
		d.paintCoin(d.floor(box))
		return
	}
	if tile == model.Wall || tile.Cost() == 1 {
		return
	}
	overlayHasNumbers := d.Overlay == Numbers || d.Overlay == Distances // a cost would be taken for one
	if overlayHasNumbers || index == d.Moment.Current || !d.cellsAreAtLeast(sideForText) {
		return
	}
	if isOnPath {
		d.stamp(coinFace, d.floor(box), d.Palette.Path) // so that the digit shows on the line
	}
	d.label(strconv.Itoa(tile.Cost()), box, d.Palette.Ink)
}

// paintSymbol writes what a program drew in an open cell.
func (d *drawing) paintSymbol(cell model.Cell, box image.Rectangle) {
	if symbol := d.Symbols(cell); symbol != "" && d.Maze.At(cell) != model.Wall {
		d.label(symbol, box, d.Palette.Ink)
	}
}

func (d *drawing) paintCoin(floor image.Rectangle) {
	d.stamp(coinFace, floor, d.Palette.Coin)
	d.stamp(coinRim, floor, d.Palette.Ink)
}

func (d *drawing) showsOverlay() bool {
	return d.Overlay != "" && d.Overlay != NoOverlay && d.cellsAreAtLeast(sideForText)
}

func (d *drawing) hasOverlayFor(cell model.Cell) bool {
	if cell == d.Maze.Start() || cell == d.Maze.End() {
		return false
	}
	return d.Overlay == Letters || d.Moment.State(d.Maze.Index(cell)) != replay.Unvisited
}

func (d *drawing) paintOverlay(index model.Index, box image.Rectangle) {
	record, isVisited := d.Moment.Record(index)
	switch {
	case d.Overlay == Letters && d.Maze.Tiles()[index] == model.Wall:
		d.label("*", box, d.Palette.WallInk)
	case d.Overlay == Letters && isVisited:
		d.label("v", box, d.Palette.Ink)
	case d.Overlay == Letters:
		d.label(".", box, d.Palette.Ink)
	case d.Overlay == Arrows:
		d.stamp(arrow.pointing(metric.Opposite(record.Move)), d.floor(box), d.Palette.Ink)
	case d.Overlay == Numbers:
		d.label(strconv.Itoa(record.Number), box, d.Palette.Ink)
	default:
		d.label(distanceText(record.Distance), box, d.Palette.Ink)
	}
}

func distanceText(distance float64) string {
	whole := int(distance)
	if distance == float64(whole) {
		return strconv.Itoa(whole)
	}
	return strconv.FormatFloat(distance, 'f', 1, 64)
}

// label writes in a cell, unless the text would be too small to read.
func (d *drawing) label(text string, box image.Rectangle, colour color.RGBA) {
	const smallestReadable = 6.5 // points
	fitsHeight := box.Dx() * 55 / 100
	fitsWidth := box.Dx() * 125 / (100 * utf8.RuneCountInString(text))
	size := min(fitsHeight, fitsWidth)
	if float64(size) >= smallestReadable*d.view.Unit {
		d.write(text, centre(d.floor(box)), size, colour)
	}
}
