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
	IsBlocked bool // its start or end is not an open cell, so there was no search
	Found     bool
	Got       float64
}

// Run solves each scenario on m, whose start and end it moves, and returns the time spent searching.
// It refuses scenarios for a map of another size: the format asks for scaling, but does not say how to scale.
func Run(
	ctx context.Context, m *model.Maze, scenarios []Scenario, options algo.Options,
) ([]Mismatch, time.Duration, error) {
	if err := checkSizes(m, scenarios); err != nil {
		return nil, 0, err
	}
	var (
		solver     algo.Solver
		mismatches []Mismatch
		spent      time.Duration
	)
	for _, scenario := range scenarios {
		if !scenario.placeEnds(m) {
			mismatches = append(mismatches, Mismatch{Scenario: scenario, IsBlocked: true})
			continue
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

func checkSizes(m *model.Maze, scenarios []Scenario) error {
	for _, s := range scenarios {
		if s.Rows != m.Rows() || s.Cols != m.Cols() {
			const format = "this scenario is for a map %d wide and %d high, but the map is %d wide and %d high; " +
				"maps are not scaled, so give one of that size"
			return &mazefile.Error{Line: s.Line, Message: fmt.Sprintf(format, s.Cols, s.Rows, m.Cols(), m.Rows())}
		}
	}
	return nil
}

// placeEnds reports whether both are open cells.
func (s Scenario) placeEnds(m *model.Maze) bool { return m.SetStart(s.Start) && m.SetEnd(s.End) }

// agreesWith allows for published costs that have as few as six digits or two decimals.
// A cost of 0 may mean "no path", which is also what a search that finds none gives.
func (s Scenario) agreesWith(cost float64) bool {
	return math.Abs(cost-s.Cost) <= 0.006+s.Cost*1e-6
}
