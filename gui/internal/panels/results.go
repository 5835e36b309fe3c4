package panels

import (
	"slices"

	"fyne.io/fyne/v2"

	"findapath/gui/internal/look"
	"findapath/gui/internal/widgets"
)

// ResultRow is a maze, and the verdict on it in a word or two.
type ResultRow struct {
	Name, Verdict string
	Icon          fyne.Resource
}

// Results lists the mazes that a program was run on.
type Results struct {
	widgets.Box
	list   *widgets.List
	rows   []ResultRow
	chosen int
}

// NewResults returns an empty panel. onChoose is told which row was clicked.
func NewResults(kit widgets.Kit, onChoose func(index int)) *Results {
	p := &Results{list: kit.NewList()}
	p.list.OnClick = onChoose
	p.Box = widgets.NewBox(p.place, p.list)
	return p
}

func (p *Results) place(all widgets.Area) {
	all.Inset(2, 0).Put(p.list)
	p.list.Refresh() // whether there is room for the verdicts may have changed
}

// Show lists the rows, and keeps the chosen one in sight when that changes.
func (p *Results) Show(rows []ResultRow, chosen int) {
	if chosen == p.chosen && slices.Equal(rows, p.rows) {
		return
	}
	hasMoved := chosen != p.chosen
	p.rows = rows
	p.chosen = chosen
	p.list.SetRows(len(rows), p.rowAt)
	if hasMoved {
		p.list.ScrollTo(chosen)
	}
}

func (p *Results) rowAt(index int) widgets.ListRow {
	const emsForVerdicts = 15 // in less, the icon must do
	result := p.rows[index]
	row := widgets.ListRow{Cells: []string{result.Name}, Icon: result.Icon}
	if p.list.Size().Width >= look.Em(emsForVerdicts) {
		row.Detail = result.Verdict
	}
	if index == p.chosen {
		row.Fill = look.Chosen
	}
	return row
}
