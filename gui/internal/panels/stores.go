package panels

import (
	"fyne.io/fyne/v2/widget"

	"findapath/gui/internal/look"
	"findapath/gui/internal/widgets"
	"findapath/internal/search/replay"
	"findapath/internal/text/phrase"
	"findapath/model"
)

// StoresView is what Stores shows.
type StoresView struct {
	Maze      *model.Maze
	Stores    []replay.Store // one or two
	Peak      int
	Selected  model.Cell
	HoldsText bool
}

// Stores shows the live stack or queue, or two side by side.
type Stores struct {
	widgets.Box
	back    *widgets.Fill
	columns [2]*storeColumn

	onSelect func(model.Cell)
	chosen   int // the entry that was chosen last
}

type storeColumn struct {
	title, figures *widget.Label
	heading, list  *widgets.RowList
	rows           storeRows
}

var storeTitles = map[replay.StoreKind]string{
	replay.Stack:         "Stack",
	replay.SecondStack:   "Second stack",
	replay.Queue:         "Queue",
	replay.StartQueue:    "From start",
	replay.EndQueue:      "From end",
	replay.PriorityQueue: "Priority queue",
}

// NewStores returns an empty panel. onSelect is told of a cell that the user picks from a list.
func NewStores(onSelect func(model.Cell)) *Stores {
	p := &Stores{back: widgets.NewFill(look.Panel), onSelect: onSelect}
	p.Box = widgets.NewBox(p.place, p.back)
	for i := range p.columns {
		column := &storeColumn{
			title:   widgets.NewLine("", look.Bold),
			figures: widgets.NewLine("", look.Plain),
			heading: widgets.NewCellList(func(int) {}),
		}
		column.list = widgets.NewCellList(func(index int) { p.choose(column, index) })
		p.columns[i] = column
		p.Add(column.title, column.figures, column.heading, column.list)
	}
	return p
}

func (p *Stores) place(rest widgets.Area) {
	rest.Put(p.back)
	if p.columns[1].list.Visible() {
		p.columns[1].place(rest.CutRight(rest.Width / 2))
	}
	p.columns[0].place(rest)
}

func (c *storeColumn) place(rest widgets.Area) {
	rest.CutTop(look.TitleHeight()).Put(c.title)
	rest.ReachUp(look.Em(0.8))
	rest.CutTop(look.TitleHeight()).Put(c.figures)
	if c.heading.Visible() {
		rest.CutTop(look.RowHeight()).Put(c.heading)
	}
	rest.Put(c.list)
}

func (p *Stores) choose(column *storeColumn, index int) {
	if cell, exists := column.rows.cellAt(index); exists {
		p.chosen = index
		p.onSelect(cell)
	}
}

// ChooseNext moves through the entries from the keyboard.
func (p *Stores) ChooseNext(rows int) {
	column := p.columns[0]
	index := 0
	cell, exists := column.rows.cellAt(p.chosen)
	if exists && cell == column.rows.selected {
		index = min(max(p.chosen+rows, 0), column.rows.store.Len-1)
	}
	column.list.Reveal(index)
	p.choose(column, index)
}

// Show shows the stores. The zero view lets go of them.
func (p *Stores) Show(view StoresView) {
	needsPlacing := false
	for i, column := range p.columns {
		isShown := i < len(view.Stores)
		column.rows = storeRows{maze: view.Maze, selected: view.Selected}
		if isShown {
			column.rows.store = view.Stores[i]
		}
		if column.setShown(isShown) {
			needsPlacing = true
		}
		column.heading.SetRows(column.rows.heading())
		column.list.SetRows(column.rows.all())
		if isShown && !view.HoldsText {
			widgets.SetText(column.title, column.titleText())
			widgets.SetText(column.figures, view.figures(i))
		}
	}
	if needsPlacing {
		p.PlaceAgain()
	}
}

// setShown reports whether anything appeared or went.
func (c *storeColumn) setShown(isShown bool) bool {
	widgets.SetShown(c.title, isShown)
	widgets.SetShown(c.figures, isShown)
	listChanged := widgets.SetShown(c.list, isShown)
	headingChanged := widgets.SetShown(c.heading, isShown && c.rows.hasScores())
	return listChanged || headingChanged
}

func (c *storeColumn) titleText() string {
	store := c.rows.store
	title := storeTitles[store.Kind]
	isBackOutOfSight := store.Kind == replay.Queue && store.Len > c.list.Fitting()
	if isBackOutOfSight {
		back, _ := c.rows.cellAt(store.Len - 1)
		title += ", with " + back.String() + " at the back"
	}
	return title
}

func (v StoresView) figures(column int) string {
	size := v.Stores[column].Len
	figures := "size " + phrase.Number(size)
	switch {
	case len(v.Stores) == 1:
		return figures + ", peak " + phrase.Number(max(v.Peak, size))
	case column == 0 && v.Peak < 1000: // half the width has no room for more
		return figures + ", peak " + phrase.Number(v.Peak)
	}
	return figures
}
