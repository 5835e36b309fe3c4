package workspace

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"findapath/algo"
	"findapath/internal/grading/check"
	"findapath/internal/platform/safefile"
	"findapath/internal/search/replay"
	"findapath/internal/testkit/hosttest"
	"findapath/internal/testkit/mazetest"
	"findapath/internal/workspace/document"
	"findapath/internal/workspace/modes"
	"findapath/internal/workspace/playback"
	"findapath/internal/workspace/searching"
	"findapath/internal/workspace/tasks"
	"findapath/model"
	"findapath/model/mazefile"
)

// fixture is a workspace on a pretend clock. It is its own user, who notes each question and gives set answers.
type fixture struct {
	*Workspace
	host *hosttest.Host

	questions                   []string
	agreesToLeave, agreesToLose bool
}

func (f *fixture) AskToLeave(_ modes.Loss, proceed func()) { f.ask("leave", f.agreesToLeave, proceed) }
func (f *fixture) AskToSave(proceed func())                { f.ask("save", f.agreesToLose, proceed) }

func (f *fixture) ask(question string, agrees bool, proceed func()) {
	f.questions = append(f.questions, question)
	if agrees {
		proceed()
	}
}

func open(t *testing.T, maze *model.Maze) *fixture {
	f := &fixture{host: new(hosttest.Host)}
	f.Workspace = New(f.host, "")
	f.User = f
	f.Tasks.OnError = func(_ string, err error) { t.Error(err) }
	t.Cleanup(func() { f.Close(true) })
	f.Open(document.Loaded{Maze: maze, Origin: document.Origin{Name: "test"}})
	f.pass(0)
	return f
}

func (f *fixture) pass(d time.Duration) { f.host.Pass(d, f.Tasks.IsBusy) }
func (f *fixture) text() string         { return mazetest.Text(f.Document.Maze()) }

func at(row, col int) model.Cell { return model.Cell{Row: row, Col: col} }

func (f *fixture) drag(cells ...model.Cell) {
	f.Mode().Click(modes.Click{Cell: cells[0], Tool: document.WallTool})
	for _, cell := range cells[1:] {
		f.DragTool(cell)
	}
	f.LiftTool()
	f.pass(time.Second / 50)
}

func (f *fixture) expectStepAfter(t *testing.T, d time.Duration, want int) {
	t.Helper()
	f.pass(d)
	if f.Player.Step() != want {
		t.Errorf("it is at step %d, want %d", f.Player.Step(), want)
	}
}

func TestPlayingKeepsTimeAndChangesSpeed(t *testing.T) {
	f := open(t, mazetest.Open(20, 20))
	f.Player.SetSpeed(2)
	f.Player.Play()
	f.expectStepAfter(t, 3*time.Second, 7)
	f.Player.SetSpeed(30)
	f.expectStepAfter(t, time.Second, 37)
	f.Player.Pause()
	f.expectStepAfter(t, time.Second, 37)

	f.Player.SetSpeed(playback.Instant)
	f.Player.Play()
	f.pass(time.Second / 10)
	if !f.Player.Moment(0).IsOver() || f.Player.IsPlaying() {
		t.Error("instant did not finish")
	}
}

func TestSteppingBackByLineUndoesSteppingForward(t *testing.T) {
	f := open(t, mazetest.Draw("s.e", ".#."))
	f.Player.ToggleByLine()
	var said []string
	for !f.Player.IsAtEnd() {
		said = append(said, f.Sentence(0))
		f.Player.StepForward()
	}
	if len(said) <= f.Player.Len() || !strings.Contains(said[2], "the loop goes on") {
		t.Fatal(said)
	}
	for i, want := range slices.Backward(said) {
		f.Player.StepBack()
		if f.Sentence(0) != want {
			t.Fatalf("line %d is %q going back, and was %q", i, f.Sentence(0), want)
		}
	}
}

func TestAnEditEndsARunButAResultFollowsIt(t *testing.T) {
	for _, side := range []int{5, 200} { // one is searched before it is asked for, and one is not
		f := open(t, mazetest.Open(side, side))
		player := f.Player
		f.ChangeSearches(func(settings *searching.Settings) { settings.IsComparing = true })
		player.Play()
		f.pass(time.Second / 2)
		f.drag(at(2, 2))
		if player.IsPlaying() || player.Step() != 0 || player.Moment(0).Ops != 0 {
			t.Fatal("the run went on after an edit")
		}

		player.Finish()
		f.pass(0)
		f.drag(at(side, side), at(1, 3))
		dfs, bfs := player.Moment(0), player.Moment(1)
		if !dfs.IsOver() || !bfs.IsOver() || bfs.Run.Moves() != 2 || dfs.Run.Maze.End() != at(1, 3) {
			t.Fatal("the result did not follow the end")
		}

		f.ChangeSearches(func(settings *searching.Settings) { settings.Options[0].Algorithm = algo.AStar })
		f.pass(0)
		if !player.Moment(0).IsOver() || player.Moment(0).Run.Moves() != 2 {
			t.Fatal("the result did not follow the algorithm")
		}
	}
}

