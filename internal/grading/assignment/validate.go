package assignment

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"

	"findapath/algo"
	"findapath/internal/grading/convention"
	"findapath/model"
)

// problem is a key whose value cannot be used.
type problem struct {
	key     toml.Key
	message string
}

// require returns nil if a rule holds for a key such as "tests.rows".
func require(holds bool, key, rule string) *problem {
	if holds {
		return nil
	}
	return &problem{key: strings.Split(key, "."), message: key + " " + rule}
}

func (a Assignment) firstProblem(keys toml.MetaData) *problem {
	if !keys.IsDefined("version") {
		return &problem{message: fmt.Sprintf("the file must begin with version = %d", Version)}
	}
	_, orderErr := algo.Options{Order: a.Order}.Complete()
	isSearch := slices.Contains([]algo.Algorithm{"", algo.DFS, algo.BFS}, a.Search)
	hasTime := !keys.IsDefined("program", "seconds") || a.Program.Seconds > 0 && !math.IsInf(a.Program.Seconds, 1)
	return cmp.Or(
		require(a.Version == Version, "version", fmt.Sprintf("must be %d; a later one needs a newer program", Version)),
		unknownKey(keys),
		require(isSearch, "search", "must be dfs or bfs"),
		require(orderErr == nil, "order", "must have the letters D, R, U and L once each"),
		require(hasTime, "program.seconds", "must be more than 0"),
		a.Tests.firstProblem(),
		a.Weights.firstProblem(),
		a.Answer.firstProblem(),
		a.Program.firstProblem(),
		a.mazeProblem(),
	)
}

func unknownKey(keys toml.MetaData) *problem {
	unknown := keys.Undecoded()
	// The library matches a key in any letter case, so two spellings of one key would overwrite each other.
	for _, key := range keys.Keys() {
		if key.String() != strings.ToLower(key.String()) && !namesAMaze(key) {
			unknown = append(unknown, key)
		}
	}
	if len(unknown) == 0 {
		return nil
	}
	return &problem{key: unknown[0], message: fmt.Sprintf("unknown key %s", unknown[0])}
}

func (t Tests) firstProblem() *problem {
	const rangeRule = "must be the least and the most, such as [1, 20]"
	const maxRandom = 10000
	isHunt := t.Hunt == nil || *t.Hunt >= 0 && *t.Hunt <= maxRandom
	isPlace := slices.Contains([]Ends{"", Anywhere, Corners, Gaps}, t.Ends)
	return cmp.Or(
		require(t.Random == nil || *t.Random >= 0, "tests.random", "cannot be negative"),
		require(t.Random == nil || *t.Random <= maxRandom, "tests.random", fmt.Sprint("may be at most ", maxRandom)),
		require(isHunt, "tests.hunt", fmt.Sprint("must be from 0 to ", maxRandom)),
		require(isRange(t.Rows), "tests.rows", rangeRule),
		require(isRange(t.Cols), "tests.cols", rangeRule),
		require(isPlace, "tests.ends", "must be anywhere, corners or gaps"),
		require(t.Points >= 0 && !math.IsInf(t.Points, 1), "tests.points", "must be 0 or more"),
	)
}

func isRange(limits []int) bool {
	if limits == nil {
		return true
	}
	return len(limits) == 2 && limits[0] >= 1 && limits[0] <= limits[1] && limits[1] <= model.MaxCells
}

var flagsAsKeys = strings.NewReplacer("--answer", "form", "--no-path", "no_path", "--", "")

func (a Answer) firstProblem() *problem {
	var bad *convention.Error
	if !errors.As(a.Convention().Validate(), &bad) {
		return nil
	}
	return require(false, "answer."+flagsAsKeys.Replace("--"+bad.Flag), flagsAsKeys.Replace(bad.Problem))
}
