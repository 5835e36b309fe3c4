package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"findapath/gui/internal/look"
)

// ListRow is a line of a List.
type ListRow struct {
	Cells []string            // one for each column
	Fill  fyne.ThemeColorName // empty for none
}

// List is Fyne's list with columns, for a dialog. Its owner says which row is chosen, so a second click counts too.
type List struct {
	widget.List
	OnClick func(index int)

	keyboard Keyboard
	widths   []float32 // in ems, of every column but the last
	length   int
	rowAt    func(index int) ListRow
}

// NewList returns an empty list. Its last column takes the room that the given widths leave.
func (k Kit) NewList(widths ...float32) *List {
	l := &List{keyboard: k.Keyboard, widths: widths, OnClick: func(int) {}}
	l.HideSeparators = true
	l.Length = func() int { return l.length }
	l.CreateItem = l.newItem
	l.UpdateItem = l.updateItem
	l.OnSelected = func(index int) {
		l.UnselectAll()
		l.OnClick(index)
	}
	l.ExtendBaseWidget(l)
	return l
}

// SetRows replaces the rows.
func (l *List) SetRows(length int, rowAt func(index int) ListRow) {
	l.length = length
	l.rowAt = rowAt
	l.Refresh()
}

// ScrollBy scrolls down by some rows, or up if they are negative.
func (l *List) ScrollBy(rows int) {
	l.ScrollToOffset(l.GetScrollOffset() + float32(rows)*listRowHeight())
}

// TypedKey passes the key on.
func (l *List) TypedKey(event *fyne.KeyEvent) { l.keyboard.TypedKey(event) }

func listRowHeight() float32 { return look.Em(1.7) }

// newItem returns a fill with a label in front of it for each column.
func (l *List) newItem() fyne.CanvasObject {
	fill := NewFill(look.Chosen)
	objects := []fyne.CanvasObject{fill}
	for range len(l.widths) + 1 {
		objects = append(objects, NewLine("", look.Plain))
	}
	labels := objects[1:]
	place := func(row Area) {
		row.Put(fill)
		row = row.Inset(0, (row.Height-labels[0].MinSize().Height)/2)
		for i, width := range l.widths {
			row.CutLeft(look.Em(width)).Put(labels[i])
		}
		row.Put(labels[len(l.widths)])
	}
	return NewBoxOfAtLeast(fyne.NewSize(0, listRowHeight()), place, objects...).Object()
}

func (l *List) updateItem(index int, item fyne.CanvasObject) {
	if index >= l.length {
		return
	}
	row := l.rowAt(index)
	objects := item.(*fyne.Container).Objects
	fill := objects[0].(*Fill)
	SetShown(fill, row.Fill != "")
	if row.Fill != "" {
		fill.SetColour(row.Fill)
	}
	for i, text := range row.Cells {
		SetText(objects[i+1].(*widget.Label), text)
	}
}
