package gui

import (
	"fyne.io/fyne/v2"

	"findapath/gui/internal/actions"
)

// The table of actions is written a menu to a file: table_file.go, table_edit.go and so on.

// The actions that have buttons.
const (
	openID            actions.ID = "open"
	saveID            actions.ID = "save"
	showWarningsID    actions.ID = "show warnings"
	dismissWarningsID actions.ID = "dismiss warnings"
	reloadID          actions.ID = "reload"
	ignoreChangeID    actions.ID = "ignore change"
	savePathID        actions.ID = "save path"
	copyPathID        actions.ID = "copy path"

	wallID  actions.ID = "wall"
	eraseID actions.ID = "erase"
	startID actions.ID = "start"
	endID   actions.ID = "end"
	costID  actions.ID = "cost"

	runID     actions.ID = "run"
	stepID    actions.ID = "step"
	backID    actions.ID = "back"
	finishID  actions.ID = "finish"
	resetID   actions.ID = "reset"
	byLineID  actions.ID = "by line"
	compareID actions.ID = "compare"

	checkID          actions.ID = "check"
	closeCheckID     actions.ID = "close check"
	practiseID       actions.ID = "practise"
	removeID         actions.ID = "remove"
	hintID           actions.ID = "hint"
	copyLogID        actions.ID = "copy log"
	saveLogID        actions.ID = "save log"
	stopPractisingID actions.ID = "stop practising"

	zoomInID  actions.ID = "zoom in"
	zoomOutID actions.ID = "zoom out"
	fitID     actions.ID = "fit"
	panID     actions.ID = "pan"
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
		{
			Label: "Keys",
			Keys:  []actions.Key{{Name: fyne.KeyF1}, {Typed: '?'}},
			Help:  actions.Help{Topic: otherTopic, Meaning: "this list"},
			Run:   func() { w.dialogs.ShowKeys(w.table, helpColumns) },
		},
		{Label: "About", Run: w.showAbout},
	}
}
