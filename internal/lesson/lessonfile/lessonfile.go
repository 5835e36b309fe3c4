// Package lessonfile reads and writes lessons: small text files of scenes. A lesson can name no file and no program.
package lessonfile

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"findapath/algo"
	"findapath/internal/grading/referee"
	"findapath/internal/lesson"
	"findapath/internal/render"
	"findapath/internal/search/catalogue"
	"findapath/internal/search/metric"
	"findapath/internal/search/replay"
	"findapath/internal/text/phrase"
	"findapath/model"
)

// Version is the version of the format. Files of every released version must stay readable.
const Version = 1

// Extension ends a lesson's name.
const Extension = ".lesson"

// The limits. A scene is searched as it is turned to, so its maze must be small.
const (
	MaxBytes      = 1 << 20
	MaxScenes     = 200
	MaxCells      = 4096
	MaxTextLength = 600 // characters in a scene, which is what the window can show
	maxTitle      = 80
)

// Lesson is some scenes in order.
type Lesson struct {
	Title  string
	Scenes []Scene
}

// Scene is a maze at some step of a search, a few sentences, and perhaps a question.
type Scene struct {
	Title    string
	Text     string         // a line for each paragraph
	Do       string         // what to press or click, which means nothing on paper
	Maze     *model.Maze    // it is never changed
	Searches []algo.Options // none shows only the maze, and two are compared
	Overlay  render.Overlay // empty for none

	Step  int // at which it opens
	Until int // the last step that a clicker goes on to, or that is to be predicted; 0 if there is no such stretch

	Ask     Ask
	Goal    lesson.Goal // of a challenge
	Changes int         // how many walls a challenge may add or remove
}

// End stands for a run's last step, whatever its number.
const End = 1 << 30

// MarkingLate is breadth-first search that marks a cell only when it is removed. Only a lesson can show it.
const MarkingLate algo.Algorithm = "bfs-marking-late"

// Ask is what a scene asks of the student.
type Ask string

// The questions.
const (
	Nothing   Ask = ""
	Predict   Ask = "predict"
	Practise  Ask = "practise"
	Challenge Ask = "challenge"
)

// Runs has a whole run for each of the scene's searches.
func (s Scene) Runs(ctx context.Context) ([]*replay.Run, error) {
	var runs []*replay.Run
	for _, options := range s.Searches {
		if options.Algorithm == MarkingLate {
			runs = append(runs, markingLate(s.Maze, cmp.Or(options.Order, algo.DefaultOrder)))
			continue
		}
		run, err := replay.Record(ctx, s.Maze, options, nil)
		if err != nil {
			return nil, err
		}
		runs = append(runs, run)
	}
	return runs, nil
}

// markingLate plays by the referee's rules for that style, as the app has no such search of its own.
func markingLate(maze *model.Maze, order algo.Order) *replay.Run {
	variant := referee.Variant{Style: referee.MarkOnRemoval}
	rules := variant.Begin(maze)
	rules.Add(maze.Start())
	for !rules.IsOver() {
		if rules.MustRemove() {
			rules.Remove(rules.Next())
		}
		for _, letter := range order {
			neighbour := metric.Lettered(letter).From(rules.AtWork())
			if slices.Contains(rules.Addable(), neighbour) {
				rules.Add(neighbour)
			}
		}
	}
	// It skips second copies, so its records are those of the lecture's search, and so is its path.
	lectures, _ := algo.Solve(context.Background(), maze, algo.Options{Algorithm: algo.BFS, Order: order})
	return replay.ByHandAs(variant.Search(), maze, algo.BFS, rules.Log(), lectures.Path)
}

// Order is that of the scene's first search.
func (s Scene) Order() algo.Order {
	if len(s.Searches) == 0 {
		return algo.DefaultOrder
	}
	return cmp.Or(s.Searches[0].Order, algo.DefaultOrder)
}

// LastPredicted is the last step that a prediction asks for.
func (s Scene) LastPredicted(run *replay.Run) int { return min(max(s.Until, s.Step+1), len(run.Log)) }

// problem is what is wrong with one key of a scene.
type problem struct {
	key string
	error
}

func blame(key, message string) error { return problem{key: key, error: errors.New(message)} }

// Check says why a scene cannot be shown, or returns nil.
func (s Scene) Check() error {
	switch {
	case s.Maze == nil:
		return blame(sceneKey, "the first scene must have a maze")
	case s.Maze.Rows()*s.Maze.Cols() > MaxCells:
		return blame(mazeKey, "a scene's maze may have at most "+phrase.Number(MaxCells)+" cells")
	case len([]rune(s.Title)) > maxTitle:
		return blame(sceneKey, fmt.Sprintf("a title may have at most %d characters", maxTitle))
	case len([]rune(s.Text+s.Do)) > MaxTextLength:
		return blame(textKey, fmt.Sprintf("a scene's text may have at most %d characters", MaxTextLength))
	case s.Until != 0 && s.Until < s.Step:
		return blame(untilKey, "a scene's last step cannot come before its first")
	case s.Ask != Challenge && (s.Goal != lesson.Goal{} || s.Changes != 0):
		return blame(askKey, `only a scene with "ask: challenge" has a goal and changes`)
	}
	runs, err := s.Runs(context.Background())
	if err != nil {
		return blame(searchKey, err.Error())
	}
	return cmp.Or(s.checkSteps(runs), s.checkAsk(runs))
}

func (s Scene) checkSteps(runs []*replay.Run) error {
	last := 0
	for _, run := range runs {
		last = max(last, run.Len())
	}
	tooFar := fmt.Sprintf("this scene's last step is %d", last)
	switch {
	case s.Step > last && s.Step != End:
		return blame(stepKey, tooFar)
	case s.Until > last && s.Until != End:
		return blame(untilKey, tooFar)
	}
	return nil
}

func (s Scene) checkAsk(runs []*replay.Run) error {
	if s.Ask == Challenge {
		return s.checkChallenge()
	}
	isTaught := len(runs) == 1 && s.Searches[0].Algorithm != MarkingLate && !s.Searches[0].Diagonal &&
		catalogue.Of(runs[0].Options.Algorithm).IsInLectures
	switch {
	case s.Ask == Nothing:
		return nil
	case !isTaught:
		return blame(askKey, "to "+string(s.Ask)+", a scene must have one search, depth-first or breadth-first, "+
			"with no diagonals")
	case s.Ask == Predict && s.Step >= len(runs[0].Log):
		return blame(stepKey, fmt.Sprintf("there is nothing to predict after step %d", len(runs[0].Log)-1))
	case s.Ask == Practise && s.Maze.Rows()*s.Maze.Cols() > lesson.MaxPracticeCells:
		return blame(mazeKey, "a maze for practice may have at most "+phrase.Number(lesson.MaxPracticeCells)+" cells")
	}
	return nil
}

func (s Scene) checkChallenge() error {
	switch {
	case s.Goal == lesson.Goal{} || s.Changes < 1:
		return blame(askKey, "a challenge needs a goal, and at least one change")
	case s.Goal.Kind.HasNumber() && s.Goal.Number < 1:
		return blame(goalKey, "the goal needs a number above 0")
	case slices.ContainsFunc(s.Searches, func(search algo.Options) bool { return search.Diagonal }):
		return blame(askKey, "goals are checked without diagonals, so a challenge cannot show them")
	}
	isMet, _ := s.Goal.Check(s.Maze, s.Order())
	if isMet {
		return blame(goalKey, "the goal holds already, so there is nothing to do")
	}
	return nil
}
