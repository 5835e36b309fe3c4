package trial

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"findapath/algo"
	"findapath/internal/grading/assignment"
	"findapath/internal/testkit/mazetest"
)

const planted = "testdata/planted.c"

// plant gives the assignment that has planted.c do a search with some bugs or habits.
func plant(search algo.Algorithm, bugs string) assignment.Assignment {
	arguments := append([]string{"{file}", string(search)}, strings.Fields(bugs)...)
	return assignment.Assignment{Search: search, Program: assignment.Program{Arguments: arguments}}
}

func try(t *testing.T, program string, a assignment.Assignment, options Options) *Summary {
	t.Helper()
	summary, err := Run(t.Context(), program, a, options, nil)
	if err != nil {
		t.Fatal(err)
	}
	return summary
}

func only(rows ...string) Options {
	return Options{OnlyExtra: true, Extra: []Case{{Name: "own", Maze: mazetest.Draw(rows...)}}}
}

func written(t *testing.T, name, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestARightProgramPassesWhateverItsHabits(t *testing.T) {
	for habits, remark := range map[string]string{
		"prompts":          "",
		"debugs":           "",
		"complains":        "",
		"exits-with-one":   "exit status 1",
		"crashes-at-last":  "After its answer, it crashed",
		"logs prompts dfs": "",
	} {
		s := try(t, planted, plant(algo.DFS, habits), Options{})
		if s.Verdict != Correct || s.Passed != 29 || !strings.Contains(s.Results[0].Remark, remark) {
			t.Errorf("%s: %d passed: %s", habits, s.Passed, s.Message)
		}
	}
}

func TestARightDrawingWithBlanksPasses(t *testing.T) {
	a := plant(algo.BFS, "draws")
	a.Answer = assignment.Answer{Form: "drawing", Mark: "*"}
	a.Tests.Random = new(250)
	if s := try(t, planted, a, Options{}); s.Verdict != Correct || s.Passed < 250 {
		t.Error(s.Passed, s.Message)
	}
}

func TestABugMazeSaysWhenItNeedsALog(t *testing.T) {
	needsLog := func(r Result) bool { return r.NeedsLog }
	without := try(t, planted, plant(algo.DFS, ""), Options{})
	with := try(t, planted, plant(algo.DFS, "logs"), Options{})
	if !without.Results[0].NeedsLog || !strings.Contains(without.Message, "no log") {
		t.Error(without.Message)
	}
	if slices.ContainsFunc(with.Results, needsLog) {
		t.Error(with.Message)
	}
}

func TestABugIsShrunkAndNamed(t *testing.T) {
	for _, c := range []struct {
		search  algo.Algorithm
		bug     string
		verdict Verdict
		cells   int
	}{
		{search: algo.DFS, bug: "never-left", verdict: Wrong, cells: 2},
		{search: algo.DFS, bug: "loses-last-wall", verdict: Wrong, cells: 3},
		{search: algo.BFS, bug: "prints-reversed", verdict: Wrong, cells: 2},
		{search: algo.DFS, bug: "uses-empty", verdict: Crashed, cells: 3},
	} {
		s := try(t, planted, plant(c.search, c.bug), Options{})
		if s.Verdict != c.verdict || s.Bug.Name != c.bug || s.Smallest.Maze.Rows()*s.Smallest.Maze.Cols() != c.cells {
			t.Errorf("%s: %s, named %q, on %s", c.bug, s.Verdict, s.Bug.Name, mazetest.Text(s.Smallest.Maze))
		}
	}
}

func TestABugIsNamedThoughTheVerdictIsOnTheLog(t *testing.T) {
	s := try(t, planted, plant(algo.DFS, "never-left logs"), Options{})
	onLog := slices.ContainsFunc(s.Results, func(r Result) bool { return r.Report.IsLogAtFault })
	if s.Bug.Name != "never-left" || !onLog {
		t.Errorf("named %q; a verdict on the log: %v", s.Bug.Name, onLog)
	}
}

func TestAnUnknownBugOrTwoBugsGetNoName(t *testing.T) {
	for _, bugs := range []string{"diagonal", "never-left loses-last-wall", "end-row-only"} {
		s := try(t, planted, plant(algo.DFS, bugs), Options{})
		if s.Verdict == Correct || s.Bug.Name != "" {
			t.Errorf("%s: %s, named %q", bugs, s.Verdict, s.Bug.Name)
		}
	}
}

func TestTheHuntFindsWhatTheFixedMazesMiss(t *testing.T) {
	a := plant(algo.DFS, "room-for-30")
	a.Tests.Random = new(0)
	var stages []Stage
	s, err := Run(t.Context(), planted, a, Options{Hunt: time.Hour}, func(r Result) {
		stages = append(stages, r.Stage)
	})
	if err != nil || s.Verdict != Crashed || s.Passed != len(s.Results) || s.Hunted <= 301 {
		t.Fatalf("%+v, %v", s, err)
	}
	if !slices.Equal(slices.Compact(stages), []Stage{Fixed, Hunt, Smallest}) {
		t.Error(stages)
	}
}

func TestTheLastFailureComesFirstAndIsNotCounted(t *testing.T) {
	var results []Result
	options := Options{Last: mazetest.Draw("es")}
	s, err := Run(t.Context(), planted, plant(algo.DFS, "never-left"), options, func(r Result) {
		results = append(results, r)
	})
	if err != nil || results[0].Stage != Last || results[0].Verdict != Wrong || len(s.Results) != 29 {
		t.Fatalf("%+v, %v", results[0], err)
	}
}

func TestEveryMazeThatIsRunObeysTheAssignment(t *testing.T) {
	a := plant(algo.DFS, "never-left")
	a.Tests = assignment.Tests{Border: true, Square: true, Rows: []int{5, 9}}
	options := Options{Last: mazetest.Draw("es"), Extra: []Case{{Name: "own", Maze: mazetest.Draw("s.e")}}}
	s, err := Run(t.Context(), planted, a, options, func(r Result) {
		if !a.Rules().Allows(r.Maze) {
			t.Error(r.Name, mazetest.Text(r.Maze))
		}
	})
	if err != nil || s.Smallest.Maze.Rows() != 5 || !strings.Contains(strings.Join(s.Notes, ""), "own is left out") {
		t.Errorf("%+v, %v", s, err)
	}
}

func TestThreeTimeOutsStopTheRestAndTheLogIsKept(t *testing.T) {
	a := plant(algo.DFS, "logs never-pops")
	a.Program.Seconds = 0.1
	s := try(t, planted, a, Options{})
	timeOuts := 0
	for _, r := range s.Results {
		if r.Verdict == TimedOut && !r.IsSkipped {
			timeOuts++
		}
	}
	if s.Verdict != TimedOut || timeOuts != 3 || !s.Results[28].IsSkipped {
		t.Fatalf("%s, after %d time-outs", s.Verdict, timeOuts)
	}
	if _, lines := s.Smallest.Report.Replay(s.Smallest.Maze); len(lines) == 0 {
		t.Errorf("nothing to replay in %q", s.Smallest.Output.Text)
	}
}

func TestAFloodIsStopped(t *testing.T) {
	s := try(t, planted, plant(algo.DFS, "floods"), only("s#e"))
	if s.Verdict != TooMuchOutput {
		t.Error(s.Message)
	}
}

func TestACrashNamesItsCauseAndLine(t *testing.T) {
	for _, c := range []struct{ file, text, cause, place string }{
		{
			file:  "a.c",
			text:  "int main() {\n printf(\"so far\");\n *(volatile int *)0 = 1;\n}",
			cause: "SIGSEGV",
			place: "a.c, line 3",
		},
		{
			file:  "a.py",
			text:  "print('so far', end='')\ndef f():\n  [].pop()\nf()",
			cause: "IndexError",
			place: "a.py, line 3",
		},
		{
			file: "A.java",
			text: "class A { public static void main(String[] a) {\n System.out.print(\"so far\");\n" +
				" new java.util.Stack<A>().pop(); } }",
			cause: "EmptyStackException",
			place: "A.java, line 3",
		},
	} {
		s := try(t, written(t, c.file, c.text), assignment.Assignment{}, only("se"))
		isNamed := strings.Contains(s.Message, c.cause) && strings.Contains(s.Message, c.place)
		if s.Verdict != Crashed || !isNamed || !strings.HasPrefix(s.Smallest.Output.Text, "so far") {
			t.Errorf("%s: %s: %s", c.file, s.Verdict, s.Message)
		}
	}
}

func TestFixedFileNamesAndOwnCommands(t *testing.T) {
	script := written(t, "a.py", "if open('in/m.dat').read() == 'SF\\n': open('out.txt', 'a').write('E')")
	a, err := assignment.Read(strings.NewReader(
		"version = 1\nprogram = {file = 'in/m.dat', output = 'out.txt'}\n" +
			"maze.template = '{grid}'\nanswer.form = 'directions'"))
	if err != nil {
		t.Fatal(err)
	}
	options := only("se")
	options.Extra = slices.Repeat(options.Extra, 5) // so that a folder is used twice
	asFile := try(t, script, a, options)
	options.Command = []string{"python3", script}
	asCommand := try(t, "", a, options)
	if asFile.Passed != 5 || asCommand.Passed != 5 {
		t.Error(asFile.Message, asCommand.Message)
	}
}

func TestAComplaintAboutAnotherFileIsNoAnswer(t *testing.T) {
	for complaint, want := range map[string]Verdict{"No path to lab.dat": Unreadable, "No path.": Correct} {
		program := written(t, "a.c", `int main() { fputs("`+complaint+`", stderr); return 1; }`)
		if s := try(t, program, assignment.Assignment{}, only("s#e")); s.Verdict != want {
			t.Errorf("%s: %s", complaint, s.Message)
		}
	}
}

func TestAProgramThatDoesNotBuild(t *testing.T) {
	s := try(t, written(t, "a.c", "int main() {\n return }"), assignment.Assignment{}, Options{})
	if s.Verdict != DoesNotBuild || s.BuildFailure.Line != 2 || s.Passed != 0 || len(s.Results) != 29 {
		t.Errorf("%+v", s)
	}
}

func TestCancellingLeavesNoFolder(t *testing.T) {
	temporary := t.TempDir()
	t.Setenv("TMPDIR", temporary)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	_, err := Run(ctx, planted, plant(algo.DFS, ""), Options{Hunt: time.Hour}, func(Result) { cancel() })
	left, _ := os.ReadDir(temporary)
	if !errors.Is(err, context.Canceled) || len(left) > 0 {
		t.Error(err, left)
	}
}

// A starter says that there is no path. With a search of one move in its place, it shows that the maze was read.
func TestEachStarterBuildsAndReadsTheMaze(t *testing.T) {
	for name, search := range map[string]string{
		"maze.c": "*/ path[0] = maze->start; path[1] = maze->end;" +
			"if (is_open(maze, maze->end) && !is_open(maze, (Cell){1, 3})) return 2; /*",
		"maze.cpp":  "\nif (maze.isOpen(maze.end) && !maze.isOpen({1, 3})) return {maze.start, maze.end};",
		"Maze.java": "\nif (isOpen(end) && !isOpen(new Cell(1, 3))) return java.util.Arrays.asList(start, end);",
		"maze.py":   "\n    if maze.is_open(maze.end) and not maze.is_open((1, 3)): return [maze.start, maze.end]",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			text, err := os.ReadFile("../../../samples/starters/" + name)
			if err != nil {
				t.Fatal(err)
			}
			options := only("..#", ".es")
			options.Extra = append(options.Extra, Case{Name: "shut", Maze: mazetest.Draw("s#.e")})
			program := written(t, name, strings.Replace(string(text), "Write your search here.", search, 1))
			if s := try(t, program, assignment.Assignment{}, options); s.Passed != 2 {
				t.Error(s.Message)
			}
		})
	}
}

