// Package scenario reads and runs the scenario files of the Moving AI benchmarks.
package scenario

import (
	"context"
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	"findapath/algo"
	"findapath/internal/text/textenc"
	"findapath/model"
	"findapath/model/mazefile"
)

// Scenario is a start, an end and the published cost of the cheapest path between them.
type Scenario struct {
	Line       int
	Map        string
	Rows, Cols int
	Start, End model.Cell
	Cost       float64
}

// Parse reads a .scen file, which counts from 0 and gives the column first.
func Parse(data []byte) ([]Scenario, error) {
	var scenarios []Scenario
	number := 0
	for line := range strings.Lines(textenc.String(data)) {
		number++
		fields := strings.Fields(line)
		if len(fields) == 0 || strings.EqualFold(fields[0], "version") || strings.HasPrefix(fields[0], "#") {
			continue
		}
		s, ok := parseFields(fields)
		if !ok {
			return nil, &mazefile.Error{Line: number, Message: "a scenario needs a bucket, a map, its width and height, the start's x and y, the end's x and y, and a cost"}
		}
		s.Line = number
		scenarios = append(scenarios, s)
	}
	if len(scenarios) == 0 {
		return nil, &mazefile.Error{Message: "there are no scenarios in this file"}
	}
	return scenarios, nil
}

func parseFields(fields []string) (Scenario, bool) {
	var n [6]int
	nameEnd := len(fields) - len(n) - 1 // a map's name may have spaces
	if nameEnd < 2 {
		return Scenario{}, false
	}
	for i := range n {
		value, err := strconv.ParseInt(fields[nameEnd+i], 10, 31)
		if n[i] = int(value); err != nil || value < 0 {
			return Scenario{}, false
		}
	}
	cost, err := strconv.ParseFloat(fields[len(fields)-1], 64)
	return Scenario{
		Map: strings.Join(fields[1:nameEnd], " "), Cols: n[0], Rows: n[1], Cost: cost,
		Start: model.Cell{Row: n[3] + 1, Col: n[2] + 1}, End: model.Cell{Row: n[5] + 1, Col: n[4] + 1},
	}, err == nil && cost >= 0 && !math.IsInf(cost, 0)
}

// Mismatch is a scenario whose cost came out differently.
type Mismatch struct {
	Scenario
	Found bool
	Got   float64
}

// Run solves each scenario on m, whose start and end it moves, and returns the time spent searching.
func Run(ctx context.Context, m *model.Maze, scenarios []Scenario, options algo.Options) ([]Mismatch, time.Duration, error) {
	var (
		solver     algo.Solver
		mismatches []Mismatch
		spent      time.Duration
	)
	for _, s := range scenarios {
		if !m.SetStart(s.Start) || !m.SetEnd(s.End) {
			return nil, 0, &mazefile.Error{Line: s.Line, Message: fmt.Sprintf("%v or %v is not an open cell of the %d×%d map", s.Start, s.End, m.Rows(), m.Cols())}
		}
		began := time.Now()
		result, err := solver.Solve(ctx, m, options)
		if spent += time.Since(began); err != nil {
			return nil, 0, err
		}
		// Published costs have as few as six digits or two decimals, and a cost of 0 may mean "no path".
		if math.Abs(result.Cost-s.Cost) > 0.006+s.Cost*1e-6 {
			mismatches = append(mismatches, Mismatch{s, result.Found(), result.Cost})
		}
	}
	return mismatches, spent, nil
}
