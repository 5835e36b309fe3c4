package lessonfile

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"findapath/algo"
	"findapath/internal/render"
	"findapath/model"
	"findapath/model/mazefile"
)

// Text is the lesson as its file has it, in the newest version.
func (l Lesson) Text() string {
	var w writer
	w.put(lessonKey, strconv.Itoa(Version))
	w.put(titleKey, l.Title)
	lastMaze := ""
	for _, scene := range l.Scenes {
		w.WriteString("\n" + strings.TrimSpace(sceneKey+": "+OneLine(scene.Title)) + "\n")
		for paragraph := range strings.Lines(scene.Text) {
			w.put(textKey, paragraph)
		}
		w.put(doKey, scene.Do)
		w.putSettings(scene)
		maze := indented(scene.Maze)
		if maze != lastMaze {
			w.WriteString(mazeKey + ":\n" + maze)
		}
		lastMaze = maze
	}
	return w.String()
}

// OneLine is a title or a paragraph as a file can hold it.
func OneLine(text string) string {
	text = strings.NewReplacer("\x00", "", "\uFFFD", "?").Replace(strings.ToValidUTF8(text, "?"))
	return strings.Join(strings.Fields(text), " ")
}

type writer struct{ strings.Builder }

// put leaves out an empty value.
func (w *writer) put(key, value string) {
	if OneLine(value) != "" {
		w.WriteString(key + ": " + OneLine(value) + "\n")
	}
}

func (w *writer) putSettings(scene Scene) {
	if len(scene.Searches) == 0 {
		w.put(searchKey, "none")
	}
	for lane, search := range scene.Searches {
		w.put([]string{searchKey, compareKey}[lane], searchText(search))
	}
	if scene.Overlay != render.NoOverlay {
		w.put(overlayKey, string(scene.Overlay))
	}
	w.put(stepKey, StepText(scene.Step))
	w.put(untilKey, StepText(scene.Until))
	w.put(askKey, string(scene.Ask))
	if scene.Ask == Challenge {
		w.put(goalKey, scene.Goal.String())
		w.put(changesKey, strconv.Itoa(scene.Changes))
	}
}

func searchText(search algo.Options) string {
	order := cmp.Or(search.Order, algo.DefaultOrder)
	words := []string{string(search.Algorithm), string(order), string(search.Heuristic)}
	if search.Diagonal {
		words = slices.Insert(words, 2, diagonalWord)
	}
	return strings.Join(words, " ")
}

// StepText is the inverse of ParseStep, but is empty for step 0.
func StepText(step int) string {
	switch step {
	case 0:
		return ""
	case End:
		return "end"
	}
	return strconv.Itoa(step)
}

func indented(maze *model.Maze) string {
	var drawing, lines strings.Builder
	_ = mazefile.Write(&drawing, maze, mazefile.Drawing) // to a builder, which cannot fail
	for line := range strings.Lines(drawing.String()) {
		lines.WriteString("    " + line)
	}
	return lines.String()
}
