package gui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// row is a line of a rowList.
type row struct {
	label, text string
	fill        fyne.ThemeColorName // empty for none
}

// rowList shows any number of rows, and asks only for those in sight. Fyne's List misses rows
// beyond two million, and takes the keyboard.
type rowList struct {
	widget.BaseWidget
	onChoose func(from, to int) // a click chooses one row, and a drag several

	isOfCells  bool // the rows are ASCII on a panel, and may all change in every frame
	length     int
	labelWidth int // in characters
	rows       func(from, count int) []row
	first      int
	dragFrom   int
	drag       dragKind
}

type dragKind uint8

const (
	noDrag dragKind = iota
	dragsRows
	dragsBar
)

const barWidth = 12

var monospace = fyne.TextStyle{Monospace: true}

func newRowList(onChoose func(from, to int)) *rowList {
	l := &rowList{onChoose: onChoose}
	l.ExtendBaseWidget(l)
	return l
}

func newCellList(onChoose func(from, to int)) *rowList {
	l := newRowList(onChoose)
	l.isOfCells = true
	return l
}

func rowHeight() float32 { return em(1.5) }

func (l *rowList) fitting() int { return max(int(l.Size().Height/rowHeight()), 1) }

// show replaces the rows.
func (l *rowList) show(length, labelWidth int, rows func(from, count int) []row) {
	l.length, l.labelWidth, l.rows = length, labelWidth, rows
	l.Refresh()
}

// reveal scrolls just enough to have a row in sight at the next refresh.
func (l *rowList) reveal(index int) { l.first = min(max(l.first, index-l.fitting()+1), index) }

func (l *rowList) indexAt(y float32) int { return min(max(l.first+int(y/rowHeight()), 0), l.length-1) }

func (l *rowList) isOnBar(p fyne.Position) bool {
	return l.length > l.fitting() && p.X > l.Size().Width-barWidth
}

func (l *rowList) scrollBarTo(y float32) {
	share := float64((y - rowHeight()/2) / (l.Size().Height - rowHeight()))
	l.first = int(min(max(share, 0), 1) * float64(l.length-l.fitting()))
	l.Refresh()
}

func (l *rowList) Tapped(e *fyne.PointEvent) {
	if l.isOnBar(e.Position) {
		l.scrollBarTo(e.Position.Y)
	} else if index := l.first + int(e.Position.Y/rowHeight()); index < l.length {
		l.onChoose(index, index)
	}
}

func (l *rowList) Dragged(e *fyne.DragEvent) {
	if began := e.Position.Subtract(e.Dragged); l.drag == noDrag && l.isOnBar(began) {
		l.drag = dragsBar
	} else if l.drag == noDrag {
		l.drag, l.dragFrom = dragsRows, l.indexAt(began.Y)
	}
	if l.drag == dragsBar {
		l.scrollBarTo(e.Position.Y)
	} else if l.length > 0 {
		to := l.indexAt(e.Position.Y)
		l.reveal(to)
		l.onChoose(l.dragFrom, to)
	}
}

func (l *rowList) DragEnd() { l.drag = noDrag }

func (l *rowList) Scrolled(e *fyne.ScrollEvent) {
	if rows := int(e.Scrolled.DY / 8); rows != 0 {
		l.first -= rows
	} else if e.Scrolled.DY != 0 {
		l.first -= int(e.Scrolled.DY / max(e.Scrolled.DY, -e.Scrolled.DY))
	}
	l.Refresh()
}

func (l *rowList) scrollBy(rows int) {
	l.first += rows
	l.Refresh()
}

// inSight returns the rows to draw, and where the scroll bar's thumb is. That is empty if all the rows fit.
func (l *rowList) inSight() (rows []row, thumb area) {
	size, hidden := l.Size(), l.length-l.fitting()
	if l.first = max(min(l.first, hidden), 0); l.length > 0 {
		rows = l.rows(l.first, min(l.fitting(), l.length-l.first))
	}
	if hidden > 0 {
		height := max(size.Height*float32(l.fitting())/float32(l.length), rowHeight())
		thumb = area{size.Width - barWidth + 3, (size.Height - height) * float32(float64(l.first)/float64(hidden)), 6, height}
	}
	return rows, thumb
}

func (l *rowList) CreateRenderer() fyne.WidgetRenderer {
	if l.isOfCells {
		return widget.NewSimpleRenderer(newCellRaster(l))
	}
	r := &rowRenderer{list: l}
	r.Refresh()
	return r
}
