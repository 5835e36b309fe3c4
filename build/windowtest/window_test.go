//go:build realwindow

package windowtest

import (
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"findapath/internal/platform/appinfo"
	"findapath/internal/platform/prefs"
	"findapath/internal/render"
)

func (d *desktop) appDir() string { return filepath.Join(d.home, ".config", appinfo.ID) }

func TestOpenDrawRunBothSearchesAndSave(t *testing.T) {
	d := newDesktop(t, "1280x720")
	path := d.write("week 2/lab 1.txt", room)
	d.start("two-routes", built("mazeapp"))
	d.changes(func() { d.press("ctrl+o") })
	d.run("xdotool", "type", path)
	d.press("Return")
	d.titled("lab 1.txt")
	d.drawSolveAndSave(path)

	d.press("a", "Home", "bracketright", "bracketright", "space")
	d.copies("ctrl+d",
		"Breadth-first: The walk has reached the start, so the path is complete: 8 moves, 13 cells visited.")
	cell := d.cells(roomStart, roomEnd)
	d.drag(cell(1, 5), cell(3, 5))
	d.drag(cell(3, 5), cell(3, 2))
	d.copies("ctrl+shift+c", "(1,1)\n(2,1)\n(3,1)\n(3,2)\n")
	d.press("ctrl+z", "ctrl+z")
	d.titled("lab 1.txt")

	d.quit()
	saved := prefs.Load(d.appDir())
	if saved.Speed != 30 || !slices.Equal(saved.Recent, []string{path}) || saved.Folder != filepath.Dir(path) {
		t.Errorf("%+v", saved)
	}
}

func TestStepBackScrubAndCompare(t *testing.T) {
	d := newDesktop(t, "1280x720")
	d.start("room.maze", built("mazeapp"), d.write("room.maze", roomWalled))
	d.press("n", "n", "n", "n", "b")
	d.copies("ctrl+d", "Step 3 of 28\nDepth-first: (3,1) is unvisited, so (3,1) is pushed.")

	// The timeline is level with the Run button, which is the lowest patch of the theme's blue.
	img := d.screenshot().(*image.RGBA)
	run := blob(img.SubImage(image.Rect(0, img.Rect.Dy()-60, 400, img.Rect.Dy())), render.Light.WaitingInk)
	y := run.Min.Y + run.Dy()/2
	d.drag(image.Pt(600, y), image.Pt(1190, y))
	d.copies("ctrl+d", "Step 28 of 28")
	d.drag(image.Pt(600, y), image.Pt(10, y))
	d.copies("ctrl+d", "Step 0 of 28")

	d.press("c", "n", "n")
	d.copies("ctrl+d", "Depth-first: (2,1) is unvisited, so (2,1) is pushed.\n"+
		"Breadth-first: (1,1) is in front and is not the end, so it is removed.")
}

func TestClicksLandOnTheRightCellAtDoubleScale(t *testing.T) {
	d := newDesktop(t, "2560x1440")
	d.env = append(d.env, "FYNE_SCALE=2")
	path := d.write("room.maze", room)
	d.start("room.maze", built("mazeapp"), path)
	d.drawSolveAndSave(path)
}

func TestUnsavedWorkSurvivesAKillAndALogOut(t *testing.T) {
	d := newDesktop(t, "1280x720")
	path := d.write("room.maze", room)
	killed := d.start("room.maze", built("mazeapp"), path)
	cell := d.cells(roomStart, roomEnd)
	d.run("xdotool", slices.Concat(d.moveTo(cell(1, 3)), []string{"mousedown", "1"}, d.moveTo(cell(2, 3)))...)
	d.until("the stroke, which has not ended, is kept", func() bool {
		files, _ := filepath.Glob(filepath.Join(d.appDir(), "recovery", "*.recovery"))
		if len(files) == 0 {
			return false
		}
		content, _ := os.ReadFile(files[0])
		return strings.Contains(string(content), "*..*..*")
	})
	d.run("xdotool", "mouseup", "1")

	// A second copy is offered nothing while the first runs, so its keys reach the maze.
	d.start("other.maze", built("mazeapp"), d.write("other.maze", room))
	d.press("n")
	d.copies("ctrl+d", "Step 1 of")
	d.quit()

	d.check(killed.Kill())
	<-killed.exited
	loggedOut := d.startAndRecover()
	d.check(loggedOut.Signal(syscall.SIGTERM))
	<-loggedOut.exited

	d.startAndRecover()
	d.press("ctrl+s")
	d.holds(path, roomWalled)
	d.titled("room.maze")
	d.quit()
	left, _ := os.ReadDir(filepath.Join(d.appDir(), "recovery"))
	if len(left) > 0 {
		t.Errorf("%v is left after saving", left)
	}
}

// startAndRecover starts the app, and accepts its offer of the unsaved room.
func (d *desktop) startAndRecover() process {
	d.Helper()
	p := d.background(d.command(built("mazeapp")))
	d.titled("other.maze")
	d.until("the work is recovered", func() bool {
		d.press("Return")
		return strings.Contains(d.windows(), "*room.maze")
	})
	return p
}

