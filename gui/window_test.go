package gui

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/storage"
	"fyne.io/fyne/v2/test"

	"findapath/algo"
	"findapath/internal/platform/prefs"
	"findapath/internal/testkit/hosttest"
	"findapath/internal/testkit/mazetest"
	"findapath/model"
)

// user works the window as a person would, through Fyne's test driver.
type user struct {
	*window
	t      *testing.T
	clock  *hosttest.Host
	folder string
}

func newUser(t *testing.T) *user {
	u := &user{t: t, clock: new(hosttest.Host), folder: t.TempDir()}
	u.window = newWindow(test.NewTempApp(t), u.clock, t.TempDir())
	u.prefs.Folder = u.folder
	t.Cleanup(func() { u.shutDown(true) })
	u.settle()
	return u
}

func (u *user) settle() { u.clock.Pass(2*stepTextInterval, u.ws.IsBusy) }

func (u *user) file(name, content string) string {
	path := filepath.Join(u.folder, name)
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(content), 0o600)); err != nil {
		u.t.Fatal(err)
	}
	return path
}

func (u *user) open(name, content string) {
	u.dropped([]fyne.URI{storage.NewFileURI(u.file(name, content))})
	u.settle()
}

func (u *user) content(name string) string {
	content, _ := os.ReadFile(filepath.Join(u.folder, name))
	return string(content)
}

// press sends keys to whatever has the focus, as Fyne does. A single character is typed.
func (u *user) press(keys ...fyne.KeyName) {
	for _, key := range keys {
		switch focused := u.win.Canvas().Focused(); {
		case len(key) == 1 && focused != nil:
			focused.TypedRune(rune(key[0]))
		case len(key) == 1:
			u.win.Canvas().OnTypedRune()(rune(key[0]))
		case focused != nil:
			focused.TypedKey(&fyne.KeyEvent{Name: key})
		default:
			u.win.Canvas().OnTypedKey()(&fyne.KeyEvent{Name: key})
		}
		u.settle()
	}
}

func (u *user) fillIn(text string) {
	u.win.Canvas().Focused().(*entry).SetText(text)
	u.press(fyne.KeyReturn)
}

func (u *user) menu(labels ...string) {
	u.t.Helper()
	items := u.menus()
	for _, label := range labels {
		i := slices.IndexFunc(items, func(c command) bool { return strings.HasPrefix(c.label, label) })
		if i < 0 {
			u.t.Fatalf("no menu item %q", label)
		}
		if items[i].run != nil {
			u.call(items[i])
		}
		items = items[i].children
	}
	u.settle()
}

func (u *user) answer(label string) {
	u.t.Helper()
	if len(u.modals) == 0 {
		u.t.Fatalf("nothing is asked, so %q cannot be answered", label)
	}
	m := u.modals[len(u.modals)-1]
	i := slices.IndexFunc(m.choices, func(c choice) bool { return c.label == label })
	if i < 0 {
		u.t.Fatalf("%q is not a choice", label)
	}
	m.choose(m.choices[i])
	u.settle()
}

func (u *user) click(row, col int) {
	g := u.lanes[0].grid
	box := g.view().Box(model.Cell{Row: row, Col: col})
	e := &desktop.MouseEvent{Button: desktop.MouseButtonPrimary}
	e.Position = fyne.NewPos(float32(box.Min.X+box.Dx()/2), float32(box.Min.Y+box.Dy()/2))
	g.MouseDown(e)
	g.MouseUp(e)
	u.settle()
}

func (u *user) expect(what, got, want string) {
	u.t.Helper()
	if got != want {
		u.t.Fatalf("%s is %q, want %q", what, got, want)
	}
}

func (u *user) expectMaze(want string) {
	u.t.Helper()
	u.expect("the maze", mazetest.Text(u.ws.Maze()), want)
}

const corridor = "2 3\n1 1\n1 3\n"

func TestDrawSolveCopyAndSave(t *testing.T) {
	u := newUser(t)
	u.open("lab.txt", corridor)
	u.click(1, 2)
	u.expect("the title", u.win.Title(), "*lab.txt - Find a Path")
	u.press(fyne.KeySpace)
	u.clock.Pass(time.Minute, u.ws.IsBusy)
	u.expect("the summary", u.path.summary.Text, "4 moves\n5 cells visited")
	u.press("p", "p")
	u.expect("the lit cell", u.selected.String(), "(2,1)")
	u.menu("Edit", "Copy the path")
	u.expect("the clipboard", u.app.Clipboard().Content(), "(1,1)\n(2,1)\n(2,2)\n(2,3)\n(1,3)\n")
	u.menu("File", "Save")
	u.expect("the file", u.content("lab.txt"), corridor+"1 2\n")
	u.expect("the title", u.win.Title(), "lab.txt - Find a Path")
	u.expect("the recent file", filepath.Base(prefs.Load(u.dir).Recent[0]), "lab.txt")
}

