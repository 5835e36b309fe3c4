package gui

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"findapath/algo"
	"findapath/gui/internal/widgets"
	"findapath/internal/render"
)

func (u *user) resize(width, height float32) {
	u.native.Resize(fyne.NewSize(width, height))
	u.settle()
}

func (u *user) areaOf(object fyne.CanvasObject) widgets.Area {
	corner := u.app.Driver().AbsolutePositionForObject(object)
	return widgets.Area{X: corner.X, Y: corner.Y, Width: object.Size().Width, Height: object.Size().Height}
}

func (u *user) controlsInSight() map[*widgets.Button]widgets.Area {
	controls := map[*widgets.Button]widgets.Area{}
	for _, object := range u.inSight() {
		if button, isButton := object.(*widgets.Button); isButton {
			controls[button] = u.areaOf(button)
		}
	}
	return controls
}

// everyScreen visits each page of the window.
func (u *user) everyScreen(look func(name string)) {
	u.press(fyne.KeyEnd)
	look("exploring")
	u.menu("Search", "More searches")
	u.menu("Search", "Algorithm", "A*")
	look("more searches")
	u.press("c")
	look("comparing")
	u.tap("Practise")
	look("practising")
	u.menu("View", "Check output") // a small window has no room for its tab
	look("awaiting an output")
	u.paste("push (1,1)\npush (2,2)\n")
	look("a verdict")
	u.tap("Lessons")
	for range 16 {
		look("a scene")
		u.press(">")
	}
	u.tap("My program")
	look("no program yet")
	u.test(u.script("echo no path"))
	look("a program's failure")
}

func TestEveryControlIsExplainedAndWholeInALargeWindowAndASmall(t *testing.T) {
	for _, size := range []fyne.Size{{Width: 1200, Height: 630}, {Width: 640, Height: 470}} {
		u := newUser(t)
		u.resize(size.Width, size.Height)
		u.everyScreen(u.expectAllWholeAndExplained)
	}
}

func (u *user) expectAllWholeAndExplained(screen string) {
	size := u.native.Canvas().Size()
	for button, area := range u.controlsInSight() {
		if button.Hint() == "" {
			u.t.Errorf("%s: %q has no hint", screen, button.Text)
		}
		if area.X+area.Width > size.Width || area.Width < 20 {
			u.t.Errorf("%s at %v: %q is at %+v", screen, size, button.Text, area)
		}
	}
	for _, object := range u.inSight() {
		if text, isText := object.(*widgets.FittedText); isText && text.IsCut() {
			u.t.Errorf("%s at %v: %q is cut off", screen, size, text.Text())
		}
	}
}

func TestNothingShifts(t *testing.T) {
	u := newUser(t)
	u.open("a.maze", corridor)
	grid := u.screen.lanes[0].Grid
	gridBefore := u.areaOf(grid)
	before := u.controlsInSight()
	expectUnmoved := func(change string) {
		t.Helper()
		now := u.controlsInSight()
		for button := range before {
			if area, isInSight := now[button]; isInSight && area != before[button] {
				t.Errorf("%s moved %q", change, button.Text)
			}
		}
		if u.ws.Mode().Lanes() == 1 && u.areaOf(grid) != gridBefore {
			t.Errorf("%s moved the maze", change)
		}
	}
	u.open("skips.maze", corridor+"9 9\n")
	expectUnmoved("a warning")
	u.menu("Search", "More searches")
	u.menu("Search", "Algorithm", "Greedy")
	expectUnmoved("more searches")
	u.press("c")
	expectUnmoved("comparing")
}

func TestPointingAtAControlOrFocusingItExplainsIt(t *testing.T) {
	u := newUser(t)
	for button := range u.controlsInSight() {
		if button.Text != "By line" {
			continue
		}
		button.MouseIn(new(desktop.MouseEvent))
		u.clock.Pass(hintDelay, u.ws.Tasks.IsBusy)
		u.expectSomewhere("one line of the pseudocode")
		button.MouseOut()
	}
	if strings.Contains(strings.Join(u.textInSight(), ""), "one line of the pseudocode") {
		t.Error("the hint outstays the pointer")
	}
	u.menu("File", "Generate")
	u.native.Canvas().FocusNext()
	u.native.Canvas().FocusNext()
	u.expectSomewhere("the same seed always gives the same one")
}

