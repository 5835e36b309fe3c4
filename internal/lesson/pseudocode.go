// Package lesson puts a search into words: its pseudocode, and a sentence for every step.
// What is said of one search alone is in its catalogue entry.
package lesson

import (
	"findapath/internal/search/catalogue"
	"findapath/internal/search/replay"
)

// Listing is one part of a search's pseudocode.
type Listing = catalogue.Listing

// noLine is lit when no line of the pseudocode is being carried out.
const noLine = -1

// The lines of the listing that pours a stack.
const (
	linePourLoop = iota
	linePour
	linePrintLoop
	linePrint
)

// The lines of the listings that walk back.
const (
	lineWalkBegins = iota
	lineWalkLoop
	lineLookUp
	lineExtendPath
)

const recoveryTitle = "Recover the path"

var recoveryListings = map[catalogue.Recovery]*Listing{
	catalogue.PourStack: {Title: recoveryTitle, Lines: []catalogue.Line{
		linePourLoop:  {Indent: 0, Text: "while the stack is not empty:"},
		linePour:      {Indent: 1, Text: "move its top onto a second stack"},
		linePrintLoop: {Indent: 0, Text: "while the second stack is not empty:"},
		linePrint:     {Indent: 1, Text: "print its top, and pop it"},
	}},
	catalogue.WalkBack: {Title: recoveryTitle, Lines: []catalogue.Line{
		lineWalkBegins: {Indent: 0, Text: "begin the path with the end"},
		lineWalkLoop:   {Indent: 0, Text: "while its first cell is not the start:"},
		lineLookUp:     {Indent: 1, Text: "look up who accessed that cell"},
		lineExtendPath: {Indent: 1, Text: "put that one at the front of the path"},
	}},
	catalogue.WalkBothWays: {Title: recoveryTitle, Lines: []catalogue.Line{
		lineWalkBegins: {Indent: 0, Text: "the end's records lead to the meeting"},
		lineWalkLoop:   {Indent: 0, Text: "while the path's first cell is not the start:"},
		lineLookUp:     {Indent: 1, Text: "take the next cell along the records"},
		lineExtendPath: {Indent: 1, Text: "put it at the front of the path"},
	}},
}

// listingAt returns the part of the pseudocode that a moment is in.
func listingAt(moment replay.Moment) *Listing {
	search := moment.Run.Search
	switch moment.Phase {
	case replay.Pouring, replay.Printing, replay.WalkingBack:
		return recoveryListings[search.Recovery]
	default:
		return search.Pseudocode
	}
}
