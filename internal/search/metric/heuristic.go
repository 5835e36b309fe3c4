package metric

import (
	"math"
	"slices"

	"findapath/model"
)

// Heuristic is a way to estimate the cost from one cell to another, without looking at what lies between them.
type Heuristic struct {
	ID   string // in flags, JSON and saved files
	Name string

	// OverestimatesDiagonals is set if the estimate can exceed the true cost once diagonal moves are allowed.
	OverestimatesDiagonals bool

	lengthOfGap func(rows, cols int) Length
}

var heuristics = []Heuristic{
	{ID: "manhattan", Name: "Manhattan", lengthOfGap: Manhattan, OverestimatesDiagonals: true},
	{ID: "octile", Name: "Octile", lengthOfGap: Octile},
	{ID: "euclidean", Name: "Euclidean", lengthOfGap: Euclidean},
	{ID: "chebyshev", Name: "Chebyshev", lengthOfGap: Chebyshev},
}

// Heuristics lists every heuristic.
func Heuristics() []Heuristic { return slices.Clone(heuristics) }

// HeuristicOf returns the heuristic that has an ID, or the zero Heuristic if none has.
func HeuristicOf[ID ~string](id ID) Heuristic {
	for _, heuristic := range heuristics {
		if heuristic.ID == string(id) {
			return heuristic
		}
	}
	return Heuristic{}
}

// Estimate returns h, the estimated cost from one cell to another.
func (h *Heuristic) Estimate(from, to model.Cell) Length { return h.lengthOfGap(Gap(from, to)) }

// Manhattan is the length of a gap crossed by straight moves.
func Manhattan(rows, cols int) Length { return Straight * Length(rows+cols) }

// Octile is the length of a gap crossed by straight and diagonal moves.
func Octile(rows, cols int) Length {
	diagonalMoves := min(rows, cols)
	straightMoves := max(rows, cols) - diagonalMoves
	return Straight*Length(straightMoves) + Diagonal*Length(diagonalMoves)
}

// Euclidean is the length of a straight line across a gap, rounded down.
func Euclidean(rows, cols int) Length {
	return Length(float64(Straight) * math.Sqrt(float64(rows*rows+cols*cols)))
}

// Chebyshev is the number of moves across a gap when diagonals are allowed, as a length.
func Chebyshev(rows, cols int) Length { return Straight * Length(max(rows, cols)) }
