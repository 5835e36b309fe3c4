package gui

import (
	"fyne.io/fyne/v2"

	"findapath/gui/internal/actions"
	"findapath/gui/internal/flows"
	"findapath/gui/internal/panels"
	"findapath/gui/internal/widgets"
	"findapath/internal/render"
	"findapath/internal/workspace/modes"
	"findapath/model"
)

// screen makes the panels, and gives each its view. layout.go says where they go.
type screen struct {
	widgets.Box
	views *views

	toolbar   *panels.Toolbar
	notices   *panels.Notices
	lanes     [2]*panels.Lane
	code      *panels.Code
	stores    *panels.Stores
	path      *panels.Path
	review    *panels.Review
	practice  *panels.Practice
	transport *panels.Transport
	status    *panels.Status
	progress  *panels.Progress

	arrangement   arrangement
	columns       []column
	noticesHeight float32
}

var minimumSize = fyne.NewSize(960, 540)

func newScreen(kit widgets.Kit, table actions.Table, views *views, flows flows.All) *screen {
	ws, viewer := views.ws, views.viewer
	s := &screen{views: views, code: panels.NewCode(), status: panels.NewStatus()}
	s.toolbar = panels.NewToolbar(kit, panels.ToolbarActions{
		Files:   table.FindAll(openID, saveID),
		Tools:   table.FindAll(wallID, eraseID, startID, endID, costID),
		Search:  table.FindAll(searchControlIDs(0)...),
		Compare: table.Find(compareID),
		View:    table.FindAll(fitID, zoomInID, zoomOutID, panID),
	})
	s.notices = panels.NewNotices(kit,
		table.FindAll(ignoreChangeID, reloadID),
		table.FindAll(dismissWarningsID, showWarningsID),
	)
	for lane := range s.lanes {
		controls := panels.NewButtonRow(kit, table.FindAll(searchControlIDs(lane)...))
		s.lanes[lane] = panels.NewLane(s.newGrid(kit, lane), controls)
	}
	s.stores = panels.NewStores(viewer.light)
	s.path = panels.NewPath(kit, table.Find(copyPathID), table.Find(savePathID), viewer.light)
	s.review = panels.NewReview(kit, table.FindAll(checkID, closeCheckID), func(lines panels.LineRange) {
		if review, isReviewing := ws.Mode().(*modes.Review); isReviewing {
			flows.Checking.CheckLines(review, lines.First, lines.Last)
		}
	})
	s.practice = panels.NewPractice(kit,
		table.FindAll(removeID, hintID),
		table.FindAll(copyLogID, saveLogID, practiseID, stopPractisingID),
	)
	s.transport = panels.NewTransport(kit, panels.TransportActions{
		BeforeRun:    table.FindAll(resetID, backID),
		Run:          table.Find(runID),
		AfterRun:     table.FindAll(stepID, finishID, byLineID),
		OnSeek:       ws.Player.Seek,
		OnSpeedLevel: ws.Player.SetSpeedLevel,
	})
	s.progress = panels.NewProgress(kit, ws.Tasks.CancelSlow)
	s.Box = widgets.NewBoxOfAtLeast(minimumSize, s.place)
	return s
}

func (s *screen) newGrid(kit widgets.Kit, lane int) *panels.Grid {
	ws, viewer := s.views.ws, s.views.viewer
	// Only the status bar follows the pointer, so there is no need for a whole frame.
	hover := func(cell model.Cell) {
		viewer.hovered = cell
		viewer.hoveredLane = lane
		s.status.Show(s.views.status())
	}
	return panels.NewGrid(viewer.camera, panels.GridCallbacks{
		Scene:      func() render.Scene { return viewer.sceneOnScreen(lane) },
		IsPanning:  func() bool { return viewer.isPanning },
		OnClick:    viewer.click,
		OnDragTool: ws.DragTool,
		OnRelease:  ws.LiftTool,
		OnHover:    hover,
		OnMenu:     func(cell model.Cell, at fyne.Position) { kit.PopUp(cellActions(viewer, lane, cell), at) },
	})
}

// column is a panel that stands beside the maze.
type column struct {
	width   float32 // in ems
	hasCode bool    // the pseudocode stands above the panel
	panel   fyne.CanvasObject
	refresh func()
}

// columnsFor says what stands beside the maze in a mode, from the right. A new mode needs a case here.
func (s *screen) columnsFor(mode modes.Mode) []column {
	const narrow, middling, wide = 13, 22.5, 27
	views := s.views
	showStores := func() { s.stores.Show(views.stores()) }
	codeAndStores := column{width: middling, hasCode: true, panel: s.stores.Object(), refresh: showStores}

	switch mode := mode.(type) {
	case *modes.Review:
		showReview := func() { s.review.Show(views.review(mode)) }
		return []column{
			{width: wide, panel: s.review.Object(), refresh: showReview},
			{width: narrow, panel: s.stores.Object(), refresh: showStores},
		}
	case *modes.Practice:
		showPractice := func() { s.practice.Show(views.practice(mode)) }
		return []column{{width: narrow, panel: s.practice.Object(), refresh: showPractice}, codeAndStores}
	}

	switch {
	case views.isComparing():
		return nil
	case views.viewer.isPresenting:
		return []column{codeAndStores}
	}
	showPath := func() { s.path.Show(views.path()) }
	return []column{{width: narrow, panel: s.path.Object(), refresh: showPath}, codeAndStores}
}

func (s *screen) refresh() {
	views := s.views
	views.pace.update(views.ws)
	isRearranged := s.arrange()

	for lane := range s.arrangement.lanes {
		s.lanes[lane].Show(views.lane(lane))
	}
	for _, column := range s.columns {
		column.refresh()
		if column.hasCode {
			s.code.Show(views.ws.Beat(0))
		}
	}
	s.status.Show(views.status())
	s.transport.Show(views.transport())
	s.progress.Show(views.progress())
	if !s.arrangement.isPresenting {
		s.toolbar.Show(views.toolbarHasControls())
		s.notices.Show(views.notices())
	}

	if isRearranged || s.noticesHeight != s.notices.HeightAt(s.Object().Size().Width) {
		s.Object().Refresh()
	}
}
