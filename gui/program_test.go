package gui

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"findapath/gui/internal/widgets"
	"findapath/internal/grading/assignment"
	"findapath/internal/grading/trial"
	"findapath/internal/platform/prefs"
	"findapath/internal/testkit/mazetest"
)

// solverIn is the starter code in C with a search in it, which tries so many of the four moves.
func solverIn(t *testing.T, moves int) string {
	starter, err := os.ReadFile("../samples/starters/maze.c")
	if err != nil {
		t.Fatal(err)
	}
	search := `
    bool *seen = calloc(maze->rows * maze->cols, 1);
    int size = 0, down[] = {1, 0, -1, 0}, right[] = {0, 1, 0, -1};
    path[size++] = maze->start;
    seen[index_of(maze, maze->start)] = true;
    while (size > 0 && index_of(maze, path[size - 1]) != index_of(maze, maze->end)) {
        Cell top = path[--size];
        for (int move = 0; move < MOVES; move++) {
            Cell next = {top.row + down[move], top.col + right[move]};
            if (is_open(maze, next) && !seen[index_of(maze, next)]) {
                seen[index_of(maze, next)] = true;
                path[size + 1] = next;
                size += 2;
                break;
            }
        }
    }
    return size;`
	search = strings.Replace(search, "MOVES", strconv.Itoa(moves), 1)
	return strings.Replace(string(starter), "/* Write your search here. */", search, 1)
}

func (u *user) script(commands string) string {
	path := u.file("solver", "#!/bin/sh\n"+commands+"\n")
	if err := os.Chmod(path, 0o700); err != nil {
		u.t.Fatal(err)
	}
	return path
}

func (u *user) drop(paths ...string) {
	u.flows.Opening.Drop(paths)
	u.settle()
}

// test drops a program, for a user who has been told of its rights.
func (u *user) test(paths ...string) {
	u.prefs.Program.KnowsOfRights = true
	u.drop(paths...)
}

func (u *user) waitForTheWatch() { u.clock.Pass(time.Second, u.ws.Tasks.IsBusy) }

func (u *user) expectToRead(words string) {
	u.t.Helper()
	if !slices.ContainsFunc(u.textInSight(), func(text string) bool { return strings.Contains(text, words) }) {
		u.t.Fatalf("%q is not in %q", words, u.textInSight())
	}
}

func TestDropAProgramSeeItFailMendItAndSeeGreen(t *testing.T) {
	u := newUser(t)
	u.open("mine.maze", corridor)
	u.click(2, 1)
	drawn := mazetest.Text(u.ws.Document.Maze())

	u.open("lab/maze.c", solverIn(t, 3))
	u.expectToRead("with your own rights")
	u.answer("Run it")
	u.expectToSee("Smallest failure")
	u.expectToSee("The likely bug: It never tries left.")
	u.expect("the maze on show", mazetest.Text(u.ws.Maze()), "es")

	u.file("lab/maze.c", solverIn(t, 4)+"oops")
	u.waitForTheWatch()
	u.expectToSee("Your program does not build")
	u.expectToRead("maze.c, line ")

	u.file("lab/maze.c", solverIn(t, 4))
	u.waitForTheWatch()
	u.expectToSee("Your program's answers are right")
	u.expectToSee("This is the maze that it failed on before.")
	u.expectToSee("needs a log")

	u.tap("Explore")
	u.expectMaze(drawn)
	if files, _ := os.ReadDir(filepath.Join(u.folder, "lab")); len(files) != 1 || !u.ws.Document.IsDirty() {
		t.Errorf("the student's folder has %v, or their drawing is taken for saved", files)
	}
}

func TestEveryResultIsListedFailuresFirstAndCanBeReplayed(t *testing.T) {
	u := newUser(t)
	u.test(u.file("maze.c", solverIn(t, 3)))
	mode := u.ws.Program
	results := mode.Trial().Results
	u.expect("the number of results", strconv.Itoa(len(results)), strconv.Itoa(len(mode.Trial().Summary.Results)))

	u.press("m") // the student's own maze
	cells := 0
	for _, result := range results {
		u.press("m")
		if u.ws.Maze() != result.Maze || mode.Shown().Run.Output.Text != result.Output.Text {
			t.Fatalf("%s is not on show", result.Name)
		}
		u.expectToSee(result.Headline)
		size := result.Maze.Rows() * result.Maze.Cols()
		if result.Verdict == trial.Correct {
			size = 1 << 30
		}
		if size < cells {
			t.Errorf("%s comes too late", result.Name)
		}
		cells = size
	}
}

