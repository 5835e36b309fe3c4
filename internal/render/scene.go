package render

import (
	"findapath/internal/search/replay"
	"findapath/model"
)

// Overlay is what is written in the cells, where they are big enough.
type Overlay string

// The overlays.
const (
	NoOverlay Overlay = "none"
	Arrows    Overlay = "arrows"   // each cell points at the one that first accessed it
	Numbers   Overlay = "order"    // the order of visit
	Distances Overlay = "distance" // from the start
	Letters   Overlay = "letters"  // the lectures' * . s e v
)

// Overlays lists every overlay.
func Overlays() []Overlay { return []Overlay{NoOverlay, Arrows, Numbers, Distances, Letters} }

// Scene is everything that a picture shows. A zero cell is not drawn.
type Scene struct {
	Maze     *model.Maze
	Revision int // it must change whenever Maze is changed in place
	Moment   replay.Moment
	Palette  *Palette
	Overlay  Overlay

	HideStart, HideEnd bool
	Selected, Cursor   model.Cell
	Wrong              model.Cell    // where a student went wrong
	Legal              []model.Cell  // what they could have done
	MissedPath         []model.Index // straight moves that they said could not be made

	Symbols        func(model.Cell) string // what a program drew in each cell; may be nil
	CountsFromZero bool                    // the rulers do
}
