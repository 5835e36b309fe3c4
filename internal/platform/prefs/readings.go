package prefs

import (
	"path/filepath"
	"slices"

	"findapath/model/mazefile"
)

const mostReadings = 100

// Reading is how the user has said that a maze's file, or every file in a folder, is to be read.
type Reading struct {
	Path      string   `json:"path"`
	FirstLine int      `json:"first_line,omitempty"`
	LastLine  int      `json:"last_line,omitempty"`
	Symbols   []Symbol `json:"symbols,omitempty"`
	CellWidth int      `json:"cell_width,omitempty"`
	SwapEnds  bool     `json:"swap_ends,omitempty"`
}

// Symbol is what a symbol of a maze's file means.
type Symbol struct {
	Name    string           `json:"name"`
	Meaning mazefile.Meaning `json:"meaning"`
}

// ReadingOf gives what was said about a file, or else about its folder.
func (p *Prefs) ReadingOf(path string) (stated mazefile.Options, isOfFolder bool) {
	for _, place := range []string{path, filepath.Dir(path)} {
		index := slices.IndexFunc(p.Readings, func(r Reading) bool { return r.Path == place })
		if index >= 0 && path != "" {
			return p.Readings[index].options(), place != path
		}
	}
	return mazefile.Options{}, false
}

// SetReading remembers what was said about a file or a folder, in place of anything earlier.
func (p *Prefs) SetReading(path string, stated mazefile.Options) {
	reading := Reading{
		Path:      path,
		FirstLine: stated.Lines.First,
		LastLine:  stated.Lines.Last,
		CellWidth: stated.CellWidth,
		SwapEnds:  stated.SwapEnds,
	}
	for _, symbol := range stated.Symbols {
		reading.Symbols = append(reading.Symbols, Symbol(symbol))
	}
	p.ForgetReading(path)
	p.Readings = append([]Reading{reading}, p.Readings[:min(len(p.Readings), mostReadings-1)]...)
}

// ForgetReading forgets what was said about a file or a folder.
func (p *Prefs) ForgetReading(path string) {
	p.Readings = slices.DeleteFunc(slices.Clone(p.Readings), func(r Reading) bool { return r.Path == path })
}

func (r Reading) options() mazefile.Options {
	stated := mazefile.Options{
		Lines:     mazefile.Lines{First: r.FirstLine, Last: r.LastLine},
		CellWidth: r.CellWidth,
		SwapEnds:  r.SwapEnds,
	}
	for _, symbol := range r.Symbols {
		stated.Symbols = append(stated.Symbols, mazefile.Symbol(symbol))
	}
	return stated
}
