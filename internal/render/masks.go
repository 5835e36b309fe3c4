package render

import (
	"image"
	"image/draw"
	"math"

	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"

	"findapath/internal/render/lettering"
)

// maskCache keeps shapes and glyphs as alpha masks, which are far cheaper to copy than to draw again.
type maskCache struct {
	font   *opentype.Font // nil for the pictures' own
	shapes map[shapeKey]*image.Alpha
	glyphs map[glyphKey]glyph
	others [weightCount]*maskCache
}

type shapeKey struct {
	shape shape
	side  int
}

type glyphKey struct {
	character rune
	size      int
}

// glyph's mask is placed relative to the pen on the baseline.
type glyph struct {
	mask    *image.Alpha
	advance fixed.Int26_6
}

// A cache starts afresh once it is this full, as every step of a zoom brings new sizes.
const (
	mostShapes = 75
	mostGlyphs = 600
)

func (c *maskCache) shape(symbol shape, side int) *image.Alpha {
	key := shapeKey{symbol, side}
	mask, isCached := c.shapes[key]
	if isCached {
		return mask
	}
	if c.shapes == nil || len(c.shapes) > mostShapes {
		c.shapes = map[shapeKey]*image.Alpha{}
	}
	mask = drawOutline(outlines[symbol], side)
	c.shapes[key] = mask
	return mask
}

// drawOutline makes a mask that is placed relative to the corner of a cell with so many pixels a side.
func drawOutline(polygons outline, side int) *image.Alpha {
	inPixels := func(inCells float64) float64 { return (inCells + 0.5) * float64(side) }
	var bounds image.Rectangle
	for _, polygon := range polygons {
		for _, corner := range polygon {
			x := int(math.Floor(inPixels(corner.x)))
			y := int(math.Floor(inPixels(corner.y)))
			bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
		}
	}

	rasteriser := vector.NewRasterizer(bounds.Dx(), bounds.Dy())
	for _, polygon := range polygons {
		for i, corner := range polygon {
			x := float32(inPixels(corner.x)) - float32(bounds.Min.X)
			y := float32(inPixels(corner.y)) - float32(bounds.Min.Y)
			if i == 0 {
				rasteriser.MoveTo(x, y)
			} else {
				rasteriser.LineTo(x, y)
			}
		}
		rasteriser.ClosePath()
	}
	mask := image.NewAlpha(bounds)
	rasteriser.Draw(mask, bounds, image.Opaque, image.Point{})
	return mask
}

// drawLetters makes a mask that is placed relative to the left end of the baseline.
func drawLetters(line lettering.Line, size int) *image.Alpha {
	bounds := image.Rect(-size, -2*size, int(line.Width*float64(size))+size, size)
	x := func(p lettering.Point) float32 { return float32(p.X*float64(size)) - float32(bounds.Min.X) }
	y := func(p lettering.Point) float32 { return float32(p.Y*float64(size)) - float32(bounds.Min.Y) }
	rasteriser := vector.NewRasterizer(bounds.Dx(), bounds.Dy())
	for _, contour := range line.Contours {
		rasteriser.MoveTo(x(contour.Start), y(contour.Start))
		for _, c := range contour.Curves {
			rasteriser.CubeTo(x(c.Control1), y(c.Control1), x(c.Control2), y(c.Control2), x(c.To), y(c.To))
		}
		rasteriser.ClosePath()
	}
	mask := image.NewAlpha(bounds)
	rasteriser.Draw(mask, bounds, image.Opaque, image.Point{})
	return mask
}

// inWeight returns the cache for a weight. The cache's own font is the medium one.
func (c *maskCache) inWeight(wanted weight) *maskCache {
	if wanted == medium {
		return c
	}
	if c.others[wanted] == nil {
		c.others[wanted] = &maskCache{font: builtInFonts()[wanted]}
	}
	return c.others[wanted]
}

func (c *maskCache) glyph(character rune, size int) glyph {
	key := glyphKey{character, size}
	drawn, isCached := c.glyphs[key]
	if isCached {
		return drawn
	}
	if c.glyphs == nil || len(c.glyphs) > mostGlyphs {
		c.glyphs = map[glyphKey]glyph{}
	}
	if c.font == nil {
		c.font = builtInFonts()[medium]
	}
	drawn = drawGlyph(c.font, character, size)
	c.glyphs[key] = drawn
	return drawn
}

// drawGlyph returns an empty glyph for a character that the font cannot draw.
func drawGlyph(typeface *opentype.Font, character rune, size int) glyph {
	options := opentype.FaceOptions{Size: float64(size), DPI: 72, Hinting: font.HintingFull}
	face, err := opentype.NewFace(typeface, &options)
	if err != nil {
		return glyph{mask: &image.Alpha{}}
	}
	bounds, source, corner, advance, exists := face.Glyph(fixed.Point26_6{}, character)
	if !exists {
		return glyph{mask: &image.Alpha{}}
	}
	mask := image.NewAlpha(bounds)
	draw.Draw(mask, bounds, source, corner, draw.Src)
	return glyph{mask: mask, advance: advance}
}

// width is how many pixels text takes.
func (c *maskCache) width(text string, size int) int {
	var total fixed.Int26_6
	for _, character := range text {
		total += c.glyph(character, size).advance
	}
	return total.Round()
}
