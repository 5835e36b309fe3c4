package mazefile

import (
	"findapath/model"
	"findapath/model/mazefile/internal/draft"
	"findapath/model/mazefile/internal/source"
)

// Options settle what a file leaves open. The zero value settles nothing.
type Options struct {
	Start, End model.Cell         // set or replace the file's own
	Wall       string             // the symbol, or symbols, that stand for a wall
	Progress   func(done float64) // if set, it is called now and then with a number from 0 to 1

	Lines     Lines    // only these lines hold the maze
	Symbols   []Symbol // what some of the symbols mean; the rest are worked out as usual
	CellWidth int      // how many characters draw one cell
	SwapEnds  bool     // the file's start is the end, and its end is the start
}

// Lines are some lines of a file, or rows of a spreadsheet, counted from 1. A Last of 0 is the file's last line.
type Lines struct{ First, Last int }

// Symbol is a character or a number in a file, and what it stands for. A space or an empty cell is named "space".
type Symbol struct {
	Name    string
	Meaning Meaning
}

// Meaning is what a symbol stands for.
type Meaning string

// The meanings.
const (
	MeansWall  = Meaning(draft.MeansWall)
	MeansOpen  = Meaning(draft.MeansOpen)
	MeansStart = Meaning(draft.MeansStart)
	MeansEnd   = Meaning(draft.MeansEnd)
)

func (o Options) forReaders() source.Options {
	stated := source.Options{
		Start:     o.Start,
		End:       o.End,
		Wall:      o.Wall,
		Progress:  o.Progress,
		Lines:     draft.Lines(o.Lines),
		CellWidth: min(max(o.CellWidth, 0), MaxCellWidth),
	}
	for _, symbol := range o.Symbols {
		name := symbol.Name
		if name == " " {
			name = draft.SpaceName
		}
		if name != "" {
			stated.Symbols = append(stated.Symbols, draft.Symbol{Name: name, Meaning: draft.Meaning(symbol.Meaning)})
		}
	}
	return stated
}

func publicSymbols(symbols []draft.Symbol) []Symbol {
	var public []Symbol
	for _, symbol := range symbols {
		public = append(public, Symbol{Name: symbol.Name, Meaning: Meaning(symbol.Meaning)})
	}
	return public
}
