package gui

import (
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"findapath/gui/internal/actions"
	"findapath/gui/internal/look"
	"findapath/gui/internal/widgets"
	"findapath/internal/workspace/modes"
)

// outputList is the list of a review's output.
func (u *user) outputList() *widgets.RowList {
	for _, object := range visibleIn(u.screen.pages.output.Object()) {
		if list, isList := object.(*widgets.RowList); isList {
			return list
		}
	}
	u.t.Fatal("no output is shown")
	return nil
}

func dragOverRows(list *widgets.RowList, from, to int) {
	event := &fyne.DragEvent{Dragged: fyne.NewDelta(0, float32(to-from)*look.RowHeight())}
	event.Position = fyne.NewPos(20, (float32(to)+0.5)*look.RowHeight())
	list.Dragged(event)
}

func TestChoosingTheLinesThatAreThePath(t *testing.T) {
	u := newUser(t)
	u.open("a.txt", corridor)
	u.check("visited 1,1\nvisited 1,3\nmine 1,1\nmine 1,2\nmine 1,4\n")
	dragOverRows(u.outputList(), 2, 3)
	u.outputList().DragEnd()
	u.tap("These lines are my path")
	u.expectToSee("Your path leaves out the end")
	u.menu("Lab", "Close the check")
	u.expectToSee("Not found yet")
}

func TestPractisingAndMarking(t *testing.T) {
	u := newUser(t)
	u.open("mazes/a.txt", corridor)
	u.practise()
	u.choose("down, right, up, left", "any order")
	u.click(1, 1)
	u.click(2, 2)
	u.expectToSee("Not allowed: (2,2) is diagonal from (1,1), so it is not a neighbour.")
	u.press("c", fyne.KeyReturn)
	u.answer("Go on practising")
	u.press("h", fyne.KeyBackspace)
	u.click(1, 2)
	u.click(1, 3)
	for _, col := range []int{3, 2, 1} {
		u.click(1, col)
	}
	u.expectToRead("Finished: you found a path of 2 moves, with 2 mistakes and 1 hint.")

	u.menu("Lab", "Copy the log")
	u.file("class/ada/a.out", u.app.Clipboard().Content())
	u.file("class/bo/a.out", "(1,3) (1,2) (1,1)")
	u.menu("Lab", "Mark a class")
	u.focusedEntry().SetText(filepath.Join(u.folder, "mazes"))
	u.native.Canvas().FocusNext()
	u.native.Canvas().FocusNext()
	u.fillIn(filepath.Join(u.folder, "class"))
	u.press(fyne.KeyDown, fyne.KeyReturn)
	u.expect("the title", u.native.Title(), "a by bo - Find a Path")
	u.expectToSee("Your path is printed backwards")
	if marks := u.content("marks/marks.csv"); !strings.Contains(marks, "ada,a,correct") {
		t.Error(marks)
	}
}

// The table is walked whole, so an action that is added later is tried too.
func TestNoActionEndsAPracticeWithoutAsking(t *testing.T) {
	u := newUser(t)
	u.open("a.txt", corridor)
	u.click(2, 2) // so that there is something to undo
	u.practise()
	u.click(1, 1)
	practice := u.ws.Mode().(*modes.Practice)

	asked := 0
	for action := range u.table.All() {
		if action.ID == copyLogID || action.ID == saveLogID {
			continue // after these there is nothing to lose
		}
		u.app.Clipboard().SetContent(corridor)
		action.Do()
		u.settle()
		u.press(fyne.KeyReturn) // which confirms any form
		if u.sees("Stop practising?") {
			asked++
		}
		for u.dialogs.Top() != nil {
			u.press(fyne.KeyEscape)
		}
		if u.ws.Mode() != practice || u.ws.Loop.IsClosed() {
			t.Fatalf("%q %v ended the practice", action.Label, action.Keys)
		}
	}
	if asked < 20 {
		t.Errorf("only %d actions asked", asked)
	}
}

func TestEveryKeyDoesOneThingAndIsInHelp(t *testing.T) {
	u := newUser(t)
	taken := map[string]bool{}
	take := func(name string) {
		if taken[name] {
			t.Errorf("%s has two actions", name)
		}
		taken[name] = true
	}
	for action := range u.table.All() {
		for _, key := range action.Keys {
			take(string(key.Name) + string(key.Typed))
		}
		for _, shortcut := range action.Shortcuts {
			take(shortcut.ShortcutName())
		}
		if len(action.Keys) > 0 && action.Help == (actions.Help{}) {
			t.Errorf("%v is not in Help", action.Keys)
		}
	}
	u.press(fyne.KeyF1)
	for _, text := range []string{"Space", "run or pause", "A, Shift+A", "W, Delete", "1 to 9", "Backspace"} {
		u.expectToSee(text)
	}
}
