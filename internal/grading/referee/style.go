package referee

import (
	"findapath/algo"
	"findapath/internal/oplog"
	"findapath/internal/search/catalogue"
	"findapath/model"
)

// Style names a way to write a search.
type Style string

// The styles. The names are part of mazecli's JSON.
const (
	Lecture       Style = "lecture"
	PushAll       Style = "push-all"
	MarkOnPop     Style = "push-all-mark-on-pop"
	Recursive     Style = "recursive"
	MarkOnRemoval Style = "mark-on-removal"
)

// Rules follow one run of a search, a move at a time. A move that is not legal changes nothing.
type Rules interface {
	Add(cell model.Cell) *Fault
	Remove(cell model.Cell) *Fault

	Log() oplog.Log                  // the legal moves so far
	HasVisited(cell model.Cell) bool // whether it has ever been pushed or added
	Next() model.Cell                // the top or the front, or the zero cell
	AtWork() model.Cell              // the cell whose neighbours are being looked at
	Addable() []model.Cell           // the cells that may be pushed or added now
	MustRemove() bool                // whether the only legal move is to pop or remove Next
	IsOver() bool
	Explains(path []model.Cell) bool // whether the run could have found this legal path
}

// TextbookRules are the rules of a style other than the lectures'.
type TextbookRules interface {
	Rules
	IsNextIdle() bool         // whether Next will be dropped with no work done, which a program may not print
	IsBarred(model.Cell) bool // whether a cell is blocked, outside or marked visited
}

// Filter says which neighbours a search adds. What it lets through is tested later, when the cell's turn comes.
type Filter uint8

// The filters, from the strictest.
const (
	UnvisitedOnly Filter = iota
	OpenOnly
	InsideOnly
	Unfiltered
)

var filterNames = map[Filter]string{
	UnvisitedOnly: "unvisited neighbour",
	OpenOnly:      "open neighbour",
	InsideOnly:    "neighbour",
	Unfiltered:    "neighbour",
}

// Variant is a style, with each choice that it leaves open settled. A log must keep to one variant throughout.
type Variant struct {
	Style       Style
	Filter      Filter
	RepeatsWork bool // a cell that leaves the stack or queue for a second time is not skipped
	Unmarks     bool // a recursive call that fails leaves its cell unvisited
}

// Variants lists the other textbooks' forms of one of the lectures' searches, the plainest first.
//
// A recursion that tests before it calls, and never unmarks, is not among them: its log is the lecture's.
func Variants(algorithm algo.Algorithm) []Variant {
	if catalogue.Of(algorithm).Frontier == catalogue.Queue {
		return markingLate(MarkOnRemoval)
	}
	variants := []Variant{{Style: PushAll}}
	variants = append(variants, markingLate(MarkOnPop)...)
	return append(variants,
		Variant{Style: Recursive, Unmarks: true},
		Variant{Style: Recursive, Filter: Unfiltered},
		Variant{Style: Recursive, Filter: InsideOnly},
		Variant{Style: Recursive, Filter: OpenOnly},
		Variant{Style: Recursive, Filter: Unfiltered, Unmarks: true},
		Variant{Style: Recursive, Filter: InsideOnly, Unmarks: true},
		Variant{Style: Recursive, Filter: OpenOnly, Unmarks: true},
	)
}

func markingLate(style Style) []Variant {
	return []Variant{
		{Style: style},
		{Style: style, RepeatsWork: true},
		{Style: style, Filter: OpenOnly},
		{Style: style, Filter: InsideOnly},
		{Style: style, Filter: Unfiltered},
	}
}

// Begin returns the rules for one run on a maze.
func (v Variant) Begin(m *model.Maze) TextbookRules {
	if v.Style == Recursive {
		return &recursion{textbook: newTextbook(m, v, recursionWording)}
	}
	words := pushAllWording
	if v.Style == MarkOnRemoval {
		words = queueWording
	}
	return &addAll{textbook: newTextbook(m, v, words)}
}

// Search returns the pseudocode and the sentences with which a run is replayed.
func (v Variant) Search() *catalogue.Entry {
	neighbours := filterNames[v.Filter]
	switch v.Style {
	case Recursive:
		return catalogue.Recursive(neighbours, v.Unmarks)
	case MarkOnPop:
		return catalogue.MarkingOnRemoval(catalogue.Stack, neighbours, !v.RepeatsWork)
	case MarkOnRemoval:
		return catalogue.MarkingOnRemoval(catalogue.Queue, neighbours, !v.RepeatsWork)
	default:
		return catalogue.PushAll()
	}
}

// Name is the style in words, to follow "a".
func (v Variant) Name() string {
	switch v.Style {
	case Recursive:
		return "recursive DFS"
	case MarkOnPop:
		return "push-all DFS that marks on pop"
	case MarkOnRemoval:
		return "BFS that marks on removal"
	default:
		return `push-all DFS ("BFS with a stack")`
	}
}

// Difference says how the variant differs from the lecture's search.
func (v Variant) Difference() string {
	const lectureStack = "The lecture's DFS leaves the top cell where it is, pushes ONE unvisited neighbour, " +
		"and pops only at a dead end, so that its stack is always the path."
	switch {
	case v.Style == PushAll:
		return "It pops a cell and then pushes all its unvisited neighbours. " + lectureStack
	case v.Style == MarkOnPop:
		return "It pops a cell, marks it and then pushes all its neighbours, so a cell can be in the stack twice. " +
			lectureStack
	case v.Style == MarkOnRemoval:
		return "It marks a cell only when it is removed, so a cell can be in the queue twice. " +
			"The lecture's BFS marks a cell visited when it is added."
	case !v.Unmarks:
		return "It calls itself on a neighbour first, and returns if that is blocked or visited. " +
			"The lecture's DFS tests first, and pushes only an open, unvisited cell."
	case v.Filter == UnvisitedOnly:
		return "It unmarks a cell when it backs out of it, so it can enter that cell again. " +
			"In the lecture's DFS a visited cell stays marked."
	default:
		return "It calls itself on a neighbour before testing it, and unmarks a cell when it backs out of it. " +
			"The lecture's DFS pushes only an open, unvisited cell, which then stays marked."
	}
}
