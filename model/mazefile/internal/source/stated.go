package source

import (
	"strings"

	"findapath/model"
	"findapath/model/mazefile/internal/draft"
)

// Options are what the user has said about a file.
type Options struct {
	Start, End model.Cell
	Wall       string
	Progress   func(done float64)
	Lines      draft.Lines
	Symbols    []draft.Symbol
	CellWidth  int
}

// States reports whether the user has given some symbol this meaning.
func (o Options) States(meaning draft.Meaning) bool {
	for _, symbol := range o.Symbols {
		if symbol.Meaning == meaning {
			return true
		}
	}
	return false
}

// isSymbol reports whether the user has named a letter, which is given in lower case, as a symbol.
func (o Options) isSymbol(letter rune) bool {
	for _, symbol := range o.Symbols {
		if strings.EqualFold(symbol.Name, string(letter)) {
			return true
		}
	}
	return strings.ContainsRune(strings.ToLower(o.Wall), letter)
}

// Name returns a symbol as the user would type it.
func (t *Text) Name(symbol byte) string {
	if symbol == ' ' {
		return draft.SpaceName
	}
	return string(t.Decode(symbol))
}
