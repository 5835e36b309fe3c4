package gui

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/storage"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"findapath/gui/internal/widgets"
	"findapath/internal/testkit/hosttest"
	"findapath/internal/testkit/mazetest"
	"findapath/model"
)

// user works the window as a person would, through Fyne's test driver: it can use only what is on show and enabled.
type user struct {
	*window
	t      *testing.T
	clock  *hosttest.Host
	folder string
}

func newUser(t *testing.T) *user { return newUserOn(t, "linux") }

func newUserOn(t *testing.T, system string) *user {
	u := &user{t: t, clock: new(hosttest.Host), folder: t.TempDir()}
	u.window = newWindow(test.NewTempApp(t), u.clock, t.TempDir(), system)
	u.prefs.Folder = u.folder
	t.Cleanup(func() { u.shutDown(true) })
	u.settle()
	return u
}

func (u *user) settle() { u.clock.Pass(2*textInterval, u.ws.Tasks.IsBusy) }

func (u *user) file(name, content string) string {
	path := filepath.Join(u.folder, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		u.t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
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

// send gives a key to whatever has the focus, as Fyne does. A single character is typed.
func (u *user) send(key fyne.KeyName) {
	typedRune, typedKey := u.native.Canvas().OnTypedRune(), u.native.Canvas().OnTypedKey()
	if focused := u.native.Canvas().Focused(); focused != nil {
		typedRune, typedKey = focused.TypedRune, focused.TypedKey
	}
	if len(key) == 1 {
		typedRune(rune(key[0]))
	} else {
		typedKey(&fyne.KeyEvent{Name: key})
	}
}

func (u *user) press(keys ...fyne.KeyName) {
	for _, key := range keys {
		u.send(key)
		u.settle()
	}
}

func (u *user) focusedEntry() *widgets.Entry { return u.native.Canvas().Focused().(*widgets.Entry) }

func (u *user) fillIn(text string) {
	u.focusedEntry().SetText(text)
	u.press(fyne.KeyReturn)
}

var errDisabled = errors.New("it is disabled")

// tryMenu chooses an item from the real menu bar, by the beginning of each label on the way.
func (u *user) tryMenu(labels ...string) error {
	if u.native.MainMenu() == nil {
		return errors.New("there are no menus")
	}
	item := &fyne.MenuItem{ChildMenu: fyne.NewMenu("")}
	for _, menu := range u.native.MainMenu().Items {
		item.ChildMenu.Items = append(item.ChildMenu.Items, &fyne.MenuItem{Label: menu.Label, ChildMenu: menu})
	}
	for _, label := range labels {
		items := item.ChildMenu.Items
		index := slices.IndexFunc(items, func(item *fyne.MenuItem) bool { return strings.HasPrefix(item.Label, label) })
		if index < 0 {
			return errors.New("there is no such item")
		}
		item = items[index]
		if item.Disabled {
			return errDisabled
		}
	}
	item.Action()
	u.settle()
	return nil
}

func (u *user) menu(labels ...string) {
	u.t.Helper()
	if err := u.tryMenu(labels...); err != nil {
		u.t.Fatalf("%q: %v", labels, err)
	}
}

// inSight lists the objects of the dialog or menu in front, or else of the window.
func (u *user) inSight() []fyne.CanvasObject {
	if top := u.native.Canvas().Overlays().Top(); top != nil {
		return visibleIn(top)
	}
	return visibleIn(u.native.Content())
}

func visibleIn(object fyne.CanvasObject) []fyne.CanvasObject {
	if !object.Visible() {
		return nil
	}
	var children []fyne.CanvasObject
	switch parent := object.(type) {
	case *fyne.Container:
		children = parent.Objects
	case *widget.Label, *widgets.Button, *widgets.Entry, *widgets.Slider, *widgets.FittedText:
	case fyne.Widget:
		children = test.WidgetRenderer(parent).Objects()
	}
	objects := []fyne.CanvasObject{object}
	for _, child := range children {
		objects = append(objects, visibleIn(child)...)
	}
	return objects
}

func textOf(object fyne.CanvasObject) string {
	switch shown := object.(type) {
	case *widget.Label:
		return shown.Text
	case *widgets.FittedText:
		return shown.Text()
	case *canvas.Text:
		return shown.Text
	case *widgets.Button:
		return strings.TrimSpace(shown.Text)
	}
	return ""
}

func (u *user) textInSight() []string {
	var texts []string
	for _, object := range u.inSight() {
		if text := textOf(object); text != "" {
			texts = append(texts, text)
		}
	}
	return texts
}

func (u *user) sees(text string) bool { return slices.Contains(u.textInSight(), text) }

func (u *user) expectToSee(text string) {
	u.t.Helper()
	if !u.sees(text) {
		u.t.Fatalf("%q is not among %q", text, u.textInSight())
	}
}

// tap presses a button that is in sight.
func (u *user) tap(label string) {
	u.t.Helper()
	for _, object := range u.inSight() {
		button, isButton := object.(*widgets.Button)
		if isButton && strings.TrimSpace(button.Text) == label && !button.Disabled() {
			test.Tap(button)
			u.settle()
			return
		}
	}
	u.t.Fatalf("%q cannot be pressed among %q", label, u.textInSight())
}

// choose picks an item from the menu that a button has dropped down.
func (u *user) choose(button, item string) {
	u.t.Helper()
	u.tap(button)
	u.pickFromMenu(item)
}

func (u *user) pickFromMenu(item string) {
	u.t.Helper()
	for _, object := range u.inSight() {
		entry, isItem := object.(fyne.Tappable)
		texts := visibleIn(object)
		hasLabel := slices.ContainsFunc(texts, func(part fyne.CanvasObject) bool {
			text, isText := part.(*canvas.Text)
			return isText && text.Text == item
		})
		_, isHoverable := object.(desktop.Hoverable)
		if isItem && isHoverable && hasLabel && object != u.native.Canvas().Overlays().Top() {
			test.Tap(entry)
			u.settle()
			return
		}
	}
	u.t.Fatalf("%q is not among %q", item, u.textInSight())
}

func (u *user) answer(label string) {
	u.t.Helper()
	if u.dialogs.Top() == nil {
		u.t.Fatalf("nothing is asked, so %q cannot be answered", label)
	}
	u.tap(label)
}

func (u *user) mouseAt(row, col int) *desktop.MouseEvent {
	box := u.viewer.camera.View().Box(model.Cell{Row: row, Col: col})
	event := &desktop.MouseEvent{Button: desktop.MouseButtonPrimary}
	event.Position = fyne.NewPos(float32(box.Min.X+box.Dx()/2), float32(box.Min.Y+box.Dy()/2))
	return event
}

func (u *user) click(row, col int) {
	grid := u.screen.lanes[0].Grid
	event := u.mouseAt(row, col)
	grid.MouseDown(event)
	grid.MouseUp(event)
	u.settle()
}

// practise begins depth-first search by hand on the open maze.
func (u *user) practise() {
	u.t.Helper()
	u.menu("Lab", "Practise")
	u.choose("a fresh one, from the seed", "the one that is open")
	u.answer("Begin")
}

func (u *user) check(output string) {
	u.t.Helper()
	u.app.Clipboard().SetContent(output)
	u.menu("Lab", "Check my program")
	u.answer("Paste the output")
}

func (u *user) expect(what, got, want string) {
	u.t.Helper()
	if got != want {
		u.t.Fatalf("%s is %q, want %q", what, got, want)
	}
}

func (u *user) expectMaze(want string) {
	u.t.Helper()
	u.expect("the maze", mazetest.Text(u.ws.Document.Maze()), want)
}
