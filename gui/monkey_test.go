package gui

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"findapath/gui/internal/actions"
	"findapath/gui/internal/widgets"
	"findapath/internal/testkit/mazetest"
	"findapath/internal/workspace/document"
	"findapath/model"
	"findapath/model/mazefile"
)

var monkeys = flag.Int("monkeys", 4, "how many seeds the monkey tries")

const movesForEachMonkey = 600

// monkey does whatever can be done, at random. It takes its moves from the table of actions and from the controls
// in sight, so it tries new ones without being told. A new mode needs only a way in, in goSomewhere.
type monkey struct {
	*user
	random *rand.Rand
	held   fyne.Draggable // what the mouse's button was pressed on, or nil
	moves  []string       // for the report of a failure

	mayReplaceWork bool // the last move was one that knowingly sets edits aside
}

func TestAMonkeyBreaksNothingAndLosesNothing(t *testing.T) {
	modesSeen := map[string]bool{}
	for seed := range *monkeys {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			m := newMonkey(t, seed)
			for range movesForEachMonkey {
				m.moveAndCheck()
				modesSeen[fmt.Sprintf("%T", m.ws.Mode())] = true
			}
			m.checkRecovery()
		})
	}
	if len(modesSeen) < 7 {
		t.Errorf("it reached only %v", modesSeen)
	}
}

func newMonkey(t *testing.T, seed int) *monkey {
	m := &monkey{user: newUser(t), random: mazetest.Seeded(seed)}
	// Whatever it saves, under whatever name, lands among the test's own files.
	m.folder = filepath.Join(m.folder, "home", "work")
	m.file("class/ada/a.out", "(1,1) (1,2) (1,3)")
	m.file("class/bo/a.out", "push (1,1)\npush (2,2)")
	m.file("mazes/a.maze", corridor)
	m.prefs.Folder = m.folder
	t.Setenv("HOME", m.folder)
	t.Setenv("USERPROFILE", m.folder)
	t.Chdir(m.folder)
	t.Cleanup(func() {
		if t.Failed() {
			t.Log("the last moves:\n" + strings.Join(m.moves[max(len(m.moves)-20, 0):], "\n"))
		}
	})
	return m
}

func pick[T any](m *monkey, options []T) T { return options[m.random.IntN(len(options))] }

func (m *monkey) note(move string) { m.moves = append(m.moves, move) }

func (m *monkey) moveAndCheck() {
	doc := m.ws.Document
	origin, edited := doc.Origin(), doc.Maze().Clone()
	hadEdits := doc.IsEdited() && doc.IsDirty()
	m.mayReplaceWork = false

	moves := []func(){
		m.doAction, m.doAction, m.doAction, m.tapButton, m.pressKey, m.pressKey,
		m.useMouse, m.useMouse, m.useMouse, m.useMouse, m.goSomewhere, m.meddle,
	}
	if m.native.Canvas().Overlays().Top() != nil {
		moves = []func(){m.tapButton, m.tapButton, m.tapButton, m.pressKey, m.typeSomething, m.useMouse, m.dismiss}
	}
	pick(m, moves)()
	m.clock.Pass(time.Duration(m.random.IntN(120))*time.Millisecond, m.ws.Tasks.IsBusy)

	top := m.dialogs.Top()
	if top != nil && top.Title == "Publish for Gradescope" {
		top.Close() // to go on would compile mazecli
	}

	isReplaced := doc.Origin() != origin
	if hadEdits && isReplaced && !m.mayReplaceWork && !holds(origin.Path, edited) {
		m.t.Fatalf("the edits to %s were lost without a question", origin.Name)
	}
	m.checkTitle()
	if m.random.IntN(60) == 0 {
		m.checkRecovery()
	}
}

func holds(path string, maze *model.Maze) bool {
	content, err := os.ReadFile(path)
	return err == nil && isMaze(string(content), maze)
}

func isMaze(content string, maze *model.Maze) bool {
	for _, format := range mazefile.Writable() {
		var written strings.Builder
		if mazefile.Write(&written, maze, format) == nil && written.String() == content {
			return true
		}
	}
	return false
}

