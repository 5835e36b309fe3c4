package render

import (
	"image"
	"image/color"
)

type legendItem struct {
	name   string
	floor  color.RGBA
	symbol func(box image.Rectangle) // nil if the colour is all
}

// PaintLegend draws the key to the cells' looks across img. store is "stack" or "queue".
func (p *Painter) PaintLegend(img *image.RGBA, palette *Palette, store string, unit float64) {
	target := p.rasterOn(img)
	target.fill(img.Rect, palette.Background)
	p.paintLegend(target, img.Rect, palette, store, unit)
}

func (p *Painter) paintLegend(target surface, area image.Rectangle, palette *Palette, store string, unit float64) {
	d := drawing{surface: target, Scene: Scene{Palette: palette}, painter: p, view: View{Unit: unit}}
	side := d.view.points(16)
	textSize := d.view.points(12)
	gap := d.view.points(5)
	widthOf := func(item legendItem) int { return side + p.masks.width(item.name, textSize) + 3*gap }

	// The last items explain themselves, so they are the ones left out of a narrow picture.
	var fitting []legendItem
	totalWidth := 0
	for _, item := range d.legendItems(store) {
		if totalWidth+widthOf(item) > area.Dx() {
			break
		}
		fitting = append(fitting, item)
		totalWidth += widthOf(item)
	}

	left := area.Min.X + (area.Dx()-totalWidth)/2 + gap
	middle := centre(area).Y
	top := middle - side/2
	for _, item := range fitting {
		box := image.Rect(left, top, left+side, top+side)
		d.fill(box.Inset(-1), palette.Grid)
		d.fill(box, item.floor)
		if item.symbol != nil {
			item.symbol(box)
		}
		textMiddle := image.Pt(box.Max.X+gap+p.masks.width(item.name, textSize)/2, middle)
		d.write(item.name, textMiddle, textSize, palette.Text)
		left += widthOf(item)
	}
}

func (d *drawing) legendItems(store string) []legendItem {
	palette := d.Palette
	stampOf := func(symbol shape, colour color.RGBA) func(image.Rectangle) {
		return func(box image.Rectangle) { d.stamp(symbol, box, colour) }
	}
	pathLine := func(box image.Rectangle) {
		margin := box.Dy() * 4 / 10
		d.fill(image.Rect(box.Min.X, box.Min.Y+margin, box.Max.X, box.Max.Y-margin), palette.PathInk)
	}
	return []legendItem{
		{name: "unvisited", floor: palette.Open},
		{name: "in the " + store, floor: palette.Waiting, symbol: stampOf(bead, palette.WaitingInk)},
		{name: "done", floor: palette.Done, symbol: stampOf(dot, palette.DoneInk)},
		{name: "current", floor: palette.Current, symbol: stampOf(diamond, palette.Ink)},
		{name: "path", floor: palette.Path, symbol: pathLine},
		{name: "wall", floor: palette.Wall},
		{name: "start", floor: palette.Open, symbol: d.paintStart},
		{name: "end", floor: palette.Open, symbol: d.paintEnd},
	}
}
