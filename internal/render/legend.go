package render

import (
	"image"
	"image/color"
)

type legendItem struct {
	name string
	fill color.RGBA
	draw func(box image.Rectangle)
}

// PaintLegend draws the key to the cells' looks across img. store is "stack" or "queue".
func (p *Painter) PaintLegend(img *image.RGBA, palette *Palette, store string, unit float64) {
	s := raster{&p.masks, img}
	s.fill(img.Rect, palette.Background)
	p.paintLegend(s, img.Rect, palette, store, unit)
}

func (p *Painter) paintLegend(s surface, area image.Rectangle, colours *Palette, store string, unit float64) {
	f := sitting{surface: s, Scene: Scene{Palette: colours}, Painter: p, view: View{Unit: unit}}
	symbol := func(sh shape, c color.RGBA) func(image.Rectangle) {
		return func(box image.Rectangle) { f.stamp(sh, box, c) }
	}
	items := []legendItem{
		{"unvisited", colours.Open, nil},
		{"in the " + store, colours.Waiting, symbol(bead, colours.WaitingInk)},
		{"done", colours.Done, symbol(dot, colours.DoneInk)},
		{"current", colours.Current, symbol(diamond, colours.Ink)},
		{"path", colours.Path, func(box image.Rectangle) {
			f.fill(image.Rect(box.Min.X, box.Min.Y+box.Dy()*4/10, box.Max.X, box.Max.Y-box.Dy()*4/10), colours.PathInk)
		}},
		{"wall", colours.Wall, nil},
		{"start", colours.Open, f.paintStart},
		{"end", colours.Open, f.paintEnd},
	}
	side, size, gap := f.view.points(16), f.view.points(12), f.view.points(5)
	width := func(item legendItem) int { return side + gap + p.masks.width(item.name, size) + 2*gap }
	total := 0
	for i, item := range items {
		if total+width(item) > area.Dx() { // the last three explain themselves
			items = items[:i]
			break
		}
		total += width(item)
	}
	x, y := area.Min.X+(area.Dx()-total)/2+gap, centre(area).Y
	for _, item := range items {
		box := image.Rect(x, y-side/2, x+side, y-side/2+side)
		f.fill(box.Inset(-1), colours.Grid)
		f.fill(box, item.fill)
		if item.draw != nil {
			item.draw(box)
		}
		f.write(item.name, image.Pt(box.Max.X+gap+p.masks.width(item.name, size)/2, y), size, colours.Text)
		x += width(item)
	}
}
