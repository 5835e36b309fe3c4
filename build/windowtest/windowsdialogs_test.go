//go:build realwindow && packages

package windowtest

import (
	"path/filepath"
	"strings"
)

// usesWindowsDialogs opens, saves and chooses a folder in an app that is running under Wine, and then quits it.
func (d *desktop) usesWindowsDialogs() {
	d.Helper()
	path := d.write("wine/drive_c/c++ labs/a_b.maze", room)
	taken := d.write("wine/drive_c/c++ labs/taken.maze", "theirs")
	d.press("ctrl+o")
	d.inSystemDialog("Open a maze")
	d.typeAndEnter(`C:\c++ labs\a_b.maze`)
	d.titled("a_b.maze")

	// The dialog knows nothing of the extension that is added, so the app asks. Enter is no answer to that.
	d.askToSaveAs(1)
	d.typeAndEnter("taken")
	d.systemDialogCloses("Save the maze")
	d.press("Return")
	d.changes(func() { d.press("Escape") })
	d.holds(taken, "theirs")

	d.askToSaveAs(1)
	d.typeAndEnter("drawn")
	d.holds(filepath.Join(filepath.Dir(path), "drawn.maze"), roomDrawn)

	d.askForTheFolderOfMazes()
	d.inSystemDialog("Browse for Folder")
	d.press("Return")
	d.systemDialogCloses("Browse for Folder")
	d.hasFolderOfMazes(`C:\c++ labs`)
	d.changes(func() { d.press("Escape") })

	d.waitsForWindowsDialog()
}

func (d *desktop) waitsForWindowsDialog() {
	d.Helper()
	d.press("ctrl+o")
	d.inSystemDialog("Open a maze")
	d.run("xdotool", "windowactivate", "--sync", d.window, "sleep", "0.5")
	d.press("ctrl+o", "Right", "Right", "w")
	if windows := d.windows(); strings.Count(windows, "Open a maze") != 1 {
		d.Errorf("the windows are:\n%s", windows)
	}
	d.press("Escape")
	d.systemDialogCloses("Open a maze")
	d.titled("drawn.maze")

	d.press("ctrl+o")
	d.inSystemDialog("Open a maze")
	d.quit()
	d.systemDialogCloses("Open a maze")
}
