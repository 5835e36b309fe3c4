package gui

import (
	"time"

	"fyne.io/fyne/v2"

	"findapath/gui/internal/display"
	"findapath/gui/internal/look"
)

// stage sees to the window's size and place: fitting it to the screen, and filling the screen for a presentation.
type stage struct {
	*window
	desktop display.Desktop

	placement display.Placement // of the window before the presentation
	isLeaving bool              // so the window's size is not yet its own
}

// room is the most that the screen has for the window, in Fyne's units. It is zero if that is not known.
func (s *stage) room() fyne.Size {
	pixels := s.desktop.Room()
	scale := s.native.Canvas().Scale()
	return fyne.NewSize(float32(pixels.X)/scale, float32(pixels.Y)/scale)
}

// fitScreen shrinks a window that is too large for its screen, as it may be at 150% or 200%.
func (s *stage) fitScreen() {
	const share = 0.97
	room := s.room()
	size := s.native.Canvas().Size()
	if room.Width > 0 && (size.Width > room.Width || size.Height > room.Height) {
		s.native.Resize(size.Min(fyne.NewSize(share*room.Width, share*room.Height)))
		s.native.CenterOnScreen()
	}
}

// textScale makes a presentation's text as large as the screen allows.
func (s *stage) textScale() float32 {
	const neededWidth, neededHeight = 780, 470
	if !s.viewer.isPresenting {
		return 1
	}
	room := s.room()
	if room.Width == 0 {
		room = s.native.Canvas().Size()
	}
	return max(min(room.Width/neededWidth, room.Height/neededHeight), 1)
}

func (s *stage) applyTheme() {
	s.app.Settings().SetTheme(look.NewTheme(s.prefs.Theme, s.textScale()))
	s.ws.Loop.Changed()
}

// hasOwnSize is false while the window's size is the screen's.
func (s *stage) hasOwnSize() bool { return !s.viewer.isPresenting && !s.isLeaving }

func (s *stage) togglePresenting() {
	if s.hasOwnSize() {
		s.savePrefs()
		s.placement = s.desktop.Placement()
	}
	s.viewer.isPresenting = !s.viewer.isPresenting
	s.applyTheme()
	s.refresh() // the menus must come or go before the window takes its new size, or they leave a gap
	s.native.SetFullScreen(s.viewer.isPresenting)
	s.isLeaving = !s.viewer.isPresenting
	s.settle(timesToSettle)
}

// A window manager changes the window in several steps, in its own time. Fyne does not always notice the last,
// and some managers forget where the window was.
const (
	timesToSettle  = 5
	settleInterval = 150 * time.Millisecond
)

func (s *stage) settle(timesLeft int) {
	s.ws.Loop.After(settleInterval, func() {
		if s.isLeaving {
			s.desktop.PutBack(s.placement)
		}
		s.ws.Loop.Changed()
		if timesLeft > 1 {
			s.settle(timesLeft - 1)
		} else {
			s.isLeaving = false
		}
	})
}
