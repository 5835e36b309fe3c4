package gui

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"findapath/algo"
	"findapath/internal/search/replay"
	"findapath/internal/text/phrase"
	"findapath/model"
)

// storePanel shows the live stack or queue, or two side by side.
type storePanel struct {
	box
	w       *window
	columns [2]*storeColumn
	chosen  int // the entry last chosen with the keyboard
}

type storeColumn struct {
	title, figures *widget.Label
	heading, list  *rowList
	store          replay.Store
}

var storeTitles = map[replay.StoreKind]string{
	replay.Stack: "Stack", replay.SecondStack: "Second stack", replay.Queue: "Queue",
	replay.StartQueue: "From start", replay.EndQueue: "From end", replay.PriorityQueue: "Priority queue",
}

func newStorePanel(w *window) *storePanel {
	p := &storePanel{w: w}
	back := newFill(colorPanel)
	p.box = newBox(func(rest area) {
		rest.put(back)
		if p.columns[1].list.Visible() {
			p.columns[1].place(rest.right(rest.width / 2))
		}
		p.columns[0].place(rest)
	}, back)
	for i := range p.columns {
		c := &storeColumn{title: newLine("", bold), figures: newLine("", fyne.TextStyle{}), heading: newCellList(func(int, int) {})}
		c.list = newCellList(func(_, index int) { p.choose(c, index) })
		p.columns[i], p.Objects = c, append(p.Objects, c.title, c.figures, c.heading, c.list)
	}
	return p
}

func (c *storeColumn) place(rest area) {
	rest.top(titleHeight()).put(c.title)
	rest.y, rest.height = rest.y-em(0.8), rest.height+em(0.8)
	rest.top(titleHeight()).put(c.figures)
	if c.heading.Visible() {
		rest.top(rowHeight()).put(c.heading)
	}
	rest.put(c.list)
}

func (p *storePanel) choose(c *storeColumn, index int) {
	if entries := c.store.Entries(index, 1); len(entries) > 0 {
		p.chosen = index
		p.w.light(p.w.ws.Maze().Cell(entries[0].Cell))
	}
}

// chooseNext moves through the entries from the keyboard.
func (p *storePanel) chooseNext(by int) {
	c := p.columns[0]
	index := 0
	if entries := c.store.Entries(p.chosen, 1); len(entries) > 0 && p.w.ws.Maze().Cell(entries[0].Cell) == p.w.selected {
		index = min(max(p.chosen+by, 0), c.store.Len-1)
	}
	c.list.reveal(index)
	p.choose(c, index)
}

// light shows a cell that was chosen in a list.
func (w *window) light(cell model.Cell) {
	w.selected, w.cursor = cell, model.Cell{}
	w.reveal(cell)
	w.refresh()
}

func emptyStores(a algo.Algorithm) []replay.Store {
	switch {
	case a == algo.DFS:
		return []replay.Store{{Kind: replay.Stack}}
	case replay.IsBestFirst(a):
		return []replay.Store{{Kind: replay.PriorityQueue}}
	}
	return []replay.Store{{Kind: replay.Queue}}
}

func (p *storePanel) refresh() {
	stores, peak := p.w.ws.Stores(), 0
	if stores == nil {
		stores = emptyStores(p.w.algorithm(0))
	} else {
		peak = p.w.ws.Moment(0).Peak()
	}
	hasChanged := false
	for i, c := range p.columns {
		isShown := i < len(stores)
		hasHeading := isShown && stores[i].Kind == replay.PriorityQueue
		hasChanged = hasChanged || c.list.Visible() != isShown || c.heading.Visible() != hasHeading
		setShown(c.heading, hasHeading)
		for _, o := range []fyne.CanvasObject{c.title, c.figures, c.list} {
			setShown(o, isShown)
		}
		if c.store = (replay.Store{}); isShown {
			c.store = stores[i]
		}
		figures := "size " + phrase.Number(c.store.Len)
		if len(stores) == 1 {
			figures += ", peak " + phrase.Number(max(peak, c.store.Len))
		} else if i == 0 && peak < 1000 {
			figures += ", peak " + phrase.Number(peak)
		}
		title := storeTitles[c.store.Kind]
		if c.store.Kind == replay.Queue && c.store.Len > c.list.fitting() { // its back is out of sight
			title += ", with " + p.w.ws.Maze().Cell(c.store.Entries(c.store.Len-1, 1)[0].Cell).String() + " at the back"
		}
		p.w.setStepText(c.title, title)
		p.w.setStepText(c.figures, figures)
		p.fill(c)
	}
	if hasChanged {
		p.placeAgain()
	}
}

func (p *storePanel) fill(c *storeColumn) {
	store, maze := c.store, p.w.ws.Maze()
	first, last := "front", "back"
	switch store.Kind {
	case replay.Stack, replay.SecondStack:
		first, last = "top", ""
	case replay.PriorityQueue:
		first, last = "", ""
	case replay.Queue, replay.StartQueue, replay.EndQueue:
	}
	cellWidth := len(model.Cell{Row: maze.Rows(), Col: maze.Cols()}.String())
	numberWidth := (34 - cellWidth) / 3
	columns := func(cell, g, h, f string) string {
		return fmt.Sprintf("%-*s%*s%*s%*s", cellWidth, cell, numberWidth, g, numberWidth, h, numberWidth, f)
	}
	c.heading.show(1, 0, func(int, int) []row { return []row{{text: columns("cell", "g", "h", "f"), fill: colorNote}} })

	c.list.show(store.Len, len(first), func(from, count int) (rows []row) {
		for i, e := range store.Entries(from, count) {
			r := row{text: maze.Cell(e.Cell).String()}
			switch index := from + i; {
			case store.Kind == replay.PriorityQueue:
				r.text = columns(r.text, score(e.G, numberWidth), score(e.H, numberWidth), score(e.F, numberWidth))
			case index == 0 && store.Len == 1 && last != "":
				r.label, r.text = first, r.text+" = "+last
			case index == 0:
				r.label = first
			case index == store.Len-1:
				r.label = last
			}
			if maze.Cell(e.Cell) == p.w.selected {
				r.fill = colorChosen
			}
			rows = append(rows, r)
		}
		return rows
	})
}

// score drops the decimals of a number that would not fit.
func score(value float64, width int) string {
	if text := phrase.Cost(value); len(text) < width {
		return text
	}
	return fmt.Sprintf("%.0f", value)
}
