package gui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"findapath/internal/testkit/mazetest"
	"findapath/internal/workspace/document"
)

func (u *user) generate() {
	u.t.Helper()
	u.menu("File", "Generate")
	u.answer("Generate")
}

func (u *user) waitForTheFileToBeNoticed() { u.clock.Pass(2*time.Second, u.ws.Tasks.IsBusy) }

func TestWhateverReplacesEditsAsksFirst(t *testing.T) {
	u := newUser(t)
	u.open("a.maze", corridor)
	u.click(2, 2)
	u.app.Clipboard().SetContent("s..e")
	u.menu("Edit", "Paste")
	u.answer("Cancel")
	u.generate()
	u.expectMaze("s.e/.#.")
	u.answer("Don't save")

	u.generate() // a maze that has only been generated is not worth a question
	u.click(1, 2)
	u.generate()
	u.expectToSee("Save your changes?")
}

func TestAnotherProgramsChangeIsNotOverwrittenUnasked(t *testing.T) {
	u := newUser(t)
	u.open("a.maze", corridor)
	u.click(2, 2)
	before, _ := os.Stat(filepath.Join(u.folder, "a.maze"))
	const theirs = "2 3\n1 1\n2 3\n"
	_ = os.Chtimes(u.file("a.maze", theirs), time.Time{}, before.ModTime()) // the same size and time
	u.menu("File", "Save")
	u.expectToSee("a.maze has changed on disk")
	u.press(fyne.KeyReturn, fyne.KeyEscape)
	u.expect("the file", u.content("a.maze"), theirs)

	u.menu("File", "Save")
	u.answer("Overwrite")
	u.click(2, 1)
	u.menu("File", "Save")
	u.expect("the file", u.content("a.maze"), corridor+"2 1\n2 2\n")
}

func TestAChangedFileCanBeReloadedOrKept(t *testing.T) {
	u := newUser(t)
	u.open("a.maze", corridor)
	u.file("a.maze", corridor+"1 2\n")
	u.waitForTheFileToBeNoticed()
	u.expectToSee("a.maze has been changed by another program.")
	u.tap("Reload")
	u.expectMaze("s#e/...")

	u.file("a.maze", corridor)
	u.waitForTheFileToBeNoticed()
	u.tap("Keep this one")
	u.waitForTheFileToBeNoticed()
	if u.sees("Reload") || u.native.Title() != "*a.maze - Find a Path" {
		t.Errorf("%s: %q", u.native.Title(), u.textInSight())
	}
}

func TestAMazeWhoseFileHasGoneIsUnsaved(t *testing.T) {
	u := newUser(t)
	u.open("a.maze", corridor)
	_ = os.Remove(filepath.Join(u.folder, "a.maze"))
	u.waitForTheFileToBeNoticed()
	u.expect("the title", u.native.Title(), "*a.maze - Find a Path")
	u.expectSomewhere("a.maze has been deleted or moved.")
	u.menu("File", "Save")
	u.expect("the file", u.content("a.maze"), corridor)
}

func TestReflexKeysOverwriteOnlyWhatTheAppWrote(t *testing.T) {
	u := newUser(t)
	u.open("teacher.maze", corridor)
	u.click(2, 2)
	u.menu("Samples", "No path")
	u.press(fyne.KeySpace, fyne.KeyReturn, fyne.KeyReturn)
	u.expect("the teacher's file", u.content("teacher.maze"), corridor)
	u.expect("the copy", u.content("teacher-copy.maze"), corridor+"2 2\n")

	u.open("mine.maze", corridor)
	u.menu("File", "Save")
	u.click(2, 2)
	u.menu("Samples", "No path")
	u.press(fyne.KeyReturn)
	u.expect("the student's file", u.content("mine.maze"), corridor+"2 2\n")
}

func TestUndoingToAMazeThatWasSavedOverShowsItUnsaved(t *testing.T) {
	u := newUser(t)
	u.open("a.maze", corridor)
	u.generate()
	u.menu("File", "Save")
	u.fillIn("a.maze")
	u.answer("Replace")
	u.menu("Edit", "Undo")
	u.waitForTheFileToBeNoticed()
	u.expect("the title", u.native.Title(), "*a.maze - Find a Path")
	if u.sees("Reload") {
		t.Error("the app took its own save for another program's")
	}
}

func TestAPracticeLogIsNamedForItsSearch(t *testing.T) {
	u := newUser(t)
	u.open("a.maze", corridor)
	u.practise()
	u.click(1, 1)
	u.tap("Save the log…")
	u.expect("the name", u.focusedEntry().Text, "a-dfs.log")
}

func TestADragDoesNotOutliveItsOutput(t *testing.T) {
	long := strings.Repeat("visited 1,1\n", 12)
	for name, interrupt := range map[string]func(u *user){
		"another search":   func(u *user) { u.press("a") },
		"a shorter output": func(u *user) { u.check("hello") },
	} {
		u := newUser(t)
		u.open("a.maze", corridor)
		u.check(long)
		list := u.outputList()
		dragOverRows(list, 8, 9)
		interrupt(u)
		before := u.screen.pages.output.Selected()
		dragOverRows(list, 9, 0)
		if u.screen.pages.output.Selected() != before {
			t.Errorf("after %s, the drag went on", name)
		}
	}
}

func TestWhatCannotBeCopiedSafelyIsRefused(t *testing.T) {
	u := newUser(t)
	u.app.Clipboard().SetContent("before")
	u.open("unmarked.txt", "#####\n#...#\n#####\n")
	u.menu("Edit", "Copy the maze")
	u.expectToSee("The maze is not ready")
	u.answer("OK")

	u.ws.Open(document.Loaded{Maze: mazetest.Open(4096, 4096)})
	u.menu("Edit", "Copy the maze")
	u.expectToSee("This is over the clipboard's limit of 16 MB, so save it to a file instead.")
	u.expect("the clipboard", u.app.Clipboard().Content(), "before")
}

func TestSeedsAreDecimalOrWords(t *testing.T) {
	u := newUser(t)
	for typed, want := range map[string]string{"010": "seed-10 ", "Ada": "seed-4260250381 "} {
		u.menu("File", "Generate")
		u.native.Canvas().FocusNext()
		u.native.Canvas().FocusNext()
		u.fillIn(typed)
		if !strings.Contains(u.native.Title(), want) {
			t.Errorf("%s gives %s", typed, u.native.Title())
		}
	}
}

func TestAMacKeepsItsOwnKeys(t *testing.T) {
	u := newUserOn(t, "darwin")
	minimise := &desktop.CustomShortcut{KeyName: fyne.KeyM, Modifier: fyne.KeyModifierShortcutDefault}
	for action := range u.table.All() {
		for _, shortcut := range action.Shortcuts {
			if shortcut.ShortcutName() == minimise.ShortcutName() {
				t.Errorf("%s takes Minimise's keys", action.Label)
			}
		}
	}
	u.press(fyne.KeyF1)
	if !u.sees("Cmd+arrows") || u.sees("Alt") {
		t.Error(u.textInSight())
	}
}

func TestTheProcessEndsIfFyneDoesNot(t *testing.T) {
	end := newEnding()
	exits := 0
	end.exit = func(int) { exits++ }
	end.exitAfter(0, 0)
	end.callOff()
	end.exitAfter(time.Hour, 0)
	if exits != 1 {
		t.Errorf("it ended %d times", exits)
	}
}
