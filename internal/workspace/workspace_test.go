package workspace

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"findapath/algo"
	"findapath/internal/grading/check"
	"findapath/internal/platform/recovery"
	"findapath/internal/search/metric"
	"findapath/internal/testkit/hosttest"
	"findapath/internal/testkit/mazetest"
	"findapath/model"
	"findapath/model/mazefile"
)

type bench struct {
	*Workspace
	host   *hosttest.Host
	errors []error
}

func open(t *testing.T, m *model.Maze, dir string) *bench {
	b := &bench{host: new(hosttest.Host)}
	b.Workspace = New(b.host, dir)
	b.OnError = func(err error) { b.errors = append(b.errors, err) }
	t.Cleanup(func() { b.Close(true) })
	b.Open(Document{Maze: m, Origin: Origin{Name: "test"}})
	b.pass(0)
	return b
}

func (b *bench) pass(d time.Duration) { b.host.Pass(d, b.IsBusy) }
func (b *bench) text() string         { return mazetest.Text(b.Maze()) }

func at(row, col int) model.Cell { return model.Cell{Row: row, Col: col} }

func (b *bench) drag(tool Tool, cells ...model.Cell) {
	b.BeginStroke(cells[0], b.ToolAt(cells[0], tool))
	for _, cell := range cells[1:] {
		b.ExtendStroke(cell)
	}
	b.EndStroke()
	b.pass(time.Second / 50)
}

