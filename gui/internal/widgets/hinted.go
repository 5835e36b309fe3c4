package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

// Hinted lets something that is not a control explain itself when it is pointed at.
type Hinted struct {
	widget.BaseWidget
	kit     Kit
	content fyne.CanvasObject
	hint    func() string
}

// NewHinted wraps content. An empty hint shows nothing.
func (k Kit) NewHinted(content fyne.CanvasObject, hint func() string) *Hinted {
	h := &Hinted{kit: k, content: content, hint: hint}
	h.ExtendBaseWidget(h)
	return h
}

// CreateRenderer is for Fyne.
func (h *Hinted) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(h.content) }

// MouseIn shows the hint.
func (h *Hinted) MouseIn(*desktop.MouseEvent) { h.kit.Explain(h, h.hint()) }

// MouseMoved is for Fyne.
func (h *Hinted) MouseMoved(*desktop.MouseEvent) {}

// MouseOut takes it away.
func (h *Hinted) MouseOut() { h.kit.Explain(h, "") }