func TestKeysWorkWhereverTheFocusIs(t *testing.T) {
	u := newUser(t)
	seen := map[fyne.Focusable]bool{}
	for u.win.Canvas().FocusNext(); !seen[u.win.Canvas().Focused()]; u.win.Canvas().FocusNext() {
		seen[u.win.Canvas().Focused()] = true
		if u.press(fyne.KeyHome, "n", fyne.KeyPageDown, "n", "b"); u.ws.Step() != 2 {
			t.Fatalf("with the focus on a %T, it is at step %d", u.win.Canvas().Focused(), u.ws.Step())
		}
	}
	if len(seen) < 15 {
		t.Errorf("only %d controls took the focus", len(seen))
	}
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
	u.expect("the note", u.notices.note.label.Text, "Depth-first ignores costs, so its path may not be the cheapest.")
	u.press(fyne.KeyLeft, fyne.KeyDown, "j")
	u.expect("the sentence", u.transport.sentence.Text, "Down is off the edge and (2,2) is unvisited, so (2,2) is pushed.")
}

func TestUnsavedWorkIsAskedAbout(t *testing.T) {
	u := newUser(t)
	u.open("a.maze", corridor)
	u.click(2, 2)
	u.open("bad.maze", "3 3\n")
	u.answer("OK")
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
		u.fillIn("copy of " + strings.TrimSuffix(name, ".txt"))
		u.expect("the copy's size", u.content("copy of " + strings.TrimSuffix(name, ".txt") + ".maze")[:4], "2 3\n")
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
	if text := u.notices.warnings.label.Text; !u.notices.warnings.Visible() || !strings.Contains(text, "2 lines") || !strings.Contains(text, "Line 4: row 7") {
		t.Error(text)
	}
	u.open("b.txt", "0 1 0\n0 0 1\n1 0 1\n")
	u.press(fyne.KeyReturn) // the first preview, where 1 is the wall
	if !strings.Contains(u.notices.prompt.label.Text, "no start") {
		t.Fatal(u.notices.prompt.label.Text)
	}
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
	if u.ws.Maze().Rows() != 7 {
		t.Fatal("no maze was generated")
	}
	u.menu("Edit", "Paste")
	u.expectMaze("s.e/...")
	u.menu("Edit", "Undo")
	u.menu("Edit", "Undo")
	u.expect("the title", u.win.Title(), "a.txt - Find a Path")
}

func TestExports(t *testing.T) {
	u := newUser(t)
	u.open("a.txt", corridor)
	for item, begins := range map[string]string{"Export this moment as PNG": "\x89PNG", "Export this moment as SVG": "<svg", "Export the run": "GIF8"} {
		u.menu("File", item)
		name := u.win.Canvas().Focused().(*entry).Text
		u.press(fyne.KeyReturn)
		u.expect(name, u.content(name)[:4], begins)
	}
}

func TestCheckingPractisingAndMarking(t *testing.T) {
	u := newUser(t)
	u.open("mazes/a.txt", corridor)
	u.app.Clipboard().SetContent("visited 1,1\nvisited 1,3\nmine 1,1\nmine 1,2\nmine 1,4\n")
	u.menu("Lab", "Check my program")
	u.press(fyne.KeyReturn)
	u.review.list.onChoose(2, 3)
	u.review.useLines.press()
	u.settle()
	u.expect("the verdict", u.review.headline.Text, "Wrong: missing-end, on line 4")

	u.menu("Lab", "Close the check")
	if err := u.ws.StartPractice(algo.DFS); err != nil {
		t.Fatal(err)
	}
	u.click(1, 1)
	u.click(2, 2)
	u.expect("the refusal", u.transport.sentence.Text, "Not allowed: (2,2) is diagonal from (1,1), so it is not a neighbour.")
	u.press("c", fyne.KeyReturn)
	u.answer("Go on practising")
	u.press("h", fyne.KeyBackspace)
	u.click(1, 2)
	u.click(1, 3)
	u.expect("the score", u.transport.sentence.Text, "The search is over: you found a path of 2 moves, with 2 mistakes and 1 hint.")

	u.menu("Lab", "Copy the log")
	u.file("class/ada/a.out", u.app.Clipboard().Content())
	u.file("class/bo/a.out", "(1,3) (1,2) (1,1)")
	u.menu("Lab", "Mark a class")
	u.win.Canvas().Focused().(*entry).SetText(filepath.Join(u.folder, "mazes"))
	u.win.Canvas().FocusNext()
	u.win.Canvas().FocusNext()
	u.fillIn(filepath.Join(u.folder, "class"))
	u.press(fyne.KeyDown, fyne.KeyReturn)
	u.expect("the replay", u.win.Title()+": "+u.review.headline.Text, "a by bo - Find a Path: Wrong: reversed, on line 1")
	if marks := u.content("marks/marks.csv"); !strings.Contains(marks, "ada,a,correct") {
		t.Error(marks)
	}
}

func TestAListReachesItsLastRowAmongMillions(t *testing.T) {
	newUser(t)
	chosen := 0
	list := newRowList(func(_, index int) { chosen = index })
	list.Resize(fyne.NewSize(100, 10*rowHeight()))
	list.show(16_000_000, 8, func(_, count int) []row { return make([]row, count) })
	list.Tapped(&fyne.PointEvent{Position: fyne.NewPos(99, 10*rowHeight())})
	list.Tapped(&fyne.PointEvent{Position: fyne.NewPos(20, 9.5*rowHeight())})
	if chosen != 15_999_999 {
		t.Error(chosen)
	}
}
