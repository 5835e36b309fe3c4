package gui

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"findapath/algo"
	"findapath/gui/internal/actions"
	"findapath/gui/internal/flows"
	"findapath/internal/lesson"
	"findapath/internal/text/phrase"
	"findapath/internal/workspace/modes"
	"findapath/internal/workspace/searching"
)

func practiceActions(w *window) []actions.Action {
	previous := actions.Action{
		Label:   "Save the previous practice's log…",
		IsShown: w.flows.Practising.HasPrevious,
		Run:     w.flows.Practising.SavePrevious,
	}
	inTab := onlyIn[*modes.Practice](w.ws, slices.Concat(practiceSettings(w), practiceLogActions(w)))
	return slices.Concat(moveActions(w), inTab, []actions.Action{previous})
}

// moveActions are the moves of a search by hand that are not a click on a cell. A lesson has them too.
func moveActions(w *window) []actions.Action {
	search := func() *lesson.Practice {
		mode, isPractising := w.ws.Mode().(modes.Practising)
		if !isPractising {
			return nil
		}
		return mode.ByHand()
	}
	move := func(move func(*lesson.Practice)) func() {
		return func() { w.ws.Mode().(modes.Practising).Move(move) }
	}
	removeFace := func() actions.Face {
		_, remove := search().Verbs()
		return actions.Face{Label: phrase.Capital(remove), IsPrimary: true}
	}
	isByHand := func() bool { return search() != nil }
	return []actions.Action{
		{Help: actions.Help{Topic: practiceTopic, Keys: "Enter", Meaning: "push or add the cursor's cell"}},
		{
			ID:        removeID,
			Button:    removeFace,
			Hint:      "Takes the top of the stack, or the front of the queue.",
			Keys:      actions.Named(fyne.KeyBackspace),
			Help:      actions.Help{Topic: practiceTopic, Meaning: "pop or remove"},
			IsShown:   func() bool { return isByHand() && !search().IsRecovering() },
			IsEnabled: func() bool { return search().CanRemove() },
			Run:       move((*lesson.Practice).Remove),
		},
		{
			ID:        skipRestID,
			Button:    actions.Labelled("Do the rest", nil),
			Hint:      "Recovers the rest of a long path, once you have done five cells of it.",
			IsShown:   func() bool { return isByHand() && search().IsRecovering() },
			IsEnabled: func() bool { return search().CanSkipRest() },
			Run:       move((*lesson.Practice).SkipRest),
		},
		{
			ID:        hintID,
			Button:    actions.Labelled("Hint", nil),
			Hint:      "Shows the moves that are legal now. Hints are counted.",
			Keys:      actions.Typed("h"),
			Help:      actions.Help{Topic: practiceTopic, Meaning: "hint"},
			IsShown:   isByHand,
			IsEnabled: func() bool { return !search().IsOver() },
			Run:       move((*lesson.Practice).Hint),
		},
	}
}

func practiceSettings(w *window) []actions.Action {
	practising := w.flows.Practising
	algorithm := func() algo.Algorithm { return w.ws.Algorithm(0) }
	order := func() algo.Order {
		if practice, isPractising := w.ws.Mode().(*modes.Practice); isPractising {
			return practice.Search.Order
		}
		return flows.AnyOrder
	}
	chooseAlgorithm := func(chosen algo.Algorithm) { practising.BeginOnOpenMaze(chosen, order()) }
	chooseOrder := func(chosen algo.Order) { practising.BeginOnOpenMaze(algorithm(), chosen) }
	searches := actions.OneOf(searching.LectureAlgorithms(), lesson.Name, algorithm, chooseAlgorithm)
	practice := func() *modes.Practice { return w.ws.Mode().(*modes.Practice) }
	anotherFace := func() actions.Face {
		return actions.Face{Label: "Try another", Icon: theme.ViewRefreshIcon(), IsPrimary: practice().Search.IsOver()}
	}
	return []actions.Action{
		{
			ID:     practiceSearchID,
			Button: chooser("Search", 6.4, func() string { return lesson.Name(algorithm()) }),
			Hint:   "The search that you are doing by hand. Changing it begins again.",
			Items:  actions.List(searches...),
		},
		{
			ID:     practiceOrderID,
			Button: chooser("Order", 9.8, func() string { return flows.NameOfOrder(order()) }),
			Hint:   "The order in which you must try neighbours. Changing it begins again.",
			Items:  ordersToDemand(order, chooseOrder),
		},
		actions.Separator,
		{
			ID:     tryAnotherID,
			Label:  "Try another maze",
			Button: anotherFace,
			Hint:   "Goes on to a fresh maze that needs backing up. The Lab menu keeps the log of a finished search.",
			Run:    func() { practising.TryAnother(practice()) },
		},
	}
}

func practiceLogActions(w *window) []actions.Action {
	practising := w.flows.Practising
	practice := func() *modes.Practice { return w.ws.Mode().(*modes.Practice) }
	hasLog := func() bool { return practice().Search.HasBegun() }
	return []actions.Action{
		{
			ID:        copyLogID,
			Label:     "Copy the log",
			Button:    actions.Labelled("Copy the log", theme.ContentCopyIcon()),
			Hint:      "Copies your moves, to hand in.",
			IsEnabled: hasLog,
			Run:       func() { practising.CopyLog(practice()) },
		},
		{
			ID:        saveLogID,
			Label:     "Save the log…",
			Button:    actions.Labelled("Save the log…", theme.DocumentSaveIcon()),
			Hint:      "Saves your moves in a file, to hand in.",
			IsEnabled: hasLog,
			Run:       func() { practising.SaveLog(practice()) },
		},
		{Label: "Stop practising", Run: w.ws.Explore},
	}
}
