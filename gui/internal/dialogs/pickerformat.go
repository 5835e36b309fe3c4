package dialogs

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"findapath/gui/internal/look"
	"findapath/gui/internal/widgets"
)

// askForFormat comes before the system's dialog, which cannot tell apart two formats with the same extension.
func (s *Stack) askForFormat(p *Picker, proceed func()) {
	suggested := p.Format
	list := s.Kit.NewList()
	list.SetRows(len(p.Formats), p.formatRow)
	choose := func(index int) {
		p.Format = min(max(index, 0), len(p.Formats)-1)
		list.Refresh()
	}
	next := func() {
		if p.Format != suggested {
			p.Name = p.withFormatsExtension(p.Name)
		}
		proceed()
	}
	size := fyne.NewSize(0, float32(len(p.Formats))*widgets.ListRowStep())
	rows := widgets.NewBoxOfAtLeast(size, func(all widgets.Area) { all.Put(list) }, list)
	dialog := &Dialog{
		Title:   p.Title,
		Content: container.NewVBox(widgets.NewLine("In which format?", look.Plain), rows.Object()),
		Width:   30,
		Choices: []Choice{Cancel, {Label: "Choose where…", Run: next}},
		OnArrow: func(rows int) { choose(p.Format + rows) },
	}
	list.OnClick = func(index int) {
		s.Kit.Canvas.Unfocus() // or Fyne would light the row as well
		choose(index)
	}
	s.Show(dialog)
}

func (p *Picker) formatRow(index int) widgets.ListRow {
	format := p.Formats[index]
	row := widgets.ListRow{Icon: theme.RadioButtonIcon(), Cells: []string{format.Name}, Detail: format.Extension}
	if index == p.Format {
		row.Icon = theme.RadioButtonCheckedIcon()
		row.Fill = look.Chosen
	}
	return row
}
