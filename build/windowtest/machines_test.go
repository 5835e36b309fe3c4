//go:build realwindow

package windowtest

import (
	"image"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"findapath/internal/render"
)

// The keys are given by their X11 codes, which name a place on the keyboard whatever the layout.
const (
	placeOfN            = "57"
	placeOfD            = "40"
	placeOfRightBracket = "35" // + on a German keyboard
)

func TestKeysWorkOnRussianAndGermanKeyboards(t *testing.T) {
	d := newDesktop(t, "1280x720")
	d.start("two-routes", built("mazeapp"))
	d.press("Shift_L") // the server makes its keyboard for xdotool at the first key
	d.run("setxkbmap", "ru")
	d.press(placeOfN, placeOfN)
	d.copies("Control_L+"+placeOfD, "Step 2 of")

	d.run("setxkbmap", "de")
	endWidth := func() int { return blob(d.screenshot(), render.Light.End).Dx() }
	before := endWidth()
	d.press("Control_L+" + placeOfRightBracket)
	d.until("the maze is zoomed", func() bool { return endWidth() != before })
}

func TestASignalEndsTheAppAndKeepsItsWorkEvenWithADialogOpen(t *testing.T) {
	d := newDesktop(t, "1280x720")
	for _, signal := range []syscall.Signal{syscall.SIGTERM, syscall.SIGHUP} {
		d.check(os.RemoveAll(d.appDir()))
		app := d.start("room.maze", built("mazeapp"), d.write("room.maze", room))
		d.press("Right", "Right", "w")
		d.changes(func() { d.press("ctrl+o") })
		d.check(app.Signal(signal))
		d.until("the process has ended", app.hasExited)
		kept, _ := filepath.Glob(filepath.Join(d.appDir(), "recovery", "*.recovery"))
		if len(kept) != 1 {
			t.Errorf("after %v, recovery has %v", signal, kept)
		}
	}
}

func TestTheLargestCopyCanBePastedElsewhere(t *testing.T) {
	d := newDesktop(t, "1280x720")
	d.start("big.maze", built("mazeapp"), d.write("big.maze", "3995 3995\n1 1\n1 2\n"))
	d.copies("ctrl+c", "*se...")
	d.quit()
}

func (p process) hasExited() bool {
	select {
	case <-p.exited:
		return true
	default:
		return false
	}
}

func (d *desktop) geometry() string { return d.run("xdotool", "getwindowgeometry", d.window) }

func TestLeavingAPresentationPutsTheWindowBack(t *testing.T) {
	d := newDesktop(t, "1440x900")
	d.start("two-routes", built("mazeapp"))
	d.run("xdotool", "windowmove", "--sync", d.window, "90", "70")
	place := d.geometry()
	end := blob(d.screenshot(), render.Light.End)
	for range 3 {
		d.press("F5")
		d.until("it fills the screen", func() bool { return strings.Contains(d.geometry(), "1440x900") })
		d.press("Escape")
		d.until("it is back, and drawn as it was", func() bool {
			return d.geometry() == place && blob(d.screenshot(), render.Light.End) == end
		})
	}
}

func TestItOpensWithinTheScreenAtAnyScale(t *testing.T) {
	for _, scale := range []string{"1.5", "2"} {
		d := newDesktop(t, "1920x1080")
		d.env = append(d.env, "FYNE_SCALE="+scale)
		d.start("two-routes", built("mazeapp"))
		screen := image.Rect(0, 0, 1920, 1080)
		d.until("all of the window is on the screen at "+scale, func() bool { return d.bounds().In(screen) })
	}
}

func (d *desktop) bounds() image.Rectangle {
	description := d.run("xwininfo", "-id", d.window)
	number := func(name string) int {
		_, after, _ := strings.Cut(description, name+":")
		value, err := strconv.Atoi(strings.Fields(after)[0])
		d.check(err)
		return value
	}
	corner := image.Pt(number("Absolute upper-left X"), number("Absolute upper-left Y"))
	return image.Rectangle{Min: corner, Max: corner.Add(image.Pt(number("Width"), number("Height")))}
}
