package widgets

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"findapath/gui/internal/look"
	"findapath/internal/render"
)

const rowMargin = 6

// newCellRaster draws a list from cached glyphs. Fyne shapes every new string and keeps its texture
// for a minute, which for a moving stack would halve the frame rate and fill the memory.
func newCellRaster(list *RowList) *canvas.Raster {
	pen := render.NewPen(theme.DefaultTextMonospaceFont().Content())
	return NewRaster(func(pixels *image.RGBA) {
		scale := float32(pixels.Rect.Dx()) / max(list.Size().Width, 1)
		size := int(theme.TextSize() * scale)
		letterWidth := pen.Width("0", size)

		pen.Fill(pixels, pixels.Rect, theme.Color(look.Panel))
		for i, row := range list.inSight() {
			line := list.lineOf(i).inPixels(scale)
			if row.Fill != "" {
				pen.Fill(pixels, line, theme.Color(row.Fill))
			}
			column := func(letters int) image.Point {
				return image.Pt(int(rowMargin*scale)+letters*letterWidth, line.Min.Y+line.Dy()/2)
			}
			pen.Write(pixels, row.Label, column(list.rows.LabelWidth-len(row.Label)), size, theme.Color(look.Faint))
			pen.Write(pixels, row.Text, column(list.rows.textIndent()), size, theme.Color(theme.ColorNameForeground))
		}
		pen.Fill(pixels, list.thumb().inPixels(scale), theme.Color(theme.ColorNameDisabled))
	})
}

func (a Area) inPixels(scale float32) image.Rectangle {
	return image.Rect(int(a.X*scale), int(a.Y*scale), int((a.X+a.Width)*scale), int((a.Y+a.Height)*scale))
}

// rowRenderer draws a list with Fyne's text, which has every alphabet.
type rowRenderer struct {
	list    *RowList
	views   []*rowView
	bar     canvas.Rectangle
	objects []fyne.CanvasObject
}

// rowView is the objects of one row in sight. They are used again as the list scrolls.
type rowView struct {
	fill        canvas.Rectangle
	label, text canvas.Text
}

func newRowView() *rowView {
	return &rowView{
		label: canvas.Text{Alignment: fyne.TextAlignTrailing, TextStyle: look.Monospace},
		text:  canvas.Text{TextStyle: look.Monospace},
	}
}

func (r *rowRenderer) Destroy()                     {}
func (r *rowRenderer) Layout(fyne.Size)             { r.Refresh() }
func (r *rowRenderer) MinSize() fyne.Size           { return fyne.Size{} }
func (r *rowRenderer) Objects() []fyne.CanvasObject { return r.objects }

func (r *rowRenderer) Refresh() {
	objectsBefore := len(r.objects)
	r.objects = r.objects[:0]
	for i, row := range r.list.inSight() {
		if i == len(r.views) {
			r.views = append(r.views, newRowView())
		}
		r.showRow(r.views[i], row, r.list.lineOf(i))
	}
	r.bar.FillColor = theme.Color(theme.ColorNameDisabled)
	r.list.thumb().Put(&r.bar)
	r.objects = append(r.objects, &r.bar)
	if len(r.objects) != objectsBefore {
		canvas.Refresh(r.list)
	}
}

func (r *rowRenderer) showRow(view *rowView, row Row, line Area) {
	if row.Fill != "" {
		colour := theme.Color(row.Fill)
		if colour != view.fill.FillColor {
			view.fill.FillColor = colour
			view.fill.Refresh()
		}
		line.Put(&view.fill)
		r.objects = append(r.objects, &view.fill)
	}

	letterWidth := fyne.MeasureText("0", theme.TextSize(), look.Monospace).Width
	indent := letterWidth * float32(r.list.rows.textIndent())
	lettersThatFit := max(int((line.Width-indent-barWidth-4)/letterWidth), 1)

	line.CutLeft(rowMargin)
	labelArea := line.CutLeft(indent)
	labelArea.CutRight(letterWidth)
	labelArea.Put(&view.label)
	line.Put(&view.text)
	SetCanvasText(&view.label, row.Label, theme.Color(look.Faint))
	SetCanvasText(&view.text, shorten(row.Text, lettersThatFit), theme.Color(theme.ColorNameForeground))
	r.objects = append(r.objects, &view.label, &view.text)
}

func shorten(text string, mostLetters int) string {
	letters := []rune(text)
	if len(letters) <= mostLetters {
		return text
	}
	return string(letters[:mostLetters-1]) + "…"
}
