package panels

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"findapath/gui/internal/actions"
	"findapath/gui/internal/look"
	"findapath/gui/internal/widgets"
	"findapath/model"
)

// LaneView is what stands round a lane's maze while two searches are compared.
type LaneView struct {
	IsCompared bool
	Title      string // in place of the chooser, if the search cannot be changed
	Figures    string
	Stores     StoresView
	HoldsText  bool
}

// Lane is one search's maze. When two are compared, each has its own chooser, figures, and stack or queue.
type Lane struct {
	widgets.Box
	Grid   *Grid
	Stores *Stores

	isLeft              bool
	chooser             *widgets.Button
	title               *widgets.FittedText
	figures, storeTitle *widgets.FittedText
	desk, storeBack     *widgets.Fill
	whileCompared       []fyne.CanvasObject
	hasScores           bool
}

// NewLane returns a lane. Its stack or queue stands beside the other lane's.
func NewLane(kit widgets.Kit, isLeft bool, grid *Grid, choose actions.Action, onSelect func(model.Cell)) *Lane {
	l := &Lane{
		Grid:       grid,
		Stores:     NewStores(kit, onSelect),
		isLeft:     isLeft,
		chooser:    kit.ButtonFor(choose),
		title:      widgets.NewFittedText(theme.ColorNameForeground),
		figures:    widgets.NewFittedText(theme.ColorNameForeground),
		storeTitle: widgets.NewFittedText(theme.ColorNameForeground),
		desk:       widgets.NewFill(look.Desk),
		storeBack:  widgets.NewFill(look.Panel),
	}
	l.figures.Alignment = fyne.TextAlignCenter
	l.title.Alignment = fyne.TextAlignCenter
	l.title.Style = look.Bold
	l.storeTitle.Style = look.Bold
	l.whileCompared = []fyne.CanvasObject{l.storeBack, l.title, l.figures, l.storeTitle, l.Stores.Object()}
	l.Box = widgets.NewBox(l.place, l.desk, grid, l.chooser)
	l.Add(l.whileCompared...)
	return l
}

func (l *Lane) place(rest widgets.Area) {
	if !l.figures.Visible() {
		rest.Put(l.Grid)
		return
	}
	rest.Put(l.desk)
	store := l.cutRoomForStores(&rest).Inset(2, 4)
	store.Put(l.storeBack)
	store.CutTop(look.TitleHeight()).Inset(8, 0).Put(l.storeTitle)
	store.Put(l.Stores.Object())

	header := rest.CutTop(look.Em(2.7)).Inset(4, 4)
	header.Put(l.title)
	header.Inset(look.Whole(max(header.Width-l.chooser.MinSize().Width, 0)/2), 0).Put(l.chooser)
	rest.CutBottom(look.Em(2.3)).Inset(4, 0).Put(l.figures)
	rest.Put(l.Grid)
}

// cutRoomForStores takes the side towards the other lane or, from a tall lane, the bottom.
func (l *Lane) cutRoomForStores(rest *widgets.Area) widgets.Area {
	const mostShare = 0.34
	width := look.Em(9.5)
	if l.hasScores {
		width = look.Em(15)
	}
	width = min(width, mostShare*rest.Width)
	switch {
	case rest.Height > 1.05*rest.Width:
		return rest.CutBottom(mostShare * rest.Height)
	case l.isLeft:
		return rest.CutRight(width)
	}
	return rest.CutLeft(width)
}

// Show shows the lane, and draws its maze again.
func (l *Lane) Show(view LaneView) {
	l.Grid.Redraw()
	l.Stores.Show(view.Stores)
	if view.IsCompared {
		l.chooser.Update()
	}
	l.title.SetText(view.Title)
	widgets.SetShown(l.chooser, view.IsCompared && view.Title == "")
	widgets.SetShown(l.desk, view.IsCompared)
	for _, object := range l.whileCompared {
		widgets.SetShown(object, view.IsCompared)
	}
	if view.IsCompared && !view.HoldsText {
		l.figures.SetText(view.Figures)
		l.storeTitle.SetText(view.Stores.Title())
	}
	l.hasScores = view.Stores.Priority.CountsCost && view.Stores.Priority.CountsEstimate
	l.PlaceAgain()
}
