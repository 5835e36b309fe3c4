package widgets

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"findapath/gui/internal/look"
)

// Slider chooses a whole number from 0 up. Fyne's own draws its track in the colour of a text field.
type Slider struct {
	control
	onChange    func(int)
	value, most int
}

// NewSlider returns a slider that calls onChange when the user moves it.
func (k Kit) NewSlider(hint string, onChange func(int)) *Slider {
	s := &Slider{onChange: onChange, most: 1}
	s.extend(s, k, hint)
	return s
}

// MoveTo moves the slider without calling back.
func (s *Slider) MoveTo(value, most int) {
	if value != s.value || most != s.most {
		s.value = value
		s.most = most
		s.Refresh()
	}
}

// TypedKey moves the slider with Left and Right, and passes other keys on.
func (s *Slider) TypedKey(event *fyne.KeyEvent) {
	switch event.Name {
	case fyne.KeyLeft:
		s.onChange(max(s.value-1, 0))
	case fyne.KeyRight:
		s.onChange(min(s.value+1, s.most))
	default:
		s.kit.Keyboard.TypedKey(event)
	}
}

// Tapped moves the thumb to the pointer.
func (s *Slider) Tapped(event *fyne.PointEvent) {
	s.clicked()
	share := (event.Position.X - thumbSide()/2) / max(s.Size().Width-thumbSide(), 1)
	share = min(max(share, 0), 1)
	s.onChange(int(math.Round(float64(share) * float64(s.most))))
}

// Dragged moves the thumb with the pointer.
func (s *Slider) Dragged(event *fyne.DragEvent) { s.Tapped(&event.PointEvent) }

// DragEnd is for Fyne.
func (s *Slider) DragEnd() {}

// CreateRenderer is for Fyne.
func (s *Slider) CreateRenderer() fyne.WidgetRenderer {
	r := &sliderRenderer{slider: s}
	r.Refresh()
	return r
}

func thumbSide() float32 { return look.Em(1.25) }

type sliderRenderer struct {
	slider                          *Slider
	track, passed, thumb, focusRing canvas.Rectangle
}

func (r *sliderRenderer) Destroy()           {}
func (r *sliderRenderer) MinSize() fyne.Size { return fyne.NewSquareSize(thumbSide()) }

func (r *sliderRenderer) Objects() []fyne.CanvasObject {
	return []fyne.CanvasObject{&r.track, &r.passed, &r.thumb, &r.focusRing}
}

func (r *sliderRenderer) Layout(size fyne.Size) {
	all := AreaOf(size)
	all.Inset(-2, 0).Middle(thumbSide() + 8).Put(&r.focusRing)
	track := all.Inset(thumbSide()/2, 0).Middle(4)
	track.Put(&r.track)
	passed := track.CutLeft(track.Width * float32(float64(r.slider.value)/float64(r.slider.most)))
	passed.Put(&r.passed)
	all.CutLeft(passed.Width)
	all.CutLeft(thumbSide()).Middle(thumbSide()).Put(&r.thumb)
}

func (r *sliderRenderer) Refresh() {
	r.track.FillColor = theme.Color(look.Line)
	r.passed.FillColor = theme.Color(look.Accent)
	r.thumb.FillColor = theme.Color(look.Accent)
	r.thumb.CornerRadius = thumbSide() / 2
	paintRectangle(&r.focusRing, "", only(r.slider.isFocused, theme.ColorNameForeground), focusRingWidth)
	r.Layout(r.slider.Size())
	canvas.Refresh(&r.thumb)
}
