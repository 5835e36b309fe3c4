package document

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"findapath/internal/platform/recovery"
	"findapath/internal/search/metric"
	"findapath/internal/testkit/hosttest"
	"findapath/internal/testkit/mazetest"
	"findapath/internal/workspace/tasks"
	"findapath/model"
	"findapath/model/mazefile"
)

// fixture is a document on a pretend clock.
type fixture struct {
	*Document
	*Editor
	host   *hosttest.Host
	errors []error
}

func open(t *testing.T, maze *model.Maze, recoveryDir string) *fixture {
	f := &fixture{host: new(hosttest.Host)}
	loop := tasks.NewLoop(f.host)
	runner := tasks.NewRunner(loop)
	runner.OnError = func(_ string, err error) { f.errors = append(f.errors, err) }
	f.Document, f.Editor = New(loop, runner, recoveryDir)
	t.Cleanup(func() { f.quit(true) })
	f.Open(Loaded{Maze: maze, Origin: Origin{Name: "test"}})
	return f
}

func (f *fixture) quit(discard bool) {
	if f.loop.Close() {
		f.Close(discard)
	}
}

func (f *fixture) pass(d time.Duration) { f.host.Pass(d, f.runner.IsBusy) }
func (f *fixture) text() string         { return mazetest.Text(f.Maze()) }

func at(row, col int) model.Cell { return model.Cell{Row: row, Col: col} }

func (f *fixture) drag(tool Tool, cells ...model.Cell) {
	f.BeginStroke(cells[0], f.ToolAt(cells[0], tool))
	for _, cell := range cells[1:] {
		f.ExtendStroke(cell)
	}
	f.EndStroke()
	f.pass(time.Second / 50)
}

func TestALineHasNoHoles(t *testing.T) {
	random := mazetest.Seeded(1)
	anywhere := func() model.Cell { return at(random.IntN(40)-5, random.IntN(40)-5) }
	for range 500 {
		here, to := anywhere(), anywhere()
		for cell := range line(here, to) {
			if !metric.Beside(here, cell) {
				t.Fatalf("%v follows %v", cell, here)
			}
			here = cell
		}
		if here != to {
			t.Fatalf("it ends at %v, not %v", here, to)
		}
	}
}

func TestStrokes(t *testing.T) {
	f := open(t, mazetest.Draw("s...", "....", "...e"), "")
	for _, stroke := range []struct {
		tool  Tool
		cells []model.Cell
		want  string
	}{
		{WallTool, []model.Cell{at(1, 4), at(9, 4)}, "s..#/...#/...e"}, // not over the end, nor off the edge
		{WallTool, []model.Cell{at(2, 4), at(2, 1)}, "s..#/..../...e"}, // beginning on a wall erases
		{WallTool, []model.Cell{at(1, 1), at(1, 4)}, "..s#/..../...e"}, // the start is dragged, and stops at a wall
		{EndTool, []model.Cell{at(1, 4)}, "..s#/..../...e"},            // never onto a wall
		{CoinTool, []model.Cell{at(3, 1), at(3, 2)}, "..s#/..../cc.e"},
		{CostTool(7), []model.Cell{at(2, 1)}, "..s#/7.../cc.e"},
		{EraseTool, []model.Cell{at(3, 4), at(2, 3), at(1, 3)}, "..b#/7.../cc.."}, // the end may share the start's cell
	} {
		f.drag(stroke.tool, stroke.cells...)
		if f.text() != stroke.want {
			t.Fatalf("%v: %s, want %s", stroke.cells, f.text(), stroke.want)
		}
	}
}

// changeAtRandom makes some changes, and returns every state that the maze has been in.
func (f *fixture) changeAtRandom(random *rand.Rand) []string {
	tools := []Tool{WallTool, EraseTool, CoinTool, StartTool, EndTool}
	anyCell := func() model.Cell { return mazetest.AnyCell(random, f.Maze()) }
	states := []string{f.text()}
	for range 25 {
		before := f.history.state()
		switch random.IntN(8) {
		case 0:
			_ = f.Resize(1+random.IntN(6), 1+random.IntN(6))
		case 1:
			f.Replace(Loaded{Maze: mazetest.Random(random, 6)})
		default:
			f.drag(tools[random.IntN(len(tools))], anyCell(), anyCell(), anyCell())
		}
		if f.history.state() != before {
			states = append(states, f.text())
		}
	}
	return states
}

func TestUndoAndRedoRetraceEveryChange(t *testing.T) {
	for seed := range 30 {
		random := mazetest.Seeded(seed)
		f := open(t, mazetest.Random(random, 6), "")
		states := f.changeAtRandom(random)
		for _, want := range slices.Backward(states[:len(states)-1]) {
			f.Undo()
			if f.text() != want {
				t.Fatalf("seed %d: undo gives %s, want %s", seed, f.text(), want)
			}
		}
		if f.CanUndo() || f.IsDirty() || f.Origin().Name != "test" {
			t.Fatalf("seed %d: it is not as it was opened", seed)
		}
		for _, want := range states[1:] {
			f.Redo()
			if f.text() != want {
				t.Fatalf("seed %d: redo gives %s, want %s", seed, f.text(), want)
			}
		}
	}
}

