package gui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"findapath/algo"
	"findapath/internal/lesson"
	"findapath/internal/lesson/lessonfile"
	"findapath/internal/lesson/shipped"
	"findapath/internal/testkit/mazetest"
	"findapath/internal/workspace/modes"
)

const shortLesson = `lesson: 1
title: Short
scene: Watch
step: 1
until: 3
maze:
  s.e
  .*.
scene: Guess
step: 2
until: 4
ask: predict
scene: Block
ask: challenge
goal: no path
changes: 1
scene: By hand
search: bfs
ask: practise
`

func TestAClickerGoesThroughEveryShippedLessonAndBack(t *testing.T) {
	u := newUser(t)
	u.prefs.FoldedPanels = []string{string(scenesPaneID)} // which is slow to draw without a display
	mode := u.ws.Lesson
	for _, one := range shipped.All() {
		u.menu("Lesson", one.Title)
		for presses := 0; mode.HasNext(); presses++ {
			if presses > 500 || mode.Binder.IsDirty() {
				t.Fatalf("%s is stuck at scene %d, or has been changed", one.Name, mode.Index())
			}
			mode.Forward()
		}
		u.settle()
		u.expectToRead("Challenge: ")
		for presses := 0; mode.Index() > 0 && presses < 500; presses++ {
			mode.Backward()
		}
		u.settle()
		u.expectToSee("1. The problem")
	}
}

func TestAStudentWorksThroughALessonAndItIsRemembered(t *testing.T) {
	u := newUser(t)
	before := mazetest.Text(u.ws.Document.Maze())
	u.open("week.lesson", shortLesson)
	u.press(fyne.KeyPageDown, fyne.KeyPageDown)
	u.expectToSee("(2,1) has no open, unvisited neighbour, so it is popped.")
	u.press(fyne.KeyPageDown)
	u.expectToSee("Which cell is pushed or popped next? Click it.")
	u.press(fyne.KeyEnd, "n") // neither may show the answer
	u.click(1, 2)
	u.expectToRead("No. ")
	u.click(2, 1)
	u.press(fyne.KeyPageDown)
	u.expectToSee("(2,1) is visited and (1,2) is unvisited, so (1,2) is pushed.")

	u.tap("Next")
	u.click(2, 3)
	u.click(1, 2)
	u.expectToRead("You have no change left")
	u.click(2, 3)
	u.click(1, 2)
	u.expectToRead("Solved, with 1 change")
	u.tap("Next")
	u.click(1, 1)
	u.tap("Remove")
	u.expectToRead("Correct: remove (1,1)")
	u.tap("Explore")
	u.expectMaze(before)

	u = u.restart()
	u.tap("Lessons")
	u.expectToSee("4. By hand")
	if done := u.flows.Lessons.Progress().Done; len(done) != 3 || u.ws.Lesson.Index() != 3 {
		t.Errorf("at scene %d, with %v done", u.ws.Lesson.Index(), done)
	}
}

func (u *user) addScene(title string) {
	u.t.Helper()
	u.menu("Lesson", "Add this as a scene")
	u.fill("Title", title)
	u.fill("Text", "About "+title+".\nMore.")
	u.answer("Add")
}

func titlesIn(t *testing.T, text string) string {
	read, err := lessonfile.Read(strings.NewReader(text))
	if err != nil {
		t.Fatalf("%v in\n%s", err, text)
	}
	var titles []string
	for _, scene := range read.Scenes {
		titles = append(titles, scene.Title)
	}
	return strings.Join(titles, " ")
}

