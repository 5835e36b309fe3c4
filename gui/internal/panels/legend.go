package panels

import (
	"image"

	"fyne.io/fyne/v2/canvas"

	"findapath/gui/internal/look"
	"findapath/gui/internal/widgets"
	"findapath/internal/render"
)

// Legend is the key to the looks of the cells.
type Legend struct {
	raster  *canvas.Raster
	painter render.Painter
	shown   render.Legend
}

// NewLegend returns an empty legend.
func NewLegend() *Legend {
	l := new(Legend)
	l.raster = widgets.NewRaster(l.paint)
	return l
}

// Object is the legend as Fyne knows it.
func (l *Legend) Object() *canvas.Raster { return l.raster }

// Height has room for two lines, so that nothing moves when there is more to explain.
func (l *Legend) Height() float32 { return look.Em(2.8) }

func (l *Legend) paint(pixels *image.RGBA) {
	l.painter.PaintLegend(pixels, look.Palette(), l.shown, look.TextUnit(pixels.Rect.Dx(), l.raster.Size().Width))
}

// Shown is the legend that is on show.
func (l *Legend) Shown() render.Legend { return l.shown }

// Show shows a legend.
func (l *Legend) Show(legend render.Legend) {
	if legend != l.shown {
		l.shown = legend
		l.raster.Refresh()
	}
}
