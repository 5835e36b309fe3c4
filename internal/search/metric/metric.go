// Package metric measures moves and distances in whole numbers. Equal costs then tie exactly,
// so a search runs the same way on every processor.
package metric

import "findapath/model"

// Length is a cost in units of 1/Straight.
type Length = int64

// The lengths of the two kinds of move. Their ratio differs from √2 by less than two parts in a million million.
const (
	Straight Length = 470832
	Diagonal Length = 665857
)

// Float turns a length into the number that users see.
func Float(length Length) float64 { return float64(length) / float64(Straight) }

// Gap says how many rows and columns apart two cells are.
func Gap(a, b model.Cell) (rows, cols int) {
	return abs(a.Row - b.Row), abs(a.Col - b.Col)
}

func abs(n int) int { return max(n, -n) }

// Beside reports whether two cells share a side.
func Beside(a, b model.Cell) bool {
	rows, cols := Gap(a, b)
	return rows+cols == 1
}
