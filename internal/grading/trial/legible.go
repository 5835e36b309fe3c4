package trial

import (
	"context"
	"iter"
	"strings"

	"findapath/algo"
	"findapath/internal/grading/assignment"
	"findapath/internal/grading/check"
	"findapath/internal/grading/convention"
	"findapath/model"
)

// sketch is a way to draw a path.
type sketch struct{ path, wall, open string }

// barestSketches leave the least to line a picture up by: blanks for open cells, and a mask without walls.
// Both draw over the start and the end.
var barestSketches = []sketch{
	{path: "*", wall: "#", open: " "},
	{path: "1 ", wall: "0 ", open: "0 "},
}

// isLegible reports whether a right answer for a maze can be told to be right. A picture of a maze with hardly any
// walls may fit it in several places, and no program should lose a mark for that.
func isLegible(ctx context.Context, a assignment.Assignment, m *model.Maze) bool {
	const enoughWalls = 24
	if a.Answer.Form != convention.Drawing || len(assignment.Walls(m)) >= enoughWalls {
		return true
	}
	for _, order := range []algo.Order{"DRUL", "RDLU", "ULDR", "LURD"} {
		right, err := algo.Solve(ctx, m, algo.Options{Algorithm: a.Search, Order: order})
		if err != nil || !right.Found() {
			return true
		}
		for _, s := range barestSketches {
			course := convention.Convention{Form: convention.Drawing, Marks: strings.TrimSpace(s.path)}
			output := check.Output{Text: s.draw(m, right.Path)}
			report, err := check.Check(ctx, m, output, check.Options{Algorithm: a.Search, Convention: course})
			if err == nil && report.Verdict != Correct {
				return false
			}
		}
	}
	return true
}

func (s sketch) draw(m *model.Maze, path []model.Index) string {
	isOnPath := make([]bool, len(m.Tiles()))
	for _, index := range path {
		isOnPath[index] = true
	}
	var picture strings.Builder
	for row := 1; row <= m.Rows(); row++ {
		for col := 1; col <= m.Cols(); col++ {
			cell := model.Cell{Row: row, Col: col}
			switch {
			case isOnPath[m.Index(cell)]:
				picture.WriteString(s.path)
			case m.At(cell) == model.Wall:
				picture.WriteString(s.wall)
			default:
				picture.WriteString(s.open)
			}
		}
		picture.WriteString("\n")
	}
	return picture.String()
}

func (s *session) legible(ctx context.Context, cases iter.Seq[Case]) iter.Seq[Case] {
	return func(yield func(Case) bool) {
		for c := range cases {
			if isLegible(ctx, s.assignment, c.Maze) && !yield(c) {
				return
			}
		}
	}
}
