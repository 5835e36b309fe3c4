package gui

import (
	"image"
	"image/color"
	"image/png"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2/test"

	"findapath/gui/internal/flows"
	"findapath/gui/internal/widgets"
	"findapath/internal/platform/prefs"
)

const (
	french       = "#####\nE...#\n###.S\n#####\n"
	forFolder    = "Read the other files in this folder in the same way"
	swapEnds     = "Swap the start and the end"
	twoInOneFile = "Maze 1\n#####\n#S.E#\n#####\n\nMaze 2\n#####\n#S#E#\n#...#\n#####\n"
)

func (u *user) typeLines(first, last string) {
	texts := []string{first, last}
	for _, object := range u.inSight() {
		if entry, isEntry := object.(*widgets.Entry); isEntry && len(texts) > 0 {
			entry.SetText(texts[0])
			texts = texts[1:]
		}
	}
	u.settle()
}

// giveMeaning uses the chooser that follows a symbol's label.
func (u *user) giveMeaning(label, meaning string) {
	u.t.Helper()
	u.expectToSee(label)
	objects := u.inSight()
	for i, object := range objects {
		if textOf(object) == label {
			test.Tap(objects[i+1].(*widgets.Button))
		}
	}
	u.pickFromMenu(meaning)
}

func (u *user) expectToSeePart(part string) {
	u.t.Helper()
	if !slices.ContainsFunc(u.textInSight(), func(text string) bool { return strings.Contains(text, part) }) {
		u.t.Fatalf("%q is not in %q", part, u.textInSight())
	}
}

func TestAWarningLeadsToSwappedEnds(t *testing.T) {
	u := newUser(t)
	u.open("laby.txt", french)
	u.expectMaze("#####/e...#/###.s/#####")
	u.tap(flows.ReadDifferentlyLabel)
	u.expectToSeePart("starts at (3,5) and ends at (2,1)")
	u.tap(swapEnds)
	u.expectToSeePart("starts at (2,1) and ends at (3,5)")
	u.expectMaze("#####/e...#/###.s/#####")
	u.answer("Use this maze")
	u.expectMaze("#####/s...#/###.e/#####")
	u.expect("the file", u.content("laby.txt"), french)
}

func TestCancellingAReadingChangesNothing(t *testing.T) {
	u := newUser(t)
	u.open("laby.txt", french)
	u.menu("File", "Read it differently")
	u.tap(swapEnds)
	u.answer("Cancel")
	u.open("laby.txt", french)
	u.expectMaze("#####/e...#/###.s/#####")
}

func TestARefusalLeadsToOneMazeOfSeveral(t *testing.T) {
	u := newUser(t)
	u.open("two.txt", twoInOneFile)
	u.expectToSeePart("several grids")
	u.answer(flows.ReadDifferentlyLabel)
	u.expectToSeePart("The maze is 3×5")
	u.typeLines("9", "7")
	u.answer("Use this maze")
	u.expectToSeePart("the first no greater than the last")
	u.typeLines("7", "10")
	u.answer("Use this maze")
	u.expectMaze("#####/#s#e#/#...#/#####")
}

func TestLinesThatTheUserLeavesOutAreNoCauseForDoubt(t *testing.T) {
	u := newUser(t)
	u.open("laby.txt", french+"by the staff\nof the course\n")
	u.tap(flows.ReadDifferentlyLabel)
	u.expectToSeePart("2 lines of the file had to be skipped")
	u.typeLines("1", "4")
	u.expectToSee(`"S" is read as the start and "E" as the end.`)
}

func TestEachSymbolCanBeGivenItsMeaning(t *testing.T) {
	u := newUser(t)
	u.open("digits.txt", "0 1 0\n0 0 1\n7 0 5\n")
	u.menu("File", "Read it differently")
	u.giveMeaning("“7” is", "The start")
	u.giveMeaning("“5” is", "The end")
	u.giveMeaning("“0” is", "A wall")
	u.giveMeaning("“1” is", "Open")
	u.answer("Use this maze")
	u.expectMaze("#.#/##./s#e")
}

