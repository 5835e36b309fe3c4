package assignment

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/BurntSushi/toml"
)

// The defaults of a score.
const (
	UsualPoints = 100
	UsualWeight = 1
	UsualSlip   = 0.85
)

// Weights say how the points are shared out. A nil weight is the usual one, and 0 is no points.
type Weights struct {
	Bugs   *float64 `toml:"bugs"`   // of each bug maze
	Files  *float64 `toml:"files"`  // of each of tests.files
	Hidden *float64 `toml:"hidden"` // of each of tests.hidden
	Random *float64 `toml:"random"` // of each random maze
	Hunt   *float64 `toml:"hunt"`   // of the whole hunt

	Slip *float64 `toml:"slip"` // the share that a right answer keeps if it is printed wrongly

	Mazes map[string]float64 `toml:"mazes,omitempty"` // by a maze's name, in place of the weight of its kind
}

// Possible is the score of a right program.
func (a Assignment) Possible() float64 { return cmp.Or(a.Tests.Points, UsualPoints) }

// ForStudents is the assignment without its seed, and without any name of a hidden maze.
func (a Assignment) ForStudents() Assignment {
	a.Tests.Seed = 0
	a.Tests.Hidden = nil
	a.Weights.Hidden = nil
	a.Weights.Mazes = nil
	return a
}

func (w Weights) firstProblem() *problem {
	const mostWeight = 1_000_000
	const rule = "must be from 0 to 1,000,000"
	isWithin := func(weight *float64, most float64) bool { return weight == nil || *weight >= 0 && *weight <= most }
	for _, name := range slices.Sorted(maps.Keys(w.Mazes)) {
		if !isWithin(new(w.Mazes[name]), mostWeight) {
			key := toml.Key{"weights", "mazes", name}
			return &problem{key: key, message: fmt.Sprint(key, " ", rule)}
		}
	}
	return cmp.Or(
		require(isWithin(w.Bugs, mostWeight), "weights.bugs", rule),
		require(isWithin(w.Files, mostWeight), "weights.files", rule),
		require(isWithin(w.Hidden, mostWeight), "weights.hidden", rule),
		require(isWithin(w.Random, mostWeight), "weights.random", rule),
		require(isWithin(w.Hunt, mostWeight), "weights.hunt", rule),
		require(isWithin(w.Slip, 1), "weights.slip", "must be a share from 0 to 1, such as 0.85"),
	)
}

// namesAMaze reports whether a key is one of weights.mazes, which are the instructor's words and not ours.
func namesAMaze(key toml.Key) bool { return len(key) == 3 && key[0] == "weights" && key[1] == "mazes" }
