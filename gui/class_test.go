package gui

import (
	"archive/zip"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"findapath/internal/grading/confine"
	"findapath/internal/workspace/modes"
)

// download writes a zip as Canvas does. The students are called a, b, c and so on, with the IDs 101, 102, 103.
func (u *user) download(fileName string, contents ...string) string {
	var data strings.Builder
	archive := zip.NewWriter(&data)
	for i, content := range contents {
		w, _ := archive.Create(fmt.Sprintf("%c_%d_%d_%s", 'a'+i%26, 101+i, 9001+i, fileName))
		_, _ = w.Write([]byte(content))
	}
	_ = archive.Close()
	return u.file("submissions.zip", data.String())
}

// mark accepts the warning on a machine that has no sandbox. The programs are the test's own.
func (u *user) mark(button string) {
	u.t.Helper()
	u.tap(button)
	if u.sees("Run them unconfined") {
		u.answer("Run them unconfined")
	}
}

func (u *user) expectInFile(name, text string) {
	u.t.Helper()
	if !strings.Contains(u.content(name), text) {
		u.t.Fatalf("%s lacks %q:\n%s", name, text, u.content(name))
	}
}

func (u *user) expectRows(want string) {
	u.t.Helper()
	names := ""
	for _, student := range u.ws.Class.Table().Rows {
		names += student.Name
	}
	u.expect("the table", names, want)
}

const (
	quickLab      = "version = 1\ntitle = \"Lab 3\"\n[tests]\nrandom = 0\nhunt = 0\n"
	gradebookFile = "submissions-marks/gradebook.csv"
)

func TestAClassGoesFromItsZipToItsGradebook(t *testing.T) {
	u := newUser(t)
	const unreadable = "#include <stdio.h>\nint main(void) { puts(\"hello\"); }"
	download := u.download("maze.c", solverIn(t, 4), solverIn(t, 2), "int main( {", unreadable, solverIn(t, 2))
	u.drop(download, u.file("lab.toml", quickLab))
	u.expectToSee("5 students, from Canvas.")
	u.mark("Mark the class")
	u.expectToSee("1 student to review")
	u.expectInFile(gradebookFile, "Lab 3\r\na,101,,100\r\n")
	u.expectInFile(gradebookFile, "c,103,,0\r\nd,104,,\r\n")

	u.tap("Score")
	u.expectRows("cdbea")
	u.press("b", "u", "i", "l", "d")
	u.expectRows("c")
	u.focusedEntry().SetText("")
	u.tap("To review: 1")
	u.press(fyne.KeyDown, fyne.KeyReturn)
	u.fillIn("plenty")
	u.expectSomewhere("must be a number")
	u.fillIn("7,5")
	u.expectToSee("Nobody is left to review.")
	u.expectToSee("The gradebook is ready")
	u.expectInFile(gradebookFile, "d,104,,7.5\r\n")

	u.tap("Mistakes")
	if u.ws.Class.Mistake().Run == nil || u.ws.ShowsDocument() {
		t.Fatal("the commonest mistake is not replayed")
	}
	u.tap("For all 2…")
	u.native.Canvas().FocusNext()
	u.fillIn("Try all four moves")
	u.expectInFile("submissions-marks/overrides.csv", "102,,Try all four moves\r\n105,,Try all four moves")
	u.expectSomewhere("Your note: Try all four moves")
	u.press(fyne.KeyDown)
	u.expectToSee("What the build printed")

	u.checkClassPagesAtEverySize()
	u.checkThatItReopensAndRunsNothingAgain()
}

func (u *user) checkClassPagesAtEverySize() {
	for _, size := range []fyne.Size{{Width: 600, Height: 440}, {Width: 1200, Height: 630}} {
		u.resize(size.Width, size.Height)
		for _, page := range []string{"Set up", "Students", "Mistakes"} {
			u.tap(page)
			u.expectAllWholeAndExplained(page)
		}
	}
}

