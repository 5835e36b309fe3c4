package handout

import (
	"context"
	"fmt"
	"image"
	"slices"
	"strings"

	"findapath/internal/lesson"
	"findapath/internal/lesson/lessonfile"
	"findapath/internal/render"
	"findapath/internal/search/replay"
	"findapath/internal/text/phrase"
)

// section is a scene on paper.
type section struct {
	scene         lessonfile.Scene
	above         []line
	pictureHeight int
	drawPicture   func(corner image.Point)
	shownStep     int // 0 if the picture shows nothing of a search
	answerLines   int
}

// answersAny reports whether the picture shows more of a search than a question about the same maze does.
func (s section) answersAny(questions []lessonfile.Scene) bool {
	return slices.ContainsFunc(questions, func(question lessonfile.Scene) bool {
		given := 0
		if question.Ask == lessonfile.Predict {
			given = question.Step
		}
		return s.shownStep > given && s.scene.Maze.Equal(question.Maze)
	})
}

func (h *handout) sectionOf(ctx context.Context, scene lessonfile.Scene, number int) (section, error) {
	runs, err := scene.Runs(ctx)
	if err != nil {
		return section{}, err
	}
	s := section{scene: scene}
	s.above = slices.Concat(
		h.linesOf(headingType, fmt.Sprintf("%d. %s", number, scene.Title)),
		h.linesOf(bodyType, strings.Split(scene.Text, "\n")...),
		h.linesOf(taskType, taskOf(scene, runs)),
	)
	switch {
	case scene.Ask == lessonfile.Predict:
		h.showSearch(&s, runs, scene.Step)
		s.answerLines = linesFor(scene.LastPredicted(runs[0]) - scene.Step)
	case scene.Ask == lessonfile.Practise:
		h.showMaze(&s)
		s.answerLines = 1 + linesFor(len(runs[0].Log))
	case scene.Ask == lessonfile.Challenge || len(runs) == 0:
		h.showMaze(&s)
	default:
		h.showSearch(&s, runs, max(scene.Step, scene.Until))
		// The text is about the scene's first step, and the picture about its last.
		s.above = append(s.above, h.linesOf(faintType, stepsBetween(scene, runs)...)...)
		if scene.Until > scene.Step {
			s.above = append(s.above, h.linesOf(faintType, fmt.Sprintf("After step %d:", s.shownStep))...)
		}
	}
	return s, ctx.Err()
}

// linesFor is the room to write some steps. It is too rough to tell how many they are.
func linesFor(steps int) int {
	const stepsInALine, mostLines = 6, 12
	return min(steps/stepsInALine+1, mostLines)
}

// taskOf words a scene's question for someone with a pencil.
func taskOf(scene lessonfile.Scene, runs []*replay.Run) string {
	order := " Neighbours are tried in this order: " + lesson.OrderName(scene.Order()) + "."
	if scene.Ask == lessonfile.Challenge {
		limit := " Add or remove at most " + phrase.Count(scene.Changes, "wall") + "."
		return phrase.Sentence(scene.Goal.Sentence()) + limit + order
	}
	if scene.Ask == lessonfile.Nothing {
		return ""
	}
	run := runs[0]
	add, remove := run.Search.Frontier.Verbs()
	search := strings.ToLower(run.Search.Pseudocode.Title)
	each := fmt.Sprintf("each %s and %s, with its cell", add, remove)
	count := scene.LastPredicted(run) - scene.Step
	switch {
	case scene.Ask == lessonfile.Practise:
		return "Do " + search + " by hand. Write down " + each + ", and then the path." + order
	case count == 1:
		return "What does " + search + " do next, and with which cell?" + order
	case scene.Step == 0 && count == len(run.Log):
		return "Do " + search + " until it stops. Write down " + each + "." + order
	case scene.LastPredicted(run) == len(run.Log):
		return "Carry on with " + search + " until it stops. Write down " + each + "." + order
	}
	return fmt.Sprintf("Carry on with %s for %d steps. Write down %s.%s", search, count, each, order)
}

// stepsBetween tells a short stretch that the window would play, as paper shows only where it ends.
func stepsBetween(scene lessonfile.Scene, runs []*replay.Run) []string {
	const mostSteps = 8
	if len(runs) != 1 || min(scene.Until, runs[0].Len())-scene.Step > mostSteps {
		return nil
	}
	var sentences []string
	for step := scene.Step + 1; step <= min(scene.Until, runs[0].Len()); step++ {
		sentences = append(sentences, fmt.Sprintf("Step %d: %s", step, lesson.Sentence(runs[0], step)))
	}
	return sentences
}

func (h *handout) showMaze(s *section) {
	maze := s.scene.Maze
	cell := min(bareCell, (h.rest.Dx()-rulers)/maze.Cols(), compareRoom/maze.Rows())
	size := image.Pt(maze.Cols()*cell+rulers, maze.Rows()*cell+rulers)
	if cell == 0 { // a long, thin maze
		size = image.Pt(h.rest.Dx(), figureHeight)
	}
	scene := render.Scene{Maze: maze, Palette: render.Print}
	if s.scene.Overlay == render.Letters {
		scene.Overlay = render.Letters
	}
	s.pictureHeight = size.Y
	s.drawPicture = func(corner image.Point) { h.pages.Maze(scene, image.Rectangle{Max: size}.Add(corner)) }
}

func (h *handout) showSearch(s *section, runs []*replay.Run, step int) {
	// A step's sentence, and its lit line, may say what comes next.
	isQuestion := s.scene.Ask != lessonfile.Nothing
	figure := render.Figure{Panels: []render.Panel{render.StorePanel}}
	figure.HideCaption = isQuestion || len(stepsBetween(s.scene, runs)) > 0
	for _, run := range runs {
		moment := run.At(step)
		s.shownStep = max(s.shownStep, moment.Step)
		scene := render.Scene{Maze: s.scene.Maze, Moment: moment, Overlay: s.scene.Overlay, Palette: render.Print}
		figure.Scenes = append(figure.Scenes, scene)
		if moment.PathTo > moment.PathFrom {
			figure.Panels = append(figure.Panels, render.PathPanel)
		}
	}

	room := image.Pt(h.rest.Dx(), compareRoom)
	if len(runs) == 1 {
		room.Y = figureHeight
		beats := lesson.Beats(runs[0], step)
		listing := beats[0].Listing.Title
		if listing != h.listing && !isQuestion { // the pseudocode is printed where it is new
			h.listing = listing
			figure.Panels = append(figure.Panels, render.CodePanel)
			room.Y = compareRoom
		}
	}
	placed := figure.Place(room)
	s.pictureHeight = placed.Size.Y
	s.drawPicture = func(corner image.Point) { h.pages.Figure(placed, corner) }
}
