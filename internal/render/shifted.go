package render

import (
	"image"
	"image/color"
)

// shifted is a surface whose origin lies somewhere on another, so that a maze can stand anywhere in a figure.
type shifted struct {
	beneath surface
	origin  image.Point
}

func (s shifted) fill(area image.Rectangle, colour color.RGBA) {
	s.beneath.fill(area.Add(s.origin), colour)
}

func (s shifted) stamp(symbol shape, cell image.Rectangle, colour color.RGBA) {
	s.beneath.stamp(symbol, cell.Add(s.origin), colour)
}

func (s shifted) write(text string, middle image.Point, size int, colour color.RGBA) {
	s.beneath.write(text, middle.Add(s.origin), size, colour)
}

func (s shifted) writeFrom(text string, left image.Point, style textStyle) {
	s.beneath.writeFrom(text, left.Add(s.origin), style)
}

func (s shifted) pixels(area image.Rectangle, paint func(*image.RGBA)) {
	s.beneath.pixels(area.Add(s.origin), func(img *image.RGBA) {
		paint(&image.RGBA{Pix: img.Pix, Stride: img.Stride, Rect: img.Rect.Sub(s.origin)})
	})
}