func (u *user) checkThatItReopensAndRunsNothingAgain() {
	u = u.restart()
	u.tap("Class")
	u.expectRows("abcde")
	u.tap("Set up")
	u.mark("Mark again")
	if u.ws.Class.Page() != modes.StudentsPage || u.ws.Class.Results().Ran != 0 {
		u.t.Errorf("%d ran: %q", u.ws.Class.Results().Ran, u.textInSight())
	}
	u.expectInFile(gradebookFile, "d,104,,7.5\r\n")

	opened := ""
	u.flows.Classes.OpenURL = func(address *url.URL) error {
		opened = address.Path
		return nil
	}
	u.press(fyne.KeyDown)
	u.tap("Open their page")
	u.expect("the page", opened, filepath.Join(u.folder, "submissions-marks/students/a (101).html"))
	u.tap("Open their files")
	if _, err := os.Stat(filepath.Join(opened, "maze.c")); err != nil {
		u.t.Error(err)
	}
}

func TestAnExportIsFilledInOnceItsColumnIsNamed(t *testing.T) {
	u := newUser(t)
	export := u.file("export.csv", "Student,ID,Section,Mazes quiz (7),Lab (8)\nA,101,S,,\nZ,199,S,,\n")
	u.drop(export, u.download("essay.pdf", "one", "two"))
	u.expectSomewhere("Choose the column.")
	u.tap("Mark the class")
	u.answer("OK")
	u.choose("Choose…", "Lab (8)")
	u.mark("Mark the class")
	u.expectInFile(gradebookFile, "A,101,S,,0\r\nZ,199,S,,\r\n")
	u.tap("2 notices")
	u.expectSomewhere("not in the gradebook (1): b (102)")
	u.expectSomewhere("Z (199)")
}

func TestTheNextLabDoesNotSilentlyReplaceTheLast(t *testing.T) {
	u := newUser(t)
	export := u.file("export.csv", "Student,ID,Section,Mazes (7)\nA,101,S,\n")
	u.drop(u.download("essay.pdf", "one", "two"), export)
	u.mark("Mark the class")
	u.drop(u.download("essay.pdf", "one", "two", "three"))
	u.expectToSee("a new file")
	u.tap("Mark the class")
	u.expectToSee("Mark into the same folder?")
	u.press(fyne.KeyReturn, fyne.KeyEscape)
	u.expectRows("Ab")

	u.tap("Explore")
	u.drop(filepath.Join(u.folder, "submissions-marks"))
	u.expectToSee("The gradebook is ready")
}

func TestASecondDownloadKeepsTheOverridesOfTheSameLab(t *testing.T) {
	u := newUser(t)
	u.drop(u.download("essay.pdf", "one", "two"), u.file("lab.toml", quickLab))
	u.expect("where files are picked", u.prefs.Folder, u.folder)
	u.mark("Mark the class")
	u.press(fyne.KeyDown, fyne.KeyReturn)
	u.fillIn("55")

	u.download("maze.c", solverIn(t, 4), solverIn(t, 4), solverIn(t, 4))
	u.drop(u.file("submissions (1).zip", u.content("submissions.zip")))
	u.tap("Mark the class")
	u.expectToSee("Is this the same lab?")
	u.answer("It is the same lab")
	if u.sees("Run them unconfined") {
		u.answer("Run them unconfined")
	}
	u.expectInFile(gradebookFile, "a,101,,55\r\nb,102,,100\r\nc,103,,100")
	u.tap("Set up")
	u.mark("Mark again")
	u.tap("To review: 1")
	u.expectRows("a")
	u.press(fyne.KeyDown)
	u.tap("Keep my score")
	u.expectToSee("Nobody is left to review.")

	u.drop(u.file("next.zip", u.content("submissions.zip")))
	u.tap("Mark the class")
	u.answer("It is another lab")
	if u.sees("Run them unconfined") {
		u.answer("Run them unconfined")
	}
	u.expectInFile("next-marks/gradebook.csv", "a,101,,100")
	u.expectInFile(gradebookFile, "a,101,,55")
}

