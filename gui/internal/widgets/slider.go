package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// Slider chooses a whole number from 0 up.
type Slider struct {
	widget.Slider
	keyboard Keyboard
}

// NewSlider returns a slider that calls changed when the user moves it.
func (k Kit) NewSlider(changed func(int)) *Slider {
	s := &Slider{keyboard: k.Keyboard}
	s.Step = 1
	s.Max = 1
	s.OnChanged = func(value float64) { changed(int(value)) }
	s.ExtendBaseWidget(s)
	return s
}

// TypedRune passes the character on.
func (s *Slider) TypedRune(character rune) { s.keyboard.TypedRune(character) }

// TypedKey passes the key on.
func (s *Slider) TypedKey(event *fyne.KeyEvent) { s.keyboard.TypedKey(event) }

// MoveTo moves the slider without calling back, which SetValue would.
func (s *Slider) MoveTo(value, most int) {
	if s.Value != float64(value) || s.Max != float64(most) {
		s.Value = float64(value)
		s.Max = float64(most)
		s.Refresh()
	}
}
