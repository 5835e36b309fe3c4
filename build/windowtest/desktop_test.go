//go:build realwindow

// Package windowtest drives the real window under Xvfb, with a real pointer and real keys.
package windowtest

import (
	"bufio"
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"findapath/internal/platform/appinfo"
	"findapath/internal/render"
	"findapath/model"
)

// patience is how long anything may take. It is no measure of speed.
const patience = 90 * time.Second

// desktop is a display with a window manager, and a home of its own.
type desktop struct {
	testing.TB
	home   string
	env    []string
	user   *syscall.Credential // nil for the one who runs the test
	window string
}

func built(name string) string {
	path, _ := filepath.Abs(filepath.Join("..", "..", "bin", name))
	return path
}

func newDesktop(t testing.TB, screen string) *desktop {
	d := &desktop{TB: t, home: t.TempDir()}
	d.env = []string{
		"HOME=" + d.home,
		"PATH=" + os.Getenv("PATH"),
		"LANG=C.UTF-8",
		"FYNE_DISABLE_DPI_DETECTION=true",
		"DBUS_SESSION_BUS_ADDRESS=unix:path=/nonexistent",
	}
	server := d.command("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", screen+"x24")
	pipe, err := server.StdoutPipe()
	d.check(err)
	d.background(server)
	number, err := bufio.NewReader(pipe).ReadString('\n')
	d.check(err)
	d.env = append(d.env, "DISPLAY=:"+strings.TrimSpace(number))
	d.background(d.command("openbox"))
	d.until("the window manager is up", func() bool { return d.command("wmctrl", "-m").Run() == nil })
	return d
}

func (d *desktop) check(err error) {
	d.Helper()
	if err != nil {
		d.Fatal(err)
	}
}

func (d *desktop) command(name string, args ...string) *exec.Cmd {
	cmd := exec.Command(name, args...)
	cmd.Env = d.env
	cmd.Dir = d.home
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Credential: d.user}
	return cmd
}

// process is a program that is ended, with its children, when the test is.
type process struct {
	*os.Process
	exited chan struct{}
}

func (d *desktop) background(cmd *exec.Cmd) process {
	d.check(cmd.Start())
	p := process{Process: cmd.Process, exited: make(chan struct{})}
	go func() {
		_ = cmd.Wait()
		close(p.exited)
	}()
	d.Cleanup(func() {
		_ = syscall.Kill(-p.Pid, syscall.SIGTERM)
		select {
		case <-p.exited:
		case <-time.After(5 * time.Second):
			_ = syscall.Kill(-p.Pid, syscall.SIGKILL)
		}
	})
	return p
}

func (d *desktop) run(name string, args ...string) string {
	d.Helper()
	out, err := d.command(name, args...).CombinedOutput()
	if err != nil {
		d.Fatalf("%s %q: %v\n%s", name, args, err, out)
	}
	return string(out)
}

func (d *desktop) until(what string, holds func() bool) {
	d.Helper()
	deadline := time.Now().Add(patience)
	for !holds() {
		if time.Now().After(deadline) {
			picture := filepath.Join(os.TempDir(), "windowtest-failure.png")
			_ = d.command("import", "-window", "root", picture).Run()
			d.Fatalf("gave up waiting until %s; the screen is in %s", what, picture)
		}
		time.Sleep(20 * time.Millisecond)
	}
}

// persist is run for a tool that fails if a window comes or goes while it looks.
func (d *desktop) persist(name string, args ...string) []byte {
	d.Helper()
	var out []byte
	d.until(name+" works", func() bool {
		var err error
		out, err = d.command(name, args...).Output()
		return err == nil
	})
	return out
}

// windows lists each window's id and title.
func (d *desktop) windows() string { return string(d.persist("wmctrl", "-l")) }

// titled waits for the app's window to have a document's title, and makes it the one that is worked on.
func (d *desktop) titled(document string) {
	d.Helper()
	d.findWindow(document + " - " + appinfo.Name)
}

func (d *desktop) findWindow(title string) {
	d.Helper()
	d.until("a window is titled "+title, func() bool {
		for line := range strings.Lines(d.windows()) {
			fields := strings.Fields(line) // the id, the workspace, the host and the title
			if len(fields) > 3 && strings.Join(fields[3:], " ") == title {
				d.window = fields[0]
				return true
			}
		}
		return false
	})
}

// start runs a command that opens a document, and waits until its window is drawn.
func (d *desktop) start(document, name string, args ...string) process {
	d.Helper()
	p := d.background(d.command(name, args...))
	d.titled(document)
	d.until("the maze is drawn", func() bool { return !blob(d.screenshot(), render.Light.Background).Empty() })
	d.run("xdotool", "windowactivate", "--sync", d.window)
	return p
}

// quit closes the window as its close button would.
func (d *desktop) quit() {
	d.Helper()
	d.run("wmctrl", "-i", "-c", d.window)
	d.until("the window has gone", func() bool { return !strings.Contains(d.windows(), d.window) })
}

func (d *desktop) press(keys ...string) {
	d.Helper()
	d.run("xdotool", append([]string{"key", "--delay", "80"}, keys...)...)
}

func (d *desktop) moveTo(p image.Point) []string {
	return []string{"mousemove", "--window", d.window, strconv.Itoa(p.X), strconv.Itoa(p.Y), "sleep", "0.1"}
}

