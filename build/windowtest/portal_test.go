//go:build realwindow

package windowtest

import (
	"bufio"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"findapath/internal/render"
)

// busSettings name no folder of services, so the bus starts nothing by itself.
const busSettings = `<busconfig>
  <type>session</type>
  <listen>unix:tmpdir=/tmp</listen>
  <policy context="default">
    <allow own="*"/>
    <allow send_destination="*"/>
    <allow receive_sender="*"/>
  </policy>
</busconfig>`

const roomDrawn = "*******\n*s...e*\n*.....*\n*.....*\n*******\n"

// startBus gives the desktop a session bus of its own.
func (d *desktop) startBus() {
	bus := d.command("dbus-daemon", "--nofork", "--print-address", "--config-file", d.write(".bus.conf", busSettings))
	pipe, err := bus.StdoutPipe()
	d.check(err)
	d.background(bus)
	address, err := bufio.NewReader(pipe).ReadString('\n')
	d.check(err)
	d.env = append(d.env, "DBUS_SESSION_BUS_ADDRESS="+strings.TrimSpace(address))
}

func (d *desktop) startService(program, name string) process {
	service := d.background(d.command(program))
	d.until(name+" is on the bus", func() bool {
		const bus = "org.freedesktop.DBus"
		names := d.run("dbus-send", "--print-reply", "--dest="+bus, "/", bus+".ListNames")
		return strings.Contains(names, `"`+name+`"`)
	})
	return service
}

// startPortal starts the portal, and the backend that draws its dialogs.
func (d *desktop) startPortal() (portal, backend process) {
	d.startBus()
	d.env = append(d.env, "XDG_CURRENT_DESKTOP=GNOME", "XDG_RUNTIME_DIR="+d.TempDir())
	d.env = append(d.env, "GSETTINGS_BACKEND=memory", "NO_AT_BRIDGE=1")
	backend = d.startService("/usr/libexec/xdg-desktop-portal-gtk", "org.freedesktop.impl.portal.desktop.gtk")
	portal = d.startService("/usr/libexec/xdg-desktop-portal", "org.freedesktop.portal.Desktop")
	return portal, backend
}

// inSystemDialog waits for one of the system's dialogs to have the keys.
func (d *desktop) inSystemDialog(title string) {
	d.Helper()
	app := d.window
	d.findWindow(title)
	d.run("xdotool", "windowactivate", "--sync", d.window, "sleep", "1")
	d.window = app
}

func (d *desktop) systemDialogCloses(title string) {
	d.Helper()
	d.until(title+" has closed", func() bool { return !strings.Contains(d.windows(), title) })
	d.run("xdotool", "sleep", "0.5")
}

// typeAndEnter pauses, as a system's dialog looks a name up before it will take it.
func (d *desktop) typeAndEnter(text string) {
	d.Helper()
	d.run("xdotool", "type", "--delay", "40", text)
	d.run("xdotool", "sleep", "1", "key", "Return")
}

func (d *desktop) hasNoDialog() {
	d.Helper()
	d.until("the window is clear", func() bool { return !blob(d.screenshot(), render.Light.Start).Empty() })
}

// askToSaveAs moves down the list of formats, and goes on to the system's dialog.
func (d *desktop) askToSaveAs(formatsDown int) {
	d.Helper()
	d.hasNoDialog()
	d.changes(func() { d.press("ctrl+shift+s") })
	d.run("xdotool", "sleep", "0.5")
	for range formatsDown {
		d.press("Down")
	}
	d.press("Return")
	d.inSystemDialog("Save the maze")
	d.press("End", "shift+Home") // the whole name, with its extension
}

