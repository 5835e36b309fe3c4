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
	body    bytes.Buffer
	prefix  string // keeps ids apart when a page has several pictures
	defined map[shape]bool
}

func hex(c color.RGBA) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }

func (s *svg) fill(r image.Rectangle, c color.RGBA) {
	if !r.Empty() {
		fmt.Fprintf(&s.body, `<rect x="%d" y="%d" width="%d" height="%d" fill="%s"/>`+"\n", r.Min.X, r.Min.Y, r.Dx(), r.Dy(), hex(c))
	}
}

func (s *svg) stamp(sh shape, cell image.Rectangle, c color.RGBA) {
	if !s.defined[sh] {
		s.defined[sh] = true
		fmt.Fprintf(&s.body, `<defs><path id="%s%d" d="`, s.prefix, sh)
		for _, polygon := range outlines[sh] {
			s.body.WriteByte('M')
			for _, p := range polygon {
				fmt.Fprintf(&s.body, "%.3f %.3f ", p.x+0.5, p.y+0.5)
			}
			s.body.WriteByte('Z')
		}
		s.body.WriteString("\"/></defs>\n")
	}
	fmt.Fprintf(&s.body, `<use href="#%s%d" transform="translate(%d %d) scale(%d)" fill="%s"/>`+"\n", s.prefix, sh, cell.Min.X, cell.Min.Y, cell.Dx(), hex(c))
}

func (s *svg) write(text string, middle image.Point, size int, c color.RGBA) {
	fmt.Fprintf(&s.body, `<text x="%d" y="%d" font-size="%d" fill="%s">%s</text>`+"\n", middle.X, baseline(middle.Y, size), size, hex(c), html.EscapeString(text))
}

// pixels embeds a picture, since a shape for each of a million cells would stall any viewer.
func (s *svg) pixels(r image.Rectangle, paint func(*image.RGBA)) {
	img := image.NewRGBA(r)
	paint(img)
	var encoded bytes.Buffer
	if png.Encode(&encoded, img) == nil {
		fmt.Fprintf(&s.body, `<image x="%d" y="%d" width="%d" height="%d" image-rendering="pixelated" href="data:image/png;base64,%s"/>`+"\n",
			r.Min.X, r.Min.Y, r.Dx(), r.Dy(), base64.StdEncoding.EncodeToString(encoded.Bytes()))
	}
}

func (s *svg) document(size image.Point) []byte {
	return fmt.Appendf(nil, `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d" `+
		`font-family="Go, Helvetica, Arial, sans-serif" text-anchor="middle">`+"\n%s</svg>\n", size.X, size.Y, s.body.Bytes())
}
