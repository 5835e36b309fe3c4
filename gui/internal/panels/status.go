package panels

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"findapath/gui/internal/look"
	"findapath/gui/internal/widgets"
	"findapath/internal/render"
)

// StatusView is what a Status shows.
type StatusView struct {
	StoreName string // what the legend calls the stack or the queue
	Text      string
}

// Status is the legend, and a line about the cell under the pointer.
type Status struct {
	widgets.Box
	legend    *canvas.Raster
	painter   render.Painter
	text      *widget.Label
	storeName string
}

// NewStatus returns an empty bar.
func NewStatus() *Status {
	s := &Status{text: widgets.NewLine("", look.Plain)}
	s.text.Alignment = fyne.TextAlignTrailing
	s.legend = widgets.NewRaster(s.paintLegend)
	s.Box = widgets.NewBox(s.place, s.legend, s.text)
	return s
}

func (s *Status) paintLegend(pixels *image.RGBA) {
	unit := look.TextUnit(pixels.Rect.Dx(), s.legend.Size().Width)
	s.painter.PaintLegend(pixels, look.Palette(), s.storeName, unit)
}

func (s *Status) place(row widgets.Area) {
	legendWidth := min(look.Em(47), max(row.Width-look.Em(34), look.Em(34)))
	row.CutLeft(legendWidth).Put(s.legend)
	row.Inset(4, -1).Put(s.text)
}

// Show shows the legend and the text.
func (s *Status) Show(view StatusView) {
	if view.StoreName != s.storeName {
		s.storeName = view.StoreName
		s.legend.Refresh()
	}
	widgets.SetText(s.text, view.Text)
}