func TestTooHighAScoreAndOneTypedIntoTheFileAreAskedAbout(t *testing.T) {
	const overridesFile = "submissions-marks/overrides.csv"
	u := newUser(t)
	u.drop(u.download("essay.pdf", "one", "two"))
	u.mark("Mark the class")
	u.file(overridesFile, "id,score,note\n101,12,By hand\n")
	u.press(fyne.KeyDown, fyne.KeyReturn)
	u.fillIn("150")
	u.expectSomewhere("This gives a 150 out of 100.")
	u.answer("Give 150")
	u.expectSomewhere("a: 12, with the note “By hand”")
	u.expectInFile(overridesFile, "101,12,By hand")
	u.answer("Go back")
	u.fillIn("15")
	u.expectInFile(overridesFile, "101,15,By hand")

	u.file(overridesFile, "id,score,note\n101,13,By hand\n")
	u.press(fyne.KeyReturn)
	u.fillIn("16")
	u.answer("Replace")
	u.expectInFile(overridesFile, "101,16,By hand")
}

func TestNothingRunsUnconfinedOrUnseenWithoutConsent(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	if confine.Check(t.Context(), confine.Options{}) == nil {
		t.Skip("the sandbox is found without PATH")
	}
	u := newUser(t)
	lab := u.file("lab.toml", quickLab+"[program]\nrun = [\"./their-own\"]\n")
	u.drop(u.download("essay.pdf", "one", "two"), lab)
	u.press(fyne.KeyReturn)
	u.expectSomewhere("./their-own")
	u.answer("Run them")
	u.expectToSee("The programs cannot be confined here")
	u.press(fyne.KeyReturn, fyne.KeyEscape)
	if _, err := os.Stat(filepath.Join(u.folder, "submissions-marks")); err == nil {
		t.Fatal("marking has begun")
	}
	u.tap("Mark the class")
	u.answer("Run them unconfined")
	u.expectRows("ab")
}

func TestAnOverrideThatCannotBeSavedStaysInItsForm(t *testing.T) {
	u := newUser(t)
	u.drop(u.download("essay.pdf", "one", "two"))
	u.mark("Mark the class")
	u.file("submissions-marks/overrides.csv", "id,score,note\n102,lots,\n")
	u.press(fyne.KeyDown, fyne.KeyReturn)
	u.fillIn("55")
	u.expectSomewhere("line 2")
	u.answer("OK")
	u.native.Canvas().FocusNext()
	u.file("submissions-marks/overrides.csv", "id,score,note\n")
	u.answer("Save")
	u.expectInFile(gradebookFile, "a,101,,55")
}

func TestOneStudentsZipIsStillAProgram(t *testing.T) {
	u := newUser(t)
	u.drop(u.download("maze.c", "int main(void) {}"))
	u.expectToSee("Run the program?")
}

func TestAPublishedKitSetsUpMyProgram(t *testing.T) {
	u := newUser(t)
	u.tap("Class")
	u.drop(u.file("lab.toml", quickLab+"seed = 48151623\n"))
	u.choose("Publish", "For Gradescope…")
	u.fillIn("0")
	u.expectSomewhere("must be from 1 to")
	u.press(fyne.KeyEscape)
	u.choose("Publish", "For students…")
	u.press(fyne.KeyReturn)
	u.expectToSee("lab-kit.zip is saved")
	u.answer("OK")

	u.test(filepath.Join(u.folder, "lab-kit.zip"))
	u.answer("maze.c")
	tried := u.ws.Program.Trial()
	if !u.flows.Programs.IsCurrent() || tried.Summary == nil || tried.Assignment.Title != "Lab 3" {
		t.Fatal(u.textInSight())
	}
	if strings.Contains(u.content("lab-kit/assignment.toml"), "48151623") {
		t.Error("the kit has the seed")
	}
}
