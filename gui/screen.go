package gui

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"findapath/gui/internal/actions"
	"findapath/gui/internal/look"
	"findapath/gui/internal/panels"
	"findapath/gui/internal/widgets"
	"findapath/internal/render"
	"findapath/model"
)

// screen makes the panels that every mode has, and gives each its view.
// pages.go has what differs from one mode to the next, and layout.go says where it all goes.
type screen struct {
	widgets.Box
	views *views
	pages *pages
	hints *hints

	tabs, presentersBar         *panels.Toolbar
	notice                      *panels.Notice
	tools                       *panels.ToolRail
	lanes                       [2]*panels.Lane
	sentences                   *panels.Sentences
	legend                      *panels.Legend
	transport                   *panels.Transport
	status                      *panels.Status
	progress                    *panels.Progress
	sideSplitter, lowerSplitter *widgets.Splitter
	indexRule                   *widgets.Fill

	arrangement arrangement
	page        page
	lowerArea   widgets.Area // that the two lower panes share
}

// minimumSize leaves room for the menus in a window of 640×460, which fits a 1080p screen at 200%.
var minimumSize = fyne.NewSize(600, 410)

func newScreen(w *window, hints *hints) *screen {
	kit, table := w.dialogs.Kit, w.table
	s := &screen{
		views:     newViews(w.ws, w.viewer, &w.prefs),
		hints:     hints,
		notice:    panels.NewNotice(kit, table.FindAll(noticeAnswers...)),
		tools:     panels.NewToolRail(kit, table.FindAll(wallID, eraseID, startID, endID, coinID, panID, costID)),
		sentences: panels.NewSentences(),
		legend:    panels.NewLegend(),
		status:    panels.NewStatus(),
		progress:  panels.NewProgress(kit, w.ws.Tasks.CancelSlow),
	}
	s.pages = newPages(kit, table, s.views, w.flows)
	s.tabs = panels.NewToolbar(kit, panels.ToolbarActions{
		Tabs:  table.FindAll(exploreTabID, lessonTabID, practiseTabID, programTabID, checkTabID, classTabID),
		Right: table.FindAll(samplesID, openID, saveID, presentID),
		Spare: []actions.ID{samplesID, presentID, saveID, openID, checkTabID},
	})
	s.presentersBar = panels.NewToolbar(kit, panels.ToolbarActions{
		Left:  table.FindAll(mazeID, laneID(algorithmID, 0), laneID(orderID, 0), compareID),
		Right: table.FindAll(stopPresentingID),
		Spare: []actions.ID{compareID},
	})
	for lane := range s.lanes {
		grid := s.newGrid(kit, lane, w.stage.desktop.NoteWindow)
		s.lanes[lane] = panels.NewLane(kit, lane == 0, grid, table.Find(laneID(wholeSearchID, lane)), w.viewer.light)
	}
	s.transport = panels.NewTransport(kit, panels.TransportActions{
		Buttons:      table.FindAll(resetID, backID, runID, stepID, finishID, byLineID),
		OnSeek:       w.ws.Player.Seek,
		OnSpeedLevel: w.ws.Player.SetSpeedLevel,
	})
	s.sideSplitter = widgets.NewSplitter(s.dragSideSplitter)
	s.lowerSplitter = widgets.NewSplitter(s.dragLowerSplitter)
	s.indexRule = widgets.NewFill(look.Line)
	s.Box = widgets.NewBoxOfAtLeast(minimumSize, s.place)
	hints.screen = s.Object()
	return s
}

func (s *screen) newGrid(kit widgets.Kit, lane int, whileDrawing func()) *panels.Grid {
	ws, viewer := s.views.ws, s.views.viewer
	// Only the status bar follows the pointer, so there is no need for a whole frame.
	hover := func(cell model.Cell) {
		viewer.hovered = cell
		viewer.hoveredLane = lane
		s.status.Show(s.views.status())
	}
	drawn := func() {
		whileDrawing()
		if s.views.legend() != s.legend.Shown() { // the view has been zoomed, moved or resized
			ws.Loop.Changed()
		}
	}
	return panels.NewGrid(viewer.camera, panels.GridCallbacks{
		Scene:      func() render.Scene { return viewer.sceneOnScreen(lane) },
		IsPanning:  func() bool { return viewer.isPanning },
		OnDrawn:    drawn,
		OnClick:    viewer.click,
		OnDragTool: ws.DragTool,
		OnRelease:  ws.LiftTool,
		OnHover:    hover,
		OnMenu:     func(cell model.Cell, at fyne.Position) { kit.PopUp(cellActions(viewer, lane, cell), at) },
	})
}

func (s *screen) refresh() {
	views := s.views
	views.pace.update(views.ws)
	isRearranged := s.arrange()

	for lane := range s.arrangement.lanes {
		s.lanes[lane].Show(views.lane(lane))
	}
	for _, pane := range slices.Concat(s.page.index, s.page.panes()) {
		pane.refresh()
	}
	if s.page.cover != nil {
		s.page.cover.refresh()
	}
	if !views.pace.isHeld {
		s.sentences.Show(views.sentences(), views.ws.Tone())
	}
	s.legend.Show(views.legend())
	s.status.Show(views.status())
	s.progress.Show(views.progress())
	if s.arrangement.isPresenting {
		s.barForPresenter().Show()
	} else {
		s.tabs.Show()
		s.page.toolbar.Show()
		s.notice.Show(views.notice())
		s.tools.Show()
		s.transport.Show(views.transport())
	}
	if isRearranged {
		s.Object().Refresh()
	}
}

func (s *screen) offerKey(key actions.Key) bool { return s.page.onKey != nil && s.page.onKey(key) }

func (s *screen) barForPresenter() *panels.Toolbar {
	return cmp.Or(s.page.presentersBar, s.presentersBar)
}
