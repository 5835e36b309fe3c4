package thinwall

import (
	"strings"

	"findapath/model"
	"findapath/model/mazefile/internal/chars"
	"findapath/model/mazefile/internal/draft"
	"findapath/model/mazefile/internal/heading"
	"findapath/model/mazefile/internal/source"
)

// marks are whatever is written in a drawing's rooms and gaps. Letters are held in lower case.
type marks struct {
	text    *source.Text
	draft   *draft.Draft
	seen    [256]draft.Sighting
	name    [256]string
	meaning [256]draft.Meaning
}

func (m *marks) see(spelt byte, cell model.Cell, line int) {
	symbol := chars.Lower(spelt)
	if !m.seen[symbol].IsKnown() {
		m.name[symbol] = m.text.Name(spelt)
		m.meaning[symbol] = m.statedMeaning(m.name[symbol])
	}
	m.seen[symbol].See(cell, line)
	if m.meaning[symbol] == draft.MeansWall {
		m.draft.Put(cell, model.Wall)
	}
}

func (m *marks) statedMeaning(name string) draft.Meaning {
	for _, stated := range m.text.Options.Symbols {
		if strings.EqualFold(stated.Name, name) {
			return stated.Meaning
		}
	}
	if strings.Contains(strings.ToLower(m.text.Options.Wall), strings.ToLower(name)) {
		return draft.MeansWall
	}
	return ""
}

// finish gives the draft its ends, from the marks or the heading, and warns of the lines that were left out.
func (m *marks) finish() (*draft.Draft, error) {
	d := m.draft
	m.guessEnds()
	for symbol, seen := range m.seen {
		if !seen.IsKnown() {
			continue
		}
		switch m.meaning[symbol] {
		case draft.MeansStart:
			d.Start = seen
		case draft.MeansEnd:
			d.End = seen
		case "":
			m.meaning[symbol] = draft.MeansOpen
			if !chars.IsPlainFloor(byte(symbol)) {
				d.Warnf(seen.Line, "%q is read as an open cell", m.name[symbol])
			}
		}
		d.Symbols = append(d.Symbols, draft.Symbol{Name: m.name[symbol], Meaning: m.meaning[symbol]})
	}
	return d, m.useHeading()
}

func (m *marks) guessEnds() {
	start, end := chars.ChooseStartAndEnd(func(letter byte) bool {
		return m.seen[letter].IsKnown() && m.meaning[letter] == ""
	})
	var startName, endName string
	if start != 0 && !m.text.Options.States(draft.MeansStart) {
		m.meaning[start] = draft.MeansStart
		startName = m.name[start]
	}
	if end != 0 && !m.text.Options.States(draft.MeansEnd) {
		m.meaning[end] = draft.MeansEnd
		endName = m.name[end]
	}
	if !chars.ArePlainEnds(start, end) {
		m.seen[start].GuessedSymbol = startName
		m.seen[end].GuessedSymbol = endName
	}
}

// useHeading takes a size in rooms, in cells, or in lines and characters. Only with the first can it place the ends.
func (m *marks) useHeading() error {
	d := m.draft
	rows, cols := d.Maze.Rows(), d.Maze.Cols()
	h := heading.Around(m.text, d.Lines)
	sizes := h.Sizes()
	lines := d.Lines.Last - d.Lines.First + 1
	switch {
	case h.GivesSize(rows, cols):
		h.GiveCells(d)
	case len(sizes) > 0 && !h.GivesSize(rows/2, cols/2) && (sizes[0].Row == lines || sizes[0].Col == lines):
		h.Forget()
	default:
		if err := h.CheckSize(rows/2, cols/2); err != nil {
			return err
		}
		h.GiveRooms(d)
	}
	h.SkipTheRest(m.text, d)
	return nil
}
