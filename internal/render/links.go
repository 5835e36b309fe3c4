package render

import (
	"image"
	"image/color"

	"findapath/internal/search/metric"
	"findapath/internal/search/replay"
	"findapath/model"
)

// paintLinks joins up the path with a bold line, and a stack that is a path with a thin one.
func (d *drawing) paintLinks() {
	moment := d.Moment
	if moment.Run.StackIsPath() && moment.Phase <= replay.Decided && d.cellsAreAtLeast(sideForText) {
		d.eachCellInSight(d.paintStackLink)
	}
	if moment.Phase == replay.Pouring {
		d.paintLine(0, moment.PouredFrom, thinLink, d.Palette.WaitingInk)
	}
	secondStackFrom := max(moment.PouredFrom, moment.PathTo-1)
	d.paintLine(secondStackFrom, len(moment.Run.Path), thinLink, d.Palette.PathInk)
	d.paintLine(moment.PathFrom, moment.PathTo, boldLink, d.Palette.PathInk)
}

// paintStackLink joins a cell of the stack to the one beneath it.
func (d *drawing) paintStackLink(_ model.Cell, index model.Index, box image.Rectangle) {
	if d.Moment.State(index) != replay.Waiting {
		return
	}
	record, _ := d.Moment.Record(index)
	if record.From != 0 {
		d.stamp(thinLink.pointing(metric.Opposite(record.Move)), d.linkBox(box), d.Palette.WaitingInk)
	}
}

// paintLine joins up the cells of Path[from:to] with a thinLink or a boldLink.
func (d *drawing) paintLine(from, to int, link shape, colour color.RGBA) {
	run := d.Moment.Run
	for position, cell := range run.PathNear(d.inSight.Inset(-1), from, to, 1) {
		box := d.linkBox(d.view.Box(cell))
		if link == boldLink {
			d.stamp(joint, box, colour)
		}
		if position+1 == to {
			break
		}
		move, touches := metric.Between(cell, d.Maze.Cell(run.Path[position+1]))
		if touches { // a student's path may jump
			d.stamp(link.pointing(move), box, colour)
		}
	}
}

// linkBox is a whole cell, so that links meet, centred on its floor.
func (d *drawing) linkBox(box image.Rectangle) image.Rectangle {
	shift := d.floor(box).Size().Sub(box.Size()).Div(2)
	return box.Add(shift)
}
