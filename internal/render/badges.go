package render

import (
	"image"
	"image/color"
	"strings"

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
		d.paintEnd(d.badgeBox(d.Maze.End()))
	}
	if !d.HideStart {
		d.paintStart(d.badgeBox(d.Maze.Start()))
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
		d.highlight(diamond, d.Maze.Cell(d.Moment.Current), d.Palette.Current)
	}
	for _, cell := range d.Legal {
		d.highlight(ring, cell, d.Palette.Legal)
	}
	d.highlight(boldFrame, d.Wrong, d.Palette.Bad)
	d.highlight(cross, d.Wrong, d.Palette.Bad)
	d.highlight(boldFrame, d.Selected, d.Palette.Highlight)
	d.highlight(boldFrame, d.Cursor, d.Palette.Highlight)
}

func (d *drawing) highlight(symbol shape, cell model.Cell, colour color.RGBA) {
	if cell != (model.Cell{}) {
		d.stamp(symbol, d.badgeBox(cell), colour)
	}
}