func TestThePortalOpensAndSaves(t *testing.T) {
	d := newDesktop(t, "1280x720")
	d.startPortal()
	path := d.write("c++ 100%/a_b #1.maze", room)
	taken := d.write("c++ 100%/taken.maze", "theirs")
	d.start("two-routes", built("mazeapp"))
	d.press("ctrl+o")
	d.inSystemDialog("Open a maze")
	d.press("ctrl+l")
	d.typeAndEnter(path)
	d.titled("a_b #1.maze")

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
	d.titled("drawn.maze")

	// Here the dialog asks, and the app does not ask again.
	d.askToSaveAs(0)
	d.typeAndEnter("taken.maze")
	d.run("xdotool", "sleep", "1.5")
	d.holds(taken, "theirs")
	d.press("alt+r")
	d.holds(taken, roomDrawn)
}

func TestTheWindowWaitsForThePortalAndCanStillEnd(t *testing.T) {
	d := newDesktop(t, "1280x720")
	d.startPortal()
	path := d.write("room.maze", room)
	app := d.start("room.maze", built("mazeapp"), path)
	d.press("ctrl+o")
	d.inSystemDialog("Open a maze")
	d.press("Escape")
	d.hasNoDialog()

	// Keys that reach the window meanwhile open nothing and edit nothing, and Escape closes the system's dialog.
	d.press("ctrl+o")
	d.inSystemDialog("Open a maze")
	d.run("xdotool", "windowfocus", "--sync", d.window)
	d.press("ctrl+o", "Right", "Right", "w")
	if windows := d.windows(); strings.Count(windows, "Open a maze") != 1 {
		t.Errorf("the windows are:\n%s", windows)
	}
	d.press("Escape")
	d.systemDialogCloses("Open a maze")
	d.hasNoDialog()
	d.titled("room.maze")

	d.press("ctrl+o")
	d.inSystemDialog("Open a maze")
	d.quit()
	d.until("Quit has ended the process", app.hasExited)
	d.systemDialogCloses("Open a maze")

	app = d.start("room.maze", built("mazeapp"), path)
	d.press("ctrl+o")
	d.inSystemDialog("Open a maze")
	d.check(app.Signal(syscall.SIGTERM))
	d.until("the signal has ended the process", app.hasExited)
	d.systemDialogCloses("Open a maze")
}

func TestThePortalChoosesFolders(t *testing.T) {
	d := newDesktop(t, "1280x720")
	d.startPortal()
	mazes := filepath.Dir(d.write("c++/a.maze", room))
	d.start("two-routes", built("mazeapp"))
	d.askForTheFolderOfMazes()
	d.inSystemDialog("The folder of mazes")
	d.press("alt+Home", "ctrl+l") // it begins in Recent, where nothing can be selected
	d.typeAndEnter(mazes)
	d.systemDialogCloses("The folder of mazes")
	d.hasFolderOfMazes(mazes)
}

// askForTheFolderOfMazes presses the first Choose… in the form that marks a class.
func (d *desktop) askForTheFolderOfMazes() {
	d.Helper()
	d.hasNoDialog()
	d.changes(func() { d.press("ctrl+m") })
	d.press("Tab", "space")
}

func (d *desktop) hasFolderOfMazes(want string) {
	d.Helper()
	d.press("shift+Tab")
	d.copies("ctrl+c", want)
}

func TestAPortalThatFailsGivesWayToTheAppsPicker(t *testing.T) {
	d := newDesktop(t, "1280x720")
	portal, backend := d.startPortal()
	d.start("two-routes", built("mazeapp"))
	opensInTheApp := func(name string) {
		d.run("xdotool", "windowactivate", "--sync", d.window, "sleep", "1")
		d.typeAndEnter(d.write(name, room))
		d.titled(name)
	}
	d.press("ctrl+o")
	d.inSystemDialog("Open a maze")
	d.check(portal.Kill())
	d.check(backend.Kill())
	opensInTheApp("the portal stopped.maze")

	d.changes(func() { d.press("ctrl+o") })
	opensInTheApp("a bus with no portal.maze")
	d.quit()

	_, backend = d.startPortal()
	d.start("two-routes", built("mazeapp"))
	d.check(backend.Kill())
	<-backend.exited
	d.changes(func() { d.press("ctrl+o") })
	opensInTheApp("a portal with no backend.maze")
}
