package render

import (
	"image"
	"strconv"

	"findapath/internal/lesson"
	"findapath/internal/search/catalogue"
	"findapath/internal/search/replay"
	"findapath/internal/text/phrase"
)

var storeTitles = map[replay.StoreKind]string{
	replay.Stack:         "Stack",
	replay.SecondStack:   "Second",
	replay.Queue:         "Queue",
	replay.StartQueue:    "Start's",
	replay.EndQueue:      "End's",
	replay.PriorityQueue: "Priority queue",
}

// storeWidth has room for two lists, which some searches come to need, or for one with its scores.
func (p *poster) storeWidth() int {
	const endLabelWidth = 34 // points
	frame := 2 * p.points(panelGap+panelPadding)
	oneList := p.cellNameWidth() + p.points(endLabelWidth) + frame
	width := 2 * oneList
	for _, scene := range p.Scenes {
		search := scene.Moment.Run.Search
		if search.Frontier == catalogue.PriorityQueue {
			width = max(width, p.cellNameWidth()+len(lesson.ScoreNames(search.Priority))*p.scoreWidth()+frame)
		}
	}
	return width
}

func (p *poster) scoreWidth() int {
	maze := p.Scenes[0].Maze
	widest := strconv.Itoa(2*(maze.Rows()+maze.Cols())) + ".00"
	return p.painter.textWidth(widest, textStyle{size: p.points(panelTextSize), weight: regular}) + p.points(10)
}

func (p *poster) paintStores(lane surface, scene Scene, area image.Rectangle) {
	stores := scene.Moment.Stores()
	if len(stores) == 0 {
		stores = lesson.EmptyStores(scene.Moment.Run.Options.Algorithm)
	}
	area.Max.X = area.Min.X + area.Dx()/len(stores)
	for _, store := range stores {
		p.newCard(lane, scene, area).paintStore(store)
		area = area.Add(image.Pt(area.Dx(), 0))
	}
}

// paintStore lists a store from the entry that leaves first. A long one keeps its last few entries in sight.
func (c card) paintStore(store replay.Store) {
	const entriesAtTheEnd = 2
	if store.Len == 0 {
		c.writeTitle(storeTitles[store.Kind], "")
		c.writeInRow("empty", 0, c.left(), c.faint())
		return
	}
	c.writeTitle(storeTitles[store.Kind], phrase.Count(store.Len, "cell"))
	row := 0
	if store.Kind == replay.PriorityQueue {
		c.writeScores(lesson.ScoreNames(c.scene.Moment.Run.Search.Priority), row, c.faint())
		row++
	}
	rows := c.rowCount() - row
	if store.Len <= rows {
		c.writeEntries(store, 0, store.Len, row)
		return
	}
	below := entriesAtTheEnd
	if store.Kind == replay.PriorityQueue {
		below = 0 // its last entries say little, and all of it would have to be sorted
	}
	above := max(rows-below-1, 0)
	c.writeEntries(store, 0, above, row)
	c.writeInRow(elision(store.Len-above-below), row+above, c.left(), c.faint())
	c.writeEntries(store, store.Len-below, below, row+above+1)
}

func (c card) writeEntries(store replay.Store, from, count, firstRow int) {
	if count == 0 {
		return
	}
	for i, entry := range store.Entries(from, count) {
		row := firstRow + i
		c.writeInRow(c.nameOf(c.scene.Maze, entry.Cell), row, c.left(), c.plain())
		label := endLabel(store, from+i)
		if store.Kind == replay.PriorityQueue {
			c.writeScores(lesson.Scores(c.scene.Moment.Run.Search.Priority, entry), row, c.plain())
		} else if label != "" {
			c.writeInRow(label, row, c.left()+c.cellNameWidth(), c.faint())
		}
	}
}

func endLabel(store replay.Store, position int) string {
	isStack := store.Kind == replay.Stack || store.Kind == replay.SecondStack
	switch {
	case position == 0 && isStack:
		return "top"
	case position == 0:
		return "front"
	case position == store.Len-1 && !isStack:
		return "back"
	}
	return ""
}

// writeScores sets numbers against the right of their columns.
func (c card) writeScores(scores []string, row int, style textStyle) {
	right := c.right() - (len(scores)-1)*c.scoreWidth()
	for _, score := range scores {
		c.writeInRow(score, row, right-c.painter.textWidth(score, style), style)
		right += c.scoreWidth()
	}
}
