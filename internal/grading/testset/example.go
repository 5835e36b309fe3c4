package testset

import (
	"errors"

	"findapath/internal/grading/assignment"
	"findapath/model"
)

// Example returns a small maze that the rules allow, to show what a program is given. It has a path with a turn in it,
// and where the rules let it, its rows and columns differ.
func Example(rules assignment.Rules) (Case, error) {
	const mostCells = 10_000
	if rules.Rows.Least > mostCells/rules.Cols.Least {
		return Case{}, errors.New("these mazes are too large for a preview")
	}
	m, err := model.New(3, 4)
	if err != nil {
		return Case{}, err
	}
	m.SetStart(model.Cell{Row: 1, Col: 1})
	m.SetEnd(model.Cell{Row: 3, Col: 4})
	for _, wall := range []model.Cell{{Row: 1, Col: 2}, {Row: 3, Col: 2}, {Row: 3, Col: 3}} {
		m.Set(wall, model.Wall)
	}
	fitted := Fit(m, rules)
	if fitted != nil {
		return Case{Name: "example", Maze: fitted}, nil
	}
	for random := range randomMazes(rules, 0, fixedStream) {
		return Case{Name: "example", Maze: random}, nil
	}
	return Case{}, errors.New("the assignment allows no maze")
}
