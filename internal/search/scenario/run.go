package scenario

import (
	"context"
	"fmt"
	"math"
	"time"

	"findapath/algo"
	"findapath/model"
	"findapath/model/mazefile"
)

// Mismatch is a scenario whose cost came out differently.
type Mismatch struct {
	Scenario
	Found bool
	Got   float64
}

// Run solves each scenario on m, whose start and end it moves, and returns the time spent searching.
func Run(
	ctx context.Context, m *model.Maze, scenarios []Scenario, options algo.Options,
) ([]Mismatch, time.Duration, error) {
	var (
		solver     algo.Solver
		mismatches []Mismatch
		spent      time.Duration
	)
	for _, scenario := range scenarios {
		if err := scenario.placeEnds(m); err != nil {
			return nil, 0, err
		}
		began := time.Now()
		result, err := solver.Solve(ctx, m, options)
		if err != nil {
			return nil, 0, err
		}
		spent += time.Since(began)
		if !scenario.agreesWith(result.Cost) {
			mismatches = append(mismatches, Mismatch{Scenario: scenario, Found: result.Found(), Got: result.Cost})
		}
	}
	return mismatches, spent, nil
}

func (s Scenario) placeEnds(m *model.Maze) error {
	if m.SetStart(s.Start) && m.SetEnd(s.End) {
		return nil
	}
	message := fmt.Sprintf("%v or %v is not an open cell of the %d×%d map", s.Start, s.End, m.Rows(), m.Cols())
	return &mazefile.Error{Line: s.Line, Message: message}
}

// agreesWith allows for published costs that have as few as six digits or two decimals.
// A cost of 0 may mean "no path", which is also what a search that finds none gives.
func (s Scenario) agreesWith(cost float64) bool {
	return math.Abs(cost-s.Cost) <= 0.006+s.Cost*1e-6
}
