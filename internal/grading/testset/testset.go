// Package testset makes the mazes on which a program is tried. Every one obeys the assignment's rules, and the same
// assignment always gives the same mazes.
package testset

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"findapath/algo"
	"findapath/internal/grading/assignment"
	"findapath/internal/platform/safefile"
	"findapath/internal/text/phrase"
	"findapath/model"
	"findapath/model/mazefile"
	"findapath/samples"
)

// Case is a maze with a name.
type Case struct {
	Name string
	Kind Kind
	Maze *model.Maze

	Point        string // for a bug maze, what it is meant to show
	OnlyLogTells bool   // a program with that bug still gives the right answer
}

// Kind is where a maze comes from.
type Kind int

// The kinds.
const (
	OwnMaze    Kind = iota // from a file that students may see
	HiddenMaze             // from one that they may not
	BugMaze
	RandomMaze
	HuntMaze
)

// Set is the mazes that every program is given.
type Set struct {
	Cases []Case
	Notes []string // on what was left out
}

const defaultRandom = 12

var toldOnlyByLog = []string{"start-not-marked", "end-tested-after-pop", "bfs-marks-on-removal"}

// Fixed lists the bug mazes, the instructor's, the random ones and the hidden ones. Files are found from a folder.
func Fixed(ctx context.Context, a assignment.Assignment, folder string) (Set, error) {
	var set Set
	rules := a.Rules()
	if err := set.addBugMazes(rules); err != nil {
		return Set{}, err
	}
	shown, hidden, err := Files(a, folder)
	if err != nil {
		return Set{}, err
	}
	if err := set.addFiles(ctx, a, shown, OwnMaze); err != nil {
		return Set{}, err
	}
	count := defaultRandom
	if a.Tests.Random != nil {
		count = *a.Tests.Random
	}
	set.addRandom(rules, a.Tests.Seed, count)
	if err := set.addFiles(ctx, a, hidden, HiddenMaze); err != nil {
		return Set{}, err
	}
	if len(set.Cases) == 0 {
		return Set{}, errors.New("the assignment leaves no maze to try")
	}
	return set, ctx.Err()
}

func (set *Set) addBugMazes(rules assignment.Rules) error {
	leftOut := 0
	for _, sample := range samples.BugCatchers() {
		m, err := sample.Maze()
		if err != nil {
			return err
		}
		fitted := Fit(m, rules)
		if fitted == nil || HasPath(fitted) != HasPath(m) || isOneCellPath(fitted) != isOneCellPath(m) {
			leftOut++
			continue
		}
		set.Cases = append(set.Cases, Case{
			Name:         sample.Name,
			Kind:         BugMaze,
			Maze:         fitted,
			Point:        sample.Point,
			OnlyLogTells: slices.Contains(toldOnlyByLog, sample.Name),
		})
	}
	if leftOut > 0 {
		set.Notes = append(set.Notes, "The assignment rules out "+phrase.Count(leftOut, "bug maze")+".")
	}
	return nil
}

// Files lists the paths of the instructor's mazes. One that both tests.files and tests.hidden match is hidden.
func Files(a assignment.Assignment, folder string) (shown, hidden []string, err error) {
	hidden, err = matches(folder, "tests.hidden", a.Tests.Hidden)
	if err != nil {
		return nil, nil, err
	}
	shown, err = matches(folder, "tests.files", a.Tests.Files)
	isHidden := func(path string) bool {
		return slices.ContainsFunc(hidden, func(other string) bool { return safefile.IsSame(path, other) })
	}
	return slices.DeleteFunc(shown, isHidden), hidden, err
}

func matches(folder, key string, patterns []string) ([]string, error) {
	var all []string
	for _, pattern := range patterns {
		paths, err := filepath.Glob(filepath.Join(withoutWildcards.Replace(folder), pattern))
		if filepath.IsAbs(pattern) {
			paths, err = filepath.Glob(pattern)
		}
		if err != nil || len(paths) == 0 {
			return nil, fmt.Errorf("the assignment's %s has %q, which matches no file", key, pattern)
		}
		all = append(all, paths...)
	}
	return all, nil
}

func (set *Set) addFiles(ctx context.Context, a assignment.Assignment, paths []string, kind Kind) error {
	for _, path := range paths {
		c, err := ReadCase(ctx, a, path)
		if err != nil {
			return err
		}
		c.Kind = kind
		set.Add(a.Rules(), c)
	}
	return nil
}

// withoutWildcards makes a folder's name match only itself.
var withoutWildcards = strings.NewReplacer("[", "[[]", "*", "[*]", "?", "[?]")

// Add adds a maze under a name that no other has, or notes why the rules do not allow it.
func (set *Set) Add(rules assignment.Rules, c Case) {
	if err := rules.Check(c.Maze); err != nil {
		set.Notes = append(set.Notes, fmt.Sprintf("The maze %s is left out, as %v.", c.Name, err))
		return
	}
	wanted := c.Name
	isTaken := func(other Case) bool { return other.Name == c.Name }
	for number := 2; slices.ContainsFunc(set.Cases, isTaken); number++ {
		c.Name = fmt.Sprintf("%s-%d", wanted, number)
	}
	set.Cases = append(set.Cases, c)
}

// ReadCase reads a maze's file as an assignment says, and names the maze after it.
func ReadCase(ctx context.Context, a assignment.Assignment, path string) (Case, error) {
	r, err := os.Open(path)
	if err != nil {
		return Case{}, fmt.Errorf("%s: %w", path, safefile.Plain(err))
	}
	defer func() { _ = r.Close() }()
	file, err := a.ReadMaze(ctx, r, mazefile.Options{})
	if err != nil {
		return Case{}, fmt.Errorf("%s: %w", path, safefile.Plain(err))
	}
	if file.MissingStart || file.MissingEnd {
		return Case{}, fmt.Errorf("%s: it marks no start or no end", path)
	}
	return Case{Name: strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)), Maze: file.Maze}, nil
}

func (set *Set) addRandom(rules assignment.Rules, seed uint64, count int) {
	number := 1
	for m := range randomMazes(rules, seed, fixedStream) {
		if number > count {
			return
		}
		set.Add(rules, Case{Name: fmt.Sprintf("random-%d", number), Kind: RandomMaze, Maze: m})
		number++
	}
}

// HasPath reports whether the end can be reached.
func HasPath(m *model.Maze) bool { return len(shortestPath(m)) > 0 }

// HasShortPath reports whether a path can have so few cells that a slip in printing it leaves nothing to read.
func HasShortPath(m *model.Maze) bool {
	const mostCells = 3
	cells := len(shortestPath(m))
	return cells > 0 && cells <= mostCells
}

func isOneCellPath(m *model.Maze) bool { return m.Start() == m.End() }

func shortestPath(m *model.Maze) []model.Index {
	result, _ := algo.Solve(context.Background(), m, algo.Options{Algorithm: algo.BFS}) // it has no cause to fail
	return result.Path
}

// Key is the same for two mazes only if a program would be given the same.
func Key(m *model.Maze) string {
	key := fmt.Append(nil, m.Cols(), m.Start(), m.End())
	for _, tile := range m.Tiles() {
		key = append(key, byte(tile))
	}
	return string(key)
}
