package render

import (
	"image"
	"image/color"
	"strings"

	"findapath/internal/search/metric"
	"findapath/model"
)

// badgeBox is a cell's floor, made big enough to be seen however small the cells are.
func (d *drawing) badgeBox(cell model.Cell) image.Rectangle {
	const smallestBadge = 16 // points
	box := d.floorOf(cell)
	shortfall := d.view.points(smallestBadge) - box.Dx()
	if shortfall > 0 {
		return box.Inset(-(shortfall + 1) / 2)
	}
	return box
}

func (d *drawing) paintEnds() {
	if !d.HideEnd {
		d.paintEndAndItsArrow()
	}
	if !d.HideStart {
		d.paintStart(d.badgeBox(d.Maze.Start()))
	}
}

// paintEndAndItsArrow makes room for the end's first-accessed arrow, as the walk back begins with it.
func (d *drawing) paintEndAndItsArrow() {
	box := d.badgeBox(d.Maze.End())
	record, _ := d.Moment.Record(d.Maze.Index(d.Maze.End()))
	if d.Overlay != Arrows || !d.showsOverlay() || record.From == 0 {
		d.paintEnd(box)
		return
	}
	back := metric.Opposite(record.Move)
	rows, cols := back.Offset()
	towards := image.Pt(cols, rows).Mul(box.Dx())
	d.paintEnd(box.Inset(box.Dx() / 7).Sub(towards.Div(7)))
	d.stamp(arrow.pointing(back), box.Inset(box.Dx()/10).Add(towards.Mul(2).Div(5)), d.Palette.Ink)
}

// paintMissedPath draws the path that a program said was not there.
func (d *drawing) paintMissedPath() {
	nearSight := d.inSight.Inset(-1)
	width := max(int(d.view.Scale)/5, d.view.points(2))
	for i := 1; i < len(d.MissedPath); i++ {
		cell := d.Maze.Cell(d.MissedPath[i])
		if image.Pt(cell.Col, cell.Row).In(nearSight) {
			from := centre(d.floorOf(d.Maze.Cell(d.MissedPath[i-1])))
			line := image.Rectangle{Min: from, Max: centre(d.floorOf(cell))}.Canon()
			d.fill(line.Inset(-(width+1)/2), d.Palette.Legal)
		}
	}
}

func (d *drawing) paintStart(box image.Rectangle) { d.paintBadge(disc, "S", box, d.Palette.Start) }

func (d *drawing) paintEnd(box image.Rectangle) { d.paintBadge(square, "E", box, d.Palette.End) }

func (d *drawing) paintBadge(symbol shape, letter string, box image.Rectangle, colour color.RGBA) {
	if d.Overlay == Letters {
		letter = strings.ToLower(letter) // as in the lectures
	}
	d.stamp(symbol, box, colour)
	d.write(letter, centre(box), box.Dx()*58/100, d.Palette.MarkText)
}

func (d *drawing) paintHighlights() {
	if d.Moment.Current != 0 && !d.cellsAreAtLeast(sideForSymbols) {
		d.highlight(diamond, d.Maze.Cell(d.Moment.Current), d.Palette.FarCurrent)
	}
	for _, cell := range d.Legal {
		d.paintRemark(ring, cell, d.Palette.Legal)
	}
	d.highlight(boldFrame, d.Wrong, d.Palette.Bad)
	d.paintRemark(cross, d.Wrong, d.Palette.Bad)
	d.highlight(boldFrame, d.Selected, d.Palette.Highlight)
	d.highlight(boldFrame, d.Cursor, d.Palette.Highlight)
}

// paintRemark draws on a disc, so that it shows on any cell. On a large start or end it keeps to a corner,
// as in the smallest mazes those are all that there is to see.
func (d *drawing) paintRemark(symbol shape, cell model.Cell, colour color.RGBA) {
	const leastSideForCorner = 48
	if cell == (model.Cell{}) {
		return
	}
	box := d.badgeBox(cell)
	isAnEnd := cell == d.Maze.Start() || cell == d.Maze.End()
	if isAnEnd && d.cellsAreAtLeast(leastSideForCorner) {
		box.Min = box.Max.Sub(box.Size().Div(2))
	}
	if symbol == cross || isAnEnd {
		d.stamp(disc, box, d.Palette.MarkText)
	}
	d.stamp(symbol, box, colour)
}

func (d *drawing) highlight(symbol shape, cell model.Cell, colour color.RGBA) {
	if cell != (model.Cell{}) {
		d.stamp(symbol, d.badgeBox(cell), colour)
	}
}
