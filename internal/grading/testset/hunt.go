package testset

import (
	"slices"

	"findapath/internal/grading/assignment"
	"findapath/model"
)

// UsualHunt is how many mazes the hunt has when it counts for marks, unless the assignment says.
const UsualHunt = 12

// Hunt lists the mazes of a hunt that counts for marks, and so cannot go by the clock. Up to half of them are tiny,
// taken at even steps from all that there are. The rest are random. Changing them changes marks.
func Hunt(a assignment.Assignment) []Case {
	count := UsualHunt
	if a.Tests.Hunt != nil {
		count = *a.Tests.Hunt
	}
	var cases []Case
	add := func(m *model.Maze) { cases = append(cases, Case{Name: "hunt", Kind: HuntMaze, Maze: m}) }

	tiny := slices.Collect(Tiny(a.Rules(), TinyCells))
	tinyCount := min(count/2, len(tiny))
	for i := range tinyCount {
		add(tiny[i*len(tiny)/tinyCount])
	}
	for m := range Larger(a.Rules(), a.Tests.Seed) {
		if len(cases) == count {
			break
		}
		add(m)
	}
	return cases
}