// drag goes from one point to another in a single jump, as a very fast hand would.
func (d *desktop) drag(from, to image.Point) {
	d.Helper()
	press := []string{"mousedown", "1", "sleep", "0.1"}
	release := []string{"mouseup", "1", "sleep", "0.1"}
	d.run("xdotool", slices.Concat(d.moveTo(from), press, d.moveTo(to), release)...)
}

func (d *desktop) screenshot() image.Image {
	d.Helper()
	img, err := png.Decode(bytes.NewReader(d.persist("import", "-window", d.window, "png24:-")))
	d.check(err)
	return img
}

// blob returns the box round the first patch of a colour, in reading order, that is more than a speck.
func blob(img image.Image, want color.RGBA) image.Rectangle {
	const widestSpeck = 8
	seen := map[image.Point]bool{}
	bounds := img.Bounds()
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			box := patchAt(img, image.Pt(x, y), want, seen)
			if box.Dx() > widestSpeck {
				return box
			}
		}
	}
	return image.Rectangle{}
}

// patchAt returns the box round the pixels of a colour that are joined to one, and adds them to seen.
func patchAt(img image.Image, first image.Point, want color.RGBA, seen map[image.Point]bool) image.Rectangle {
	const mostPixels = 60_000 // enough to find the background, without filling all of it
	var box image.Rectangle
	queue := []image.Point{first}
	for len(queue) > 0 && len(seen) < mostPixels {
		p := queue[0]
		queue = queue[1:]
		if seen[p] || color.RGBAModel.Convert(img.At(p.X, p.Y)) != want {
			continue
		}
		seen[p] = true
		box = box.Union(image.Rect(p.X, p.Y, p.X+1, p.Y+1))
		queue = append(queue, image.Pt(p.X+1, p.Y), image.Pt(p.X-1, p.Y), image.Pt(p.X, p.Y+1), image.Pt(p.X, p.Y-1))
	}
	return box
}

func centreOf(box image.Rectangle) image.Point { return box.Min.Add(box.Max).Div(2) }

// cells works out where cells are from where the start and the end are drawn.
func (d *desktop) cells(start, end model.Cell) func(row, col int) image.Point {
	var startBox, endBox image.Rectangle
	d.until("the start and the end are drawn", func() bool {
		img := d.screenshot()
		startBox = blob(img, render.Light.Start)
		endBox = blob(img, render.Light.End)
		return !startBox.Empty() && !endBox.Empty()
	})
	pixelsApart := centreOf(endBox).X - centreOf(startBox).X
	colsApart := end.Col - start.Col
	return func(row, col int) image.Point {
		cellsFromStart := image.Pt(col-start.Col, row-start.Row)
		return centreOf(startBox).Add(cellsFromStart.Mul(pixelsApart).Div(colsApart))
	}
}

// copies presses a copying shortcut until the clipboard has some text in it.
func (d *desktop) copies(shortcut, want string) {
	d.Helper()
	got := ""
	defer func() {
		if d.Failed() {
			d.Logf("the clipboard has %q", got)
		}
	}()
	d.until(fmt.Sprintf("%s copies %q", shortcut, want), func() bool {
		d.press(shortcut)
		out, _ := d.command("timeout", "5", "xclip", "-o", "-selection", "clipboard").Output()
		got = strings.ReplaceAll(string(out), "\r", "")
		return strings.Contains(got, want)
	})
}

func (d *desktop) write(name, content string) string {
	path := filepath.Join(d.home, name)
	d.check(os.MkdirAll(filepath.Dir(path), 0o777))
	d.check(os.WriteFile(path, []byte(content), 0o666))
	if d.user != nil {
		d.check(os.Chown(path, int(d.user.Uid), int(d.user.Gid)))
	}
	return path
}

func (d *desktop) holds(path, want string) {
	d.Helper()
	d.until(fmt.Sprintf("%s holds %q", path, want), func() bool {
		content, _ := os.ReadFile(path)
		return string(content) == want
	})
}

// changes does something that opens or closes a dialog, and waits for the window behind to dim or clear.
func (d *desktop) changes(act func()) {
	d.Helper()
	corner := func() color.Color {
		img := d.screenshot()
		return img.At(2, img.Bounds().Dy()-2)
	}
	before := corner()
	act()
	d.until("a dialog opens or closes", func() bool { return corner() != before })
}

const (
	room       = "3 5\n1 1\n1 5\n"
	roomWalled = room + "1 3\n2 3\n"
)

var roomStart, roomEnd = model.Cell{Row: 1, Col: 1}, model.Cell{Row: 1, Col: 5}

// drawSolveAndSave is a student's first minute, on a window that has room open from path.
func (d *desktop) drawSolveAndSave(path string) {
	d.Helper()
	cell := d.cells(roomStart, roomEnd)
	d.drag(cell(1, 3), cell(2, 3))
	d.titled("*" + filepath.Base(path))
	d.press("End")
	d.copies("ctrl+shift+c", "(1,1)\n(2,1)\n(3,1)\n(3,2)\n(3,3)\n(3,4)\n(3,5)\n(2,5)\n(1,5)\n")
	d.press("ctrl+s")
	d.holds(path, roomWalled)
	d.titled(filepath.Base(path))
}