func TestTheProgramIsRunOnAMazeAsItIsDrawn(t *testing.T) {
	u := newUser(t)
	u.test(u.file("maze.c", solverIn(t, 3)))
	u.open("mine.maze", "s..\n...\n..e\n")
	u.expectToSee("Your answer is right")

	u.click(2, 1)
	u.click(2, 2)
	u.expect("its output", u.ws.Program.Shown().Run.Output.Text, "Path: (1,1) (1,2) (1,3) (2,3) (3,3)\n")
	u.click(2, 3)
	u.expect("its output", u.ws.Program.Shown().Run.Output.Text, "There is no path.\n")
	u.menu("Edit", "Undo")
	u.expectToRead("a legal path of 4 moves")

	u.drop(u.file("square.toml", "version = 1\n[tests]\nborder = true\nrandom = 0\n"))
	u.expectToRead("does not allow this maze, as it has no border")
	u.tap("Draw on a maze that it allows")
	u.answer("Don't save")
	u.expectToSee("Your answer is right")
}

func TestTheProgramIsRememberedButNotRunUntilItsTabIsOpened(t *testing.T) {
	u := newUser(t)
	ran := filepath.Join(u.folder, "ran")
	u.test(u.script("echo >> '"+ran+"'; echo no path"), u.file("lab.toml", "version = 1\nsearch = 'bfs'\n"))
	smallest := mazetest.Text(u.ws.Maze())
	if err := os.Remove(ran); err != nil {
		t.Fatal(err)
	}

	u = u.restart()
	u.waitForTheWatch()
	if !u.ws.IsExploring() || u.content("ran") != "" {
		t.Fatal("starting the app went to the program, or ran it")
	}
	u.tap("My program")
	for _, remembered := range []string{"solver", "lab.toml", "Breadth-first"} {
		u.expectToSee(remembered)
	}
	u.expect("the smallest failure", mazetest.Text(u.ws.Maze()), smallest)
}

func TestAnAssignmentsCommandsAreShownBeforeTheyFirstRunAndWhenTheyChange(t *testing.T) {
	u := newUser(t)
	state := func(name string) string {
		mark := filepath.Join(u.folder, name)
		return u.file("lab.toml", "version = 1\n[program]\nbuild = ['touch', '"+mark+"']\nrun = ['./solver']\n")
	}
	hasRun := func(name string) bool {
		_, err := os.Stat(filepath.Join(u.folder, name))
		return err == nil
	}
	u.test(state("first"), u.script("echo no path"))
	u.expectToRead("touch ")
	u.press(fyne.KeyReturn) // which never agrees
	u.answer("Cancel")
	u.tap("Draw a maze")
	if hasRun("first") {
		t.Fatal("the command was run although it was refused")
	}

	u.tap("Test again")
	u.answer("Run them")
	u.tap("Test again")
	if !hasRun("first") || u.dialogs.Top() != nil {
		t.Fatal("the command was not run, or is asked about again")
	}

	later := time.Now().Add(time.Minute)
	if err := os.Chtimes(state("second"), later, later); err != nil {
		t.Fatal(err)
	}
	u.waitForTheWatch()
	u.expectToRead("second")
	if hasRun("second") {
		t.Error("the changed command was run unseen")
	}
}

func TestABrokenAssignmentNamesItsLineAndChangesNothing(t *testing.T) {
	u := newUser(t)
	u.drop(u.file("lab.toml", "version = 1\nserch = 'bfs'\n"))
	u.expectToRead("Line 2: unknown key serch")
	if u.prefs.Program != (prefs.Program{}) {
		t.Errorf("%+v", u.prefs.Program)
	}
}

func TestCancelAndQuitEndTheProgramsChildren(t *testing.T) {
	for name, end := range map[string]func(*user){
		"cancel": func(u *user) { u.ws.Program.Trial().Stop(); u.settle(); u.expectToSee("The test was stopped") },
		"quit":   func(u *user) { u.quit() },
	} {
		u := newUser(t)
		u.prefs.Program.KnowsOfRights = true
		u.flows.Opening.Drop([]string{
			u.script("sleep 600 & echo $! >> '" + filepath.Join(u.folder, "children") + "'; wait"),
			u.file("lab.toml", "version = 1\n[program]\nseconds = 600\n"),
		})
		u.clock.Settle(func() bool { return !strings.Contains(u.content("children"), "\n") })
		end(u)
		for word := range strings.FieldsSeq(u.content("children")) {
			status, err := os.ReadFile("/proc/" + word + "/stat")
			if err == nil && !strings.Contains(string(status), ") Z ") {
				id, _ := strconv.Atoi(word)
				child, _ := os.FindProcess(id)
				_ = child.Signal(syscall.SIGKILL)
				t.Errorf("after %s, a child runs on", name)
			}
		}
	}
}