func TestAnInstructorBuildsReordersAndSavesALesson(t *testing.T) {
	u := newUser(t)
	u.open("a.maze", corridor)
	u.press("n", "n", "o")
	u.addScene("one")
	u.press("c", fyne.KeyEnd)
	u.addScene("two")
	u.addScene("three")

	u.tap("Lessons")
	u.menu("Lesson", "Move it earlier")
	u.tap("Next")
	u.menu("Lesson", "Delete it")
	u.answer("Delete")
	u.menu("Lesson", "Change this scene")
	u.choose("nothing", "to predict the next cell")
	u.tap("Change")
	u.expectToRead("a scene must have one search")
	u.press(fyne.KeyEscape)

	u.quit()
	u.answer("Cancel")
	u.menu("File", "Save")
	u.press(fyne.KeyReturn)
	u.expect("the scenes", titlesIn(t, u.content("my.lesson")), "one three")
	u.expect("the title", u.native.Title(), "my.lesson - Find a Path")
	for _, line := range []string{"step: 2", "overlay: arrows", "compare: bfs DRUL", "step: end", "text: More."} {
		if !strings.Contains(u.content("my.lesson"), line+"\n") {
			t.Errorf("%q is not in\n%s", line, u.content("my.lesson"))
		}
	}

	u.menu("Lesson", "Move it earlier")
	u.file("my.lesson", shortLesson)
	u.menu("File", "Save")
	u.answer("Cancel")
	u.expect("the other program's file", u.content("my.lesson"), shortLesson)
	u.menu("Lesson", "1. ")
	u.expectToSee("Save the lesson?")
}

func TestAnUnsavedLessonIsRecovered(t *testing.T) {
	u := newUser(t)
	u.addScene("kept")
	u.shutDown(false)
	u = u.restart()
	u.answer("Recover")
	u.expectToSee("1. kept")
	u.expect("the title", u.native.Title(), "*Untitled lesson - Find a Path")

	u.quit()
	u.answer("Don't save")
	if left, _ := filepath.Glob(filepath.Join(u.dir, "lessons", "recovery", "*.recovery")); len(left) > 0 {
		t.Errorf("%v outlives the choice not to save", left)
	}
}

func TestABrokenLessonNamesItsLineAndDisturbsNothing(t *testing.T) {
	u := newUser(t)
	u.open("week.lesson", strings.Replace(shortLesson, "until: 3", "until: soon", 1))
	u.expectToRead("Line 5: a step must be")
	if !u.ws.IsExploring() || u.ws.Lesson.Binder.HasLesson() {
		t.Error("it was opened")
	}
}

func TestPracticeGoesFromOneInstructiveMazeStraightToTheNext(t *testing.T) {
	u := newUser(t)
	u.tap("Practise")
	search := u.ws.Mode().(*modes.Practice).Search
	for _, label := range []string{"Pop", "Copy the log", "Step", "Run"} {
		for button := range u.controlsInSight() {
			if strings.TrimSpace(button.Text) == label && !button.Disabled() {
				t.Errorf("%s can be pressed before the first move", label)
			}
		}
	}
	u.click(search.Maze.End().Row, search.Maze.End().Col)
	if u.ws.Tone() != lesson.Wrong {
		t.Error("a refusal looks like any other move")
	}
	for !search.IsOver() {
		search.Hint()
		u.ws.Mode().Choose(search.Hinted[0], u.viewer.tool)
	}
	u.settle()
	if u.ws.Tone() != lesson.Finished {
		t.Error("finishing is not marked")
	}

	name := u.ws.Document.Stem()
	u.tap("Try another")
	next := u.ws.Mode().(*modes.Practice).Search
	for _, maze := range []*lesson.Practice{search, next} {
		if !lesson.IsInstructive(maze.Maze, algo.DefaultOrder) || next.Maze == search.Maze {
			t.Errorf("it offers\n%s", mazetest.Text(maze.Maze))
		}
	}
	u.menu("Lab", "Save the previous")
	u.press(fyne.KeyReturn)
	saved, _ := os.ReadFile(filepath.Join(u.folder, name+"-dfs.log"))
	u.expect("the log", string(saved), search.Log())
}

func TestStarterCodeIsSavedAndTested(t *testing.T) {
	u := newUser(t)
	u.prefs.Program.KnowsOfRights = true
	u.tap("My program")
	u.tap("Begin from starter code…")
	u.answer("maze.c")
	u.press(fyne.KeyReturn)
	u.expectToSee("Your program misses a path that is there")
}
