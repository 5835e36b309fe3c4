package gui

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"findapath/gui/internal/actions"
	"findapath/internal/workspace/document"
	"findapath/internal/workspace/searching"
)

func searchActions(w *window) []actions.Action {
	separator := []actions.Action{actions.Separator}
	return slices.Concat(playbackActions(w), separator, laneActions(w, 0), separator, compareActions(w), listKeys(w))
}

func searchHelp(meaning string) actions.Help {
	return actions.Help{Topic: searchTopic, Meaning: meaning}
}

func playbackActions(w *window) []actions.Action {
	player := w.ws.Player
	runFace := func() actions.Face {
		if player.IsPlaying() {
			return actions.Face{Label: "Pause", Icon: theme.MediaPauseIcon(), Width: 3.2, IsPrimary: true}
		}
		return actions.Face{Label: "Run", Icon: theme.MediaPlayIcon(), Width: 3.2, IsPrimary: true}
	}
	changeSpeed := func(levels int) func() {
		return func() { player.SetSpeedLevel(player.SpeedLevel() + levels) }
	}
	list := []actions.Action{
		{
			ID:     runID,
			Label:  "Run or pause",
			Button: runFace,
			Hint:   "Plays the search, or pauses it.",
			Keys:   actions.Named(fyne.KeySpace),
			Help:   searchHelp("run or pause"),
			Run:    player.TogglePlaying,
		},
		{
			ID:     stepID,
			Label:  "Step",
			Button: actions.Labelled("Step", theme.NavigateNextIcon()),
			Hint:   "Goes on by one step.",
			Keys:   []actions.Key{{Typed: 'n'}, {Name: fyne.KeyPageDown}, {Typed: '.'}},
			Help:   actions.Help{Topic: searchTopic, Keys: "N, Page Down", Meaning: "next step"},
			Run:    player.StepForward,
		},
		{
			ID:     backID,
			Label:  "Back",
			Button: actions.Labelled("Back", theme.NavigateBackIcon()),
			Hint:   "Goes back by one step.",
			Keys:   []actions.Key{{Typed: 'b'}, {Name: fyne.KeyPageUp}, {Typed: ','}},
			Help:   actions.Help{Topic: searchTopic, Keys: "B, Page Up", Meaning: "back a step"},
			Run:    player.StepBack,
		},
		{
			ID:     finishID,
			Label:  "Finish",
			Button: actions.Labelled("Finish", theme.MediaSkipNextIcon()),
			Hint:   "Goes straight to the result.",
			Keys:   actions.Named(fyne.KeyEnd),
			Help:   searchHelp("finish, reset"),
			Run:    player.Finish,
		},
		{
			ID:     resetID,
			Label:  "Reset",
			Button: actions.Labelled("Reset", theme.MediaSkipPreviousIcon()),
			Hint:   "Goes back to before the search.",
			Keys:   actions.Named(fyne.KeyHome),
			Help:   searchHelp("finish, reset"),
			Run:    w.ws.Reset,
		},
		{
			Label: "Go to step…",
			Keys:  actions.Typed("g"),
			Help:  searchHelp("go to a step"),
			Run:   w.flows.Stepping.ShowGoToStep,
		},
		{Keys: actions.Typed("["), Help: searchHelp("slower, faster"), Run: changeSpeed(-1)},
		{Keys: actions.Typed("]"), Help: searchHelp("slower, faster"), Run: changeSpeed(1)},
		{
			ID:     byLineID,
			Label:  "Step by line of pseudocode",
			Button: actions.Switch("By line"),
			Hint:   "On, a step is one line of the pseudocode. Off, it is one push, pop, add or remove.",
			Keys:   actions.Typed("l"),
			Help:   searchHelp("step by line or by operation"),
			IsOn:   player.IsByLine,
			Run:    player.ToggleByLine,
		},
	}
	hasSteps := func() bool { return w.ws.CanPlay() && (!player.HasRuns() || player.Len() > 0) }
	for i := range list {
		list[i].IsEnabled = hasSteps
	}
	// An edit can give Explore's timeline more steps at any moment. Another mode's has an end.
	isAwayFrom := func(step func() int) func() bool {
		return func() bool { return hasSteps() && (w.ws.IsExploring() || player.Step() != step()) }
	}
	for i, action := range list {
		switch action.ID {
		case stepID, finishID:
			list[i].IsEnabled = isAwayFrom(player.Len)
		case backID:
			canGoBack := isAwayFrom(func() int { return 0 })
			list[i].IsEnabled = func() bool { return canGoBack() || hasSteps() && player.IsByLine() }
		case resetID:
			list[i].IsEnabled = isAwayFrom(func() int { return 0 })
		}
	}
	return list
}

func compareActions(w *window) []actions.Action {
	isComparing := func() bool { return w.ws.Mode().Lanes() > 1 }
	toggleComparing := func() {
		isOn := !isComparing()
		w.ws.ChangeSearches(func(settings *searching.Settings) { *settings = settings.Comparing(isOn) })
	}
	nextHelp := searchHelp("next algorithm: first, second search")
	return []actions.Action{
		{Keys: actions.Typed("a"), Help: nextHelp, Run: func() { nextAlgorithm(w, 0) }},
		{Keys: actions.Typed("A"), Help: nextHelp, Run: func() { nextAlgorithm(w, w.ws.Mode().Lanes()-1) }},
		{
			ID:     compareID,
			Label:  "Compare two searches",
			Button: actions.Switch("Compare"),
			Hint:   "Shows two searches side by side, on the same maze.",
			Keys:   actions.Typed("c"),
			Help:   searchHelp("compare two searches"),
			IsOn:   isComparing,
			Run:    toggleComparing,
		},
		{Label: "Second search", IsShown: isComparing, Items: actions.List(laneActions(w, 1)...)},
		moreSearchesAction(w),
	}
}

func moreSearchesAction(w *window) actions.Action {
	isOn := func() bool { return w.prefs.MoreSearches }
	return actions.Action{Label: "More searches", IsOn: isOn, Run: func() { toggleMoreSearches(w) }}
}

// toggleMoreSearches leaves nothing switched on that it hides.
func toggleMoreSearches(w *window) {
	w.ws.ChangeSearches(func(settings *searching.Settings) {
		w.prefs.MoreSearches = !w.prefs.MoreSearches
		w.savePrefs()
		if w.prefs.MoreSearches {
			return
		}
		*settings = settings.Basic()
		if w.viewer.tool.Tile.Cost() > 1 {
			w.viewer.tool = document.WallTool
		}
	})
}

// listKeys light a cell of the path, the stack or the queue, or go from a cell to its step.
func listKeys(w *window) []actions.Action {
	pathHelp := searchHelp("go down, up the path")
	storeHelp := searchHelp("go down, up the stack or queue")
	jump := func() { w.viewer.jumpToVisit(0, w.viewer.cursor) }
	return []actions.Action{
		{Keys: actions.Typed("p"), Help: pathHelp, Run: func() { w.screen.pages.path.ChooseNext(1) }},
		{Keys: actions.Typed("P"), Help: pathHelp, Run: func() { w.screen.pages.path.ChooseNext(-1) }},
		{Keys: actions.Typed("q"), Help: storeHelp, Run: func() { w.screen.pages.stores.ChooseNext(1) }},
		{Keys: actions.Typed("Q"), Help: storeHelp, Run: func() { w.screen.pages.stores.ChooseNext(-1) }},
		{
			Keys: actions.Typed("j"),
			Help: actions.Help{Topic: cursorTopic, Meaning: "jump to when it was visited"},
			Run:  func() { w.viewer.atCursor(jump) },
		},
	}
}
