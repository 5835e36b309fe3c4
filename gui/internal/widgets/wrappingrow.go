package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// WrappingRow puts controls side by side or, where they would not fit, one below another.
type WrappingRow struct {
	widget.BaseWidget
	box Box
}

// NewWrappingRow takes one control or more, all of one height.
func NewWrappingRow(controls ...fyne.CanvasObject) *WrappingRow {
	r := new(WrappingRow)
	r.box = NewBox(r.place, controls...)
	r.ExtendBaseWidget(r)
	return r
}

// CreateRenderer is for Fyne.
func (r *WrappingRow) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(r.box.Object())
}

func (r *WrappingRow) controls() []fyne.CanvasObject { return r.box.Object().Objects }

func (r *WrappingRow) fitsIn(width float32) bool {
	for _, control := range r.controls() {
		width -= WidthInRow(control)
	}
	return width >= 0
}

func (r *WrappingRow) lineHeight() float32 { return r.controls()[0].MinSize().Height }

// HeightAt is the room that the controls need at a width.
func (r *WrappingRow) HeightAt(width float32) float32 {
	if r.fitsIn(width) {
		return r.lineHeight()
	}
	return float32(len(r.controls()))*(r.lineHeight()+theme.Padding()) - theme.Padding()
}

func (r *WrappingRow) place(rest Area) {
	if r.fitsIn(rest.Width) {
		rest.PutRow(r.controls()...)
		return
	}
	for _, control := range r.controls() {
		rest.CutTop(r.lineHeight()).Put(control)
		rest.CutTop(theme.Padding())
	}
}
