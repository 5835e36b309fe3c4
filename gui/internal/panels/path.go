package panels

import (
	"strconv"
	"strings"

	"fyne.io/fyne/v2/widget"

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
	Moment    replay.Moment
	Selected  model.Cell
	HoldsText bool // steps are going by too fast to be read
}

// Path lists the path as it is recovered.
type Path struct {
	widgets.Box
	back           *widgets.Fill
	title, summary *widget.Label
	list           *widgets.RowList
	copy, save     *widgets.Button

	onSelect func(model.Cell)
	view     PathView
	chosen   int
}

// NewPath returns an empty panel. onSelect is told of a cell that the user picks from the list.
func NewPath(kit widgets.Kit, copyPath, savePath actions.Action, onSelect func(model.Cell)) *Path {
	p := &Path{
		back:     widgets.NewFill(look.Panel),
		title:    widgets.NewLine("Path", look.Bold),
		summary:  widgets.NewParagraph(""),
		copy:     kit.ButtonFor(copyPath),
		save:     kit.ButtonFor(savePath),
		onSelect: onSelect,
	}
	p.list = widgets.NewCellList(p.choose)
	p.Box = widgets.NewBox(p.place, p.back, p.title, p.summary, p.list, p.copy, p.save)
	return p
}

func (p *Path) place(rest widgets.Area) {
	rest.Put(p.back)
	buttons := rest.CutBottom(look.Em(2.9)).Inset(4, 4)
	buttons.CutLeft(buttons.Width/2 - 2).Put(p.copy)
	buttons.CutRight(buttons.Width - 4).Put(p.save)

	rest.CutTop(look.TitleHeight()).Put(p.title)
	rest.ReachUp(look.Em(0.8))
	summaryHeight := max(widgets.HeightAt(p.summary, rest.Width), look.Em(3.6))
	rest.CutTop(summaryHeight).Put(p.summary)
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
	p.view = view
	if !view.HoldsText {
		p.showSummary(view.Moment)
	}
	p.copy.Update()
	p.save.Update()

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
	numberWidth := len(strconv.Itoa(len(view.Moment.Run.Path)))
	p.list.SetRows(widgets.Rows{Length: view.listed(), LabelWidth: numberWidth, Slice: view.rows})
}

func (p *Path) showSummary(moment replay.Moment) {
	var lines []string
	switch {
	case moment.Step == 0:
		lines = []string{"Press Run to search."}
	case moment.Phase == replay.Searching:
		lines = []string{"Searching", phrase.Count(moment.Visited(), "cell") + " visited"}
	default:
		lines = lesson.OutcomeOf(moment.Run.Result, moment.Run.Coins).Parts()
	}
	// During a search only a number changes, and laying out every time would cost frames.
	keepsItsHeight := moment.Phase == replay.Searching && strings.Count(p.summary.Text, "\n") == len(lines)-1
	hasChanged := widgets.SetText(p.summary, strings.Join(lines, "\n"))
	if hasChanged && !keepsItsHeight {
		p.PlaceAgain()
	}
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
