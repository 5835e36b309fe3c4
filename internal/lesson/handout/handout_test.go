package handout

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"findapath/algo"
	"findapath/internal/lesson/lessonfile"
	"findapath/internal/lesson/shipped"
	"findapath/internal/render"
	"findapath/internal/testkit/mazetest"
	"findapath/internal/testkit/pdftest"
)

func pagesOf(t *testing.T, scenes ...lessonfile.Scene) []string {
	var out bytes.Buffer
	err := Write(t.Context(), &out, lessonfile.Lesson{Title: "A lesson", Scenes: scenes}, render.Letter)
	if err != nil {
		t.Fatal(err)
	}
	return pdftest.Pages(t, out.Bytes())
}

func TestEveryWordOfTheShippedLessonsIsPrinted(t *testing.T) {
	withoutSpaces := func(text string) string { return strings.Join(strings.Fields(text), "") }
	for _, file := range shipped.All() {
		each, err := file.Read()
		if err != nil {
			t.Fatal(err)
		}
		printed := withoutSpaces(strings.Join(pagesOf(t, each.Scenes...), ""))
		for _, scene := range each.Scenes {
			if !strings.Contains(printed, withoutSpaces(scene.Title+scene.Text)) {
				t.Errorf("%q is not all there", scene.Title)
			}
		}
	}
}

func TestAQuestionsPageDoesNotHoldItsAnswer(t *testing.T) {
	answer := lessonfile.Scene{Title: "Answer", Maze: mazetest.Draw("s.e", ".#."), Step: lessonfile.End}
	answer.Searches = []algo.Options{{Algorithm: algo.DFS}}
	for _, ask := range []lessonfile.Ask{lessonfile.Predict, lessonfile.Practise, lessonfile.Challenge} {
		question := answer
		question.Title = "Question"
		question.Ask = ask
		if ask == lessonfile.Predict {
			question.Step = 3
			question.Until = lessonfile.End
		}
		pages := pagesOf(t, question, answer)
		if len(pages) != 2 || strings.Contains(pages[0], "(1,2)") || !strings.Contains(pages[1], "(1,1) (1,2) (1,3)") {
			t.Errorf("%s: %q", ask, pages)
		}
	}
}

func TestTextThatCannotBeDrawnIsWarnedOf(t *testing.T) {
	scenes := []lessonfile.Scene{{Text: "two\nparagraphs, ↓ and √"}, {Text: "unassigned \u0378"}}
	warnings := Warnings(lessonfile.Lesson{Scenes: scenes})
	if !slices.Equal(warnings, []string{"no font on this computer can draw all of scene 2"}) {
		t.Error(warnings)
	}
}
