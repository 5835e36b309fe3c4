package gui

import (
	"fmt"
	"slices"
	"strings"

	"findapath/algo"
	"findapath/gui/internal/actions"
	"findapath/internal/lesson"
	"findapath/internal/platform/prefs"
	"findapath/internal/search/catalogue"
	"findapath/internal/text/phrase"
	"findapath/internal/workspace"
	"findapath/internal/workspace/searching"
)

// searchControlIDs name the four choosers of a lane's search, in the order of laneActions.
func searchControlIDs(lane int) []actions.ID {
	var ids []actions.ID
	for _, chooser := range []string{"algorithm", "order", "moves", "heuristic"} {
		ids = append(ids, actions.ID(fmt.Sprint(chooser, " ", lane)))
	}
	return ids
}

// laneChoices makes the actions that choose one lane's search.
type laneChoices struct {
	ws    *workspace.Workspace
	prefs *prefs.Prefs
	lane  int
}

func laneActions(w *window, lane int) []actions.Action {
	l := laneChoices{ws: w.ws, prefs: &w.prefs, lane: lane}
	hasMore := func() bool { return w.prefs.MoreSearches }
	usesHeuristic := func() bool { return catalogue.Of(l.options().Algorithm).UsesHeuristic() }
	choosers := []actions.Action{
		{Label: "Algorithm", Button: l.algorithmFace, Items: actions.List(l.algorithms()...)},
		{Label: "Neighbour order", Button: l.orderFace, Items: actions.List(l.orders()...)},
		{Label: "Moves", Button: l.movesFace, IsShown: hasMore, Items: actions.List(l.moves()...)},
		{Label: "Heuristic", Button: l.heuristicFace, IsShown: usesHeuristic, Items: actions.List(l.heuristics()...)},
	}
	for i, id := range searchControlIDs(lane) {
		choosers[i].ID = id
	}
	return choosers
}

// options are the lane's, with the defaults filled in.
func (l laneChoices) options() algo.Options {
	options, _ := l.ws.Searches().Options[l.lane].Complete() // the menus offer only valid ones
	return options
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

func (l laneChoices) algorithmFace() actions.Face {
	// Four choosers must fit in half the window.
	return actions.Face{Label: strings.TrimSuffix(lesson.Name(l.options().Algorithm), " best-first")}
}

func (l laneChoices) algorithms() []actions.Action {
	var items []actions.Action
	for _, algorithm := range algo.Algorithms() {
		item := l.choice(lesson.Name(algorithm), func(options *algo.Options) { options.Algorithm = algorithm })
		item.IsShown = func() bool { return l.prefs.MoreSearches || catalogue.Of(algorithm).IsInLectures }
		items = append(items, item)
	}
	return items
}

func (l laneChoices) orderFace() actions.Face {
	if l.prefs.MoreSearches {
		return actions.Face{Label: "Order " + string(l.options().Order)}
	}
	return actions.Face{Label: lesson.OrderName(l.options().Order)}
}

// orders groups the 24 orders by their first direction.
func (l laneChoices) orders() []actions.Action {
	const ordersInAGroup = 6
	var groups []actions.Action
	for orders := range slices.Chunk(algo.Orders(), ordersInAGroup) {
		var items []actions.Action
		for _, order := range orders {
			items = append(items, l.choice(lesson.OrderName(order), func(o *algo.Options) { o.Order = order }))
		}
		groups = append(groups, actions.Action{
			Label: "Try " + lesson.OrderName(orders[0][:1]) + " first",
			IsOn:  func() bool { return slices.Contains(orders, l.options().Order) },
			Run:   items[0].Run, // for Enter, which would otherwise only close the menu
			Items: actions.List(items...),
		})
	}
	return groups
}

func (l laneChoices) movesFace() actions.Face {
	if l.options().Diagonal {
		return actions.Face{Label: "8 moves"}
	}
	return actions.Face{Label: "4 moves"}
}

func (l laneChoices) moves() []actions.Action {
	return []actions.Action{
		l.choice("4 moves: straight only", func(options *algo.Options) { options.Diagonal = false }),
		l.choice("8 moves: diagonals too", func(options *algo.Options) { options.Diagonal = true }),
	}
}

func (l laneChoices) heuristicFace() actions.Face {
	return actions.Face{Label: phrase.Capital(string(l.options().Heuristic))}
}

func (l laneChoices) heuristics() []actions.Action {
	var items []actions.Action
	for _, heuristic := range algo.Heuristics() {
		label := phrase.Capital(string(heuristic))
		items = append(items, l.choice(label, func(options *algo.Options) { options.Heuristic = heuristic }))
	}
	return items
}

func nextAlgorithm(w *window, lane int) {
	offered := searching.LectureAlgorithms()
	if w.prefs.MoreSearches {
		offered = algo.Algorithms()
	}
	w.ws.ChangeSearches(func(settings *searching.Settings) {
		options := &settings.Options[lane]
		options.Algorithm = following(offered, options.Algorithm)
	})
}

// following returns the next in a list, and the first after the last.
func following[T comparable](list []T, current T) T {
	next := slices.Index(list, current) + 1
	return list[next%len(list)]
}
