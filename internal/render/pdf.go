package render

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io"
	"strconv"
	"strings"
	"time"

	"codeberg.org/go-pdf/fpdf"

	"findapath/internal/platform/appinfo"
	"findapath/internal/render/lettering"
)

// pdfUnit is how many pixels a point has while a PDF is laid out. Positions are whole pixels, so they are made fine.
const pdfUnit = 3

// pdf is a surface of pages, in which shapes stay shapes and text stays text.
type pdf struct {
	file       *fpdf.Fpdf
	scale      float64 // the points in a pixel
	pageHeight float64 // in points

	colour   color.RGBA // of fills; it and the style are written only when they change
	style    textStyle
	hasFont  [weightCount]bool
	paths    map[shape]string
	pictures int
}

// newPDF returns a document without pages. size is that of each page, in pixels.
func newPDF(title string, size image.Point, scale float64) *pdf {
	page := fpdf.SizeType{Wd: float64(size.X) * scale, Ht: float64(size.Y) * scale}
	file := fpdf.NewCustom(&fpdf.InitType{UnitStr: "pt", Size: page})
	file.SetAutoPageBreak(false, 0)
	file.SetTitle(withinPDFsRange(title), true)
	file.SetCreator(appinfo.Name, true)
	// With no date of its own and a fixed order, the same pages always make the same file.
	file.SetCreationDate(time.Unix(0, 0).UTC())
	file.SetModificationDate(time.Unix(0, 0).UTC())
	file.SetCatalogSort(true)
	return &pdf{file: file, scale: scale, pageHeight: page.Ht, paths: map[shape]string{}}
}

func (p *pdf) addPage() {
	p.file.AddPage()
	p.colour = color.RGBA{}
	p.style = textStyle{}
}

func (p *pdf) writeTo(w io.Writer) error { return p.file.Output(w) }

func (p *pdf) points(pixels int) float64 { return float64(pixels) * p.scale }

func (p *pdf) setFill(colour color.RGBA) {
	if colour != p.colour {
		p.colour = colour
		p.file.SetFillColor(int(colour.R), int(colour.G), int(colour.B))
	}
}

func (p *pdf) fill(area image.Rectangle, colour color.RGBA) {
	if area.Empty() {
		return
	}
	p.setFill(colour)
	p.file.Rect(p.points(area.Min.X), p.points(area.Min.Y), p.points(area.Dx()), p.points(area.Dy()), "F")
}

func (p *pdf) stamp(symbol shape, cell image.Rectangle, colour color.RGBA) {
	if p.paths[symbol] == "" {
		p.paths[symbol] = pathOfShape(symbol)
	}
	p.fillPath(p.paths[symbol], cell.Min, cell.Dx(), colour)
}

// fillPath fills a path whose origin is at a point, and whose unit is so many pixels long. Its y grows downwards.
func (p *pdf) fillPath(path string, origin image.Point, unit int, colour color.RGBA) {
	p.setFill(colour)
	size := p.points(unit)
	x := p.points(origin.X)
	y := p.pageHeight - p.points(origin.Y)
	p.file.RawWriteStr(fmt.Sprintf("q %.3f 0 0 %.3f %.2f %.2f cm %s f Q", size, -size, x, y, path))
}

func pathOfShape(symbol shape) string {
	var path strings.Builder
	for _, polygon := range outlines[symbol] {
		operator := "m"
		for _, corner := range polygon {
			fmt.Fprintf(&path, "%.3f %.3f %s ", corner.x+0.5, corner.y+0.5, operator)
			operator = "l"
		}
		path.WriteString("h ")
	}
	return path.String()
}

func pathOfLetters(line lettering.Line) string {
	var path strings.Builder
	for _, contour := range line.Contours {
		fmt.Fprintf(&path, "%.3f %.3f m ", contour.Start.X, contour.Start.Y)
		for _, curve := range contour.Curves {
			fmt.Fprintf(&path, "%.3f %.3f %.3f %.3f %.3f %.3f c ",
				curve.Control1.X, curve.Control1.Y, curve.Control2.X, curve.Control2.Y, curve.To.X, curve.To.Y)
		}
		path.WriteString("h ")
	}
	return path.String()
}

func (p *pdf) setStyle(style textStyle) {
	p.setFill(style.colour)
	if style == p.style {
		return
	}
	p.style = style
	family := [weightCount]string{medium: "GoMedium", regular: "GoRegular", bold: "GoBold"}[style.weight]
	if !p.hasFont[style.weight] {
		p.hasFont[style.weight] = true
		p.file.AddUTF8FontFromBytes(family, "", bytes.Clone(fontFiles[style.weight])) // the library writes in it
	}
	p.file.SetFont(family, "", p.points(style.size))
	p.file.SetTextColor(int(style.colour.R), int(style.colour.G), int(style.colour.B))
}

func (p *pdf) write(text string, middle image.Point, size int, colour color.RGBA) {
	style := textStyle{size: size, colour: colour}
	if !isBuiltIn(text) {
		line := lettering.Shape(text)
		p.writeOutlines(line, middle.Sub(image.Pt(int(line.Width*float64(size)/2), 0)), style)
		return
	}
	p.setStyle(style)
	p.file.Text(p.points(middle.X)-p.file.GetStringWidth(text)/2, p.points(baseline(middle.Y, size)), text)
}

func (p *pdf) writeFrom(text string, left image.Point, style textStyle) {
	if !isBuiltIn(text) {
		p.writeOutlines(lettering.Shape(text), left, style)
		return
	}
	p.setStyle(style)
	p.file.Text(p.points(left.X), p.points(baseline(left.Y, style.size)), text)
}

// writeOutlines draws text that the library cannot shape. An unseen copy lies over it, to be searched and copied.
func (p *pdf) writeOutlines(line lettering.Line, left image.Point, style textStyle) {
	const filledText, unseenText = 0, 3
	origin := image.Pt(left.X, baseline(left.Y, style.size))
	if len(line.Contours) > 0 {
		p.fillPath(pathOfLetters(line), origin, style.size, style.colour)
	}
	p.setStyle(style)
	p.file.SetTextRenderingMode(unseenText)
	p.file.Text(p.points(origin.X), p.points(origin.Y), withinPDFsRange(line.FromTheLeft)) // readers turn it back
	p.file.SetTextRenderingMode(filledText)
}

// withinPDFsRange replaces the characters that take more than two bytes, which the library would garble.
func withinPDFsRange(text string) string {
	return strings.Map(func(character rune) rune {
		if character >= 0xFFFF {
			return '\uFFFD'
		}
		return character
	}, text)
}

// pixels embeds a picture, as svg does.
func (p *pdf) pixels(area image.Rectangle, paint func(*image.RGBA)) {
	if area.Empty() {
		return
	}
	img := image.NewRGBA(area)
	paint(img)
	var encoded bytes.Buffer
	p.file.SetError(png.Encode(&encoded, img))
	p.pictures++
	name := strconv.Itoa(p.pictures)
	options := fpdf.ImageOptions{ImageType: "png"}
	p.file.RegisterImageOptionsReader(name, options, &encoded)
	x := p.points(area.Min.X)
	y := p.points(area.Min.Y)
	p.file.ImageOptions(name, x, y, p.points(area.Dx()), p.points(area.Dy()), false, options, 0, "")
}