func TestMissingMarksAreAskedForBeforeAnySearch(t *testing.T) {
	f := open(t, mazetest.Open(1, 2))
	loaded, err := document.TextSource("#####\n#...#\n#####\n").Read(t.Context(), mazefile.Options{}, nil)
	if err != nil {
		t.Fatal(err)
	}
	f.Open(loaded)
	f.Player.Finish()
	f.drag(at(2, 4))
	if f.Player.HasRuns() {
		t.Fatal("it searched without an end")
	}
	f.drag(at(2, 2))
	f.Player.Finish()
	f.pass(0)
	if f.text() != "#####/#e.s#/#####" || f.Player.Moment(0).Run.Moves() != 2 {
		t.Fatal(f.text())
	}
}

func (f *fixture) newReview(t *testing.T, output string) *modes.Review {
	review, err := modes.NewReview(t.Context(), f.Player, modes.Submission{
		Maze:    f.Document.Snapshot(),
		Options: check.Options{Algorithm: algo.DFS},
		Read:    func() (check.Output, error) { return check.Output{Text: output}, nil },
	})
	if err != nil {
		t.Fatal(err)
	}
	return review
}

func TestAReviewStopsAtTheFirstWrongStep(t *testing.T) {
	f := open(t, mazetest.Draw("s.e", ".#."))
	review := f.newReview(t, "push 1 1\npush 2 1\npush 2 2\npush 2 3\n")
	f.Enter(Move{Mode: review})
	f.pass(0)
	if f.Scene(0).Wrong != (model.Cell{}) {
		t.Error("the mistake is marked before it is reached")
	}
	f.expectStepAfter(t, time.Minute, 2)
	if f.Scene(0).Wrong != at(2, 2) || review.LineAt(2) != 3 || review.LineAt(1) != 1 {
		t.Errorf("%+v", review.Report.Summary)
	}

	f.drag(at(1, 2))
	if f.text() != "s.e/.#." {
		t.Error("a click changed the maze under a verdict")
	}
	f.Edit(func(editor *document.Editor) { editor.Apply(at(1, 2), document.WallTool) })
	if !f.IsExploring() {
		t.Error("the review outlived its maze")
	}
	f.Enter(Move{Mode: review})
	if !f.IsExploring() {
		t.Error("a review was shown on a maze that has since been changed")
	}
}

func TestNothingChangesUntilEveryQuestionIsAnswered(t *testing.T) {
	f := open(t, mazetest.Draw("s.e", "..."))
	f.drag(at(2, 2))
	practice, err := modes.NewPractice(f.Player, f.Document.Snapshot(), algo.DFS, "")
	if err != nil {
		t.Fatal(err)
	}
	f.Enter(Move{Mode: practice})
	f.drag(at(1, 1))
	another := document.Loaded{Maze: mazetest.Draw("se")}

	f.Open(another)
	f.agreesToLeave = true
	f.Open(another)
	if f.Mode() != practice || f.text() != "s.e/.#." {
		t.Fatal("something was lost although the user said no")
	}
	f.agreesToLose = true
	f.Open(another)
	if !f.IsExploring() || f.text() != "se" {
		t.Fatal("the maze was not opened")
	}
	if asked := strings.Join(f.questions, " "); asked != "leave leave save leave save" {
		t.Error(asked)
	}
}

func TestAJumpThatIsCancelledOrOvertakenDoesNotHijackARun(t *testing.T) {
	for name, interrupt := range map[string]func(f *fixture){
		"reset": func(f *fixture) { f.Reset() },
		"run":   func(*fixture) {},
	} {
		f := open(t, mazetest.Open(200, 200)) // too big to be searched unasked
		f.WithRun(0, func(*replay.Run) { t.Errorf("after %s, the jump was made", name) })
		interrupt(f)
		f.Player.Play()
		f.expectStepAfter(t, time.Second, 9)
	}
}

func TestClosingLetsATaskClearUp(t *testing.T) {
	f := open(t, mazetest.Open(1, 2))
	folder := t.TempDir()
	hasBegun := make(chan struct{})
	export := func(ctx context.Context, _ func(float64)) (int, error) {
		return 0, safefile.Write(ctx, filepath.Join(folder, "run.gif"), func(io.Writer) error {
			close(hasBegun)
			<-ctx.Done()
			return ctx.Err()
		})
	}
	tasks.Try(f.Tasks, "Exporting", export, func(int) {})
	<-hasBegun
	f.Close(true)
	if left, _ := os.ReadDir(folder); len(left) > 0 {
		t.Errorf("%v is left", left)
	}
}
