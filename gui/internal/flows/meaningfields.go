package flows

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"findapath/gui/internal/dialogs"
	"findapath/gui/internal/widgets"
	"findapath/model/mazefile"
)

// mostSymbols is far more than a maze has. The rest of a file that has more are read as open.
const mostSymbols = 24

var allMeanings = []mazefile.Meaning{mazefile.MeansWall, mazefile.MeansOpen, mazefile.MeansStart, mazefile.MeansEnd}

// meaningFields has a chooser for each symbol of a file, below some fields that stay, so that all line up.
type meaningFields struct {
	rows     *fyne.Container
	staying  []fyne.CanvasObject
	kit      widgets.Kit
	changed  func(name string, meaning mazefile.Meaning)
	symbols  []mazefile.Symbol
	choosers widgets.Buttons
}

func newMeaningFields(kit widgets.Kit, above []dialogs.Field, changed func(string, mazefile.Meaning)) *meaningFields {
	rows := dialogs.NewFields(above)
	return &meaningFields{rows: rows, staying: rows.Objects, kit: kit, changed: changed}
}

// show keeps its choosers, and so the focus, unless the symbols themselves are others.
func (m *meaningFields) show(symbols []mazefile.Symbol) {
	symbols = symbols[:min(len(symbols), mostSymbols)]
	if slices.EqualFunc(symbols, m.symbols, func(a, b mazefile.Symbol) bool { return a.Name == b.Name }) {
		copy(m.symbols, symbols)
		m.choosers.Update()
		return
	}
	m.symbols = slices.Clone(symbols)
	m.choosers = nil
	m.rows.Objects = slices.Clone(m.staying)
	for i := range m.symbols {
		symbol := &m.symbols[i]
		chooser := widgets.NewChooser(m.kit, &symbol.Meaning, allMeanings, nameOfMeaning, func() {
			m.changed(symbol.Name, symbol.Meaning)
		})
		m.choosers = append(m.choosers, chooser)
		m.rows.Add(widget.NewLabel(labelOfSymbol(symbol.Name)))
		m.rows.Add(chooser)
	}
	m.rows.Refresh()
}

func labelOfSymbol(name string) string {
	if name == "space" {
		return "A blank is"
	}
	return "“" + name + "” is"
}

func nameOfMeaning(meaning mazefile.Meaning) string {
	switch meaning {
	case mazefile.MeansWall:
		return "A wall"
	case mazefile.MeansOpen:
		return "Open"
	}
	return "The " + string(meaning)
}
