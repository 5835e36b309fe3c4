package shipped

import (
	"testing"

	"findapath/internal/lesson"
	"findapath/internal/lesson/lessonfile"
	"findapath/model"
)

// solutions has the cells to change, for each challenge by its title.
var solutions = map[string][]model.Cell{
	"Cut it off":          {{Row: 3, Col: 4}, {Row: 5, Col: 4}},
	"A long walk":         {{Row: 2, Col: 3}, {Row: 4, Col: 5}},
	"How bad can it get?": {{Row: 3, Col: 2}},
	"A long queue":        {{Row: 2, Col: 4}},
}

func scenesThatAsk(t *testing.T, ask lessonfile.Ask) []lessonfile.Scene {
	var scenes []lessonfile.Scene
	for _, one := range All() {
		read, err := one.Read()
		if err != nil || read.Title != one.Title || read.Scenes[0].Title != "The problem" {
			t.Fatalf("%s: %v, or it is called %q", one.Name, err, read.Title)
		}
		for _, scene := range read.Scenes {
			if scene.Ask == ask {
				scenes = append(scenes, scene)
			}
		}
	}
	if len(scenes) == 0 {
		t.Fatalf("no scene asks %q", ask)
	}
	return scenes
}

func TestEveryChallengeHasASolution(t *testing.T) {
	for _, scene := range scenesThatAsk(t, lessonfile.Challenge) {
		challenge := lesson.NewChallenge(scene.Maze, scene.Order(), scene.Goal, scene.Changes)
		for _, cell := range solutions[scene.Title] {
			if challenge.IsOver() {
				t.Errorf("%s is solved too soon", scene.Title)
			}
			challenge.Choose(cell)
		}
		if !challenge.IsOver() {
			t.Errorf("%s: %s", scene.Title, challenge.Message)
		}
	}
}

func TestEveryMazeToPractiseOnIsInstructive(t *testing.T) {
	for _, scene := range scenesThatAsk(t, lessonfile.Practise) {
		if !lesson.IsInstructive(scene.Maze, scene.Order()) {
			t.Error(scene.Title)
		}
	}
}

func TestMarkingLateIsNotCreditedWithAShorterPath(t *testing.T) {
	for _, scene := range scenesThatAsk(t, lessonfile.Nothing) {
		if len(scene.Searches) == 2 && scene.Searches[1].Algorithm == lessonfile.MarkingLate {
			runs, _ := scene.Runs(t.Context())
			const want = "At its fullest, the queue on the left held 3 cells, and the queue on the right 5."
			if got := lesson.Conclusion(runs[0], runs[1]); got != want {
				t.Error(got)
			}
			return
		}
	}
	t.Error("no scene compares the two")
}

// The texts name cells and counts, which an edit to a maze would make untrue.
func TestWhatTheTextsSayOfTheirRunsIsTrue(t *testing.T) {
	atLastStep := map[string]string{
		"Back out of a dead end":        "(2,1) has no open, unvisited neighbour, so it is popped.",
		"Stop when the end is on top":   "The end is on top, so the stack holds the path, but backwards.",
		"Stop when the end is in front": "The end is next to leave the queue, so the records hold a path to it.",
		"Pour it into a second stack":   "(1,1) is on top, so it moves to the second stack, which reverses the order.",
		"Walk back from the end": "The walk has reached the start, so the path is complete: " +
			"3 moves, 8 cells visited.",
		"Is depth-first shortest?": "The end is printed last, so the path is complete: " +
			"7 moves, 8 cells visited.",
		"May we mark late?": "(2,2) is an unvisited neighbour of (1,2), so it is added, " +
			"but not yet marked.",
	}
	for _, scene := range scenesThatAsk(t, lessonfile.Nothing) {
		want, isChecked := atLastStep[scene.Title]
		if !isChecked {
			continue
		}
		delete(atLastStep, scene.Title)
		runs, _ := scene.Runs(t.Context())
		if got := lesson.Sentence(runs[0], max(scene.Step, scene.Until)); got != want {
			t.Errorf("%s: %s", scene.Title, got)
		}
	}
	if len(atLastStep) > 0 {
		t.Errorf("there are no such scenes as %v", atLastStep)
	}
}
