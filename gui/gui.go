// Package gui is the window. It wires a workspace to the panels, dialogs and actions under gui/internal.
package gui

import (
	"runtime"

	"fyne.io/fyne/v2"

	"findapath/internal/platform/userdir"
)

// Run shows the window on a file, or on a sample if path is empty, and returns when it is closed.
// If Fyne fails to stop once the user's work is safe, Run ends the process instead.
func Run(app fyne.App, path string) {
	w := newWindow(app, new(fyneHost), userdir.Find(), runtime.GOOS)
	end := newEnding()
	defer end.callOff()
	w.onShutDown = end.workIsSafe
	app.Lifecycle().SetOnStarted(func() {
		end.onSignal(func() {
			w.shutDown(false) // nobody has been asked about unsaved work, so it is kept
			app.Quit()
		})
		w.begin(path)
	})
	w.native.ShowAndRun()
	w.shutDown(false)
}