// checkTitle holds that a maze which the app has saved, and shows as saved, is on disk.
func (m *monkey) checkTitle() {
	doc := m.ws.Document
	if !doc.Origin().IsOurs || doc.IsDirty() || holds(doc.Origin().Path, doc.Maze()) {
		return
	}
	m.waitForTheFileToBeNoticed()
	if !doc.IsDirty() && !doc.HasChangedOnDisk() {
		m.t.Fatalf("%s shows as saved, but its file holds something else", doc.Origin().Name)
	}
}

// checkRecovery holds that a kill would lose nothing that is unsaved.
func (m *monkey) checkRecovery() {
	m.settle()
	if !m.ws.Document.IsDirty() {
		return
	}
	const patience = time.Minute // for the goroutine that writes it; no measure of speed
	for began := time.Now(); time.Since(began) < patience; time.Sleep(time.Millisecond) {
		files, _ := filepath.Glob(filepath.Join(m.dir, "recovery", "*.recovery"))
		for _, file := range files {
			content, _ := os.ReadFile(file)
			_, drawing, _ := strings.Cut(string(content), "\n")
			if isMaze(drawing, m.ws.Document.Maze()) {
				return
			}
		}
	}
	m.t.Fatal("the unsaved maze is not in recovery")
}

func (m *monkey) doAction() {
	menu := pick(m, m.table)
	chosen := pick(m, menu.Actions)
	for chosen.Items != nil && len(chosen.Items()) > 0 {
		chosen = pick(m, chosen.Items())
	}
	if chosen.IsQuit || isSlowToTest(chosen) && m.random.IntN(8) > 0 {
		return
	}
	m.note(fmt.Sprintf("action %q %q %v", chosen.Label, chosen.ID, chosen.Keys))
	m.mayReplaceWork = chosen.Label == "Undo" || chosen.Label == "Redo"
	chosen.Do()
}

// isSlowToTest picks out what makes Fyne measure all its text again, or draws hundreds of frames.
func isSlowToTest(action actions.Action) bool {
	return strings.Contains(action.Label, "theme") || strings.Contains(action.Label, "GIF") ||
		action.Label == "Presentation"
}

func inSightOfType[T any](m *monkey) []T {
	var found []T
	for _, object := range m.inSight() {
		if wanted, isWanted := object.(T); isWanted {
			found = append(found, wanted)
		}
	}
	return found
}

func (m *monkey) tapButton() {
	targets := slices.DeleteFunc(inSightOfType[fyne.Tappable](m), func(target fyne.Tappable) bool {
		button, isButton := target.(*widgets.Button)
		return isButton && button.Text == "Up" // which leads out of the test's folder
	})
	if len(targets) == 0 {
		return
	}
	target := pick(m, targets)
	label := fmt.Sprintf("%T", target)
	if button, isButton := target.(*widgets.Button); isButton {
		label = strings.TrimSpace(button.Text)
	}
	m.note("tap " + label)
	m.mayReplaceWork = label == "Don't save" || label == "Undo" || label == "Redo"
	test.Tap(target)
}

func (m *monkey) pressKey() {
	keys := []fyne.KeyName{
		fyne.KeyReturn, fyne.KeyReturn, fyne.KeyReturn, fyne.KeyEscape, fyne.KeySpace, fyne.KeyBackspace, fyne.KeyEnd,
		fyne.KeyDown, fyne.KeyRight, fyne.KeyUp, fyne.KeyLeft, "w", "a", "c", "h", "p", "q", "j", "n",
	}
	key := pick(m, keys)
	m.note("key " + string(key))
	m.send(key)
}

func (m *monkey) typeSomething() {
	entries := inSightOfType[*widgets.Entry](m)
	if len(entries) > 0 {
		text := pick(m, []string{"", "0", "1", "3", "7", "many", "a.maze", "b.csv", "c.png", "mazes", "class"})
		m.note("type " + text)
		pick(m, entries).SetText(text)
	}
}

