package panels

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"findapath/gui/internal/actions"
	"findapath/gui/internal/look"
	"findapath/gui/internal/widgets"
)

// StudentsActions are the controls of the table of students.
type StudentsActions struct {
	Headings []actions.Action // name, ID, score and result
	Filter   actions.Action
	OnSearch func(words string)
	OnClick  func(row int)
}

// StudentsView is the rows of the table. It is asked only for those in sight.
type StudentsView struct {
	Words   string
	Count   int
	RowAt   func(row int) widgets.ListRow // each has an icon
	Chosen  int                           // a row, or -1
	IfEmpty string
}

// Students is a table of students under a field for searching, with the class's spread and some advice at its side.
type Students struct {
	widgets.Box
	Spread *Spread
	Advice *Advice

	canvas        fyne.Canvas
	search        *widgets.Entry
	filter        widgets.Buttons
	headings      widgets.Buttons
	list          *widgets.List
	empty         *widget.Label
	rule, divider *widgets.Fill
}

// NewStudents returns an empty table.
func NewStudents(kit widgets.Kit, controls StudentsActions) *Students {
	p := &Students{
		Spread:   NewSpread(),
		Advice:   NewAdvice(kit),
		canvas:   kit.Canvas,
		search:   kit.NewEntry(""),
		filter:   kit.ButtonsFor(widgets.Flat, controls.Filter),
		headings: kit.ButtonsFor(widgets.Header, controls.Headings...),
		list:     kit.NewList(0, 0, 0),
		empty:    widgets.NewLine("", look.Plain),
		rule:     widgets.NewFill(look.Line),
		divider:  widgets.NewFill(look.Line),
	}
	p.search.PlaceHolder = "Search names, IDs and results"
	p.search.OnChanged = controls.OnSearch
	p.list.OnClick = controls.OnClick
	p.empty.Alignment = fyne.TextAlignCenter
	p.Box = widgets.NewBox(p.place, p.search, p.filter[0])
	p.Add(p.headings.Objects()...)
	p.Add(p.rule, p.list, p.empty, p.divider, p.Spread.Object(), p.Advice.Object())
	return p
}

func (p *Students) place(rest widgets.Area) {
	const sideShare = 0.35
	side := rest.CutRight(min(look.Em(30), sideShare*rest.Width))
	side.CutLeft(1).Put(p.divider)
	side.CutTop(min(look.Em(12), sideShare*side.Height)).Put(p.Spread.Object())
	side.Put(p.Advice.Object())

	controls := rest.CutTop(look.Em(3.1)).Inset(6, 5)
	controls.CutLeft(min(look.Em(22), controls.Width-widgets.WidthInRow(p.filter[0])-6)).Put(p.search)
	controls.CutLeft(6)
	controls.PutRow(p.filter[0])

	widths := columnWidths(rest.Width / look.Em(1))
	p.placeHeadings(rest.CutTop(look.TitleHeight()).Inset(2, 1), widths)
	rest.CutTop(1).Put(p.rule)
	rest.Inset(2, 2).Put(p.list)
	p.list.SetWidths(widths...)
	rest.CutTop(look.Em(4)).Middle(look.Em(2.4)).Put(p.empty)
}

// columnWidths are in ems, for all but the result. A narrow table does without the IDs.
func columnWidths(room float32) []float32 {
	const roomForIDs, id, score = 42, 8, 5.5
	if room < roomForIDs {
		return []float32{0.34 * room, 0, score}
	}
	return []float32{min(0.27*room, 20), id, score}
}

func (p *Students) placeHeadings(row widgets.Area, widths []float32) {
	row.CutLeft(look.Em(0.7) + theme.IconInlineSize())
	for i, width := range widths {
		p.headings[i].SqueezeOut(width == 0)
		row.CutLeft(look.Em(width)).Put(p.headings[i])
	}
	row.Put(p.headings[len(widths)])
}

// Show replaces the rows, and brings the chosen one into sight. It is not for every frame.
func (p *Students) Show(view StudentsView) {
	if p.search.Text != view.Words {
		p.search.SetText(view.Words)
	}
	p.list.SetRows(view.Count, func(index int) widgets.ListRow {
		row := view.RowAt(index)
		if index == view.Chosen {
			row.Fill = look.Chosen
		}
		return row
	})
	p.list.ScrollTo(view.Chosen) // Fyne ignores -1
	widgets.SetText(p.empty, view.IfEmpty)
	widgets.SetShown(p.empty, view.Count == 0)
	p.headings.Update()
	p.filter.Update()
	p.PlaceAgain()
}

// BeginSearch is for a character that was typed outside the field.
func (p *Students) BeginSearch(character rune) {
	p.canvas.Focus(p.search)
	p.search.TypedRune(character)
}

// ScrollToTop is for rows that are in a new order.
func (p *Students) ScrollToTop() { p.list.ScrollToTop() }
