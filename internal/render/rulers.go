package render

import (
	"image"
	"strconv"

	"findapath/model"
)

// paintRulers numbers the rows and columns beside the maze, or at the picture's edge once the maze runs past it.
func (d *drawing) paintRulers() {
	view := d.view
	gutter := view.gutter(d.Maze)
	if view.Origin.X < gutter.X {
		d.fill(image.Rect(0, 0, gutter.X, view.Size.Y), d.Palette.Background)
	}
	if view.Origin.Y < gutter.Y {
		d.fill(image.Rect(0, 0, view.Size.X, gutter.Y), d.Palette.Background)
	}
	d.paintColumnNumbers(gutter)
	d.paintRowNumbers(gutter)
}

func (d *drawing) paintColumnNumbers(gutter image.Point) {
	view := d.view
	size := view.points(rulerText)
	y := max(view.Origin.Y, gutter.Y) - gutter.Y*6/10
	widest := d.painter.masks.width(strconv.Itoa(d.inSight.Max.X), size)
	for _, col := range d.rulerNumbers(d.inSight.Min.X, d.inSight.Max.X, widest+view.points(5)) {
		text := d.rulerLabel(col)
		x := centre(view.Box(model.Cell{Col: col})).X
		if x >= gutter.X && x+d.painter.masks.width(text, size)/2 < view.Size.X {
			d.write(text, image.Pt(x, y), size, d.Palette.Faint)
		}
	}
}

func (d *drawing) paintRowNumbers(gutter image.Point) {
	view := d.view
	size := view.points(rulerText)
	right := max(view.Origin.X, gutter.X) - view.points(7)
	for _, row := range d.rulerNumbers(d.inSight.Min.Y, d.inSight.Max.Y, size+view.points(3)) {
		text := d.rulerLabel(row)
		x := right - d.painter.masks.width(text, size)/2
		y := centre(view.Box(model.Cell{Row: row})).Y
		if y >= gutter.Y && y+size/2 < view.Size.Y {
			d.write(text, image.Pt(x, y), size, d.Palette.Faint)
		}
	}
}

func (d *drawing) rulerLabel(number int) string {
	if d.CountsFromZero {
		number--
	}
	return strconv.Itoa(number)
}

// rulerNumbers picks round numbers from one up to another, so that they are at least so many pixels apart.
func (d *drawing) rulerNumbers(from, to, pixelsApart int) []int {
	step := roundStep(d.view.Scale, pixelsApart)
	var numbers []int
	if from == 1 && step > 2 {
		numbers = append(numbers, 1)
	}
	for number := divideRoundingUp(from, step) * step; number < to; number += step {
		numbers = append(numbers, number)
	}
	return numbers
}

// roundStep returns the first of 1, 2, 5, 10, 20, 50 and so on whose cells span so many pixels.
func roundStep(scale float64, pixels int) int {
	for power := 1; ; power *= 10 {
		for _, digit := range []int{1, 2, 5} {
			step := digit * power
			if float64(step)*scale >= float64(pixels) {
				return step
			}
		}
	}
}

func divideRoundingUp(n, divisor int) int { return (n + divisor - 1) / divisor }
