package gui

import (
	"fmt"
	"slices"

	"findapath/algo"
	"findapath/gui/internal/actions"
	"findapath/internal/lesson"
	"findapath/internal/platform/prefs"
	"findapath/internal/search/catalogue"
	"findapath/internal/text/phrase"
	"findapath/internal/workspace"
	"findapath/internal/workspace/searching"
)

// laneID names one lane's own copy of a chooser.
func laneID(chooser actions.ID, lane int) actions.ID {
	return actions.ID(fmt.Sprint(chooser, " ", lane))
}

// laneChoices makes the actions that choose one lane's search.
type laneChoices struct {
	ws    *workspace.Workspace
	prefs *prefs.Prefs
	lane  int
}

const (
	diagonalRule  = "A diagonal move costs √2, and never cuts the corner of a wall."
	heuristicHint = "How h, the cost from a cell to the end, is estimated. Manhattan counts straight moves, " +
		"octile allows diagonals, Euclidean is a straight line, and Chebyshev counts a diagonal as 1."
)

// chooser is the Button of an action that shows a value after a caption.
func chooser(caption string, width float32, value func() string) func() actions.Face {
	return func() actions.Face { return actions.Face{Caption: caption, Width: width, Label: value()} }
}

func laneActions(w *window, lane int) []actions.Action {
	l := laneChoices{ws: w.ws, prefs: &w.prefs, lane: lane}
	algorithms := l.algorithms()
	details := []actions.Action{
		{
			ID:     laneID(orderID, lane),
			Label:  "Neighbour order",
			Button: chooser("Order", 9.8, l.orderName),
			Hint:   "The order in which a cell's neighbours are tried.",
			Items:  actions.List(l.orders()...),
		},
		{
			ID:      laneID(movesID, lane),
			Label:   "Moves",
			Button:  chooser("Directions", 1, l.movesName),
			Hint:    "With 4 moves, only straight ones. With 8, diagonals too. " + diagonalRule,
			IsShown: func() bool { return w.prefs.MoreSearches },
			Items:   actions.List(l.moves()...),
		},
		{
			ID:      laneID(heuristicID, lane),
			Label:   "Heuristic",
			Button:  chooser("Estimate", 5.5, l.heuristicName),
			Hint:    heuristicHint,
			IsShown: func() bool { return catalogue.Of(l.options().Algorithm).UsesHeuristic() },
			Items:   actions.List(l.heuristics()...),
		},
	}
	separator := []actions.Action{actions.Separator}
	more := []actions.Action{moreSearchesAction(w)}
	return slices.Concat([]actions.Action{
		{
			ID:     laneID(algorithmID, lane),
			Label:  "Algorithm",
			Button: chooser("Search", 8.6, l.algorithmName),
			Hint:   "Depth-first search uses a stack, and breadth-first search a queue. Key: A",
			Items:  actions.List(slices.Concat(algorithms, separator, more)...),
		},
		{
			ID:     laneID(wholeSearchID, lane),
			Button: l.wholeSearchFace,
			Hint:   "The search on this side, and the order in which it tries neighbours.",
			Items:  actions.List(slices.Concat(algorithms, separator, details)...),
		},
	}, details)
}

// options are the lane's, with the defaults filled in.
func (l laneChoices) options() algo.Options {
	options, _ := l.ws.Searches().Options[l.lane].Complete() // the menus offer only valid ones
	return options
}

func (l laneChoices) algorithmName() string { return lesson.Name(l.options().Algorithm) }
func (l laneChoices) orderName() string     { return lesson.OrderName(l.options().Order) }
func (l laneChoices) heuristicName() string { return phrase.Capital(string(l.options().Heuristic)) }

func (l laneChoices) wholeSearchFace() actions.Face {
	return actions.Face{Label: l.algorithmName() + ": " + l.orderName(), Width: 18}
}

func (l laneChoices) movesName() string {
	if l.options().Diagonal {
		return "8"
	}
	return "4"
}

// choice changes one thing about the search. It is ticked if that would change nothing.
func (l laneChoices) choice(label string, change func(*algo.Options)) actions.Action {
	isChosen := func() bool {
		now := l.options()
		changed := now
		change(&changed)
		return changed == now
	}
	choose := func(settings *searching.Settings) { change(&settings.Options[l.lane]) }
	return actions.Action{Label: label, IsOn: isChosen, Run: func() { l.ws.ChangeSearches(choose) }}
}

func (l laneChoices) algorithms() []actions.Action {
	var basic, others []actions.Action
	for _, algorithm := range algo.Algorithms() {
		item := l.choice(lesson.Name(algorithm), func(options *algo.Options) { options.Algorithm = algorithm })
		if catalogue.Of(algorithm).IsBasic {
			basic = append(basic, item)
			continue
		}
		item.IsShown = func() bool { return l.prefs.MoreSearches }
		others = append(others, item)
	}
	return append(basic, others...)
}

func (l laneChoices) orders() []actions.Action {
	current := func() algo.Order { return l.options().Order }
	return orderActions(current, func(order algo.Order) {
		l.ws.ChangeSearches(func(settings *searching.Settings) { settings.Options[l.lane].Order = order })
	})
}

// orderActions groups the 24 orders by their first direction.
func orderActions(current func() algo.Order, choose func(algo.Order)) []actions.Action {
	const ordersInAGroup = 6
	var groups []actions.Action
	for orders := range slices.Chunk(algo.Orders(), ordersInAGroup) {
		groups = append(groups, actions.Action{
			Label: "Try " + lesson.OrderName(orders[0][:1]) + " first",
			IsOn:  func() bool { return slices.Contains(orders, current()) },
			Run:   func() { choose(orders[0]) }, // for Enter, which would otherwise only close the menu
			Items: actions.List(actions.OneOf(orders, lesson.OrderName, current, choose)...),
		})
	}
	return groups
}

func (l laneChoices) moves() []actions.Action {
	const eight = "8 moves: diagonals too, but never past a wall's corner"
	return []actions.Action{
		l.choice("4 moves: straight only", func(options *algo.Options) { options.Diagonal = false }),
		l.choice(eight, func(options *algo.Options) { options.Diagonal = true }),
	}
}

func (l laneChoices) heuristics() []actions.Action {
	var items []actions.Action
	for _, heuristic := range algo.Heuristics() {
		label := phrase.Capital(string(heuristic))
		items = append(items, l.choice(label, func(options *algo.Options) { options.Heuristic = heuristic }))
	}
	return items
}

// nextAlgorithm goes to and fro between the lectures' two searches, unless there are more.
func nextAlgorithm(w *window, lane int) {
	offered := searching.LectureAlgorithms()
	if w.prefs.MoreSearches {
		offered = algo.Algorithms()
	}
	w.ws.ChangeSearches(func(settings *searching.Settings) {
		options, other := &settings.Options[lane], &settings.Options[1-lane]
		before := options.Algorithm
		options.Algorithm = following(offered, before)
		if settings.IsComparing && *options == *other { // there is no point in comparing a search with itself
			other.Algorithm = before
		}
	})
}

// following returns the next in a list, and the first after the last.
func following[T comparable](list []T, current T) T {
	next := slices.Index(list, current) + 1
	return list[next%len(list)]
}
