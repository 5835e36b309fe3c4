// Package catalogue says everything that sets one search apart from another, so that no other package needs to ask
// which search it has. A new search is one file in algo, and one entry in searches.go.
package catalogue

import (
	"slices"

	"findapath/internal/search/metric"
	"findapath/model"
)

// Entry describes one search. Entries are shared, so nothing may change one.
type Entry struct {
	ID           string // in flags, JSON and saved files
	Name         string // in menus
	IsInLectures bool
	IsBasic      bool // it is offered without "More searches"

	Loop     func(Loops) []model.Index // runs the search, and returns its path
	Frontier Frontier
	Priority Priority // only if the frontier is a PriorityQueue
	Marking  Marking
	Recovery Recovery

	Pseudocode *Listing
	Narration  Narration
	Caveat     Caveat
}

// All lists the searches in the order of the menu.
func All() []*Entry { return slices.Clone(entries) }

// Of returns the entry of a search, or nil if there is no such search.
// The empty name stands for the default search, as it does in algo.Options.
func Of[Algorithm ~string](algorithm Algorithm) *Entry {
	if algorithm == "" {
		return entries[0]
	}
	for _, entry := range entries {
		if entry.ID == string(algorithm) {
			return entry
		}
	}
	return nil
}

// UsesHeuristic reports whether the choice of heuristic makes a difference to the search.
func (e *Entry) UsesHeuristic() bool { return e.Priority.CountsEstimate }

// Frontier is what holds the cells that are waiting.
type Frontier uint8

// The frontiers.
const (
	Stack Frontier = iota
	Queue
	TwoQueues // one that grows from the start, and one from the end
	PriorityQueue
)

// Noun is "stack" or "queue".
func (f Frontier) Noun() string {
	if f == Stack {
		return "stack"
	}
	return "queue"
}

// Verbs are "push" and "pop", or "add" and "remove".
func (f Frontier) Verbs() (add, remove string) {
	if f == Stack {
		return "push", "pop"
	}
	return "add", "remove"
}

// Marking is when a search marks a cell visited.
type Marking uint8

// The markings. With any but OnAdd, a cell may join the stack or queue more than once.
const (
	OnAdd Marking = iota
	OnRemoval
	OnCall     // a recursive call marks its cell, unless that is blocked or visited
	DuringCall // likewise, and unmarks it when it returns
)

// Recovery is how a search gets its path once it has reached the end.
type Recovery uint8

// The ways to recover a path.
const (
	PourStack    Recovery = iota // the stack is the path at every step, and a second stack reverses it
	WalkBack                     // the first-accessed records lead from the end to the start
	WalkBothWays                 // two sets of records meet in the middle
)

// Priority says what orders a priority queue.
type Priority struct {
	CountsCost     bool // g, the cost from the start
	CountsEstimate bool // h, the heuristic's estimate of the cost to the end
}

// Of returns f, the priority of a cell. The cell with the lowest leaves the queue first.
func (p Priority) Of(g, h metric.Length) metric.Length {
	var f metric.Length
	if p.CountsCost {
		f += g
	}
	if p.CountsEstimate {
		f += h
	}
	return f
}
