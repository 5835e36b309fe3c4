package dialogs

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"findapath/gui/internal/look"
	"findapath/gui/internal/widgets"
	"findapath/internal/platform/filedialog"
	"findapath/internal/testkit/hosttest"
	"findapath/internal/workspace/tasks"
)

// picking is a small window with a home folder of its own, and someone who uses its pickers.
type picking struct {
	*Files
	t      *testing.T
	clock  *hosttest.Host
	home   string
	picked []string // within the home folder
}

var testFormats = []Format{
	{Name: "Course", Extension: ".maze", OtherExtension: ".txt"},
	{Name: "Drawing", Extension: ".maze", OtherExtension: ".txt"},
	{Name: "Table", Extension: ".csv"},
}

func newPicking(t *testing.T, files ...string) *picking {
	p := &picking{t: t, clock: new(hosttest.Host), home: t.TempDir()}
	t.Setenv("HOME", p.home)
	t.Setenv("USERPROFILE", p.home)
	for _, name := range files {
		p.write(name, "")
	}
	app := test.NewTempApp(t)
	app.Settings().SetTheme(look.NewTheme(look.Light, 1))
	window := app.NewWindow("")
	window.Resize(fyne.NewSize(640, 460))
	stack := &Stack{Kit: widgets.Kit{Canvas: window.Canvas(), Keyboard: p, Explain: ignoreHint}, OnShow: func() {}}
	loop := tasks.NewLoop(p.clock)
	p.Files = NewFiles(stack, loop, tasks.NewRunner(loop))
	return p
}

func (p *picking) TypedKey(event *fyne.KeyEvent) { p.stack.Top().TypedKey(event.Name) }
func (p *picking) TypedRune(rune)                {}
func (p *picking) IsInDialog() bool              { return true }
func (p *picking) UsesEnter() bool               { return false }

func (p *picking) write(name, content string) {
	path := filepath.Join(p.home, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		p.t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		p.t.Fatal(err)
	}
}

func (p *picking) settle() { p.clock.Pass(time.Second, p.runner.IsBusy) }

func (p *picking) pick(picker *Picker) {
	picker.Picked = func(path string) {
		name, _ := filepath.Rel(p.home, path)
		p.picked = append(p.picked, filepath.ToSlash(name))
	}
	p.Pick(picker)
	p.settle()
}

func (p *picking) press(keys ...fyne.KeyName) {
	for _, key := range keys {
		event := &fyne.KeyEvent{Name: key}
		if focused := p.stack.Kit.Canvas.Focused(); focused != nil {
			focused.TypedKey(event)
		} else {
			p.TypedKey(event)
		}
		p.settle()
	}
}

// enter types over what is selected in the field that has the focus.
func (p *picking) enter(text string) {
	for _, character := range text {
		p.stack.Kit.Canvas.Focused().TypedRune(character)
	}
	p.press(fyne.KeyReturn)
}

func inFront[T any](p *picking) []T {
	var found []T
	for _, object := range test.LaidOutObjects(p.stack.Top().popUp.Content) {
		if wanted, isWanted := object.(T); isWanted && object.Visible() {
			found = append(found, wanted)
		}
	}
	return found
}

func (p *picking) tap(label string) {
	p.t.Helper()
	for _, button := range inFront[*widgets.Button](p) {
		if strings.TrimSpace(button.Text) == label {
			test.Tap(button)
			p.settle()
			return
		}
	}
	p.t.Fatalf("there is no button %q", label)
}

func (p *picking) click(row int) {
	inFront[*widgets.List](p)[0].Select(row)
	p.settle()
}

func (p *picking) expectToSee(text string) {
	p.t.Helper()
	var texts []string
	for _, label := range inFront[*widget.Label](p) {
		texts = append(texts, label.Text)
	}
	if !slices.Contains(texts, text) {
		p.t.Fatalf("%q is not among %q", text, texts)
	}
}

func (p *picking) expectPicked(want ...string) {
	p.t.Helper()
	if !slices.Equal(p.picked, want) {
		p.t.Fatalf("%q was picked, want %q", p.picked, want)
	}
}

func TestTheKeysAloneReachAFile(t *testing.T) {
	p := newPicking(t, "week_1/a_b_c.maze", "week_1/z.maze", "top.maze", ".hidden/x")
	p.pick(&Picker{Kind: ExistingFile})
	p.press(fyne.KeyDown, fyne.KeyReturn)
	p.expectToSee("a_b_c.maze")
	p.enter("missing")
	p.expectPicked()
	p.press(fyne.KeyDown, fyne.KeyDown, fyne.KeyDown, fyne.KeyUp, fyne.KeyReturn)

	p.pick(&Picker{Kind: ExistingFile})
	p.enter("~/week_1")
	p.enter("..")
	p.press(fyne.KeyDown) // what is typed next overrules this
	p.enter("top.maze")
	p.expectPicked("week_1/a_b_c.maze", "top.maze")
}

func TestADoubleClickOpensOneThing(t *testing.T) {
	p := newPicking(t, "a/b/c.maze", `a/"quoted" `)
	p.pick(&Picker{Kind: ExistingFile})
	p.click(0)
	p.click(0)
	p.click(1)
	p.expectPicked()
	p.click(1)
	p.expectPicked(`a/"quoted" `)
}

