package render

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"html"
	"image"
	"image/color"
	"image/png"
)

// svg is a surface that writes markup. Each shape is defined where it is first used.
type svg struct {
	body      bytes.Buffer
	idPrefix  string // keeps ids apart when a page has several pictures
	isDefined map[shape]bool
}

func newSVG(idPrefix string) *svg { return &svg{idPrefix: idPrefix, isDefined: map[shape]bool{}} }

func hex(c color.RGBA) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }

func (s *svg) fill(area image.Rectangle, colour color.RGBA) {
	if area.Empty() {
		return
	}
	fmt.Fprintf(&s.body, `<rect x="%d" y="%d" width="%d" height="%d" fill="%s"/>`+"\n",
		area.Min.X, area.Min.Y, area.Dx(), area.Dy(), hex(colour))
}

func (s *svg) stamp(symbol shape, cell image.Rectangle, colour color.RGBA) {
	if !s.isDefined[symbol] {
		s.define(symbol)
	}
	fmt.Fprintf(&s.body, `<use href="#%s%d" transform="translate(%d %d) scale(%d)" fill="%s"/>`+"\n",
		s.idPrefix, symbol, cell.Min.X, cell.Min.Y, cell.Dx(), hex(colour))
}

func (s *svg) define(symbol shape) {
	s.isDefined[symbol] = true
	fmt.Fprintf(&s.body, `<defs><path id="%s%d" d="`, s.idPrefix, symbol)
	for _, polygon := range outlines[symbol] {
		s.body.WriteByte('M')
		for _, corner := range polygon {
			fmt.Fprintf(&s.body, "%.3f %.3f ", corner.x+0.5, corner.y+0.5)
		}
		s.body.WriteByte('Z')
	}
	s.body.WriteString(`"/></defs>` + "\n")
}

func (s *svg) write(text string, middle image.Point, size int, colour color.RGBA) {
	fmt.Fprintf(&s.body, `<text x="%d" y="%d" font-size="%d" fill="%s" text-anchor="middle">%s</text>`+"\n",
		middle.X, baseline(middle.Y, size), size, hex(colour), html.EscapeString(text))
}

func (s *svg) writeFrom(text string, left image.Point, style textStyle) {
	boldness := ""
	if style.weight == bold {
		boldness = ` font-weight="bold"`
	}
	fmt.Fprintf(&s.body, `<text x="%d" y="%d" font-size="%d" fill="%s"%s>%s</text>`+"\n",
		left.X, baseline(left.Y, style.size), style.size, hex(style.colour), boldness, html.EscapeString(text))
}

// pixels embeds a picture, since a shape for each of a million cells would stall any viewer.
func (s *svg) pixels(area image.Rectangle, paint func(*image.RGBA)) {
	img := image.NewRGBA(area)
	paint(img)
	var encoded bytes.Buffer
	if err := png.Encode(&encoded, img); err != nil {
		return // only a picture with no pixels cannot be encoded
	}
	const element = `<image x="%d" y="%d" width="%d" height="%d" image-rendering="pixelated" ` +
		`href="data:image/png;base64,%s"/>` + "\n"
	data := base64.StdEncoding.EncodeToString(encoded.Bytes())
	fmt.Fprintf(&s.body, element, area.Min.X, area.Min.Y, area.Dx(), area.Dy(), data)
}

// document shows a drawing of some size at a width. It asks first for Arial, which is no wider than the font that
// the text was measured in: LibreOffice tries only the first name, and puts a wide font in place of an unknown one.
func (s *svg) document(size image.Point, width int) []byte {
	const document = `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %d %d" ` +
		`font-family="Arial, Helvetica, sans-serif">` + "\n%s</svg>\n"
	height := divideRoundingUp(size.Y*width, size.X)
	return fmt.Appendf(nil, document, width, height, size.X, size.Y, s.body.Bytes())
}