func TestASavedFailureHasTheCommandAndTheAssignmentThatReproduceIt(t *testing.T) {
	u := newUser(t)
	u.test(u.script("echo no path"))
	u.choose("Depth-first", "Breadth-first")
	u.tap("Save this maze…")
	u.press(fyne.KeyReturn)
	u.answer("Copy the command")

	command := u.content("failing-maze/smallest-command.txt")
	u.expect("the clipboard", u.app.Clipboard().Content()+"\n", command)
	if !strings.Contains(command, "--assignment") || !strings.Contains(command, trial.SavedMaze) {
		t.Errorf("the command is %q", command)
	}
	if !strings.Contains(u.content("failing-maze/smallest-assignment.toml"), `search = "bfs"`) {
		t.Error("the assignment was not saved with it")
	}
}

// fill types into the entry that follows a label.
func (u *user) fill(label, text string) {
	u.t.Helper()
	isAfterLabel := false
	for _, object := range u.inSight() {
		if entry, isEntry := object.(*widgets.Entry); isEntry && isAfterLabel {
			entry.SetText(text)
			u.clock.Pass(time.Second, u.ws.Tasks.IsBusy)
			return
		}
		isAfterLabel = isAfterLabel || textOf(object) == label
	}
	u.t.Fatalf("%q is not among %q", label, u.textInSight())
}

func TestTheFormStatesAnotherCoursesWaysAndPreviewsThem(t *testing.T) {
	u := newUser(t)
	u.test(u.script(`read side; read row; echo "Weg: $side Felder, $row"`))
	u.menu("Lab", "Assignment", "Change")
	u.tap("Program")
	u.choose("a file that it is told the name of", "the maze from standard input")
	u.fill("Seconds", "soon")
	u.expectToRead("The seconds must be a number")
	u.press(fyne.KeyReturn)
	u.fill("Seconds", "0,5")
	u.tap("Maze file")
	u.fill("Template", `{rows}\n{grid}`)
	u.fill("Wall", ".")
	u.expectToRead("gives a wall another's symbol")
	u.fill("Wall", "X")
	u.tap("Answer")
	u.choose("a list of cells", "a length")
	u.waitForTheWatch()
	u.expectToRead("Read: A length of 3 moves")

	u.press(fyne.KeyEscape)
	u.answer("Keep editing")
	u.answer("Use and save…")
	u.press(fyne.KeyReturn)
	saved, err := assignment.Read(strings.NewReader(u.content("assignment.toml")))
	isAsTyped := saved.Program.Seconds == 0.5 && saved.Maze.Wall == "X" && saved.Answer.Form == "length"
	if err != nil || !isAsTyped || saved.Maze.Template != "{rows}\n{grid}" || *saved.Program.Stdin != "{maze}" {
		t.Errorf("%v in\n%s", err, u.content("assignment.toml"))
	}
	u.expectToSee("assignment.toml")
}

func TestTheFormKeepsWhatItHasNoFieldForAndRunsNoHalfTypedCommand(t *testing.T) {
	u := newUser(t)
	u.file("a/mazes/one.maze", corridor)
	const stated = "version = 1\n[tests]\nfiles = ['mazes/*.maze']\n[weights.mazes]\none = 3\n"
	u.test(u.file("a/lab.toml", stated), u.script("echo no path"))
	u.menu("Lab", "Assignment", "Change")
	u.tap("Program")
	u.fill("Build with", "touch "+filepath.Join(u.folder, "ran"))
	u.expectToSee("Try it")
	if _, err := os.Stat(filepath.Join(u.folder, "ran")); err == nil {
		t.Fatal("a command was run as it was typed")
	}
	u.fill("Build with", "")
	u.fill("Seconds", "1")
	u.answer("Use")

	u.menu("Lab", "Assignment", "Use the lectures'")
	u.answer("Save…")
	u.fillIn(filepath.Join(u.folder, "moved.toml"))
	saved, err := assignment.Read(strings.NewReader(u.content("moved.toml")))
	if err != nil || saved.Weights.Mazes["one"] != 3 || !slices.Equal(saved.Tests.Files, []string{"a/mazes/*.maze"}) {
		t.Errorf("%v in\n%s", err, u.content("moved.toml"))
	}
	u.expect("the first file", u.content("a/lab.toml"), stated)
	u.expectToSee("the lectures'")
}

func TestAnAnswerInAnotherFormIsOfferedAndNeverAssumed(t *testing.T) {
	u := newUser(t)
	const asCells = `printf(" (%d,%d)", path[i].row, path[i].col);`
	const asMoves = `if (i > 0) printf(" %s", path[i].row > path[i - 1].row ? "down" :
		path[i].row < path[i - 1].row ? "up" : path[i].col > path[i - 1].col ? "right" : "left");`
	u.test(u.file("maze.c", strings.Replace(solverIn(t, 4), asCells, asMoves, 1)))
	u.expectToRead("could not be read")
	u.tap(u.ws.Program.Shown().Run.Report.Suggestions[0].Label)
	u.expectToSee("Your program's answers are right")
	u.expectToSee("my own")
}
