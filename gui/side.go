package gui

import (
	"slices"

	"findapath/gui/internal/look"
	"findapath/gui/internal/widgets"
)

// This file places the panes at the side of the maze, which the user can resize and fold.

// Widths of the side, in ems.
const (
	narrowestSide = 15
	foldedSide    = 12.5
	wideSideGain  = 1.2
)

// A side that the user has not dragged takes no more of a narrow window than this.
const (
	usualSideShare = 0.37
	mostSideShare  = 0.6
)

func (s *screen) sideWidth(windowWidth float32) float32 {
	const usualWidth = 27
	isAllFolded := !slices.ContainsFunc(s.page.panes(), func(pane *sidePane) bool { return !pane.IsFolded() })
	if isAllFolded {
		return look.Em(foldedSide)
	}
	width := look.Em(s.arrangement.sideWidth)
	if width == 0 {
		width = min(look.Em(usualWidth), usualSideShare*windowWidth)
	}
	if s.page.isWide {
		width *= wideSideGain
	}
	return max(min(width, mostSideShare*windowWidth), look.Em(narrowestSide))
}

func (s *screen) dragSideSplitter(x float32) {
	width := s.Object().Size().Width - x
	if s.page.isWide {
		width /= wideSideGain
	}
	s.resizeSide(width)
}

// resizeSide takes the width of a side that is not a wide one.
func (s *screen) resizeSide(width float32) {
	width = min(width, mostSideShare*s.Object().Size().Width)
	s.views.prefs.SideWidth = max(width/look.Em(1), narrowestSide)
	s.views.ws.Loop.Changed()
}

// widenSide is the keyboard's way to drag the splitter.
func (s *screen) widenSide(ems float32) {
	s.dragSideSplitter(s.sideSplitter.Position().X - look.Em(ems))
}

func (s *screen) dragLowerSplitter(x float32) {
	const leastShare = 0.25
	share := (x - s.lowerArea.X) / max(s.lowerArea.Width, 1)
	s.views.prefs.LowerShare = min(max(share, leastShare), 1-leastShare)
	s.views.ws.Loop.Changed()
}

func (s *screen) placeSide(rest widgets.Area) {
	var open, folded []*sidePane
	for _, pane := range s.page.panes() {
		switch {
		case pane == s.page.top:
		case pane.IsFolded():
			folded = append(folded, pane)
		default:
			open = append(open, pane)
		}
	}
	foldedHeight := look.TitleHeight() * float32(len(folded))
	rest.CutTop(s.topHeight(rest.Width, rest.Height-foldedHeight, len(open) > 0)).Put(s.page.top.Object())

	// A folded pane's title stays at the height where it was pressed, so that a second press opens it again.
	for _, pane := range folded {
		rest.CutTop(look.TitleHeight()).Put(pane.Object())
	}
	widgets.SetShown(s.lowerSplitter, len(open) > 1)
	if len(open) > 0 {
		s.placeLower(rest, open)
	}
}

func (s *screen) topHeight(width, room float32, hasOthers bool) float32 {
	mostShare := float32(0.53)
	if s.page.isWide {
		mostShare = 0.62
	}
	top := s.page.top
	if top.IsFolded() {
		return look.TitleHeight()
	}
	if hasOthers {
		room *= mostShare
	}
	return min(look.TitleHeight()+top.heightAt(width), room)
}

func (s *screen) placeLower(rest widgets.Area, open []*sidePane) {
	const usualShare, usualShareIfWide = 0.58, 0.68
	s.lowerArea = rest
	if len(open) > 1 {
		share := s.arrangement.lowerShare
		switch {
		case share == 0 && s.page.isWide:
			share = usualShareIfWide
		case share == 0:
			share = usualShare
		}
		rest.CutLeft(share * rest.Width).Put(open[0].Object())
		s.lowerSplitter.PutOn(rest.CutLeft(1))
	}
	rest.Put(open[len(open)-1].Object())
}

func indexWidth(windowWidth float32) float32 {
	const usualWidth, usualShare = 20, 0.22
	return min(look.Em(usualWidth), usualShare*windowWidth)
}

// placeIndex gives the lower pane a third of the height, unless one of the two is folded.
func (s *screen) placeIndex(rest widgets.Area) {
	rest.CutRight(1).Put(s.indexRule)
	upper := s.page.index[0]
	for _, lower := range s.page.index[1:] {
		height := rest.Height / 3
		switch {
		case lower.IsFolded():
			height = look.TitleHeight()
		case upper.IsFolded():
			height = rest.Height - look.TitleHeight()
		}
		rest.CutBottom(height).Put(lower.Object())
	}
	rest.Put(upper.Object())
}

func (s *screen) showIndex(isShown bool) {
	widgets.SetShown(s.indexRule, isShown)
	for _, pane := range s.page.index {
		widgets.SetShown(pane.Object(), isShown)
	}
}
