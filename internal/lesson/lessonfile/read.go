package lessonfile

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"findapath/algo"
	"findapath/internal/lesson"
	"findapath/internal/render"
	"findapath/internal/text/lineerror"
	"findapath/internal/text/phrase"
	"findapath/internal/text/textenc"
	"findapath/model"
	"findapath/model/mazefile"
)

// Error is what is wrong with a file.
type Error = lineerror.Error

// Read reads a lesson. Any fault in its content is an *Error.
func Read(r io.Reader) (Lesson, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxBytes+1))
	if err != nil {
		return Lesson{}, err
	}
	if len(data) > MaxBytes {
		return Lesson{}, &Error{Message: fmt.Sprintf("a lesson may be at most %d MB", MaxBytes>>20)}
	}
	entries, err := entriesIn(textenc.String(data))
	if err != nil {
		return Lesson{}, err
	}
	if len(entries) == 0 || entries[0].key != lessonKey {
		return Lesson{}, &Error{Line: 1, Message: fmt.Sprintf(`a lesson must begin with "%s: %d"`, lessonKey, Version)}
	}
	if entries[0].value() != strconv.Itoa(Version) {
		return Lesson{}, entries[0].fault(fmt.Errorf("this program reads lessons of version %d only", Version))
	}
	return lessonOf(entries[1:])
}

func lessonOf(entries []entry) (Lesson, error) {
	var read Lesson
	if len(entries) > 0 && entries[0].key == titleKey {
		read.Title = entries[0].value()
		entries = entries[1:]
	}
	var maze *model.Maze
	for len(entries) > 0 {
		if entries[0].key != sceneKey {
			return Lesson{}, entries[0].fault(errors.New(`this must come after a line such as "scene: The problem"`))
		}
		if len(read.Scenes) == MaxScenes {
			return Lesson{}, entries[0].fault(fmt.Errorf("a lesson may have at most %d scenes", MaxScenes))
		}
		count := 1
		for count < len(entries) && entries[count].key != sceneKey {
			count++
		}
		scene, err := sceneOf(entries[:count], maze)
		if err != nil {
			return Lesson{}, err
		}
		read.Scenes = append(read.Scenes, scene)
		maze = scene.Maze
		entries = entries[count:]
	}
	return read, nil
}

// sceneOf takes a scene's entries, and the last scene's maze, which it keeps unless it has its own.
func sceneOf(entries []entry, maze *model.Maze) (Scene, error) {
	scene := Scene{Maze: maze, Searches: []algo.Options{{Algorithm: algo.DFS, Order: algo.DefaultOrder}}}
	byKey := map[string]entry{}
	for _, e := range entries {
		earlier, isRepeat := byKey[e.key]
		if isRepeat && e.key != textKey {
			return Scene{}, e.fault(fmt.Errorf("this scene has %q already, on line %d", e.key, earlier.line))
		}
		byKey[e.key] = e
		if err := scene.take(e); err != nil {
			return Scene{}, err
		}
	}
	if compare, isCompared := byKey[compareKey]; isCompared {
		second, err := searchesIn(compare.value())
		if err == nil && (len(second) == 0 || len(scene.Searches) == 0) {
			err = errors.New("a comparison needs two searches")
		}
		if err != nil {
			return Scene{}, compare.fault(err)
		}
		scene.Searches = append(scene.Searches, second...)
	}

	var bad problem
	if !errors.As(scene.Check(), &bad) {
		return scene, nil
	}
	if culprit, isStated := byKey[bad.key]; isStated {
		return Scene{}, culprit.fault(bad)
	}
	return Scene{}, entries[0].fault(bad)
}

func (s *Scene) take(e entry) error {
	var err error
	word := strings.ToLower(e.value())
	switch e.key {
	case sceneKey:
		s.Title = e.value()
	case textKey:
		s.Text = strings.TrimSpace(s.Text + "\n" + e.value())
	case doKey:
		s.Do = e.value()
	case mazeKey:
		s.Maze, err = mazeIn(e)
		return err
	case searchKey:
		s.Searches, err = searchesIn(word)
	case compareKey: // it is read once the first search is known
	case overlayKey:
		s.Overlay, err = oneOf(word, render.Overlays())
	case stepKey:
		s.Step, err = ParseStep(word)
	case untilKey:
		s.Until, err = ParseStep(word)
	case askKey:
		s.Ask, err = oneOf(strings.Replace(word, "practice", string(Practise), 1), []Ask{Predict, Practise, Challenge})
	case goalKey:
		s.Goal, err = lesson.ParseGoal(word)
	case changesKey:
		s.Changes, err = strconv.Atoi(word)
		if err != nil {
			err = errors.New("the changes must be a whole number")
		}
	default:
		err = fmt.Errorf("%q must come before the first scene", e.key)
	}
	return e.fault(err)
}

func oneOf[T ~string](word string, choices []T) (T, error) {
	var names []string
	for _, choice := range choices {
		if string(choice) == word {
			return choice, nil
		}
		names = append(names, string(choice))
	}
	return "", fmt.Errorf("%q is not one of %s", word, phrase.List(names, "or"))
}

// ParseStep reads a number, or "end".
func ParseStep(text string) (int, error) {
	word := strings.ToLower(strings.TrimSpace(text))
	if word == "end" {
		return End, nil
	}
	step, err := strconv.Atoi(word)
	if err != nil || step < 0 || step >= End {
		return 0, errors.New(`a step must be a whole number, or "end"`)
	}
	return step, nil
}

// searchesIn reads a search's name, followed by any of its order, "diagonal" and its heuristic. "none" gives none.
func searchesIn(text string) ([]algo.Options, error) {
	words := strings.Fields(strings.ReplaceAll(strings.ToLower(text), ",", " "))
	if len(words) == 0 {
		return nil, errors.New("the search is missing")
	}
	const none = "none"
	algorithm, err := oneOf(words[0], append(algo.Algorithms(), MarkingLate, none))
	if err != nil || algorithm == none {
		return nil, err
	}
	options := algo.Options{Algorithm: algorithm, Order: algo.DefaultOrder}
	for _, word := range words[1:] {
		order := algo.Order(strings.ToUpper(word))
		switch {
		case slices.Contains(algo.Orders(), order):
			options.Order = order
		case word == diagonalWord && algorithm != MarkingLate:
			options.Diagonal = true
		case slices.Contains(algo.Heuristics(), algo.Heuristic(word)):
			options.Heuristic = algo.Heuristic(word)
		default:
			return nil, fmt.Errorf(`%q is not an order such as DRUL, nor "diagonal", nor a heuristic`, word)
		}
	}
	return []algo.Options{options}, nil
}

// mazeIn allows no guess: a maze that needs a warning is refused.
func mazeIn(e entry) (*model.Maze, error) {
	text := strings.NewReader(strings.Join(e.lines, "\n"))
	file, err := mazefile.Read(context.Background(), text, mazefile.Options{})
	var refusal *mazefile.Error
	switch {
	case errors.As(err, &refusal):
		return nil, &Error{Line: e.line + max(refusal.Line-1, 0), Message: refusal.Message}
	case err != nil:
		return nil, e.fault(err)
	case file.MissingStart || file.MissingEnd:
		return nil, e.fault(errors.New("the maze needs a start, s, and an end, e"))
	case len(file.Warnings) > 0:
		warning := file.Warnings[0]
		return nil, &Error{Line: e.line + max(warning.Line-1, 0), Message: "the maze is unclear: " + warning.Message}
	}
	return file.Maze, nil
}
