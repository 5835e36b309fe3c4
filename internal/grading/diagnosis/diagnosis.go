// Package diagnosis names the bug in a program, by finding the one known faulty search that does all that it did.
package diagnosis

import (
	"cmp"
	"context"
	"slices"

	"findapath/algo"
	"findapath/internal/grading/assignment"
	"findapath/internal/grading/convention"
	"findapath/model"
)

// Bug is a likely cause. The zero Bug says nothing.
type Bug struct {
	Name     string `json:"name"`
	Sentence string `json:"message"`
}

// Behaviour is the kind of thing that a program does with a maze.
type Behaviour int

// The behaviours.
const (
	GivesPath Behaviour = iota
	SaysNoPath
	GivesNoAnswer
	Crashes
	NeverEnds
)

// Observation is what a program did with one maze.
type Observation struct {
	Maze      *model.Maze
	Behaviour Behaviour
	Cells     []model.Cell // the path as it was read, if the form of the answer shows one
	IsFailure bool
}

// leastObservations keeps a name from resting on a few mazes, which almost any bug would fit.
const leastObservations = 12

// Name returns a bug only if it explains every observation, and neither another bug nor a right search does.
func Name(ctx context.Context, a assignment.Assignment, observations []Observation) Bug {
	// Small mazes go first, as they rule out most searches at little cost.
	bySize := slices.Clone(observations)
	slices.SortStableFunc(bySize, func(a, b Observation) int { return len(a.Maze.Tiles()) - len(b.Maze.Tiles()) })
	e := evidence{observations: bySize, form: a.Answer.Convention().AnswerForm()}
	wanted := cmp.Or(a.Search, algo.DFS)
	if len(observations) < leastObservations || e.fits(ctx, fault{}, frontiersFor(wanted)) {
		return Bug{}
	}

	var fitting []Bug
	for _, f := range faultsFor(a) {
		frontiers := frontiersFor(wanted)
		if f.usesStack {
			frontiers = frontiersFor(algo.DFS)
		}
		if e.fits(ctx, f, frontiers) {
			fitting = append(fitting, f.Bug)
		}
	}
	if len(fitting) != 1 || ctx.Err() != nil {
		return Bug{}
	}
	return fitting[0]
}

type evidence struct {
	observations []Observation
	form         convention.Form
}

// frontiersFor lists the ways in which a program may be right. Any path will do for a depth-first search.
func frontiersFor(wanted algo.Algorithm) []frontier {
	if wanted == algo.BFS {
		return []frontier{queue}
	}
	return []frontier{lectureStack, pushAllStack, queue}
}

// fits reports whether some search with the fault, in some order, does all that was observed.
func (e evidence) fits(ctx context.Context, f fault, frontiers []frontier) bool {
	for _, kind := range frontiers {
		for _, order := range algo.Orders() {
			differs := func(o Observation) bool {
				return ctx.Err() != nil || !e.agrees(o, simulate(o.Maze, f, kind, order))
			}
			if !slices.ContainsFunc(e.observations, differs) {
				return true
			}
		}
	}
	return false
}

func (e evidence) agrees(o Observation, p prediction) bool {
	if p.behaviour != GivesPath {
		return o.Behaviour == p.behaviour
	}
	if o.Behaviour == GivesNoAnswer {
		return len(p.cells) < 2 // a cell or none may not be known for a path
	}
	if o.Behaviour != GivesPath {
		return false
	}
	switch e.form {
	case convention.YesNo, convention.Length:
		return true
	case convention.Drawing:
		return slices.Equal(marksOf(o.Maze, o.Cells), marksOf(o.Maze, p.cells))
	default:
		return slices.Equal(o.Cells, p.cells)
	}
}

// marksOf is what a drawing shows of a path: no order, and no ends.
func marksOf(m *model.Maze, path []model.Cell) []model.Cell {
	marks := slices.DeleteFunc(slices.Clone(path), func(c model.Cell) bool { return c == m.Start() || c == m.End() })
	slices.SortFunc(marks, func(a, b model.Cell) int { return cmp.Or(a.Row-b.Row, a.Col-b.Col) })
	return marks
}
