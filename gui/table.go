package gui

import (
	"fyne.io/fyne/v2"

	"findapath/docs"
	"findapath/gui/internal/actions"
)

// The table of actions is written a menu to a file: table_file.go, table_edit.go and so on.

// The actions that have buttons. A pane's ID is also its name in the preferences.
const (
	exploreTabID  actions.ID = "explore tab"
	practiseTabID actions.ID = "practise tab"
	checkTabID    actions.ID = "check tab"

	openID            actions.ID = "open"
	saveID            actions.ID = "save"
	saveAsID          actions.ID = "save as"
	samplesID         actions.ID = "samples"
	mazeID            actions.ID = "maze"
	showWarningsID    actions.ID = "show warnings"
	readDifferentlyID actions.ID = "read differently"
	dismissWarningsID actions.ID = "dismiss warnings"
	reloadID          actions.ID = "reload"
	ignoreChangeID    actions.ID = "ignore change"
	savePathID        actions.ID = "save path"
	copyPathID        actions.ID = "copy path"

	wallID  actions.ID = "wall"
	eraseID actions.ID = "erase"
	startID actions.ID = "start"
	endID   actions.ID = "end"
	coinID  actions.ID = "coin"
	costID  actions.ID = "cost"

	runID     actions.ID = "run"
	stepID    actions.ID = "step"
	backID    actions.ID = "back"
	finishID  actions.ID = "finish"
	resetID   actions.ID = "reset"
	byLineID  actions.ID = "by line"
	compareID actions.ID = "compare"

	// Each lane has its own: see laneID.
	algorithmID   actions.ID = "algorithm"
	orderID       actions.ID = "order"
	movesID       actions.ID = "moves"
	heuristicID   actions.ID = "heuristic"
	wholeSearchID actions.ID = "whole search"

	checkMazeID   actions.ID = "check maze"
	checkSearchID actions.ID = "check search"
	checkOrderID  actions.ID = "check order"
	conventionID  actions.ID = "convention"
	pasteOutputID actions.ID = "paste output"
	openOutputID  actions.ID = "open output"

	practiseID       actions.ID = "practise"
	practiceSearchID actions.ID = "practice search"
	practiceOrderID  actions.ID = "practice order"
	tryAnotherID     actions.ID = "try another"
	skipRestID       actions.ID = "skip the rest"
	removeID         actions.ID = "remove"
	hintID           actions.ID = "hint"
	copyLogID        actions.ID = "copy log"
	saveLogID        actions.ID = "save log"

	zoomInID         actions.ID = "zoom in"
	zoomOutID        actions.ID = "zoom out"
	fitID            actions.ID = "fit"
	panID            actions.ID = "pan"
	overlayID        actions.ID = "overlay"
	presentID        actions.ID = "present"
	stopPresentingID actions.ID = "stop presenting"

	codePaneID    actions.ID = "pseudocode"
	storesPaneID  actions.ID = "stack or queue"
	pathPaneID    actions.ID = "path"
	movesPaneID   actions.ID = "your moves"
	verdictPaneID actions.ID = "verdict"
	outputPaneID  actions.ID = "output"
)

// The headings in the list of keys.
const (
	searchTopic   actions.Topic = "The search"
	viewTopic     actions.Topic = "The view"
	cursorTopic   actions.Topic = "The cell cursor"
	practiceTopic actions.Topic = "Practice"
	otherTopic    actions.Topic = "Everything else"
)

var helpColumns = [][]actions.Topic{{searchTopic, viewTopic}, {cursorTopic, practiceTopic, otherTopic}}

func newTable(w *window) actions.Table {
	return actions.Table{
		{Title: "File", Actions: fileActions(w)},
		{Title: "Edit", Actions: editActions(w)},
		{Title: "Samples", Actions: sampleActions(w)},
		{Title: "Search", Actions: searchActions(w)},
		{Title: "Lesson", Actions: lessonActions(w)},
		{Title: "Lab", Actions: labActions(w)},
		{Title: "View", Actions: viewActions(w)},
		{Title: "Help", Actions: helpActions(w)},
	}
}

func helpActions(w *window) []actions.Action {
	menuKey := "Alt"
	if w.isMac() {
		menuKey = "Ctrl+F2"
	}
	return []actions.Action{
		// Fyne or the system sees to these two.
		{Help: actions.Help{Topic: otherTopic, Keys: menuKey, Meaning: "the menus, which list their shortcuts"}},
		{Help: actions.Help{Topic: otherTopic, Keys: "Tab, Enter", Meaning: "go to a button, press it"}},
		{
			Keys: actions.Named(fyne.KeyEscape),
			Help: actions.Help{Topic: otherTopic, Meaning: "cancel, leave, or hide the cursor"},
			Run:  w.escape,
		},
		{Label: "Guide: what to try first", Run: func() { w.dialogs.ShowGuide(docs.Guide()) }},
		{
			Label: "Keys",
			Keys:  []actions.Key{{Name: fyne.KeyF1}, {Typed: '?'}},
			Help:  actions.Help{Topic: otherTopic, Meaning: "this list"},
			Run:   func() { w.dialogs.ShowKeys(w.table, helpColumns) },
		},
		{Label: "About", Run: w.showAbout},
	}
}
