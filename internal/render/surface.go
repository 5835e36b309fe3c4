package render

import (
	"encoding/binary"
	"image"
	"image/color"

	"golang.org/x/image/math/fixed"

	"findapath/internal/render/lettering"
)

// surface is what the painter draws on: pixels, SVG or PDF.
type surface interface {
	fill(area image.Rectangle, colour color.RGBA)
	stamp(symbol shape, cell image.Rectangle, colour color.RGBA)
	write(text string, middle image.Point, size int, colour color.RGBA)
	writeFrom(text string, left image.Point, style textStyle) // left is the middle of its left edge
	pixels(area image.Rectangle, paint func(*image.RGBA))
}

// baseline returns where text stands if its digits are to be centred on y. They are 72% of the size high.
func baseline(y, size int) int { return y + (36*size+50)/100 }

// paintFrame fills what lies between two rectangles. Its sides are shapes of their own, which a viewer keeps
// however thin they get.
func paintFrame(target surface, outer, inner image.Rectangle, colour color.RGBA) {
	target.fill(image.Rect(outer.Min.X, outer.Min.Y, outer.Max.X, inner.Min.Y), colour)
	target.fill(image.Rect(outer.Min.X, inner.Max.Y, outer.Max.X, outer.Max.Y), colour)
	target.fill(image.Rect(outer.Min.X, inner.Min.Y, inner.Min.X, inner.Max.Y), colour)
	target.fill(image.Rect(inner.Max.X, inner.Min.Y, outer.Max.X, inner.Max.Y), colour)
}

// raster is a surface of pixels.
type raster struct {
	masks *maskCache
	img   *image.RGBA
}

// fill paints the first row, and copies it to the others.
func (r raster) fill(area image.Rectangle, colour color.RGBA) {
	area = area.Intersect(r.img.Rect)
	if area.Empty() {
		return
	}
	packed := pack(colour)
	offset := r.img.PixOffset(area.Min.X, area.Min.Y)
	firstRow := r.img.Pix[offset : offset+4*area.Dx()]
	for x := 0; x < len(firstRow); x += 4 {
		binary.LittleEndian.PutUint32(firstRow[x:], packed)
	}
	for range area.Dy() - 1 {
		offset += r.img.Stride
		copy(r.img.Pix[offset:], firstRow)
	}
}

func (r raster) stamp(symbol shape, cell image.Rectangle, colour color.RGBA) {
	r.paintThrough(r.masks.shape(symbol, cell.Dx()), cell.Min, colour)
}

func (r raster) write(text string, middle image.Point, size int, colour color.RGBA) {
	left := image.Pt(middle.X-r.masks.width(text, size)/2, middle.Y)
	r.writeGlyphs(text, left, textStyle{size: size, colour: colour})
}

func (r raster) writeFrom(text string, left image.Point, style textStyle) {
	if isBuiltIn(text) {
		r.writeGlyphs(text, left, style)
		return
	}
	mask := drawLetters(lettering.Shape(text), style.size)
	r.paintThrough(mask, image.Pt(left.X, baseline(left.Y, style.size)), style.colour)
}

func (r raster) writeGlyphs(text string, left image.Point, style textStyle) {
	masks := r.masks.inWeight(style.weight)
	x := fixed.I(left.X)
	y := baseline(left.Y, style.size)
	for _, character := range text {
		glyph := masks.glyph(character, style.size)
		r.paintThrough(glyph.mask, image.Pt(x.Round(), y), style.colour)
		x += glyph.advance
	}
}

// paintThrough paints a colour through a mask that is moved by an offset.
func (r raster) paintThrough(mask *image.Alpha, offset image.Point, colour color.RGBA) {
	area := mask.Rect.Add(offset).Intersect(r.img.Rect)
	packed := pack(colour)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := r.img.Pix[r.img.PixOffset(area.Min.X, y):]
		maskRow := mask.Pix[mask.PixOffset(area.Min.X-offset.X, y-offset.Y):]
		for x, alpha := range maskRow[:area.Dx()] {
			if alpha == 0 {
				continue
			}
			pixel := row[4*x:]
			beneath := binary.LittleEndian.Uint32(pixel)
			binary.LittleEndian.PutUint32(pixel, blend(beneath, packed, uint32(alpha)+1))
		}
	}
}

func (r raster) pixels(area image.Rectangle, paint func(*image.RGBA)) {
	part := r.img.SubImage(area).(*image.RGBA)
	if !part.Rect.Empty() {
		paint(part)
	}
}