func TestAReadingIsKeptForItsFileAlone(t *testing.T) {
	u := newUser(t)
	u.open("a.txt", french)
	u.tap(flows.ReadDifferentlyLabel)
	u.tap(swapEnds)
	u.answer("Use this maze")
	u.open("b.txt", french)
	u.expectMaze("#####/e...#/###.s/#####")
	u.open("a.txt", french)
	u.expectMaze("#####/s...#/###.e/#####")
	u.expectToSeePart("as you chose before")

	u.tap(flows.ReadDifferentlyLabel)
	u.tap("Begin again")
	u.answer("Use this maze")
	u.open("a.txt", french)
	u.expectMaze("#####/e...#/###.s/#####")
}

func TestAReadingCanBeForAFolder(t *testing.T) {
	u := newUser(t)
	u.open("a.txt", "S....\n"+french)
	u.menu("File", "Read it differently")
	u.typeLines("2", "5")
	u.tap(swapEnds)
	u.tap(forFolder)
	u.answer("Use this maze")

	u.open("taller.txt", "S....\n#####\nE...#\n###.#\n###.S\n#####\n")
	u.expectMaze("#####/s...#/###.#/###.e/#####")
	u.open("ours.maze", "1 3\n1 1\n1 3\n")
	u.expectMaze("s.e")
	u.open("other letters.txt", "A.#\n#.B\n")
	u.expectMaze("s.#/#.e")
	u.open("elsewhere/a.txt", french)
	u.expectMaze("#####/e...#/###.s/#####")

	saved := prefs.Load(u.dir)
	if _, isOfFolder := saved.ReadingOf(u.file("new.txt", french)); !isOfFolder {
		t.Errorf("the saved readings are %v", saved.Readings)
	}
}

func TestAFoldersReadingDoesNotCutAFileWithoutATitle(t *testing.T) {
	u := newUser(t)
	u.open("titled.txt", "Labyrinthe 1\n"+french)
	u.tap(flows.ReadDifferentlyLabel)
	u.typeLines("2", "5")
	u.tap(swapEnds)
	u.tap(forFolder)
	u.answer("Use this maze")
	u.open("bare.txt", french)
	u.expectMaze("#####/s...#/###.e/#####")
}

func TestAFileThatAFoldersReadingDoesNotFitLeavesItAlone(t *testing.T) {
	u := newUser(t)
	u.open("a.txt", french)
	u.tap(flows.ReadDifferentlyLabel)
	u.tap(swapEnds)
	u.tap(forFolder)
	u.answer("Use this maze")
	u.open("other letters.txt", "A.#\n#.B\n")
	u.tap(flows.ReadDifferentlyLabel)
	u.answer("Use this maze")
	u.open("a.txt", french)
	u.expectMaze("#####/s...#/###.e/#####")
}

func TestAPictureIsNotOverwrittenWithText(t *testing.T) {
	picture := image.NewGray(image.Rect(0, 0, 5, 3))
	for x := range 5 {
		picture.SetGray(x, 1, color.Gray{Y: 255})
	}
	var file strings.Builder
	if err := png.Encode(&file, picture); err != nil {
		t.Fatal(err)
	}
	u := newUser(t)
	u.open("corridor.png", file.String())
	u.menu("File", "Save")
	u.expectToSee("Save the maze")
	u.expect("the file", u.content("corridor.png"), file.String())
}

func TestReadingDifferentlyAsksAboutEdits(t *testing.T) {
	u := newUser(t)
	u.open("laby.txt", french)
	u.click(2, 3)
	u.menu("File", "Read it differently")
	u.tap(swapEnds)
	u.answer("Use this maze")
	u.answer("Cancel")
	u.expectMaze("#####/e.#.#/###.s/#####")
}
