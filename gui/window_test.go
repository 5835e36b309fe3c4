package gui

import (
	"errors"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"findapath/internal/platform/prefs"
)

const corridor = "2 3\n1 1\n1 3\n"

func TestDrawSolveCopyAndSave(t *testing.T) {
	u := newUser(t)
	u.open("lab.txt", corridor)
	u.click(1, 2)
	u.expect("the title", u.native.Title(), "*lab.txt - Find a Path")
	u.press(fyne.KeySpace)
	u.clock.Pass(time.Minute, u.ws.Tasks.IsBusy)
	u.expectToSee("4 moves\n5 cells visited")
	u.press("p", "p")
	u.expect("the lit cell", u.viewer.selected.String(), "(2,1)")
	u.menu("Edit", "Copy the path")
	u.expect("the clipboard", u.app.Clipboard().Content(), "(1,1)\n(2,1)\n(2,2)\n(2,3)\n(1,3)\n")
	u.menu("File", "Save")
	u.expect("the file", u.content("lab.txt"), corridor+"1 2\n")
	u.expect("the title", u.native.Title(), "lab.txt - Find a Path")
	u.expect("the recent file", filepath.Base(prefs.Load(u.dir).Recent[0]), "lab.txt")
}

func TestKeysWorkWhereverTheFocusIs(t *testing.T) {
	u := newUser(t)
	canvas := u.native.Canvas()
	seen := map[fyne.Focusable]bool{}
	for canvas.FocusNext(); !seen[canvas.Focused()]; canvas.FocusNext() {
		seen[canvas.Focused()] = true
		u.press(fyne.KeyHome, "n", fyne.KeyPageDown, "n", "b")
		if step := u.ws.Player.Step(); step != 2 {
			t.Fatalf("with the focus on a %T, it is at step %d", canvas.Focused(), step)
		}
	}
	if len(seen) < 15 {
		t.Errorf("only %d controls took the focus", len(seen))
	}
}

func TestADisabledMenuItemCannotBeChosen(t *testing.T) {
	u := newUser(t)
	u.open("lab.txt", corridor)
	for _, item := range [][]string{{"Edit", "Undo"}, {"Edit", "Copy the path"}, {"Lab", "Show the marks"}} {
		if err := u.tryMenu(item...); !errors.Is(err, errDisabled) {
			t.Errorf("%q: %v", item, err)
		}
	}
	u.click(2, 2)
	u.menu("Edit", "Undo")
	u.expectMaze("s.e/...")
}

func TestEditingFromTheKeyboard(t *testing.T) {
	u := newUser(t)
	u.open("lab.txt", corridor)
	u.press("w") // only shows the cursor
	u.press(fyne.KeyRight, "w", fyne.KeyDown, "k", fyne.KeyRight, "e", fyne.KeyUp, "5", fyne.KeyReturn)
	u.expectMaze("s##/.ce")
	u.menu("Search", "More searches")
	u.press("5")
	u.expectMaze("s#5/.ce")
	u.expectToSee("Depth-first ignores costs, so its path may not be the cheapest.")
	u.press(fyne.KeyLeft, fyne.KeyDown, "j")
	u.expectToSee("Down is off the edge and (2,2) is unvisited, so (2,2) is pushed.")
}

func TestUnsavedWorkIsAskedAbout(t *testing.T) {
	u := newUser(t)
	u.open("a.maze", corridor)
	u.click(2, 2)
	u.open("bad.maze", "3 3\n")
	u.answer("Close")
	u.menu("Samples", "No path")
	u.answer("Cancel")
	u.quit()
	u.answer("Cancel")
	u.expectMaze("s.e/.#.")
	u.open("b.maze", "1 2\n1 1\n1 2\n")
	u.answer("Save")
	u.expect("the file", u.content("a.maze"), corridor+"2 2\n")
	u.expectMaze("se")
}

