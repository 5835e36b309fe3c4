package testset

import (
	"context"
	"iter"
	"math/rand/v2"

	"findapath/algo/generate"
	"findapath/internal/grading/assignment"
	"findapath/model"
)

const (
	usualSide   = 20 // the most rows or columns, unless the assignment says
	longestSide = 64 // the most, unless the assignment's least is more

	// One seed gives two streams of numbers.
	fixedStream = 1
	huntStream  = 2
)

// Larger lists random mazes without end, for a hunt. They are not those of Fixed.
func Larger(rules assignment.Rules, seed uint64) iter.Seq[*model.Maze] {
	return randomMazes(rules, seed, huntStream)
}

// recipe is one kind of random maze.
type recipe struct {
	draw       func(*maker) *model.Maze
	lacksAPath bool
}

// recipes are used in turn. Changing them changes the mazes of every assignment, and so its marks.
var recipes = []recipe{
	{draw: (*maker).small},
	{draw: (*maker).winding},
	{draw: (*maker).scattered},
	{draw: (*maker).scattered, lacksAPath: true},
	{draw: (*maker).corridors},
	{draw: (*maker).nearlyOpen},
	{draw: (*maker).small},
	{draw: (*maker).small, lacksAPath: true},
}

// maker draws the insides of mazes, to which Fit adds any border.
type maker struct {
	random     *rand.Rand
	rules      assignment.Rules
	rows, cols assignment.Span
}

func randomMazes(rules assignment.Rules, seed, stream uint64) iter.Seq[*model.Maze] {
	return func(yield func(*model.Maze) bool) {
		k := &maker{
			random: rand.New(rand.NewPCG(seed, stream)),
			rules:  rules,
			rows:   insideSpan(rules.Rows, rules.Margin()),
			cols:   insideSpan(rules.Cols, rules.Margin()),
		}
		if model.CheckSize(k.rows.Most, k.cols.Most) != nil {
			return
		}
		for i := 0; ; i++ {
			m := k.follow(recipes[i%len(recipes)])
			if m == nil || !yield(m) {
				return
			}
		}
	}
}

func insideSpan(allowed assignment.Span, margin int) assignment.Span {
	most := min(allowed.Most, longestSide)
	if allowed.Most == model.MaxCells {
		most = usualSide
	}
	return assignment.Span{Least: allowed.Least - 2*margin, Most: max(most, allowed.Least) - 2*margin}
}

// follow tries for a maze with or without a path, as the recipe asks. It returns nil if the rules allow none at all.
func (k *maker) follow(r recipe) *model.Maze {
	const mostTries = 100
	var allowed *model.Maze
	for range mostTries {
		inner := r.draw(k)
		if r.lacksAPath {
			k.cutOffEnd(inner)
		}
		m := Fit(inner, k.rules)
		if m == nil {
			continue
		}
		allowed = m
		if HasPath(m) != r.lacksAPath && !isOneCellPath(m) {
			break
		}
	}
	return allowed
}

func (k *maker) between(least, most int) int { return least + k.random.IntN(most-least+1) }

func (k *maker) openWithin(rows, cols assignment.Span) *model.Maze {
	height := k.between(rows.Least, rows.Most)
	if k.rules.Square {
		return open(height, height)
	}
	return open(height, k.between(cols.Least, cols.Most))
}

func lowPart(s assignment.Span) assignment.Span {
	const room = 6
	return assignment.Span{Least: s.Least, Most: min(s.Least+room, s.Most)}
}

func highHalf(s assignment.Span) assignment.Span {
	return assignment.Span{Least: (s.Least + s.Most) / 2, Most: s.Most}
}

func (k *maker) small() *model.Maze {
	return k.scatter(k.openWithin(lowPart(k.rows), lowPart(k.cols)), 30)
}

func (k *maker) scattered() *model.Maze { return k.scatter(k.openWithin(k.rows, k.cols), 28) }

// nearlyOpen is as large as may be, and fills a stack or a queue.
func (k *maker) nearlyOpen() *model.Maze { return k.scatter(open(k.rows.Most, k.cols.Most), 4) }

func (k *maker) scatter(m *model.Maze, percent int) *model.Maze {
	k.placeEnds(m)
	for _, cell := range cellsOf(m) {
		if k.random.IntN(100) < percent {
			m.Set(cell, model.Wall)
		}
	}
	return m
}

// placeEnds moves each end that the rules leave free, unless its new place is a wall.
func (k *maker) placeEnds(m *model.Maze) {
	start := model.Cell{Row: k.between(1, m.Rows()), Col: k.between(1, m.Cols())}
	end := model.Cell{Row: k.between(1, m.Rows()), Col: k.between(1, m.Cols())}
	if k.rules.Gaps {
		start.Col = 1
		end.Col = m.Cols()
	}
	if k.rules.Gaps || !k.rules.FixedStart {
		m.SetStart(start)
	}
	if k.rules.Gaps || !k.rules.FixedEnd {
		m.SetEnd(end)
	}
}

// winding has one long path, to and fro across the maze.
func (k *maker) winding() *model.Maze {
	m := k.openWithin(highHalf(k.rows), highHalf(k.cols))
	gap := m.Cols()
	for row := 2; row < m.Rows(); row += 2 {
		for col := 1; col <= m.Cols(); col++ {
			m.Set(model.Cell{Row: row, Col: col}, model.Wall)
		}
		m.Set(model.Cell{Row: row, Col: gap}, model.Open)
		gap = m.Cols() + 1 - gap
	}
	return m
}

// corridors has dead ends, and routes of many lengths.
func (k *maker) corridors() *model.Maze {
	size := k.openWithin(highHalf(k.rows), highHalf(k.cols))
	m, err := generate.New(context.Background(), generate.Options{
		Kind:  generate.Backtracker,
		Rows:  size.Rows(),
		Cols:  size.Cols(),
		Seed:  k.random.Uint64(),
		Loops: generate.DefaultLoops,
	})
	if err != nil { // it is too small for corridors
		return k.scattered()
	}
	k.placeEnds(m)
	return m
}

// cutOffEnd walls up one shortest path after another.
func (k *maker) cutOffEnd(m *model.Maze) {
	for path := shortestPath(m); len(path) > 2; path = shortestPath(m) {
		m.Set(m.Cell(path[k.between((len(path)-1)/2, len(path)-2)]), model.Wall)
	}
}