func TestTheFilterNarrowsTheListAndEnterTakesTheFirstMatch(t *testing.T) {
	p := newPicking(t, "a.maze", "Lab 2.maze", "lab 3.maze")
	p.pick(&Picker{Kind: ExistingFile})
	search := inFront[*widgets.Entry](p)[0]
	search.SetText("nothing")
	p.expectToSee("Nothing here matches the filter")
	p.stack.Kit.Canvas.Focus(search)
	p.enter("LAB")
	p.press(fyne.KeyReturn)
	p.expectPicked("Lab 2.maze")
}

func TestAFilterOfKindsKeepsFolders(t *testing.T) {
	entries := []folderEntry{{name: "src", isFolder: true}, {name: "A.MAZE"}, {name: "Main.java"}}
	kept := filtered(entries, "", filedialog.Filter{Extensions: []string{".maze"}})
	if !slices.Equal(kept, entries[:2]) {
		t.Error(kept)
	}
}

func TestANewFileKeepsItsNameOnTheWayToANewFolder(t *testing.T) {
	p := newPicking(t, "labs/old.maze")
	p.pick(&Picker{Kind: NewFile, Name: "mine.maze"})
	p.press(fyne.KeyDown, fyne.KeyReturn)
	for _, refused := range []string{"", "..", "../out", "a/b", "old.maze"} {
		p.tap("New folder")
		p.enter(refused)
		p.expectToSee("New folder")
		p.press(fyne.KeyEscape)
	}
	p.tap("New folder")
	p.enter("week 2")
	p.expectToSee("This folder is empty")
	p.press(fyne.KeyReturn)
	p.expectPicked("labs/week 2/mine.maze")
}

func TestTypingReplacesTheNameOfAClickedFile(t *testing.T) {
	p := newPicking(t, "a much longer name.maze")
	p.pick(&Picker{Kind: NewFile, Name: "a.maze"})
	p.click(0)
	p.enter("b")
	p.expectPicked("b.maze")
}

func TestANewFileNeedsAFolderAndLeaveToReplace(t *testing.T) {
	p := newPicking(t, "taken.csv")
	p.pick(&Picker{Kind: NewFile, Name: "a.csv", Formats: testFormats, Format: 2})
	p.enter("nowhere/a")
	p.expectToSee("There is no such folder.")
	p.tap("Cancel")

	p.pick(&Picker{Kind: NewFile, Name: "a.csv", Formats: testFormats, Format: 2})
	p.enter("taken")
	p.press(fyne.KeyReturn)
	p.expectPicked()
	p.tap("Replace")
	p.expectPicked("taken.csv")
}

func TestAFolderCanBeChosenOrLookedInto(t *testing.T) {
	p := newPicking(t, "class/ada/a.out")
	p.pick(&Picker{Kind: AnyFolder})
	p.press(fyne.KeyDown, fyne.KeyReturn)
	p.pick(&Picker{Kind: AnyFolder})
	p.enter("class/")
	p.press(fyne.KeyDown, fyne.KeyReturn)
	p.pick(&Picker{Kind: AnyFolder, Name: "new"})
	p.enter("class/")
	p.press(fyne.KeyReturn)
	p.expectPicked("class", "class/ada", "class/new")
}

func TestPlacesAreThoseThatExistInTheUsersLanguage(t *testing.T) {
	p := newPicking(t, "Bureau/a.maze", "Documents/a", "labs/a")
	p.write(".config/user-dirs.dirs", "# a comment\nXDG_DESKTOP_DIR=\"$HOME/Bureau\"\nXDG_DOWNLOAD_DIR=\"$HOME/\"\n")
	p.pick(&Picker{Kind: ExistingFile, MazeFolder: filepath.Join(p.home, "labs")})
	places := inFront[*placeButton](p)
	var labels []string
	for _, place := range places {
		labels = append(labels, place.Text)
	}
	if !slices.Equal(labels, []string{"Home", "Desktop", "Documents", "Maze's folder"}) {
		t.Fatal(labels)
	}
	p.stack.Kit.Canvas.Focus(places[1])
	p.press(fyne.KeyReturn, fyne.KeyDown, fyne.KeyReturn)
	p.expectPicked("Bureau/a.maze")
}

func TestThePickerFitsASmallWindow(t *testing.T) {
	deep := strings.Repeat("a long name/", 12) + "end"
	p := newPicking(t, deep+"/a")
	p.pick(&Picker{Kind: NewFile, Folder: filepath.Join(p.home, deep), Formats: testFormats})
	size := p.stack.Top().popUp.MinSize()
	rows := inFront[*widgets.List](p)[0].Size().Height / widgets.ListRowStep()
	if size.Width > 640 || size.Height > 460 || rows < 6 {
		t.Errorf("it is %v, with room for %v rows", size, rows)
	}
	where := inFront[*widget.Label](p)
	showsEnd := func(label *widget.Label) bool {
		return strings.HasPrefix(label.Text, "…") && strings.HasSuffix(label.Text, "end")
	}
	if !slices.ContainsFunc(where, showsEnd) {
		t.Error("the end of the path is not shown")
	}
}

func ignoreHint(fyne.CanvasObject, string) {}