func TestEachSampleAssignmentGivesMazes(t *testing.T) {
	for name, want := range map[string]string{
		"lectures":   "2 2\n1 1\n2 2\n1 2\n",
		"drawn-path": "2 2\nS#\n.F\n",
		"matrix":     "2\n0 1\n0 0\n",
	} {
		text, _ := os.ReadFile("../../../samples/assignments/" + name + ".toml")
		a, err := assignment.Read(strings.NewReader(string(text)))
		if err != nil {
			t.Fatal(name, err)
		}
		set, err := mazesFor(t.Context(), a, Options{})
		if got := a.MazeText(mazetest.Draw("s#", ".e")); err != nil || len(set.Cases) < 20 || got != want {
			t.Errorf("%s: %d mazes, %q, %v", name, len(set.Cases), got, err)
		}
	}
}

// withLine is a right program in C, with one more line at the end of its main function.
func withLine(t *testing.T, line string) string {
	text, err := os.ReadFile(planted)
	if err != nil {
		t.Fatal(err)
	}
	wrapped := "#define main inner\n" + string(text) + "\n#undef main\nint small[2];\n" +
		"int main(int argc, char **argv) { inner(argc, argv);\n" + line + " }\n"
	path := filepath.Join(t.TempDir(), "a.c")
	if err := os.WriteFile(path, []byte(wrapped), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestRightAnswersStillGetACautionForACrashOrAnOverflow(t *testing.T) {
	for line, want := range map[string]string{
		"return 0;": "",
		"abort();":  "crashes after its answer",
		"volatile int seen = small[argc % 2 + 2]; return 0;": "global-buffer-overflow in a.c, line",
	} {
		s := try(t, withLine(t, line), plant(algo.DFS, ""), Options{Hunt: time.Nanosecond})
		if s.Verdict != Correct || !strings.Contains(s.Caution, want) || (want == "") != (s.Caution == "") {
			t.Errorf("%s: %s: %s", line, s.Verdict, s.Message)
		}
	}
}

func TestACrashInALibraryIsPlacedInTheStudentsFileAndTheInputIsExplained(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.c")
	text := "int main() {\n int n;\n fscanf(fopen(\"input.txt\", \"r\"), \"%d\", &n);\n}"
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	s := try(t, path, assignment.Assignment{}, Options{})
	if !strings.Contains(s.Message, "a.c, line 3") || !s.MayLackInput || !strings.Contains(s.Message, "maze.txt") {
		t.Error(s.Message)
	}
}

func TestAnOldFailureThatIsHardToReadDoesNotHideAPlainOne(t *testing.T) {
	s := try(t, planted, plant(algo.DFS, "prints-one-less"), Options{Last: mazetest.Draw("x")})
	if s.Verdict != Wrong {
		t.Errorf("%s: %s", s.Verdict, s.Message)
	}
}
