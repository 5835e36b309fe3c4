package render

import (
	"encoding/binary"
	"image"
	"image/color"
	"image/draw"
	"math"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

// surface is what the painter draws on: pixels, or SVG.
type surface interface {
	fill(r image.Rectangle, c color.RGBA)
	stamp(s shape, cell image.Rectangle, c color.RGBA)
	write(text string, middle image.Point, size int, c color.RGBA)
	pixels(r image.Rectangle, paint func(*image.RGBA))
}

// maskCache keeps shapes and glyphs as alpha masks, which are far cheaper to copy than to draw again.
type maskCache struct {
	font   *opentype.Font // nil for the pictures' own
	shapes map[shapeKey]*image.Alpha
	glyphs map[glyphKey]glyph
}

type shapeKey struct {
	shape shape
	side  int
}

type glyphKey struct {
	r    rune
	size int
}

// glyph's mask is placed relative to the pen on the baseline.
type glyph struct {
	mask    *image.Alpha
	advance fixed.Int26_6
}

// maxMasks bounds each cache, as every step of a zoom brings new sizes.
const maxMasks = 600

func (c *maskCache) shape(s shape, side int) *image.Alpha {
	if mask, cached := c.shapes[shapeKey{s, side}]; cached {
		return mask
	}
	if c.shapes == nil || len(c.shapes) > maxMasks/8 {
		c.shapes = map[shapeKey]*image.Alpha{}
	}
	pixel := func(v float64) float64 { return (v + 0.5) * float64(side) }
	var bounds image.Rectangle
	for _, polygon := range outlines[s] {
		for _, p := range polygon {
			x, y := int(math.Floor(pixel(p.x))), int(math.Floor(pixel(p.y)))
			bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	z := vector.NewRasterizer(bounds.Dx(), bounds.Dy())
	for _, polygon := range outlines[s] {
		to := z.MoveTo
		for _, p := range polygon {
			to(float32(pixel(p.x))-float32(bounds.Min.X), float32(pixel(p.y))-float32(bounds.Min.Y))
			to = z.LineTo
		}
		z.ClosePath()
	}
	mask := image.NewAlpha(bounds)
	z.Draw(mask, bounds, image.Opaque, image.Point{})
	c.shapes[shapeKey{s, side}] = mask
	return mask
}

var typeface = sync.OnceValue(func() *opentype.Font {
	parsed, err := opentype.Parse(gomedium.TTF)
	if err != nil {
		panic(err) // the font is compiled in
	}
	return parsed
})

func (c *maskCache) glyph(r rune, size int) glyph {
	if g, cached := c.glyphs[glyphKey{r, size}]; cached {
		return g
	}
	if c.glyphs == nil || len(c.glyphs) > maxMasks {
		c.glyphs = map[glyphKey]glyph{}
	}
	g := glyph{mask: &image.Alpha{}}
	if c.font == nil {
		c.font = typeface()
	}
	if face, err := opentype.NewFace(c.font, &opentype.FaceOptions{Size: float64(size), DPI: 72, Hinting: font.HintingFull}); err == nil {
		if bounds, mask, corner, advance, ok := face.Glyph(fixed.Point26_6{}, r); ok {
			g = glyph{image.NewAlpha(bounds), advance}
			draw.Draw(g.mask, bounds, mask, corner, draw.Src)
		}
	}
	c.glyphs[glyphKey{r, size}] = g
	return g
}

func (c *maskCache) width(text string, size int) int {
	var total fixed.Int26_6
	for _, r := range text {
		total += c.glyph(r, size).advance
	}
	return total.Round()
}

// baseline returns where text stands if its digits are to be centred on y.
func baseline(y, size int) int { return y + (36*size+50)/100 }

// raster is a surface of pixels.
type raster struct {
	*maskCache
	img *image.RGBA
}

func (s raster) fill(r image.Rectangle, c color.RGBA) {
	if r = r.Intersect(s.img.Rect); r.Empty() {
		return
	}
	at, length, packed := s.img.PixOffset(r.Min.X, r.Min.Y), 4*r.Dx(), pack(c)
	first := s.img.Pix[at : at+length]
	for x := 0; x < length; x += 4 {
		binary.LittleEndian.PutUint32(first[x:], packed)
	}
	for range r.Dy() - 1 {
		at += s.img.Stride
		copy(s.img.Pix[at:], first)
	}
}

func (s raster) stamp(sh shape, cell image.Rectangle, c color.RGBA) {
	s.through(s.shape(sh, cell.Dx()), cell.Min, c)
}

func (s raster) write(text string, middle image.Point, size int, c color.RGBA) {
	pen := fixed.I(middle.X - s.width(text, size)/2)
	for _, r := range text {
		g := s.glyph(r, size)
		s.through(g.mask, image.Pt(pen.Round(), baseline(middle.Y, size)), c)
		pen += g.advance
	}
}

// through paints a colour through a mask that is moved by an offset.
func (s raster) through(mask *image.Alpha, offset image.Point, c color.RGBA) {
	r, packed := mask.Rect.Add(offset).Intersect(s.img.Rect), pack(c)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		row := s.img.Pix[s.img.PixOffset(r.Min.X, y):]
		for x, alpha := range mask.Pix[mask.PixOffset(r.Min.X-offset.X, y-offset.Y):][:r.Dx()] {
			if alpha != 0 {
				binary.LittleEndian.PutUint32(row[4*x:], blend(binary.LittleEndian.Uint32(row[4*x:]), packed, uint32(alpha)+1))
			}
		}
	}
}

func (s raster) pixels(r image.Rectangle, paint func(*image.RGBA)) {
	if part, ok := s.img.SubImage(r).(*image.RGBA); ok && !part.Rect.Empty() {
		paint(part)
	}
}
