package render

import (
	"context"
	"image"
	"io"
)

// Paper is a size of page.
type Paper string

// The papers.
const (
	A4     Paper = "a4"
	Letter Paper = "letter"
)

// Papers lists every paper.
func Papers() []Paper { return []Paper{A4, Letter} }

// Size is in points, of which an inch has 72.
func (p Paper) Size() image.Point {
	if p == Letter {
		return image.Pt(612, 792)
	}
	return image.Pt(595, 842)
}

// Printable is the part of a page inside a margin that any printer can keep.
func (p Paper) Printable() image.Rectangle {
	return image.Rectangle{Max: p.Size()}.Inset(38)
}

// Type is how text on a page looks. It is black or grey.
type Type struct {
	Size            int // in points
	IsBold, IsFaint bool
}

// LineHeight is the room that a line of this type takes.
func (t Type) LineHeight() int { return (t.Size*4 + 2) / 3 }

func (t Type) style() textStyle {
	style := textStyle{size: t.Size * pdfUnit, weight: regular, colour: Print.Text}
	if t.IsBold {
		style.weight = bold
	}
	if t.IsFaint {
		style.colour = Print.Faint
	}
	return style
}

// Pages is where a document is drawn: a PDF, or a preview. All its lengths are in points, from a page's top left.
type Pages struct {
	painter Painter
	target  surface
	turn    func() surface
}

// WritePDF writes the pages that draw makes. That should return once its context is done.
func WritePDF(ctx context.Context, w io.Writer, title string, paper Paper, draw func(*Pages) error) error {
	file := newPDF(title, paper.Size().Mul(pdfUnit), 1.0/pdfUnit)
	turn := func() surface {
		file.addPage()
		return file
	}
	err := draw(&Pages{turn: turn})
	if err != nil {
		return err
	}
	if ctx.Err() != nil {
		return ctx.Err()
	}
	return file.writeTo(w)
}

// PreviewPages returns a picture of the first page that draw makes, and the number of them all.
func PreviewPages(paper Paper, draw func(*Pages)) (first *image.RGBA, count int) {
	first = image.NewRGBA(image.Rectangle{Max: paper.Size().Mul(pdfUnit)})
	pages := new(Pages)
	pages.turn = func() surface {
		count++
		if count > 1 {
			return pages.painter.rasterOn(new(image.RGBA)) // which has no pixels to be drawn on
		}
		target := pages.painter.rasterOn(first)
		target.fill(first.Rect, Print.Background)
		return target
	}
	draw(pages)
	return first, count
}

// Turn begins a page. It must be called before anything is drawn.
func (p *Pages) Turn() { p.target = p.turn() }

func inPixels(area image.Rectangle) image.Rectangle {
	return image.Rectangle{Min: area.Min.Mul(pdfUnit), Max: area.Max.Mul(pdfUnit)}
}

// Shade tints an area so lightly that text can be read on it.
func (p *Pages) Shade(area image.Rectangle) { p.target.fill(inPixels(area), Print.Done) }

// Rule draws a thin line, across or down.
func (p *Pages) Rule(from, to image.Point) {
	p.target.fill(inPixels(image.Rectangle{Min: from, Max: to}).Inset(-1), Print.Grid)
}

// Write puts the middle of a line's left edge at a point.
func (p *Pages) Write(line string, left image.Point, look Type) {
	if line != "" {
		p.target.writeFrom(line, left.Mul(pdfUnit), look.style())
	}
}

// WriteWithin is Write, in type that is as much smaller as the line needs to fit a width.
func (p *Pages) WriteWithin(line string, left image.Point, look Type, width int) {
	style := look.style()
	for style.size > 1 && p.painter.textWidth(line, style) > width*pdfUnit {
		style.size--
	}
	if line != "" {
		p.target.writeFrom(line, left.Mul(pdfUnit), style)
	}
}

// Width is the room that a line takes.
func (p *Pages) Width(line string, look Type) int {
	return divideRoundingUp(p.painter.textWidth(line, look.style()), pdfUnit)
}

// Wrap breaks a paragraph into lines.
func (p *Pages) Wrap(paragraph string, look Type, width int) []string {
	return p.painter.wrap(paragraph, look.style(), width*pdfUnit)
}

// Maze draws a scene's maze and its rulers, as large as they fit an area.
func (p *Pages) Maze(scene Scene, area image.Rectangle) {
	const rulerShare = 0.7 // of their size on a screen, so that every row and column can have its number
	view := View{Unit: rulerShare * pdfUnit, Size: inPixels(area).Size()}.Fit(scene.Maze)
	p.painter.paint(shifted{beneath: p.target, origin: area.Min.Mul(pdfUnit)}, scene, view)
}

// PlacedFigure is a figure that has been laid out for a page.
type PlacedFigure struct {
	Size   image.Point
	poster *poster
}

// Place lays a figure out to fit some room. Its text is never larger than a page's own.
func (f Figure) Place(room image.Point) PlacedFigure {
	const largestScale = 0.58
	f.Width = int(float64(room.X) / largestScale)
	poster := inPoints(f, besidePanels)
	scale := min(largestScale, float64(room.X)/float64(poster.size.X), float64(room.Y)/float64(poster.size.Y))
	poster = poster.atWidth(int(scale*float64(poster.size.X)) * pdfUnit)
	return PlacedFigure{Size: poster.size.Div(pdfUnit), poster: poster}
}

// Figure draws a figure with its top left corner at a point.
func (p *Pages) Figure(figure PlacedFigure, corner image.Point) {
	figure.poster.paint(shifted{beneath: p.target, origin: corner.Mul(pdfUnit)}, figure.poster.Scenes)
}