func TestAFileIsNotChangedWithoutAsking(t *testing.T) {
	u := newUser(t)
	for name, content := range map[string]string{"grid.txt": "S..\n#.E\n", "skips.txt": corridor + "9 9\n"} {
		u.open(name, content)
		u.menu("File", "Save")
		u.answer("Save as…")
		u.fillIn(name)
		u.press(fyne.KeyReturn, fyne.KeyEscape) // it asks before replacing, and Enter is no answer
		u.expect("the file", u.content(name), content)
		copyName := "copy of " + strings.TrimSuffix(name, ".txt")
		u.fillIn(copyName)
		u.expect("the copy's size", u.content(copyName + ".maze")[:4], "2 3\n")
	}
	u.open("costs.maze", corridor)
	u.menu("Search", "More searches")
	u.press(fyne.KeyDown, fyne.KeyDown, "9")
	u.menu("File", "Save")
	u.answer("Save as a drawing")
	u.expect("the file", u.content("costs.maze"), "*****\n*s.e*\n*9..*\n*****\n")
}

func TestSkippedLinesAndMissingMarksAreShown(t *testing.T) {
	u := newUser(t)
	u.open("a.txt", corridor+"7 1\n8 1\n")
	shown := strings.Join(u.textInSight(), "\n")
	if !strings.Contains(shown, "2 lines") || !strings.Contains(shown, "Line 4: row 7") {
		t.Error(shown)
	}
	u.tap("Show all")
	u.expectToSee("line 5")
	u.answer("Close")

	u.open("b.txt", "0 1 0\n0 0 1\n1 0 1\n")
	u.press(fyne.KeyReturn) // the first preview, where 1 is the wall
	u.expectToSee("This maze has no start. Click the open cell where the search should start.")
	u.click(1, 1)
	u.click(3, 2)
	u.expectMaze("s#./..#/#e#")
}

func TestGeneratingAndPastingCanBeUndone(t *testing.T) {
	u := newUser(t)
	u.open("a.txt", corridor)
	u.menu("Edit", "Copy the maze")
	u.menu("File", "Generate")
	u.fillIn("many") // refused, and the form stays
	u.fillIn("7")
	if u.ws.Document.Maze().Rows() != 7 {
		t.Fatal("no maze was generated")
	}
	u.menu("Edit", "Paste")
	u.expectMaze("s.e/...")
	u.menu("Edit", "Undo")
	u.menu("Edit", "Undo")
	u.expect("the title", u.native.Title(), "a.txt - Find a Path")
}

func TestCompareGivesBothCostsIfEitherMatters(t *testing.T) {
	u := newUser(t)
	u.open("a.maze", "*****\n*s9e*\n*...*\n*****\n")
	u.press("c", fyne.KeyEnd)
	u.expectToSee("4 moves, cost 4, 5 cells visited, peak stack 5")
	u.expectToSee("2 moves, cost 10, 6 cells visited, peak queue 2")
}

func TestPresentingIsALayoutThatKeepsTheModeAndTheKeys(t *testing.T) {
	u := newUser(t)
	u.open("a.txt", corridor)
	u.press("n", fyne.KeyF5)
	if u.native.MainMenu() != nil || !u.native.FullScreen() || u.sees("Run") || u.sees("Wall") {
		t.Fatalf("a presentation has more than the lesson: %q", u.textInSight())
	}
	u.press(fyne.KeyPageDown)
	u.expectToSee("(2,1) is unvisited, so (2,1) is pushed.")
	u.expectToSee("Depth-first search")
	u.press("c")
	u.expectToSee("1 cell visited, peak queue 1")
	u.press("c", fyne.KeyEscape)
	u.expectToSee("Run")
	if u.native.FullScreen() || u.ws.Player.Step() != 2 {
		t.Errorf("it is at step %d after leaving", u.ws.Player.Step())
	}

	u.practise()
	u.click(1, 1)
	u.press(fyne.KeyF5, fyne.KeyF5)
	u.expectToSee("Correct: push (1,1). What comes next?")
}