func TestALineHasNoHoles(t *testing.T) {
	r := mazetest.Seeded(1)
	for range 500 {
		here, to := at(r.IntN(40)-5, r.IntN(40)-5), at(r.IntN(40)-5, r.IntN(40)-5)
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
	b := open(t, mazetest.Draw("s...", "....", "...e"), "")
	for _, c := range []struct {
		tool  Tool
		cells []model.Cell
		want  string
	}{
		{WallTool, []model.Cell{at(1, 4), at(9, 4)}, "s..#/...#/...e"}, // not over the end, nor off the edge
		{WallTool, []model.Cell{at(2, 4), at(2, 1)}, "s..#/..../...e"}, // beginning on a wall erases
		{WallTool, []model.Cell{at(1, 1), at(1, 4)}, "..s#/..../...e"}, // the start is dragged, and stops at a wall
		{EndTool, []model.Cell{at(1, 4)}, "..s#/..../...e"},            // never onto a wall
		{CoinTool, []model.Cell{at(3, 1), at(3, 2)}, "..s#/..../cc.e"},
		{Tool{Tile: model.Ground(7)}, []model.Cell{at(2, 1)}, "..s#/7.../cc.e"},
		{EraseTool, []model.Cell{at(3, 4), at(2, 3), at(1, 3)}, "..b#/7.../cc.."}, // the end may share the start's cell
	} {
		if b.drag(c.tool, c.cells...); b.text() != c.want {
			t.Fatalf("%v: %s, want %s", c.cells, b.text(), c.want)
		}
	}
}

func TestUndoAndRedoRetraceEveryChange(t *testing.T) {
	for seed := range 30 {
		r := mazetest.Seeded(seed)
		b := open(t, mazetest.Random(r, 6), "")
		states := []string{b.text()}
		for range 25 {
			before := b.history.state()
			switch tools := []Tool{WallTool, EraseTool, CoinTool, StartTool, EndTool}; r.IntN(8) {
			case 0:
				_ = b.Resize(1+r.IntN(6), 1+r.IntN(6))
			case 1:
				b.Replace(Document{Maze: mazetest.Random(r, 6)})
			default:
				b.drag(tools[r.IntN(5)], mazetest.AnyCell(r, b.Maze()), mazetest.AnyCell(r, b.Maze()), mazetest.AnyCell(r, b.Maze()))
			}
			if b.history.state() != before {
				states = append(states, b.text())
			}
		}
		for i := len(states) - 2; i >= 0; i-- {
			if b.Undo(); b.text() != states[i] {
				t.Fatalf("seed %d: undo gives %s, want %s", seed, b.text(), states[i])
			}
		}
		if b.CanUndo() || b.IsDirty() || b.Origin().Name != "test" {
			t.Fatalf("seed %d: it is not as it was opened", seed)
		}
		for _, want := range states[1:] {
			if b.Redo(); b.text() != want {
				t.Fatalf("seed %d: redo gives %s, want %s", seed, b.text(), want)
			}
		}
	}
}

func TestPlayingKeepsTimeAndChangesSpeed(t *testing.T) {
	b := open(t, mazetest.Open(20, 20), "")
	b.SetSpeed(2)
	b.Play()
	if b.pass(3 * time.Second); b.Step() != 7 {
		t.Errorf("step %d after 3 s at 2 a second", b.Step())
	}
	b.SetSpeed(30)
	if b.pass(time.Second); b.Step() != 37 {
		t.Errorf("step %d after 1 s more at 30", b.Step())
	}
	b.Pause()
	if b.pass(time.Second); b.Step() != 37 {
		t.Errorf("step %d while paused", b.Step())
	}
	b.SetSpeed(Instant)
	b.Play()
	if b.pass(time.Second / 10); !b.Moment(0).IsOver() || b.IsPlaying() {
		t.Error("instant did not finish")
	}
}

func TestSteppingBackByLineUndoesSteppingForward(t *testing.T) {
	b := open(t, mazetest.Draw("s.e", ".#."), "")
	b.SetByLine(true)
	var said []string
	for b.Step() < b.Len() {
		said = append(said, b.Beat(0).Sentence)
		b.StepForward()
	}
	if len(said) <= b.Len() || !strings.Contains(said[2], "the loop goes on") {
		t.Fatal(said)
	}
	for i := len(said) - 1; i >= 0; i-- {
		if b.StepBack(); b.Beat(0).Sentence != said[i] {
			t.Fatalf("line %d is %q going back, and was %q", i, b.Beat(0).Sentence, said[i])
		}
	}
}

func TestAnEditEndsARunButAResultFollowsIt(t *testing.T) {
	for _, side := range []int{5, 200} { // one is searched before it is asked for, and one is not
		b := open(t, mazetest.Open(side, side), "")
		b.SetComparing(true)
		b.Play()
		b.pass(time.Second / 2)
		if b.drag(WallTool, at(2, 2)); b.IsPlaying() || b.Step() != 0 || b.Moment(0).Ops != 0 {
			t.Fatal("the run went on after an edit")
		}
		b.Finish()
		b.pass(0)
		b.drag(WallTool, at(side, side), at(1, 3))
		if dfs, bfs := b.Moment(0), b.Moment(1); !dfs.IsOver() || !bfs.IsOver() || bfs.Run.Moves() != 2 || dfs.Run.Maze.End() != at(1, 3) {
			t.Fatal("the result did not follow the end")
		}
		b.SetOptions(0, algo.Options{Algorithm: algo.AStar})
		if b.pass(0); !b.Moment(0).IsOver() || b.Moment(0).Run.Moves() != 2 {
			t.Fatal("the result did not follow the algorithm")
		}
	}
}

func TestMissingMarksAreAskedForBeforeAnySearch(t *testing.T) {
	b := open(t, mazetest.Open(1, 2), "")
	d, err := TextSource("#####\n#...#\n#####\n").Read(t.Context(), "", nil)
	if err != nil {
		t.Fatal(err)
	}
	b.Open(d)
	b.Finish()
	if b.drag(WallTool, at(2, 4)); b.Moment(0).Run != nil {
		t.Fatal("it searched without an end")
	}
	b.drag(WallTool, at(2, 2))
	b.Finish()
	if b.pass(0); b.text() != "#####/#e.s#/#####" || b.Moment(0).Run.Moves() != 2 {
		t.Fatal(b.text())
	}
}

func TestSaving(t *testing.T) {
	b, path := open(t, mazetest.Draw("s..e"), ""), filepath.Join(t.TempDir(), "a.maze")
	b.drag(WallTool, at(1, 2))
	b.Save(filepath.Join(path, "no", "folder"), mazefile.Course, func() { t.Error("a failed save was called saved") })
	if b.pass(0); len(b.errors) != 1 || !b.IsDirty() || b.Origin().Path != "" {
		t.Fatal(b.errors)
	}
	b.Save(path, mazefile.MovingAI, func() {})
	if b.pass(0); !b.IsDirty() {
		t.Fatal("a save that lost the start and the end counted")
	}
	b.Save(path, mazefile.Course, func() {})
	b.drag(WallTool, at(1, 3)) // while it is being written
	if content, _ := os.ReadFile(path); string(content) != "1 4\n1 1\n1 4\n1 2\n" || !b.IsDirty() {
		t.Fatalf("%q", content)
	}
	if b.Undo(); b.IsDirty() || b.Origin().Name != "a.maze" {
		t.Fatal("undoing back to what was saved left it unsaved")
	}
	if b.Replace(Document{Maze: mazetest.Open(2, 2), Origin: Origin{Path: path}}); b.Origin().Path != "" || !b.IsDirty() {
		t.Fatal("a generated maze would be saved over the file")
	}
}

func TestUnsavedWorkOutlivesAQuitThatDidNotAsk(t *testing.T) {
	dir := t.TempDir()
	first := open(t, mazetest.Draw("s..e"), dir)
	first.BeginStroke(at(1, 2), WallTool)
	first.Close(false)

	second := open(t, mazetest.Open(1, 2), dir)
	second.Restore(second.Abandoned()[0], func(replace func()) { replace() })
	if second.pass(time.Second); second.text() != "s#.e" || !second.IsDirty() || second.Origin().Name != "test" {
		t.Fatal(second.text(), second.errors)
	}
	if second.Close(true); len(recovery.Orphans(dir)) != 0 {
		t.Error("work that was given up is still offered")
	}
}

func TestASlowTaskShowsAndCanBeCancelled(t *testing.T) {
	b := open(t, mazetest.Open(1, 2), "")
	hasFailed := false
	Start(b.Workspace, "Waiting", func(ctx context.Context, _ func(float64)) (int, error) {
		<-ctx.Done()
		return 0, ctx.Err()
	}, func(_ int, err error) { hasFailed = b.Failed(err) })
	b.host.Pass(time.Second, func() bool { return false })
	b.SlowTask().Cancel()
	if b.pass(0); !hasFailed || len(b.errors) > 0 || b.SlowTask() != nil {
		t.Error(hasFailed, b.errors)
	}
}

func TestAReviewStopsAtTheFirstWrongStep(t *testing.T) {
	b := open(t, mazetest.Draw("s.e", ".#."), "")
	b.Check(func() (check.Output, error) {
		return check.Output{Text: "push 1 1\npush 2 1\npush 2 2\npush 2 3\n"}, nil
	}, check.Options{Algorithm: algo.DFS})
	if b.pass(0); b.Scene(0).Wrong != (model.Cell{}) {
		t.Error("the mistake is marked before it is reached")
	}
	if b.pass(time.Minute); b.Step() != 2 || b.Scene(0).Wrong != at(2, 2) || b.Review().LineAt(b.Step()) != 3 || b.Review().LineAt(1) != 1 {
		t.Errorf("step %d, %+v", b.Step(), b.Review().Summary)
	}
	if b.drag(WallTool, at(1, 2)); b.Review() != nil {
		t.Error("the review outlived its maze")
	}
}
