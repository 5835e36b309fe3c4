package gui

import (
	"image"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"findapath/internal/render"
)

// newCellRaster draws a list from cached glyphs. Fyne shapes every new string and keeps its texture
// for a minute, which for a moving stack would halve the frame rate and fill the memory.
func newCellRaster(l *rowList) *canvas.Raster {
	var img *image.RGBA
	pen := render.NewPen(theme.DefaultTextMonospaceFont().Content())
	raster := canvas.NewRaster(func(width, height int) image.Image {
		img = reuse(img, width, height)
		scale := float32(width) / max(l.Size().Width, 1)
		pixels := func(a area) image.Rectangle {
			return image.Rect(int(a.x*scale), int(a.y*scale), int((a.x+a.width)*scale), int((a.y+a.height)*scale))
		}
		size := int(theme.TextSize() * scale)
		letter := pen.Width("0", size)
		rows, thumb := l.inSight()
		pen.Fill(img, img.Rect, theme.Color(colorPanel))
		for i, r := range rows {
			line := pixels(area{0, float32(i) * rowHeight(), l.Size().Width, rowHeight()})
			if r.fill != "" {
				pen.Fill(img, line, theme.Color(r.fill))
			}
			column := func(n int) image.Point { return image.Pt(int(6*scale)+n*letter, line.Min.Y+line.Dy()/2) }
			pen.Write(img, r.label, column(l.labelWidth-len(r.label)), size, theme.Color(colorFaint))
			pen.Write(img, r.text, column(l.labelWidth+min(l.labelWidth, 1)), size, theme.Color(theme.ColorNameForeground))
		}
		pen.Fill(img, pixels(thumb), theme.Color(theme.ColorNameDisabled))
		return img
	})
	raster.ScaleMode = canvas.ImageScalePixels
	return raster
}

type rowView struct {
	fill        canvas.Rectangle
	label, text canvas.Text
}

// rowRenderer draws a list with Fyne's text, which has every alphabet.
type rowRenderer struct {
	list    *rowList
	views   []*rowView
	bar     canvas.Rectangle
	objects []fyne.CanvasObject
}

func (r *rowRenderer) Destroy()                     {}
func (r *rowRenderer) Layout(fyne.Size)             { r.Refresh() }
func (r *rowRenderer) MinSize() fyne.Size           { return fyne.Size{} }
func (r *rowRenderer) Objects() []fyne.CanvasObject { return r.objects }

func (r *rowRenderer) Refresh() {
	l, size := r.list, r.list.Size()
	rows, thumb := l.inSight()
	letter := fyne.MeasureText("0", theme.TextSize(), monospace).Width
	indent := letter * float32(l.labelWidth+min(l.labelWidth, 1))
	room := max(int((size.Width-indent-barWidth-4)/letter), 1)

	hadObjects := len(r.objects)
	r.objects = r.objects[:0]
	for i, content := range rows {
		if i == len(r.views) {
			r.views = append(r.views, &rowView{label: canvas.Text{Alignment: fyne.TextAlignTrailing, TextStyle: monospace}, text: canvas.Text{TextStyle: monospace}})
		}
		v, line := r.views[i], area{0, float32(i) * rowHeight(), size.Width, rowHeight()}
		if content.fill != "" {
			if c := theme.Color(content.fill); c != v.fill.FillColor {
				v.fill.FillColor = c
				v.fill.Refresh()
			}
			line.put(&v.fill)
			r.objects = append(r.objects, &v.fill)
		}
		if text := []rune(content.text); len(text) > room {
			content.text = string(text[:room-1]) + "…"
		}
		line.left(6)
		area{line.x, line.y, max(indent-letter, 0), line.height}.put(&v.label)
		line.left(indent)
		line.put(&v.text)
		setCanvasText(&v.label, content.label, theme.Color(colorFaint))
		setCanvasText(&v.text, content.text, theme.Color(theme.ColorNameForeground))
		r.objects = append(r.objects, &v.label, &v.text)
	}
	r.bar.FillColor = theme.Color(theme.ColorNameDisabled)
	thumb.put(&r.bar)
	r.objects = append(r.objects, &r.bar)
	if len(r.objects) != hadObjects {
		canvas.Refresh(l)
	}
}

func setCanvasText(t *canvas.Text, text string, c color.Color) {
	if t.Text != text || t.Color != c || t.TextSize != theme.TextSize() {
		t.Text, t.Color, t.TextSize = text, c, theme.TextSize()
		t.Refresh()
	}
}
