package render

import (
	"image"
	"image/color"
	"unicode/utf8"

	"golang.org/x/image/font/opentype"
)

// Pen writes plain text from cached glyphs. It is for text that changes with every frame.
type Pen struct{ masks maskCache }

// NewPen returns a pen for a TrueType font, or for the pictures' own font if that cannot be read.
func NewPen(font []byte) *Pen {
	parsed, _ := opentype.Parse(font)
	return &Pen{masks: maskCache{font: parsed}}
}

// Width is how many pixels text takes.
func (p *Pen) Width(text string, size int) int { return p.masks.width(text, size) }

// Fill paints a rectangle.
func (p *Pen) Fill(img *image.RGBA, r image.Rectangle, c color.Color) {
	raster{masks: &p.masks, img: img}.fill(r, opaque(c))
}

// Write puts the middle of the text's left edge at a point.
func (p *Pen) Write(img *image.RGBA, text string, left image.Point, size int, c color.Color) {
	middle := left.Add(image.Pt(p.Width(text, size)/2, 0))
	raster{masks: &p.masks, img: img}.write(text, middle, size, opaque(c))
}

func opaque(c color.Color) color.RGBA {
	r, g, b, _ := c.RGBA()
	return color.RGBA{R: uint8(r >> 8), G: uint8(g >> 8), B: uint8(b >> 8), A: 0xFF}
}

// CanWrite reports whether the pen's font has every character of some text.
func (p *Pen) CanWrite(text string) bool {
	for _, character := range text {
		if character < utf8.RuneSelf {
			continue
		}
		if glyph, err := p.masks.font.GlyphIndex(nil, character); glyph == 0 || err != nil {
			return false
		}
	}
	return true
}
