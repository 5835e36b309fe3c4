// Package gui is the window. It wires a workspace to the panels, dialogs and actions under gui/internal.
package gui

import (
	"fyne.io/fyne/v2"

	"findapath/internal/platform/userdir"
)

// Run shows the window on a file, or on a sample if path is empty, and returns when it is closed.
func Run(app fyne.App, path string) {
	w := newWindow(app, new(fyneHost), userdir.Find())
	app.Lifecycle().SetOnStarted(func() { w.begin(path) })
	w.native.ShowAndRun()
	w.shutDown(false) // after a signal or a log-out, nobody has been asked about unsaved work
}