func (m *monkey) dismiss() {
	m.note("dismiss")
	m.send(fyne.KeyEscape)
}

// useMouse presses, moves or lets go. Other moves come in between, as they can while a button is held.
func (m *monkey) useMouse() {
	if m.held == nil {
		m.pressMouse()
		return
	}
	if m.random.IntN(3) == 0 {
		m.note("let go")
		m.held.DragEnd()
		m.held = nil
		return
	}
	m.note(fmt.Sprintf("drag on %T", m.held))
	event := &fyne.DragEvent{Dragged: fyne.NewDelta(3, 3)}
	event.Position = m.anywhereNear(m.held.(fyne.CanvasObject))
	m.held.Dragged(event)
}

func (m *monkey) pressMouse() {
	targets := inSightOfType[fyne.Draggable](m)
	if len(targets) == 0 {
		return
	}
	m.held = pick(m, targets)
	if m.dialogs.Top() == nil && m.random.IntN(2) == 0 {
		m.held = m.screen.lanes[0].Grid
	}
	m.note(fmt.Sprintf("press on %T", m.held))
	event := &desktop.MouseEvent{Button: desktop.MouseButtonPrimary}
	event.Position = m.anywhereNear(m.held.(fyne.CanvasObject))
	if menu, hasMenu := m.held.(fyne.SecondaryTappable); hasMenu && m.random.IntN(10) == 0 {
		menu.TappedSecondary(&event.PointEvent)
	} else if pressed, isMouseable := m.held.(desktop.Mouseable); isMouseable {
		pressed.MouseDown(event)
	}
}

func (m *monkey) anywhereNear(object fyne.CanvasObject) fyne.Position {
	share := func() float32 { return m.random.Float32()*1.2 - 0.1 }
	return fyne.NewPos(object.Size().Width*share(), object.Size().Height*share())
}

// goSomewhere takes the several steps into a mode, which chance alone would seldom do.
func (m *monkey) goSomewhere() {
	way := m.random.IntN(8)
	m.note(fmt.Sprint("go somewhere ", way))
	switch way {
	case 0:
		m.flows.Practising.ShowPractice()
	case 1:
		m.app.Clipboard().SetContent(m.anyOutput())
		m.flows.Checking.ShowCheck()
	case 2:
		m.flows.Opening.OpenFile(m.file("a.maze", corridor))
		return
	case 3:
		m.flows.Checking.Begin()
		return
	case 4:
		m.ws.Open(document.Loaded{Maze: mazetest.Random(m.random, 9), Missing: document.Missing{End: true}})
		return
	case 5:
		m.flows.Opening.Drop([]string{m.script(pick(m, []string{"echo no path", "echo push 1 1; kill -SEGV $$"}))})
		return
	case 7:
		m.flows.Opening.Drop([]string{m.file("a.lesson", shortLesson)})
		return
	case 6:
		m.drop(m.download("essay.pdf", "one", "two"))
		m.flows.Classes.Mark()
		return
	}
	m.dialogs.Top().Confirm()
}

func (m *monkey) anyOutput() string {
	maze := m.ws.Document.Maze()
	var output strings.Builder
	for range m.random.IntN(30) {
		cell := pick(m, []model.Cell{maze.Start(), maze.End(), mazetest.AnyCell(m.random, maze)})
		fmt.Fprintln(&output, pick(m, []string{"push", "pop", "", "path →", "no path"}), cell)
	}
	return pick(m, []string{output.String(), output.String(), mazetest.Text(maze), "DDRR", "s.#\n..e"})
}

// meddle is another program, or the user in another program.
func (m *monkey) meddle() {
	m.note("meddle")
	m.app.Clipboard().SetContent(pick(m, []string{"s.#\n..e\n", "0 1 0\n0 0 1\n1 0 1\n", "#####\n#...#\n#####\n", ""}))
	if path := m.ws.Document.Origin().Path; path != "" && m.random.IntN(3) == 0 {
		_ = os.WriteFile(path, []byte(corridor+"2 2\n"), 0o600)
	}
}
