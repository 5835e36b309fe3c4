package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"findapath/gui/internal/look"
)

// splitterReach is how far to each side of its line a splitter can be picked up.
const splitterReach = 4

// Splitter is an upright line between two panels, which can be dragged.
type Splitter struct {
	widget.BaseWidget
	line   *Fill
	onDrag func(x float32)
}

// NewSplitter returns a splitter that tells onDrag where in its parent it has been dragged to.
func NewSplitter(onDrag func(x float32)) *Splitter {
	s := &Splitter{line: NewFill(look.Line), onDrag: onDrag}
	s.ExtendBaseWidget(s)
	return s
}

// PutOn puts the splitter over a line one unit wide.
func (s *Splitter) PutOn(line Area) { line.Inset(-splitterReach, 0).Put(s) }

// CreateRenderer is for Fyne.
func (s *Splitter) CreateRenderer() fyne.WidgetRenderer {
	place := func(all Area) { all.Inset(splitterReach, 0).Put(s.line) }
	return widget.NewSimpleRenderer(NewBox(place, s.line).Object())
}

// Dragged reports the pointer's place.
func (s *Splitter) Dragged(event *fyne.DragEvent) { s.onDrag(s.Position().X + event.Position.X) }

// DragEnd is for Fyne.
func (s *Splitter) DragEnd() {}

// Cursor shows which way it goes.
func (s *Splitter) Cursor() desktop.Cursor { return desktop.HResizeCursor }

// MouseIn lights the line.
func (s *Splitter) MouseIn(*desktop.MouseEvent) { s.line.SetColour(look.Accent) }

// MouseMoved is for Fyne.
func (s *Splitter) MouseMoved(*desktop.MouseEvent) {}

// MouseOut dims the line.
func (s *Splitter) MouseOut() { s.line.SetColour(look.Line) }
