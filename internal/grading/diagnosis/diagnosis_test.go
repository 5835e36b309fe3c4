package diagnosis

import (
	"testing"

	"findapath/algo"
	"findapath/internal/grading/assignment"
	"findapath/internal/testkit/mazetest"
	"findapath/model"
)

// observed has a right search do some mazes, after a change to each.
func observed(t *testing.T, change func(*model.Maze)) []Observation {
	t.Helper()
	var observations []Observation
	for seed := range 60 {
		m := mazetest.Random(mazetest.Seeded(seed), 6)
		believed := m.Clone()
		change(believed)
		result, err := algo.Solve(t.Context(), believed, algo.Options{Order: "LURD"})
		if err != nil {
			t.Fatal(err)
		}
		o := Observation{Maze: m, Cells: mazetest.Cells(m, result.Path)}
		if !result.Found() {
			o.Behaviour = SaysNoPath
		}
		observations = append(observations, o)
	}
	return observations
}

func TestABugIsNamedOnlyIfItExplainsEverything(t *testing.T) {
	losesLastWall := observed(t, func(m *model.Maze) {
		if walls := assignment.Walls(m); len(walls) > 0 {
			m.Set(walls[len(walls)-1], model.Open)
		}
	})
	withACrash := append([]Observation{{Maze: mazetest.Draw("se"), Behaviour: Crashes}}, losesLastWall...)
	var fitsMany []Observation
	for range leastObservations {
		fitsMany = append(fitsMany, Observation{Maze: mazetest.Draw("es"), Behaviour: SaysNoPath})
	}
	for name, c := range map[string]struct {
		observations []Observation
		want         string
	}{
		"one bug":        {observations: losesLastWall, want: "loses-last-wall"},
		"no bug":         {observations: observed(t, func(*model.Maze) {})},
		"something else": {observations: withACrash},
		"too few":        {observations: losesLastWall[:leastObservations-1]},
		"several fit":    {observations: fitsMany},
	} {
		if got := Name(t.Context(), assignment.Assignment{}, c.observations); got.Name != c.want {
			t.Errorf("%s: %q", name, got.Name)
		}
	}
}
