package document

import (
	"slices"

	"findapath/model/mazefile"
)

// Statement is what the user is saying about a file, as they say it.
type Statement struct {
	mazefile.Options
	Shown []mazefile.Symbol // the file's symbols, with their meanings in the last reading

	foundLines mazefile.Lines // those that a reading takes when none are stated, if that is known
}

// Take learns from a reading that has worked.
func (s *Statement) Take(loaded Loaded) {
	s.Show(loaded.Symbols)
	if loaded.Stated.Lines == (mazefile.Lines{}) {
		s.foundLines = loaded.Lines
	}
}

// Show takes the symbols of a reading. Those that were on show keep their places, so that nothing jumps about.
func (s *Statement) Show(symbols []mazefile.Symbol) {
	placeOf := func(symbol mazefile.Symbol) int {
		place := slices.IndexFunc(s.Shown, func(old mazefile.Symbol) bool { return old.Name == symbol.Name })
		if place < 0 {
			return len(s.Shown)
		}
		return place
	}
	s.Shown = slices.SortedStableFunc(slices.Values(symbols), func(a, b mazefile.Symbol) int {
		return placeOf(a) - placeOf(b)
	})
}

// SetMeaning changes one symbol, and holds the others to what is on show, or they might be guessed afresh.
// A symbol that was the start or the end until now becomes open.
func (s *Statement) SetMeaning(name string, meaning mazefile.Meaning) {
	isEnd := meaning == mazefile.MeansStart || meaning == mazefile.MeansEnd
	for i, symbol := range s.Shown {
		if symbol.Name == name {
			s.Shown[i].Meaning = meaning
		} else if isEnd && symbol.Meaning == meaning {
			s.Shown[i].Meaning = mazefile.MeansOpen
		}
	}
	s.stateShown()
}

func (s *Statement) stateShown() {
	s.Wall = ""
	s.Symbols = slices.Clone(s.Shown)
}

// Swap exchanges the start and the end: by their symbols if both have one, and otherwise by their places.
func (s *Statement) Swap() {
	withMeaning := func(meaning mazefile.Meaning) int {
		return slices.IndexFunc(s.Shown, func(symbol mazefile.Symbol) bool { return symbol.Meaning == meaning })
	}
	start, end := withMeaning(mazefile.MeansStart), withMeaning(mazefile.MeansEnd)
	if start < 0 || end < 0 || s.SwapEnds {
		s.SwapEnds = !s.SwapEnds
		return
	}
	s.Shown[start].Meaning = mazefile.MeansEnd
	s.Shown[end].Meaning = mazefile.MeansStart
	s.stateShown()
}

// ForFolder is the statement for files of other heights: lines that reach this file's end reach theirs.
// Lines that would be found anyway are left out, as they could only cut into a file that has no title.
func (s *Statement) ForFolder(text Excerpt) mazefile.Options {
	stated := s.Options
	if stated.Lines == s.foundLines {
		stated.Lines = mazefile.Lines{}
	}
	if text.IsWhole && stated.Lines.Last >= len(text.Lines) {
		stated.Lines.Last = 0
	}
	return stated
}
