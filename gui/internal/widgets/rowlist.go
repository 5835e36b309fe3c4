package widgets

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"findapath/gui/internal/look"
)

// Row is a line of a RowList.
type Row struct {
	Label, Text string
	Fill        fyne.ThemeColorName // empty for none
	Lit         Letters             // the part of Text that is wrong
}

// Letters are those of a text from one up to another, counted from 0.
type Letters struct{ From, To int }

// Rows are what a RowList shows.
type Rows struct {
	Length     int
	LabelWidth int // in letters
	LabelGap   int // letters between label and text, beyond the usual one
	TextWidth  int // the most letters in a row's text; the font shrinks if they would not fit
	Slice      func(from, count int) []Row
}

// TextIndent is how many characters stand before a row's text.
func (r Rows) TextIndent() int {
	if r.LabelWidth == 0 {
		return 0
	}
	return r.LabelWidth + 1 + r.LabelGap
}

// RowList shows any number of rows in a panel, and asks only for those in sight.
// Fyne's List misses rows beyond two million, and cannot be dragged over.
type RowList struct {
	widget.BaseWidget
	onChoose func(from, to int) // a click chooses one row, and a drag several
	isOfText bool               // its rows are numbered lines in any alphabet, rather than cells

	rows     Rows
	first    int // the top row in sight
	drag     dragKind
	dragFrom int
}

type dragKind uint8

const (
	noDrag dragKind = iota
	dragsRows
	dragsBar
	dragsNothing // what it began on has gone
)

const barWidth = 10

// NewTextList returns a list for text in any alphabet.
func NewTextList(onChoose func(from, to int)) *RowList {
	l := &RowList{onChoose: onChoose, isOfText: true}
	l.ExtendBaseWidget(l)
	return l
}

// NewCellList returns a list that is quick enough for a moving stack.
func NewCellList(onChoose func(index int)) *RowList {
	l := NewTextList(func(_, to int) { onChoose(to) })
	l.isOfText = false
	return l
}

// CreateRenderer is for Fyne.
func (l *RowList) CreateRenderer() fyne.WidgetRenderer { return newRowRenderer(l) }

func (l *RowList) roomForLetters() float32 { return l.Size().Width - rowMargin - barWidth }

// LettersAcross is how many letters of the usual size fit in a row, with its label.
func (l *RowList) LettersAcross() int {
	return int(l.roomForLetters() / (theme.TextSize() * letterAspect))
}

func (l *RowList) textSize() float32 {
	letters := max(l.rows.TextIndent()+l.rows.TextWidth, 1)
	fitting := l.roomForLetters() / float32(letters) / letterAspect
	return max(min(theme.TextSize(), fitting), theme.TextSize()/2)
}

// SetRows replaces the rows.
func (l *RowList) SetRows(rows Rows) {
	l.rows = rows
	l.Refresh()
}

// Clear takes the rows away, for good. A drag that began on them does nothing more.
func (l *RowList) Clear() {
	if l.drag != noDrag {
		l.drag = dragsNothing
	}
	l.first = 0
	l.SetRows(Rows{})
}

// Fitting is how many rows there is room for.
func (l *RowList) Fitting() int { return max(int(l.Size().Height/look.RowHeight()), 1) }

// Reveal scrolls just enough to have a row in sight at the next refresh.
func (l *RowList) Reveal(index int) {
	l.first = max(l.first, index-l.Fitting()+1)
	l.first = min(l.first, index)
}

func (l *RowList) indexAt(y float32) int { return l.first + int(y/look.RowHeight()) }

func (l *RowList) nearestIndexTo(y float32) int { return min(max(l.indexAt(y), 0), l.rows.Length-1) }

func (l *RowList) hiddenRows() int { return l.rows.Length - l.Fitting() }

func (l *RowList) isOnBar(at fyne.Position) bool {
	return l.hiddenRows() > 0 && at.X > l.Size().Width-barWidth
}

func (l *RowList) scrollBarTo(y float32) {
	share := float64((y - look.RowHeight()/2) / (l.Size().Height - look.RowHeight()))
	share = min(max(share, 0), 1)
	l.first = int(share * float64(l.hiddenRows()))
	l.Refresh()
}

// Tapped chooses a row, or moves the scroll bar.
func (l *RowList) Tapped(event *fyne.PointEvent) {
	index := l.indexAt(event.Position.Y)
	switch {
	case l.isOnBar(event.Position):
		l.scrollBarTo(event.Position.Y)
	case index < l.rows.Length:
		l.onChoose(index, index)
	}
}

// Dragged chooses several rows, or moves the scroll bar.
func (l *RowList) Dragged(event *fyne.DragEvent) {
	if l.drag == noDrag {
		l.beginDrag(event.Position.Subtract(event.Dragged))
	}
	switch {
	case l.drag == dragsBar:
		l.scrollBarTo(event.Position.Y)
	case l.drag == dragsRows && l.rows.Length > 0:
		to := l.nearestIndexTo(event.Position.Y)
		l.Reveal(to)
		l.onChoose(min(l.dragFrom, l.rows.Length-1), to) // a stack may shrink during the drag
	}
}

func (l *RowList) beginDrag(at fyne.Position) {
	if l.isOnBar(at) {
		l.drag = dragsBar
		return
	}
	l.drag = dragsRows
	l.dragFrom = max(l.nearestIndexTo(at.Y), 0)
}

// DragEnd ends the drag.
func (l *RowList) DragEnd() { l.drag = noDrag }

// Scrolled moves by at least one row, however small the turn of the wheel.
func (l *RowList) Scrolled(event *fyne.ScrollEvent) {
	const unitsForARow = 8
	rows := int(event.Scrolled.DY / unitsForARow)
	if rows == 0 {
		rows = cmp.Compare(event.Scrolled.DY, 0)
	}
	l.first -= rows
	l.Refresh()
}

// inSight returns the rows to draw.
func (l *RowList) inSight() []Row {
	l.first = max(min(l.first, l.hiddenRows()), 0)
	if l.rows.Length == 0 {
		return nil
	}
	return l.rows.Slice(l.first, min(l.Fitting(), l.rows.Length-l.first))
}

// thumb is the part of the scroll bar that moves. It is empty if all the rows fit.
func (l *RowList) thumb() Area {
	if l.hiddenRows() <= 0 {
		return Area{}
	}
	size := l.Size()
	height := max(size.Height*float32(l.Fitting())/float32(l.rows.Length), look.RowHeight())
	share := float32(float64(l.first) / float64(l.hiddenRows()))
	return Area{X: size.Width - barWidth + 2, Y: (size.Height - height) * share, Width: 6, Height: height}
}

// lineOf is where the i-th row in sight is drawn.
func (l *RowList) lineOf(i int) Area {
	return Area{Y: float32(i) * look.RowHeight(), Width: l.Size().Width, Height: look.RowHeight()}
}
