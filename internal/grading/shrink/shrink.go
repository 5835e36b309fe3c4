// Package shrink makes a maze that breaks a program as small as it can. It knows nothing of programs.
package shrink

import (
	"iter"
	"slices"

	"findapath/internal/grading/assignment"
	"findapath/internal/grading/testset"
	"findapath/model"
)

// FirstFailing returns the first of some mazes that fails in the same way. It returns nil if none does, and also
// once its budget is spent.
type FirstFailing func(iter.Seq[*model.Maze]) *model.Maze

// Smallest returns the smallest failing maze that it finds, which may be the one that it is given.
// It tries only mazes that the rules allow.
func Smallest(failing *model.Maze, rules assignment.Rules, firstFailing FirstFailing) *model.Maze {
	s := &shrinker{best: failing, rules: rules, firstFailing: firstFailing}
	// Most bugs show in three cells, and nothing can then be smaller.
	s.improve(testset.Tiny(rules, testset.TinyCells-1))
	s.simplify()
	// Small steps can miss a tiny maze of another shape.
	if s.improve(testset.Tiny(rules, testset.TinyCells)) {
		s.simplify()
	}
	return s.best
}

type shrinker struct {
	best         *model.Maze
	rules        assignment.Rules
	firstFailing FirstFailing
}

// simplify takes steps until none helps. Each makes the maze simpler, so it ends.
func (s *shrinker) simplify() {
	steps := []func(*model.Maze, assignment.Rules) iter.Seq[*model.Maze]{
		withFewerLines, withFewerWalls, withAnEndMoved,
	}
	for {
		before := s.best
		for _, step := range steps {
			for s.improve(step(s.best, s.rules)) {
				continue
			}
		}
		if s.best == before {
			return
		}
	}
}

// improve takes the first candidate that is allowed, is simpler and fails. It reports whether there was one.
func (s *shrinker) improve(candidates iter.Seq[*model.Maze]) bool {
	toBeat := complexity(s.best)
	found := s.firstFailing(func(yield func(*model.Maze) bool) {
		for m := range candidates {
			isWorthTrying := s.rules.Allows(m) && slices.Compare(complexity(m), toBeat) < 0
			if isWorthTrying && !yield(m) {
				return
			}
		}
	})
	if found == nil {
		return false
	}
	s.best = found
	return true
}

// complexity orders mazes by their cells, then their walls, then how far their ends are from the top left.
func complexity(m *model.Maze) []int {
	distance := m.Start().Row + m.Start().Col + m.End().Row + m.End().Col
	return []int{m.Rows() * m.Cols(), len(assignment.Walls(m)), distance}
}