func TestSaving(t *testing.T) {
	f := open(t, mazetest.Draw("s..e"), "")
	path := filepath.Join(t.TempDir(), "a.maze")
	f.drag(WallTool, at(1, 2))

	f.Save(SaveRequest{
		Path:   filepath.Join(path, "no", "folder"),
		Format: mazefile.Course,
		Saved:  func() { t.Error("a failed save was called saved") },
	})
	f.pass(0)
	if len(f.errors) != 1 || !f.IsDirty() || f.Origin().Path != "" {
		t.Fatal(f.errors)
	}

	f.Save(SaveRequest{Path: path, Format: mazefile.MovingAI, Saved: func() {}})
	f.pass(0)
	if !f.IsDirty() {
		t.Fatal("a save that lost the start and the end counted")
	}

	f.Save(SaveRequest{Path: path, Format: mazefile.Course, Saved: func() {}})
	f.drag(WallTool, at(1, 3)) // while it is being written
	content, _ := os.ReadFile(path)
	if string(content) != "1 4\n1 1\n1 4\n1 2\n" || !f.IsDirty() {
		t.Fatalf("%q", content)
	}

	f.Undo()
	if f.IsDirty() || f.Origin().Name != "a.maze" {
		t.Fatal("undoing back to what was saved left it unsaved")
	}

	f.Replace(Loaded{Maze: mazetest.Open(2, 2), Origin: Origin{Path: path}})
	if f.Origin().Path != "" || !f.IsDirty() {
		t.Fatal("a generated maze would be saved over the file")
	}
}

func TestUnsavedWorkOutlivesAQuitThatDidNotAsk(t *testing.T) {
	dir := t.TempDir()
	first := open(t, mazetest.Draw("s..e"), dir)
	first.BeginStroke(at(1, 2), WallTool)
	first.quit(false)

	second := open(t, mazetest.Open(1, 2), dir)
	loaded, err := Recovered(t.Context(), second.Abandoned()[0])
	if err != nil {
		t.Fatal(err)
	}
	second.Open(loaded)
	second.pass(time.Second)
	if second.text() != "s#.e" || !second.IsDirty() || second.Origin().Name != "test" {
		t.Fatal(second.text(), second.errors)
	}
	second.quit(true)
	if len(recovery.Orphans(dir)) != 0 {
		t.Error("work that was given up is still offered")
	}
}

func (f *fixture) openFile(t *testing.T, path, content string) {
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Skip("this disk cannot have such a file: ", err)
	}
	loaded, err := FileSource(path).Read(t.Context(), mazefile.Options{}, nil)
	if err != nil {
		t.Fatal(err)
	}
	f.Open(loaded)
}

// saveCarefully saves over the document's own file, and reports whether it stopped to ask.
func (f *fixture) saveCarefully() (hasAsked bool) {
	ask := func() { hasAsked = true }
	f.Save(SaveRequest{Path: f.Origin().Path, Format: mazefile.Course, Saved: func() {}, IfChanged: ask})
	f.pass(0)
	return hasAsked
}

func TestRecoveredWorkKnowsItsFile(t *testing.T) {
	for _, isChangedMeanwhile := range []bool{false, true} {
		dir, folder := t.TempDir(), t.TempDir()
		path := filepath.Join(folder, "caf\xe9.maze")
		first := open(t, mazetest.Open(1, 2), dir)
		first.openFile(t, path, "1 3\n1 1\n1 3\n")
		first.drag(WallTool, at(1, 2))
		first.quit(false)
		if isChangedMeanwhile {
			_ = os.WriteFile(path, []byte("1 3\n1 3\n1 1\n"), 0o600)
		}

		second := open(t, mazetest.Open(1, 2), dir)
		loaded, _ := Recovered(t.Context(), second.Abandoned()[0])
		second.Open(loaded)
		if second.saveCarefully() != isChangedMeanwhile || second.IsDirty() != isChangedMeanwhile {
			t.Errorf("with the file changed: %t, unsaved is %t", isChangedMeanwhile, second.IsDirty())
		}
		if files, _ := os.ReadDir(folder); len(files) != 1 {
			t.Errorf("the folder has %v", files)
		}
	}
}

func TestOneSaveRightBehindAnotherIsNoConflict(t *testing.T) {
	f := open(t, mazetest.Open(1, 2), "")
	f.openFile(t, filepath.Join(t.TempDir(), "a.maze"), "1 4\n1 1\n1 4\n")
	f.Apply(at(1, 2), WallTool)
	f.Save(SaveRequest{Path: f.Origin().Path, Format: mazefile.Course, Saved: func() {}})
	f.Apply(at(1, 3), WallTool)
	hasAsked := f.saveCarefully()
	f.pass(2 * watchInterval)
	if hasAsked || f.IsDirty() || f.HasChangedOnDisk() {
		t.Error("the app took its own save for another program's")
	}
}
