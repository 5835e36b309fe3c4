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
	figures, storeTitle *widgets.FittedText
	storeBack           *widgets.Fill
	whileCompared       []fyne.CanvasObject
	hasScores           bool
}

// NewLane returns a lane. Its stack or queue is on the side towards the other lane, so that the two stand together.
func NewLane(kit widgets.Kit, isLeft bool, grid *Grid, choose actions.Action, onSelect func(model.Cell)) *Lane {
	l := &Lane{
		Grid:       grid,
		Stores:     NewStores(kit, onSelect),
		isLeft:     isLeft,
		chooser:    kit.ButtonFor(choose),
		figures:    widgets.NewFittedText(theme.ColorNameForeground),
		storeTitle: widgets.NewFittedText(theme.ColorNameForeground),
		storeBack:  widgets.NewFill(look.Panel),
	}
	l.figures.Alignment = fyne.TextAlignCenter
	l.storeTitle.Style = look.Bold
	l.whileCompared = []fyne.CanvasObject{l.storeBack, l.chooser, l.figures, l.storeTitle, l.Stores.Object()}
	l.Box = widgets.NewBox(l.place, grid)
	l.Add(l.whileCompared...)
	return l
}

func (l *Lane) place(rest widgets.Area) {
	if !l.figures.Visible() {
		rest.Put(l.Grid)
		return
	}
	cutTowardsOther := rest.CutLeft
	if l.isLeft {
		cutTowardsOther = rest.CutRight
	}
	storeWidth := look.Em(9.5)
	if l.hasScores {
		storeWidth = look.Em(15)
	}
	store := cutTowardsOther(min(storeWidth, rest.Width*0.34)).Inset(2, 4)
	store.Put(l.storeBack)
	store.CutTop(look.TitleHeight()).Inset(8, 0).Put(l.storeTitle)
	store.Put(l.Stores.Object())

	header := rest.CutTop(look.Em(2.7)).Inset(4, 4)
	header.Inset(look.Whole(max(header.Width-l.chooser.MinSize().Width, 0)/2), 0).Put(l.chooser)
	rest.CutBottom(look.Em(2.3)).Inset(4, 0).Put(l.figures)
	rest.Put(l.Grid)
}

// Show shows the lane, and draws its maze again.
func (l *Lane) Show(view LaneView) {
	l.Grid.Redraw()
	l.Stores.Show(view.Stores)
	if view.IsCompared {
		l.chooser.Update()
	}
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

// Sentences stand under the maze: one for each lane, or one for both.
type Sentences struct {
	widgets.Box
	texts [2]*widgets.FittedText
}

// NewSentences returns an empty panel.
func NewSentences() *Sentences {
	s := new(Sentences)
	for i := range s.texts {
		s.texts[i] = widgets.NewFittedText(theme.ColorNameForeground)
		s.texts[i].Ems = 1.2
		s.texts[i].Alignment = fyne.TextAlignCenter
	}
	s.Box = widgets.NewBox(s.place, s.texts[0], s.texts[1])
	return s
}

// Height has room for two lines, or three small ones.
func (s *Sentences) Height() float32 { return look.Em(3.2) }

func (s *Sentences) place(rest widgets.Area) {
	if s.texts[1].Visible() {
		rest.CutRight(rest.Width/2).Inset(8, 0).Put(s.texts[1])
	}
	rest.Inset(8, 0).Put(s.texts[0])
}

// Show shows one sentence, or two side by side.
func (s *Sentences) Show(sentences []string) {
	for i, sentence := range sentences {
		s.texts[i].SetText(sentence)
	}
	hasChanged := widgets.SetShown(s.texts[1], len(sentences) > 1)
	if hasChanged {
		s.PlaceAgain()
	}
}
