package gui

import (
	"strings"

	"fyne.io/fyne/v2/theme"

	"findapath/gui/internal/look"
	"findapath/gui/internal/panels"
	"findapath/gui/internal/widgets"
	"findapath/internal/workspace/modes"
)

// arrangement is all that decides which panels are shown, and where.
type arrangement struct {
	mode         modes.Mode
	lanes        int
	isPresenting bool
	textSize     float32
	folded       string
	sideWidth    float32
	lowerShare   float32
}

func (a arrangement) hasTools() bool { return a.mode.CanEdit() && !a.isPresenting }

// arrange puts other panels in the window if need be, and reports whether anything has to be placed again.
func (s *screen) arrange() bool {
	mode := s.views.ws.Mode()
	before := s.arrangement
	s.arrangement = arrangement{
		mode:         mode,
		lanes:        mode.Lanes(),
		isPresenting: s.views.viewer.isPresenting,
		textSize:     theme.TextSize(),
		folded:       strings.Join(s.views.prefs.FoldedPanels, " "),
		sideWidth:    s.views.prefs.SideWidth,
		lowerShare:   s.views.prefs.LowerShare,
	}
	isNewPage := mode != before.mode || s.arrangement.lanes != before.lanes || s.page.needsRemaking()
	if isNewPage {
		s.leaveField()
		s.page = s.pages.pageFor(mode)
		s.lanes[1].Grid.Forget()
		s.lanes[1].Stores.Show(panels.StoresView{})
	}
	if isNewPage || s.arrangement.isPresenting != before.isPresenting {
		s.hints.hide()
		s.gatherPanels()
	}
	return isNewPage || s.arrangement != before
}

// leaveField takes the keys from a page's text field, which would keep them even when it is out of sight.
func (s *screen) leaveField() {
	kit := s.pages.kit
	_, isInField := kit.Canvas.Focused().(*widgets.Entry)
	if isInField && !kit.Keyboard.IsInDialog() {
		kit.Canvas.Unfocus()
	}
}

// gatherPanels lists the panels from the back to the front, which is also the order in which Tab visits them.
func (s *screen) gatherPanels() {
	s.Object().Objects = nil
	if s.arrangement.isPresenting {
		s.Add(s.barForPresenter().Object())
	} else {
		if s.page.hasMaze() {
			s.Add(s.transport.Object())
		}
		s.Add(s.tabs.Object(), s.page.toolbar.Object(), s.notice.Object())
	}
	if s.page.banner != nil {
		s.Add(s.page.banner.Object())
	}
	for _, pane := range s.page.index {
		s.Add(pane.Object())
	}
	if len(s.page.index) > 0 {
		s.Add(s.indexRule)
	}
	if s.arrangement.hasTools() {
		s.Add(s.tools.Object())
	}
	s.gatherMiddle()
	if len(s.page.panes()) > 0 {
		for _, pane := range s.page.panes() {
			s.Add(pane.Object())
		}
		s.Add(s.sideSplitter, s.lowerSplitter)
	}
	s.Add(s.progress.Object(), s.hints.tooltip.Object())
}

func (s *screen) gatherMiddle() {
	if !s.page.hasMaze() {
		s.Add(s.page.cover.object)
		return
	}
	for _, lane := range s.lanes[:s.arrangement.lanes] {
		s.Add(lane.Object())
	}
	s.Add(s.sentences.Object(), s.legend.Object(), s.status.Object())
}

func (s *screen) place(rest widgets.Area) {
	s.placeBars(&rest)
	// In a narrow window the legend needs all of the width.
	isNarrow := rest.Width < look.Em(70)
	// A lesson can do without its list of scenes, which is in a menu too.
	hasIndex := len(s.page.index) > 0 && (s.page.banner == nil || !isNarrow && !s.arrangement.isPresenting)
	s.showIndex(hasIndex)
	hasLegend := s.page.banner == nil || rest.Height > look.Em(22)
	if s.arrangement.isPresenting && s.page.banner != nil {
		s.placeBanner(&rest)
	}
	widgets.SetShown(s.legend.Object(), hasLegend)
	hasWideLegend := isNarrow || hasIndex
	if hasLegend && hasWideLegend && s.page.hasMaze() {
		rest.CutBottom(s.legend.Height()).Put(s.legend.Object())
	}
	if hasIndex {
		s.placeIndex(rest.CutLeft(indexWidth(rest.Width)))
	}
	if len(s.page.panes()) > 0 {
		side := rest.CutRight(s.sideWidth(rest.Width))
		s.sideSplitter.PutOn(side.CutLeft(1))
		s.placeSide(side)
	}
	if !s.page.hasMaze() {
		rest.Put(s.page.cover.object)
		s.placeProgress(rest)
		return
	}
	if !s.arrangement.isPresenting && s.page.banner != nil {
		s.placeBanner(&rest)
	}
	s.placeMazes(rest, hasLegend && !hasWideLegend)
}

func (s *screen) placeBanner(rest *widgets.Area) {
	const mostShare = 0.42
	banner := s.page.banner
	rest.CutTop(min(banner.HeightAt(rest.Width), mostShare*rest.Height)).Put(banner.Object())
}

func (s *screen) placeMazes(rest widgets.Area, hasLegendBelow bool) {
	if s.arrangement.hasTools() {
		rest.CutLeft(s.tools.Width()).Put(s.tools.Object())
	}
	if hasLegendBelow {
		rest.CutBottom(s.legend.Height()).Put(s.legend.Object())
	}
	rest.CutBottom(s.sentences.Height()).Put(s.sentences.Object())

	s.placeProgress(rest)

	laneWidth := rest.Width / float32(s.arrangement.lanes)
	for _, lane := range s.lanes[:s.arrangement.lanes] {
		rest.CutLeft(laneWidth).Put(lane.Object())
	}
}

func (s *screen) placeProgress(over widgets.Area) {
	margin := max(6, (over.Width-look.Em(34))/2)
	over.CutBottom(look.Em(3.2)).Inset(margin, 2).Put(s.progress.Object())
}

func (s *screen) placeBars(rest *widgets.Area) {
	if s.page.hasMaze() {
		rest.CutBottom(s.status.Height()).Put(s.status.Object())
	}
	if s.arrangement.isPresenting {
		rest.CutTop(s.barForPresenter().Height()).Put(s.barForPresenter().Object())
		return
	}
	rest.CutTop(s.tabs.Height()).Put(s.tabs.Object())
	rest.CutTop(s.page.toolbar.Height()).Put(s.page.toolbar.Object())
	rest.CutTop(s.notice.Height()).Put(s.notice.Object())
	if s.page.hasMaze() {
		rest.CutBottom(s.transport.HeightAt(rest.Width)).Put(s.transport.Object())
	}
}
