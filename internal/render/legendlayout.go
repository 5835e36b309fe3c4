package render

import "image"

// A legend's measures, in points.
const (
	swatchSide       = 15
	legendTextSize   = 12
	legendGap        = 5
	legendLineHeight = 18
)

// PaintLegend draws the key to the cells' looks over the whole of img. unit is the pixels in a point.
func (p *Painter) PaintLegend(img *image.RGBA, palette *Palette, legend Legend, unit float64) {
	target := p.rasterOn(img)
	target.fill(img.Rect, palette.Background)
	p.paintLegend(target, img.Rect, palette, legend, unit)
}

// paintLegend leaves nothing out: it takes more lines, and then smaller text, until every item fits.
func (p *Painter) paintLegend(target surface, area image.Rectangle, palette *Palette, legend Legend, unit float64) {
	scene := Scene{Palette: palette, Overlay: legend.overlay}
	d := legendDrawing{&drawing{surface: target, Scene: scene, painter: p}}
	d.view.Unit = unit
	items := d.legendItems(legend)
	lines := d.legendLines(items, area.Dx())
	for len(lines)*d.view.points(legendLineHeight) > area.Dy()+1 && d.view.Unit > unit/2 {
		d.view.Unit *= 0.95
		lines = d.legendLines(items, area.Dx())
	}

	lineHeight := d.view.points(legendLineHeight)
	middle := centre(area).Y - (len(lines)-1)*lineHeight/2
	for _, line := range lines {
		left := area.Min.X + (area.Dx()-d.legendWidth(line...))/2 + d.view.points(legendGap)
		for _, item := range line {
			d.paintLegendItem(item, left, middle)
			left += d.legendWidth(item)
		}
		middle += lineHeight
	}
}

func (d legendDrawing) legendTextWidth(item legendItem) int {
	return d.painter.masks.width(item.name, d.view.points(legendTextSize))
}

func (d legendDrawing) legendWidth(items ...legendItem) int {
	width := 0
	for _, item := range items {
		width += d.view.points(swatchSide) + d.legendTextWidth(item) + 3*d.view.points(legendGap)
	}
	return width
}

// legendLines breaks the items into as few lines as it can, of about the same length.
func (d legendDrawing) legendLines(items []legendItem, width int) [][]legendItem {
	total := d.legendWidth(items...)
	evenShare := total / divideRoundingUp(total, max(width, 1))
	lines := [][]legendItem{nil}
	for _, item := range items {
		used := d.legendWidth(lines[len(lines)-1]...)
		if used > 0 && (used >= evenShare || used+d.legendWidth(item) > width) {
			lines = append(lines, nil)
		}
		lines[len(lines)-1] = append(lines[len(lines)-1], item)
	}
	return lines
}

func (d legendDrawing) paintLegendItem(item legendItem, left, middle int) {
	side := d.view.points(swatchSide)
	box := image.Rect(left, middle-side/2, left+side, middle-side/2+side)
	d.fill(box, item.floor)
	paintFrame(d.surface, box.Inset(-max(1, int(d.view.Unit))), box, d.Palette.Grid)
	if item.symbol != nil {
		item.symbol(box)
	}
	// From the left, so that a wider font in an SVG's viewer cannot reach back over the swatch.
	textLeft := image.Pt(box.Max.X+d.view.points(legendGap), middle)
	d.writeFrom(item.name, textLeft, textStyle{size: d.view.points(legendTextSize), colour: d.Palette.Text})
}
