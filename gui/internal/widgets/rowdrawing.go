package widgets

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"findapath/gui/internal/look"
	"findapath/internal/render"
)

const (
	rowMargin = 8
	// letterAspect is the width of the monospace font's letters, as a share of its size.
	letterAspect = 0.605
)

// rowRenderer draws a list from cached glyphs. Fyne shapes every new string and keeps its texture for a minute,
// which for a moving stack would halve the frame rate; and it cuts the underscores off monospace text.
// Only a row with letters that the font lacks is left to Fyne, which has every alphabet.
type rowRenderer struct {
	list    *RowList
	pen     *render.Pen
	raster  *canvas.Raster
	objects []fyne.CanvasObject
}

func newRowRenderer(list *RowList) *rowRenderer {
	r := &rowRenderer{list: list, pen: render.NewPen(theme.DefaultTextMonospaceFont().Content())}
	r.raster = NewRaster(r.paint)
	r.Refresh()
	return r
}

func (r *rowRenderer) Destroy()                     {}
func (r *rowRenderer) MinSize() fyne.Size           { return fyne.Size{} }
func (r *rowRenderer) Objects() []fyne.CanvasObject { return r.objects }

func (r *rowRenderer) Layout(size fyne.Size) {
	r.raster.Resize(size)
	r.Refresh()
}

func (r *rowRenderer) Refresh() {
	r.objects = []fyne.CanvasObject{r.raster}
	r.raster.Hidden = r.list.rows.Length == 0
	r.raster.Refresh()
	if !r.list.isOfText {
		return
	}
	for i, row := range r.list.inSight() {
		if r.pen.CanWrite(row.Text) {
			continue
		}
		line := r.list.lineOf(i)
		line.CutLeft(rowMargin + r.list.textSize()*letterAspect*float32(r.list.rows.TextIndent()))
		fitting := ellipsised(row.Text, line.Width, r.list.textSize(), look.Plain)
		text := canvas.NewText(fitting, theme.Color(theme.ColorNameForeground))
		line.Put(text)
		r.objects = append(r.objects, text)
	}
}

// rowPainting is one frame of a list, in pixels.
type rowPainting struct {
	pixels      *image.RGBA
	pen         *render.Pen
	rows        Rows
	left        int
	size        int
	letterWidth float32
}

func (p rowPainting) xOf(letters int) int { return p.left + int(float32(letters)*p.letterWidth) }

func (r *rowRenderer) paint(pixels *image.RGBA) {
	list := r.list
	scale := float32(pixels.Rect.Dx()) / max(list.Size().Width, 1)
	p := rowPainting{pixels: pixels, pen: r.pen, rows: list.rows, left: int(rowMargin * scale)}
	p.size = int(list.textSize() * scale)
	p.letterWidth = float32(r.pen.Width("0000000000", p.size)) / 10

	r.pen.Fill(pixels, pixels.Rect, theme.Color(look.Panel))
	for i, row := range list.inSight() {
		p.paintRow(row, list.lineOf(i).inPixels(scale))
	}
	hasLabels := list.rows.LabelWidth > 0 && list.rows.Length > 0
	if list.isOfText && hasLabels { // a rule keeps the line numbers apart from the text
		x := p.xOf(list.rows.LabelWidth) + int(p.letterWidth)
		r.pen.Fill(pixels, image.Rect(x-1, 0, x, pixels.Rect.Dy()), theme.Color(look.Line))
	}
	r.pen.Fill(pixels, list.thumb().inPixels(scale), theme.Color(theme.ColorNameDisabled))
}

func (p rowPainting) paintRow(row Row, line image.Rectangle) {
	indent := p.rows.TextIndent()
	if row.Fill != "" {
		p.pen.Fill(p.pixels, line, theme.Color(row.Fill))
	}
	if row.Lit.To > row.Lit.From {
		lit := image.Rect(p.xOf(indent+row.Lit.From)-1, line.Min.Y, p.xOf(indent+row.Lit.To)+1, line.Max.Y)
		p.pen.Fill(p.pixels, lit.Inset(-1), theme.Color(theme.ColorNameError))
		p.pen.Fill(p.pixels, lit, theme.Color(look.Bad))
	}
	middle := line.Min.Y + line.Dy()/2
	labelAt := image.Pt(p.xOf(p.rows.LabelWidth-len(row.Label)), middle)
	p.pen.Write(p.pixels, row.Label, labelAt, p.size, theme.Color(look.Faint))
	if p.pen.CanWrite(row.Text) {
		p.pen.Write(p.pixels, row.Text, image.Pt(p.xOf(indent), middle), p.size, theme.Color(theme.ColorNameForeground))
	}
}

func (a Area) inPixels(scale float32) image.Rectangle {
	return image.Rect(int(a.X*scale), int(a.Y*scale), int((a.X+a.Width)*scale), int((a.Y+a.Height)*scale))
}
