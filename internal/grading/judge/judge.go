// Package judge decides whether a program's claim about a maze is true. It never sees the program's text.
//
// A path must be legal (path.go), and the shortest if the search uses a queue (shortest.go). A log must keep
// the referee's rules (log.go), or another textbook's (style.go).
// Both must follow the neighbour order, if one is demanded (order.go).
// decide.go weighs these into a verdict. Other forms of answer are in forms.go and drawing.go.
package judge

import (
	"context"
	"errors"
	"slices"

	"findapath/algo"
	"findapath/internal/search/catalogue"
	"findapath/model"
)

// Task is what the program was meant to do.
type Task struct {
	Algorithm algo.Algorithm // one that the lectures teach
	Order     algo.Order     // if set, only this order is right

	// AcceptsAnyStyle makes a log right if it keeps to another textbook's form of the search.
	AcceptsAnyStyle bool
}

// ErrAlgorithm is for a search that the lectures do not teach.
var ErrAlgorithm = errors.New("only dfs and bfs can be checked")

// Judge judges claims about one maze. One goroutine may use it at a time.
type Judge struct {
	maze     *model.Maze
	task     Task
	shortest algo.Result // the truth: whether there is a path, and the fewest moves
	solver   algo.Solver
}

// New solves the maze, and returns a judge of claims about it.
func New(ctx context.Context, m *model.Maze, task Task) (*Judge, error) {
	if !slices.Contains(Searches(), task.Algorithm) {
		return nil, ErrAlgorithm
	}
	j := &Judge{maze: m, task: task}
	shortest, err := j.solver.Solve(ctx, m, algo.Options{Algorithm: algo.BFS, Order: task.Order})
	if err != nil {
		return nil, err
	}
	j.shortest = shortest
	return j, nil
}

// Searches lists the searches that can be judged.
func Searches() []algo.Algorithm {
	var searches []algo.Algorithm
	for _, algorithm := range algo.Algorithms() {
		if catalogue.Of(algorithm).IsInLectures {
			searches = append(searches, algorithm)
		}
	}
	return searches
}

// Maze is the maze that the claims are about.
func (j *Judge) Maze() *model.Maze { return j.maze }

// Task is what the program was meant to do.
func (j *Judge) Task() Task { return j.task }

// usesQueue reports whether the search takes its oldest cell first, and so finds a shortest path.
func (j *Judge) usesQueue() bool { return catalogue.Of(j.task.Algorithm).Frontier == catalogue.Queue }
