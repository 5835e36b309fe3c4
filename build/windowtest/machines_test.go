//go:build realwindow

package windowtest

import (
	"os"
	"path/filepath"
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
