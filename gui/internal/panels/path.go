package panels

import (
	"strconv"

	"findapath/gui/internal/actions"
	"findapath/gui/internal/look"
	"findapath/gui/internal/widgets"
	"findapath/internal/lesson"
	"findapath/internal/search/replay"
	"findapath/internal/text/phrase"
	"findapath/model"
)

// PathView is what a Path shows.
type PathView struct {
	Moment       replay.Moment
	Selected     model.Cell
	IsPresenting bool
	HoldsText    bool // steps are going by too fast to be read
}

// Path lists the path as it is recovered.
type Path struct {
	widgets.Box
	summary *figures
	list    *widgets.RowList
	buttons widgets.Buttons

	onSelect func(model.Cell)
	view     PathView
	chosen   int
}

// NewPath returns an empty panel. onSelect is told of a cell that the user picks from the list.
func NewPath(kit widgets.Kit, buttons []actions.Action, onSelect func(model.Cell)) *Path {
	p := &Path{summary: newFigures(), onSelect: onSelect}
	p.buttons = kit.ButtonsFor(widgets.Framed, buttons...)
	p.list = widgets.NewCellList(p.choose)
	p.Box = widgets.NewBox(p.place, p.summary.text, p.list)
	p.Add(p.buttons.Objects()...)
	return p
}

func (p *Path) place(rest widgets.Area) {
	p.summary.place(&rest)
	// In a small panel the path matters more. The menus have the same actions.
	hasRoom := rest.Height >= look.Em(8) && rest.Width >= look.Em(10)
	for _, button := range p.buttons {
		button.SqueezeOut(!hasRoom || p.view.IsPresenting)
	}
	if hasRoom && !p.view.IsPresenting {
		row := rest.CutBottom(look.Em(2.8)).Inset(4, 4)
		width := row.Width / float32(len(p.buttons))
		for _, button := range p.buttons {
			row.CutLeft(width).Inset(2, 0).Put(button)
		}
	}
	rest.Put(p.list)
}

// listed is how many cells of the path are known.
func (v PathView) listed() int { return v.Moment.PathTo - v.Moment.PathFrom }

func (v PathView) cellAt(index int) model.Cell {
	run := v.Moment.Run
	return run.Maze.Cell(run.Path[v.Moment.PathFrom+index])
}

func (p *Path) choose(index int) {
	if index < p.view.listed() {
		p.chosen = index
		p.list.Reveal(index)
		p.onSelect(p.view.cellAt(index))
	}
}

// ChooseNext moves through the path from the keyboard.
func (p *Path) ChooseNext(rows int) {
	isStillChosen := p.chosen < p.view.listed() && p.view.cellAt(p.chosen) == p.view.Selected
	if isStillChosen {
		p.choose(max(p.chosen+rows, 0))
	} else {
		p.choose(0)
	}
}

// Show shows as much of the path as is known.
func (p *Path) Show(view PathView) {
	hasStepped := view.Moment.Step != p.view.Moment.Step
	needsPlacing := view.IsPresenting != p.view.IsPresenting
	p.view = view
	if !view.HoldsText {
		p.summary.show(summaryOf(view.Moment)...)
	}
	p.buttons.Update()
	if needsPlacing {
		p.PlaceAgain()
	}

	if hasStepped {
		p.list.Reveal(0)
		if view.Moment.Phase == replay.Printing && !view.Moment.IsOver() {
			p.list.Reveal(view.listed() - 1)
		}
	}
	if view.listed() == 0 {
		p.list.SetRows(widgets.Rows{})
		return
	}
	run := view.Moment.Run
	p.list.SetRows(widgets.Rows{
		Length:     view.listed(),
		LabelWidth: len(strconv.Itoa(len(run.Path))),
		TextWidth:  len(model.Cell{Row: run.Maze.Rows(), Col: run.Maze.Cols()}.String()),
		Slice:      view.rows,
	})
}

func summaryOf(moment replay.Moment) []string {
	switch {
	case moment.Step == 0:
		return []string{"Not found yet"}
	case moment.Phase == replay.Searching:
		return []string{"Searching", phrase.Count(moment.Visited(), "cell") + " visited"}
	}
	outcome := lesson.OutcomeOf(moment.Run.Result, moment.Run.Coins)
	aboutPath := lesson.Summary{Path: outcome.Path, Cost: outcome.Cost, Coins: outcome.Coins}
	return []string{aboutPath.String(), outcome.Visited}
}

func (v PathView) rows(from, count int) []widgets.Row {
	current := v.Moment.Run.Maze.Cell(v.Moment.Current)
	var rows []widgets.Row
	for index := from; index < from+count; index++ {
		cell := v.cellAt(index)
		row := widgets.Row{Label: strconv.Itoa(v.Moment.PathFrom + index + 1), Text: cell.String()}
		switch cell {
		case v.Selected:
			row.Fill = look.Chosen
		case current:
			row.Fill = look.Lit
		}
		rows = append(rows, row)
	}
	return rows
}
