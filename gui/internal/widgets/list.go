package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"findapath/gui/internal/look"
)

// ListRow is a line of a List.
type ListRow struct {
	Cells  []string            // one for each column
	Fill   fyne.ThemeColorName // empty for none
	Icon   fyne.Resource       // before the cells; may be nil
	Detail string              // in faint text, at the right
}

// List is Fyne's list with columns. Its owner says which row is chosen, so a second click counts too.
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
	l.CreateItem = func() fyne.CanvasObject { return newListItem(l.widths) }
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

// SetWidths changes the widths that NewList was given. There must be as many.
func (l *List) SetWidths(widths ...float32) {
	copy(l.widths, widths) // every row shares this slice
	l.Refresh()
}

// ScrollBy scrolls down by some rows, or up if they are negative.
func (l *List) ScrollBy(rows int) {
	l.ScrollToOffset(l.GetScrollOffset() + float32(rows)*ListRowStep())
}

// TypedKey passes the key on.
func (l *List) TypedKey(event *fyne.KeyEvent) { l.keyboard.TypedKey(event) }

func listRowHeight() float32 { return look.Em(1.7) }

// ListRowStep is the distance from one row of a List to the next.
func ListRowStep() float32 { return listRowHeight() + theme.Padding() }

func (l *List) updateItem(index int, item fyne.CanvasObject) {
	if index < l.length {
		item.(*listItem).show(l.rowAt(index))
	}
}

// listItem shows whichever row has scrolled into its place.
type listItem struct {
	widget.BaseWidget
	widths []float32
	box    Box
	fill   *canvas.Rectangle
	icon   *widget.Icon
	cells  []*widget.Label
	detail *canvas.Text
}

func newListItem(widths []float32) *listItem {
	item := &listItem{widths: widths, fill: new(canvas.Rectangle), icon: widget.NewIcon(nil), detail: new(canvas.Text)}
	item.fill.CornerRadius = theme.SelectionRadiusSize()
	item.box = NewBoxOfAtLeast(fyne.NewSize(0, listRowHeight()), item.place, item.fill, item.icon, item.detail)
	for range len(widths) + 1 {
		cell := NewLine("", look.Plain)
		item.cells = append(item.cells, cell)
		item.box.Add(cell)
	}
	item.ExtendBaseWidget(item)
	return item
}

// CreateRenderer is for Fyne.
func (item *listItem) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(item.box.Object())
}

func (item *listItem) place(row Area) {
	row.Put(item.fill)
	if item.icon.Resource != nil {
		row.CutLeft(look.Em(0.5))
		row.CutLeft(theme.IconInlineSize()).Put(item.icon)
	}
	if item.detail.Text != "" {
		row.CutRight(look.Em(1))
		row.CutRight(item.detail.MinSize().Width).Put(item.detail)
	}
	row = row.Inset(0, (row.Height-item.cells[0].MinSize().Height)/2)
	for i, width := range item.widths {
		SetShown(item.cells[i], width > 0)
		row.CutLeft(look.Em(width)).Put(item.cells[i])
	}
	row.Put(item.cells[len(item.widths)])
}

func (item *listItem) show(row ListRow) {
	SetShown(item.fill, row.Fill != "")
	if row.Fill != "" {
		item.fill.FillColor = theme.Color(row.Fill)
		item.fill.Refresh()
	}
	SetShown(item.icon, row.Icon != nil)
	if item.icon.Resource != row.Icon {
		item.icon.SetResource(row.Icon)
	}
	SetCanvasText(item.detail, row.Detail, theme.TextSize(), theme.Color(look.Faint))
	for i, text := range row.Cells {
		SetText(item.cells[i], text)
	}
	item.box.PlaceAgain()
}