func TestPanelsFoldAndResize(t *testing.T) {
	u := newUser(t)
	mazeWidth := func() float32 { return u.screen.lanes[0].Grid.Size().Width }
	usual := mazeWidth()
	u.screen.sideSplitter.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: fyne.NewPos(-100, 0)}})
	u.settle()
	if mazeWidth() > usual-90 {
		t.Errorf("dragging left the maze %v wide, from %v", mazeWidth(), usual)
	}
	for _, title := range []string{"Depth-first search", "Stack", "Path"} {
		u.tap(title)
	}
	if mazeWidth() <= usual || u.sees("else: pop the top") {
		t.Errorf("folding left the maze %v wide, from %v", mazeWidth(), usual)
	}
}

func (u *user) restart() *user {
	u.shutDown(true)
	again := &user{t: u.t, clock: u.clock, folder: u.folder}
	again.window = newWindow(u.app, u.clock, u.dir, u.system)
	u.t.Cleanup(func() { again.shutDown(true) })
	again.begin("")
	again.settle()
	return again
}

func TestItReopensAsItWasLeft(t *testing.T) {
	u := newUser(t)
	u.menu("Samples", "No path")
	u.menu("Search", "Neighbour order", "Try up first")
	u.press("a", "o")
	u = u.restart()
	options := u.ws.Searches().Options[0]
	if options.Algorithm != algo.BFS || options.Order[0] != 'U' || u.viewer.overlay != render.Arrows {
		t.Errorf("%+v, %s", options, u.viewer.overlay)
	}
	u.expect("the title", u.native.Title(), "no-path - Find a Path")

	u.open("a.maze", corridor)
	u = u.restart()
	u.expectMaze("s.e/...")

	u.file("a.maze", "no longer a maze")
	u = u.restart()
	if u.dialogs.Top() != nil || u.native.Title() != "two-routes - Find a Path" {
		t.Errorf("%s: %q", u.native.Title(), u.textInSight())
	}
}

func TestAPresenterPointsAndChangesThingsWithoutLeaving(t *testing.T) {
	u := newUser(t)
	u.open("a.maze", corridor)
	u.press(fyne.KeyF5, fyne.KeyEnd)
	u.expectToSee("4 moves\n5 cells visited")
	u.expectToSee("down, right, up, left")
	u.click(1, 2)
	u.expectMaze("s.e/...")
	if u.viewer.selected.Col != 2 || !u.ws.Player.IsAtEnd() {
		t.Error("a click did not point, or ended the run")
	}
	u.choose("Depth-first", "Breadth-first")
	u.choose("a", "No path")
	if !u.viewer.isPresenting || u.ws.Algorithm(0) != algo.BFS || u.ws.Document.Stem() != "no-path" {
		t.Error(u.textInSight())
	}
}

func TestComparingShowsBothStoresAndConcludes(t *testing.T) {
	u := newUser(t)
	u.press("c", "n")
	u.expectToSee("Stack")
	u.expectToSee("Queue")
	u.press(fyne.KeyEnd)
	u.expectSomewhere("Breadth-first found the shorter path, of 14 moves against 46")
}

func TestARefusedClickAndAClearedMazeMakeSense(t *testing.T) {
	u := newUser(t)
	u.open("a.maze", corridor+"1 2\n")
	u.tap("Start")
	u.click(1, 2)
	u.expectSomewhere("(1,2) is a wall")
	u.press(fyne.KeyEnd)
	u.menu("Edit", "Clear the maze")
	u.expectToSee("Not found yet")
}

func TestErrorsHaveTheirOwnTitlesAndTheGuideIsAtHand(t *testing.T) {
	u := newUser(t)
	u.open("bad.maze", "3 3\n")
	u.expectToSee("Could not open bad.maze")
	u.answer("Close")
	u.menu("Help", "Guide")
	u.expectToSee("What to try first")
	u.press(fyne.KeyDown)
	shown := strings.Join(u.textInSight(), "")
	if !strings.Contains(shown, "Plays the timeline") || strings.Contains(shown, "|") {
		t.Error(shown)
	}
}
