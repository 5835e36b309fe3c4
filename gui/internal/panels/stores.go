package panels

import (
	"findapath/gui/internal/look"
	"findapath/gui/internal/widgets"
	"findapath/internal/search/catalogue"
	"findapath/internal/search/replay"
	"findapath/internal/text/phrase"
	"findapath/model"
)

// StoresView is what Stores shows.
type StoresView struct {
	Maze      *model.Maze
	Stores    []replay.Store // one or two
	Priority  catalogue.Priority
	Peak      int
	Selected  model.Cell
	NameOf    func(model.Cell) string
	HoldsText bool
}

// Stores shows the live stack or queue, or two side by side.
type Stores struct {
	widgets.Box
	columns [2]*storeColumn

	onSelect func(model.Cell)
	chosen   int // the entry that was chosen last
}

type storeColumn struct {
	figures       *figures
	heading, list *widgets.RowList
	hintedHeading *widgets.Hinted
	rows          storeRows
}

var storeTitles = map[replay.StoreKind]string{
	replay.Stack:         "Stack",
	replay.Queue:         "Queue",
	replay.PriorityQueue: "Priority queue",
}

// halfTitles tell two stores apart.
var halfTitles = map[replay.StoreKind]string{
	replay.Stack:       "First",
	replay.SecondStack: "Second",
	replay.StartQueue:  "Start's",
	replay.EndQueue:    "End's",
}

// NewStores returns an empty panel. onSelect is told of a cell that the user picks from a list.
func NewStores(kit widgets.Kit, onSelect func(model.Cell)) *Stores {
	p := &Stores{onSelect: onSelect}
	p.Box = widgets.NewBox(p.place)
	for i := range p.columns {
		column := &storeColumn{figures: newFigures(), heading: widgets.NewCellList(func(int) {})}
		column.list = widgets.NewCellList(func(index int) { p.choose(column, index) })
		column.hintedHeading = kit.NewHinted(column.heading, func() string { return column.rows.explainScores() })
		p.columns[i] = column
		p.Add(column.figures.text, column.hintedHeading, column.list)
	}
	return p
}

func (p *Stores) place(rest widgets.Area) {
	if p.columns[1].list.Visible() {
		p.columns[1].place(rest.CutRight(rest.Width / 2))
	}
	p.columns[0].place(rest)
}

func (c *storeColumn) place(rest widgets.Area) {
	c.figures.place(&rest)
	if c.hintedHeading.Visible() {
		rest.CutTop(look.RowHeight()).Put(c.hintedHeading)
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
	if exists && cell == column.rows.view.Selected {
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
		column.rows = storeRows{view: view, isCramped: len(view.Stores) > 1 && p.Object().Size().Width < look.Em(13)}
		if isShown {
			column.rows.store = view.Stores[i]
		}
		if column.setShown(isShown) {
			needsPlacing = true
		}
		column.heading.SetRows(column.rows.heading())
		column.list.SetRows(column.rows.all())
		if isShown && !view.HoldsText {
			column.showFigures(view)
		}
	}
	if needsPlacing {
		p.PlaceAgain()
	}
}

// setShown reports whether anything appeared or went.
func (c *storeColumn) setShown(isShown bool) bool {
	widgets.SetShown(c.figures.text, isShown)
	listChanged := widgets.SetShown(c.list, isShown)
	headingChanged := widgets.SetShown(c.hintedHeading, isShown && c.rows.hasScores())
	return listChanged || headingChanged
}

// Title names what the view shows.
func (v StoresView) Title() string {
	switch {
	case len(v.Stores) == 1:
		return storeTitles[v.Stores[0].Kind]
	case v.Stores[0].Kind == replay.Stack:
		return "Two stacks"
	}
	return "Two queues"
}

func (c *storeColumn) showFigures(view StoresView) {
	store := c.rows.store
	size := phrase.Count(store.Len, "cell")
	if store.Len == 0 {
		size = "empty"
	}
	if len(view.Stores) > 1 {
		c.figures.show(halfTitles[store.Kind]+":", phrase.Number(store.Len))
		return
	}
	isBackOutOfSight := store.Kind == replay.Queue && store.Len > c.list.Fitting()
	if isBackOutOfSight {
		back, _ := c.rows.cellAt(store.Len - 1)
		size += ", back " + view.NameOf(back)
	}
	c.figures.show(phrase.Capital(size), "Peak "+phrase.Number(max(view.Peak, store.Len)))
}
