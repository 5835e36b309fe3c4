// Package lesson puts a search into words: its pseudocode, and a sentence for every step.
package lesson

import (
	"findapath/algo"
	"findapath/internal/search/replay"
)

// Line is a line of pseudocode.
type Line struct {
	Indent int
	Text   string
}

// Listing is one part of an algorithm's pseudocode.
type Listing struct {
	Title string
	Lines []Line
}

// The lines that every listing of a search has in the same place.
const (
	lineBegin = 0
	lineLoop  = 1
)

// The other lines of depthFirst.
const (
	lineLook = iota + 2
	linePush
	linePop
)

var depthFirst = &Listing{"Depth-first search", []Line{
	{0, "push the start; mark it visited"},
	{0, "while stack not empty, end not on top:"},
	{1, "seek an unvisited neighbour of the top"},
	{1, "if found: push it; mark it visited"},
	{1, "else: pop the top"},
	{0, "if the stack is empty: there is no path"},
	{0, "else: the stack holds the path"},
}}

// The other lines of the searches that have a queue. lineAlso differs from one to the next.
const (
	lineRemove = iota + 2
	lineEach
	lineAdd
	lineAlso
)

var breadthFirst = &Listing{"Breadth-first search", []Line{
	{0, "add the start; mark it visited"},
	{0, "while queue not empty, end not in front:"},
	{1, "remove the front cell"},
	{1, "for each unvisited neighbour of it:"},
	{2, "add it; mark it visited"},
	{2, "record who first accessed it"},
	{0, "if the queue is empty: there is no path"},
	{0, "else: the end is in front"},
}}

var bidirectional = &Listing{"Bidirectional BFS", []Line{
	{0, "add start to one queue, end to another"},
	{0, "while neither is empty, a ring from each:"},
	{1, "remove the front cell"},
	{1, "for each neighbour of it:"},
	{2, "if unvisited: add, mark and record it"},
	{2, "if the other side's: stop"},
	{0, "if a queue is empty: there is no path"},
	{0, "else: the two searches have met"},
}}

func bestFirst(title, priority, whenWaiting string) *Listing {
	return &Listing{title, []Line{
		{0, "add the start with g = 0"},
		{0, "while queue not empty, end not first:"},
		{1, "remove the cell with least " + priority},
		{1, "for each neighbour that is not done:"},
		{2, "if new: add it; record its g and route"},
		{2, whenWaiting},
		{0, "if the queue is empty: there is no path"},
		{0, "else: the end is first"},
	}}
}

var searchListings = map[algo.Algorithm]*Listing{
	algo.DFS:           depthFirst,
	algo.BFS:           breadthFirst,
	algo.Bidirectional: bidirectional,
	algo.Dijkstra:      bestFirst("Dijkstra's algorithm", "g", "else if cheaper now: update it"),
	algo.AStar:         bestFirst("A* search", "f = g + h", "else if cheaper now: update it"),
	algo.Greedy:        bestFirst("Greedy best-first search", "h", "else: leave it as it is"),
}

var pourAndPrint = &Listing{"Recover the path", []Line{
	{0, "while the stack is not empty:"},
	{1, "move its top onto a second stack"},
	{0, "while the second stack is not empty:"},
	{1, "print its top, and pop it"},
}}

var walkBack = &Listing{"Recover the path", []Line{
	{0, "begin the path with the end"},
	{0, "while its first cell is not the start:"},
	{1, "look up who accessed that cell"},
	{1, "put that one at the front of the path"},
}}

var walkBothWays = &Listing{"Recover the path", []Line{
	{0, "the end's records lead to the meeting"},
	{0, "while the path's first cell is not the start:"},
	{1, "take the next cell along the records"},
	{1, "put it at the front of the path"},
}}

// SearchListing returns the pseudocode of an algorithm's search loop.
func SearchListing(a algo.Algorithm) *Listing { return searchListings[a] }

// ListingAt returns the part of the pseudocode that a moment is in.
func ListingAt(m replay.Moment) *Listing {
	switch algorithm := m.Run.Options.Algorithm; {
	case m.Phase == replay.Pouring || m.Phase == replay.Printing:
		return pourAndPrint
	case m.Phase == replay.WalkingBack && algorithm == algo.Bidirectional:
		return walkBothWays
	case m.Phase == replay.WalkingBack:
		return walkBack
	default:
		return SearchListing(algorithm)
	}
}
