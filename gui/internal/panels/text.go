package panels

import "findapath/gui/internal/widgets"

// PreviewLine is a line of a file or of an output, and any word that stands before it.
type PreviewLine struct{ Label, Text string }

// Text lists lines just as they are, in letters of one width.
type Text struct {
	widgets.Box
	list *widgets.RowList
}

// NewText returns an empty panel.
func NewText() *Text {
	p := &Text{list: widgets.NewTextList(func(int, int) {})}
	p.Box = widgets.NewBox(func(all widgets.Area) { all.Put(p.list) }, p.list)
	return p
}

// Show replaces the lines.
func (p *Text) Show(lines []PreviewLine) {
	rows := widgets.Rows{Length: len(lines), LabelGap: 1}
	for _, line := range lines {
		rows.LabelWidth = max(rows.LabelWidth, len(line.Label))
	}
	rows.Slice = func(from, count int) []widgets.Row {
		var slice []widgets.Row
		for _, line := range lines[from : from+count] {
			slice = append(slice, widgets.Row{Label: line.Label, Text: line.Text})
		}
		return slice
	}
	p.list.Clear()
	p.list.SetRows(rows)
}
