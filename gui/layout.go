package gui

import (
	"fyne.io/fyne/v2/theme"

	"findapath/gui/internal/look"
	"findapath/gui/internal/panels"
	"findapath/gui/internal/widgets"
	"findapath/internal/workspace/modes"
)

// arrangement is all that decides which panels are shown, and where.
type arrangement struct {
	mode              modes.Mode
	lanes             int
	isPresenting      bool
	lanesHaveControls bool
	textSize          float32
}

// arrange puts other panels in the window if need be, and reports whether it did.
func (s *screen) arrange() bool {
	mode := s.views.ws.Mode()
	wanted := arrangement{
		mode:              mode,
		lanes:             mode.Lanes(),
		isPresenting:      s.views.viewer.isPresenting,
		lanesHaveControls: s.views.lanesHaveControls(),
		textSize:          theme.TextSize(),
	}
	if wanted == s.arrangement {
		return false
	}
	s.arrangement = wanted
	s.columns = s.columnsFor(mode)

	// A panel that goes out of sight must not keep a big run alive.
	s.lanes[1].Grid.Forget()
	s.stores.Show(panels.StoresView{})
	s.path.Show(panels.PathView{})
	s.review.Clear()

	// Tab visits the controls in this order.
	s.Object().Objects = nil
	s.Add(s.lanes[0].Object(), s.status.Object(), s.transport.Object())
	if wanted.lanes > 1 {
		s.Add(s.lanes[1].Object())
	}
	for _, column := range s.columns {
		if column.hasCode {
			s.Add(s.code.Object())
		}
		s.Add(column.panel)
	}
	if !wanted.isPresenting {
		s.Add(s.toolbar.Object(), s.notices.Object())
	}
	s.Add(s.progress.Object())
	return true
}

const gap = 6

func (s *screen) place(rest widgets.Area) {
	s.noticesHeight = s.notices.HeightAt(s.Object().Size().Width)
	if !s.arrangement.isPresenting {
		rest.CutTop(look.Em(3.1)).Put(s.toolbar.Object())
		rest.CutTop(s.noticesHeight).Put(s.notices.Object())
	}
	rest.CutBottom(s.transport.Height()).Put(s.transport.Object())
	rest.CutBottom(look.Em(2.1)).Put(s.status.Object())
	s.placeColumns(&rest)

	overMaze := rest
	margin := max(gap, (rest.Width-look.Em(34))/2)
	overMaze.CutBottom(look.Em(3.2)).Inset(margin, 2).Put(s.progress.Object())

	laneWidth := rest.Width / float32(s.arrangement.lanes)
	for _, lane := range s.lanes[:s.arrangement.lanes] {
		rest.CutLeft(laneWidth).Put(lane.Object())
	}
}

func (s *screen) placeColumns(rest *widgets.Area) {
	for _, column := range s.columns {
		rest.CutRight(gap)
		room := rest.CutRight(look.Em(column.width)).Inset(0, gap/2)
		if column.hasCode {
			room.CutTop(s.code.Height()).Put(s.code.Object())
			room.CutTop(gap)
		}
		room.Put(column.panel)
	}
	if len(s.columns) > 0 {
		rest.CutRight(gap)
	}
}