func TestBrokenPreferencesAndAHomeThatCannotBeWritten(t *testing.T) {
	d := newDesktop(t, "1280x720")
	d.write(filepath.Join(".config", appinfo.ID, "preferences.json"), `{"width": [`)
	d.start("two-routes", built("mazeapp"))
	d.quit()

	d.env = append(d.env, "HOME="+filepath.Join(os.DevNull, "home"), "TMPDIR="+t.TempDir())
	path := d.write("room.maze", room)
	d.start("room.maze", built("mazeapp"), path)
	d.drawSolveAndSave(path)
}

func TestNoDisplayAndNoOpenGLAreExplained(t *testing.T) {
	d := newDesktop(t, "1280x720")
	for variable, want := range map[string]string{
		"DISPLAY=":      "There is no display",
		"DISPLAY=:9876": "There is no display",
		"LIBGL_DRIVERS_PATH=/nonexistent __GLX_VENDOR_LIBRARY_NAME=none": "does not offer OpenGL",
	} {
		cmd := d.command(built("mazeapp"))
		cmd.Env = append(cmd.Env, "PATH=") // no tool to show a box with
		cmd.Env = append(cmd.Env, strings.Fields(variable)...)
		out, _ := cmd.CombinedOutput()
		hasPanicked := strings.Contains(string(out), "goroutine")
		if cmd.ProcessState.ExitCode() != 1 || !strings.Contains(string(out), want) || hasPanicked {
			t.Errorf("with %s: status %d\n%s", variable, cmd.ProcessState.ExitCode(), out)
		}
	}
}

// TestPictures takes the pictures for the docs, when it is told where to put them.
func TestPictures(t *testing.T) {
	folder := os.Getenv("PICTURES")
	if folder == "" {
		t.Skip("run it with: make pictures")
	}
	d := newDesktop(t, "1280x720")
	take := func(name, sentence string) {
		d.copies("ctrl+d", sentence)
		d.run("sleep", "4") // until "The step is copied" has gone
		d.run("import", "-window", d.window, "-strip", filepath.Join(folder, name))
	}
	d.start("two-routes", built("mazeapp"))
	d.run("xdotool", d.moveTo(image.Pt(800, 45))...)
	d.changes(func() { d.press("g") })
	d.press("1", "5", "0", "Return")
	take("window.png", "Step 150")
	d.press("c", "End")
	take("compare.png", "14 moves")

	xclip := d.command("xclip", "-quiet", "-selection", "clipboard")
	xclip.Stdin = strings.NewReader(
		"push (1,1)\npush (2,1)\npush (3,1)\npush (4,1)\npush (5,1)\npop (5,1)\npop (4,1)\n")
	d.background(xclip)
	d.changes(func() { d.press("ctrl+k") })
	d.changes(func() { d.press("Return") })
	take("check.png", "Step 5 of 5")

	d.quit()
	d.startOnProgram(solver("3"))
	d.titled("maze.py")
	d.until("the test is over", func() bool { return prefs.Load(d.appDir()).Program.Smallest != "" })
	d.run("xdotool", d.moveTo(image.Pt(800, 45))...)
	d.press("Escape") // a spare Return may have shown the cursor
	take("program.png", "Step")

	d.quit()
	d.chooseTheSecondMaze()
	d.run("import", "-window", d.window, "-strip", filepath.Join(folder, "reading.png"))

	sample, _ := filepath.Abs("../../samples/two-routes.maze")
	d.run(built("mazecli"), "render", sample, "-o", filepath.Join(folder, "dfs.gif"))
}

// solver tries so many of down, right, up and left.
func solver(moves string) string {
	return `import sys
numbers = [int(word) for word in open(sys.argv[1]).read().split()]
size, start, end, *walls = zip(numbers[::2], numbers[1::2])
barred = {start, *walls}
stack = [start]
print("push (%d,%d)" % start)
while stack and stack[-1] != end:
    row, col = stack[-1]
    around = [(row + 1, col), (row, col + 1), (row - 1, col), (row, col - 1)][:` + moves + `]
    free = [c for c in around if c not in barred and 1 <= c[0] <= size[0] and 1 <= c[1] <= size[1]]
    if free:
        barred.add(free[0])
        stack.append(free[0])
        print("push (%d,%d)" % free[0])
    else:
        print("pop (%d,%d)" % stack.pop())
print("Path:", *["(%d,%d)" % cell for cell in stack]) if stack else print("No path")
`
}

// startOnProgram cannot wait for the maze as start does, since a question dims it.
func (d *desktop) startOnProgram(source string) {
	d.background(d.command(built("mazeapp"), d.write("lab/maze.py", source)))
	d.titled("two-routes")
	d.until("it is agreed to run the program", func() bool {
		d.press("Return")
		return prefs.Load(d.appDir()).Program.KnowsOfRights
	})
}

func TestAProgramFailsOnATinyMazeAndPassesOnceItIsSaved(t *testing.T) {
	d := newDesktop(t, "1280x720")
	d.startOnProgram(solver("3"))
	smallest := func() string { return prefs.Load(d.appDir()).Program.Smallest }
	d.until("the smallest failure is found", func() bool { return smallest() == "1 2\n1 2\n1 1\n" })
	d.titled("maze.py")

	d.write("lab/maze.py", solver("4"))
	d.until("nothing fails", func() bool { return smallest() == "" })
	d.copies("ctrl+shift+c", "(1,2)\n(1,1)\n")
}
