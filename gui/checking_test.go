package gui

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"findapath/internal/grading/convention"
	"findapath/internal/platform/prefs"
	"findapath/internal/workspace/modes"
)

const (
	bend      = "3 4\n1 1\n1 4\n1 2\n2 2\n2 4\n"
	bendDrawn = "S#*E\n*#*#\n***.\n"
)

func (u *user) paste(text string) {
	u.t.Helper()
	u.app.Clipboard().SetContent(text)
	u.menu("Edit", "Paste")
}

func (u *user) expectSomewhere(part string) {
	u.t.Helper()
	if shown := strings.Join(u.textInSight(), "\n"); !strings.Contains(shown, part) {
		u.t.Fatalf("%q is not in:\n%s", part, shown)
	}
}

func newChecker(t *testing.T) *user {
	u := newUser(t)
	u.open("bend.maze", bend)
	u.tap("Check output")
	return u
}

func TestAVerdictIsAHeadlineThenEvidenceThenAdvice(t *testing.T) {
	u := newChecker(t)
	const output = "path: (1,1) (1,2) (1,3) (1,4)"
	u.paste(output)
	u.expectSomewhere("Your path goes through a wall\n" +
		"(1,2) is blocked, but the path enters it from (1,1).\nWhat to do: ")
	u.expectToSee(logTip)
	wrong := u.ws.Mode().(*modes.Review).Wrong
	u.expect("what is lit", output[wrong.From:wrong.To], "(1,2)")

	u.paste("There is no path.")
	u.expectToSee("Your program misses a path that is there")
	if len(u.ws.Scene(0).MissedPath) != 8 {
		t.Errorf("the real path is drawn as %v", u.ws.Scene(0).MissedPath)
	}
}

func TestAClickOnADrawingStatesItsMarkWhichIsRemembered(t *testing.T) {
	u := newChecker(t)
	u.paste(bendDrawn)
	u.expectToSee("How does your program give its answer?")
	u.click(1, 2) // a wall says nothing
	u.click(3, 2)
	u.expectToSee("Your answer is right")
	if saved := prefs.Load(u.dir).Convention; saved.Form != convention.Drawing || saved.Marks != "*" {
		t.Errorf("%+v", saved)
	}
	u.paste("S**E\n.#.#\n....\n")
	u.expectToSee("Your path goes through a wall")
}

func TestAnotherFormTakesOneClickWithAPreview(t *testing.T) {
	u := newChecker(t)
	u.paste("DDRRUUR\n")
	suggestion := u.ws.Mode().(*modes.Review).Report.Suggestions[0]
	u.expectSomewhere("A path of 8 cells: (1,1) (2,1) (3,1) … (1,4)")
	u.tap(suggestion.Label)
	u.expectToSee("Your answer is right")
}

func TestACourseThatCountsFromZeroIsShownItsOwnNumbers(t *testing.T) {
	u := newChecker(t)
	u.paste("(0,0) (1,0) (2,0) (2,1) (2,2) (1,2) (0,2) (0,3)")
	u.tap("My course counts from 0")
	u.expectToSee("Your answer is right")
	u.press(fyne.KeyHome, "n")
	u.expectToSee("Cell 1 of the printed path is (0,0).")
	if !u.ws.Scene(0).CountsFromZero {
		t.Error("the rulers count from 1")
	}
}

func TestTheFormOfAConventionPreviewsWhatWouldBeRead(t *testing.T) {
	u := newChecker(t)
	u.paste("7\n")
	u.menu("Lab", "How my program answers")
	u.choose("a list of cells", "yes or no")
	u.answer("Use")
	u.expectToSee("Say which words mean that there is a path.")
	u.choose("yes or no", "a length")
	u.expectToSee("What would be read: A length of 7 moves, on line 1.")
	u.answer("Use")
	u.expectToSee("Your answer is right")
}

func TestUnsavedEditsAreSuspectedBeforeTheProgram(t *testing.T) {
	u := newUser(t)
	u.open("a.maze", corridor)
	u.click(1, 2)
	u.check("(1,1) (1,2) (1,3)")
	u.expectSomewhere("Was your program run on this maze?\nThis maze has edits that are not saved")
}

func TestAnotherMazeKeepsTheCheckingPage(t *testing.T) {
	u := newChecker(t)
	u.paste("There is no path.")
	u.open("shut.maze", "1 3\n1 1\n1 3\n1 2\n")
	u.expectToSee("Check what your program printed")
	u.paste("There is no path.")
	u.expectToSee("Your answer is right")
}

func TestACrashIsCalledOne(t *testing.T) {
	u := newChecker(t)
	u.paste("Solving...\nSegmentation fault (core dumped)\n")
	u.expectToSee("Your program failed before it gave an answer")
	if line := u.ws.Mode().(*modes.Review).LineAt(0); line != 2 {
		t.Errorf("line %d is shown", line)
	}
}
