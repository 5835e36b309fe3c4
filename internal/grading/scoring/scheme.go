// Package scoring gives a program a score, with a line for each maze.
//
// A Paper is an assignment's mazes and their points. Paper.Try runs a program and returns its Work: what it did, with
// no points in it. Scheme.Score turns that into points, so new weights need no new run. The rule is in Rule.
package scoring

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"findapath/internal/grading/assignment"
	"findapath/internal/grading/check"
	"findapath/internal/grading/convention"
	"findapath/internal/grading/testset"
	"findapath/internal/grading/trial"
	"findapath/internal/text/phrase"
)

// HuntName is the name of the hunt's line.
const HuntName = "hunt"

// Paper is all that is the same for every student. Several goroutines may use it at once.
type Paper struct {
	Assignment assignment.Assignment
	Exam       *trial.Exam
	Scheme     Scheme
}

// Scheme is how the points are shared out. It holds no maze and no seed.
type Scheme struct {
	Possible  float64    `json:"possible"`
	Slip      float64    `json:"slip"`
	IsYesNo   bool       `json:"is_yes_no"`
	Questions []Question `json:"questions"` // the fixed mazes, and then the hunt if there is one
}

// Question is a maze, or the whole hunt.
type Question struct {
	Name     string  `json:"name"`
	Points   float64 `json:"points"`
	HasPath  bool    `json:"has_path,omitempty"`
	IsHidden bool    `json:"is_hidden,omitempty"`
	IsHunt   bool    `json:"is_hunt,omitempty"`
}

// NewPaper makes an assignment's mazes, and shares out its points. Its own mazes are looked for from a folder.
func NewPaper(ctx context.Context, a assignment.Assignment, folder string) (*Paper, error) {
	exam, err := trial.NewExam(ctx, a, folder)
	if err != nil {
		return nil, err
	}
	scheme, err := schemeOf(a, exam)
	if err != nil {
		return nil, err
	}
	return &Paper{Assignment: a, Exam: exam, Scheme: scheme}, nil
}

func schemeOf(a assignment.Assignment, exam *trial.Exam) (Scheme, error) {
	for _, name := range slices.Sorted(maps.Keys(a.Weights.Mazes)) {
		if !slices.ContainsFunc(exam.Cases, func(c trial.Case) bool { return c.Name == name }) {
			return Scheme{}, fmt.Errorf("the assignment's weights.mazes has %q, which is none of its mazes", name)
		}
	}

	// Points holds each weight, until their sum is known.
	var questions []Question
	for _, c := range exam.Cases {
		questions = append(questions, Question{
			Name:     check.Printable(c.Name),
			Points:   weightOf(c, a.Weights),
			HasPath:  testset.HasPath(c.Maze),
			IsHidden: c.Kind == testset.HiddenMaze,
		})
	}
	if len(exam.Hunt) > 0 {
		weight := valueOr(a.Weights.Hunt, assignment.UsualWeight)
		questions = append(questions, Question{Name: HuntName, Points: weight, IsHunt: true})
	}
	sum := 0.0
	for _, question := range questions {
		sum += question.Points
	}
	if sum == 0 {
		return Scheme{}, errors.New("the assignment's weights give no maze any points")
	}
	for i := range questions {
		questions[i].Points = questions[i].Points / sum * a.Possible()
	}
	return Scheme{
		Possible:  a.Possible(),
		Slip:      valueOr(a.Weights.Slip, assignment.UsualSlip),
		IsYesNo:   a.Answer.Form == convention.YesNo,
		Questions: questions,
	}, nil
}

func weightOf(c trial.Case, weights assignment.Weights) float64 {
	own, hasOwn := weights.Mazes[c.Name]
	if hasOwn {
		return own
	}
	byKind := map[testset.Kind]*float64{
		testset.BugMaze:    weights.Bugs,
		testset.OwnMaze:    weights.Files,
		testset.HiddenMaze: weights.Hidden,
		testset.RandomMaze: weights.Random,
	}
	return valueOr(byKind[c.Kind], assignment.UsualWeight)
}

func valueOr(stated *float64, usual float64) float64 {
	if stated == nil {
		return usual
	}
	return *stated
}

// Rule tells a student how the score is worked out.
func (s Scheme) Rule() []string {
	bare := "“no path”"
	if s.IsYesNo {
		bare = "“yes” or “no”"
	}
	rule := []string{
		fmt.Sprintf("A right answer earns its maze's points. One that is right but for how it is printed, "+
			"or for its log, earns %s%% of them.", phrase.Cost(100*s.Slip)),
		"A bare " + bare + " could be a guess, so it earns less the more often the program also says it wrongly.",
		"A program that gives every maze the same answer, or solves under a quarter of those with a path, " +
			"earns at most 10%.",
	}
	if slices.ContainsFunc(s.Questions, func(q Question) bool { return q.IsHunt }) {
		rule = append(rule, "If every maze is right, a hunt tries more of them, and earns its points if they are too.")
	}
	return rule
}
