package metric

import (
	"math"
	"testing"

	"findapath/model"
)

var middle = model.Cell{Row: 5, Col: 7}

func TestEachMoveLeadsWhereItsNameSays(t *testing.T) {
	maze, err := model.New(9, 11)
	if err != nil {
		t.Fatal(err)
	}
	destinations := map[Move]string{
		Down: "(6,7)", Right: "(5,8)", Up: "(4,7)", Left: "(5,6)",
		DownRight: "(6,8)", UpRight: "(4,8)", UpLeft: "(4,6)", DownLeft: "(6,6)",
	}
	for move, want := range destinations {
		to := move.From(middle)
		if to.String() != want {
			t.Errorf("move %d leads to %v, not %s", move, to, want)
		}
		if maze.Index(middle)+move.Delta(maze) != maze.Index(to) {
			t.Errorf("move %d adds %d to an index", move, move.Delta(maze))
		}
		if Opposite(move).From(to) != middle {
			t.Errorf("move %d does not undo move %d", Opposite(move), move)
		}
		if Beside(middle, to) == move.IsDiagonal() {
			t.Errorf("Beside and IsDiagonal agree about %v", to)
		}
		found, touches := Between(middle, to)
		if !touches || found != move {
			t.Errorf("the move to %v is %d, not %d", to, found, move)
		}
	}
}

func TestCellsThatDoNotTouchHaveNoMoveBetweenThem(t *testing.T) {
	for _, cell := range []model.Cell{middle, {Row: 7, Col: 7}, {Row: 4, Col: 9}} {
		_, touches := Between(middle, cell)
		if touches || Beside(middle, cell) {
			t.Errorf("%v touches %v", middle, cell)
		}
	}
}

func TestLetters(t *testing.T) {
	for letter, want := range map[rune]Move{'D': Down, 'R': Right, 'U': Up, 'L': Left} {
		if Lettered(letter) != want {
			t.Errorf("%c is move %d", letter, Lettered(letter))
		}
	}
}

func TestAMoveCostsItsLengthTimesTheTile(t *testing.T) {
	tileCosts := map[model.Tile]float64{model.Open: 1, model.Coin: 1, model.Ground(2): 2, model.Ground(9): 9}
	for move := range Move(MoveCount) {
		rows, cols := move.Offset()
		for tile, tileCost := range tileCosts {
			want := math.Hypot(float64(rows), float64(cols)) * tileCost
			got := Float(move.Cost(tile))
			if math.Abs(got/want-1) > 2e-12 {
				t.Errorf("move %d onto tile %d costs %v, not %v", move, tile, got, want)
			}
		}
	}
}

func TestEstimatesAcrossThreeRowsAndFourColumns(t *testing.T) {
	estimates := map[string]Length{
		"manhattan": 7 * Straight,
		"octile":    Straight + 3*Diagonal,
		"euclidean": 5 * Straight,
		"chebyshev": 4 * Straight,
	}
	other := model.Cell{Row: middle.Row - 3, Col: middle.Col + 4}
	for id, want := range estimates {
		heuristic := HeuristicOf(id)
		if heuristic.Estimate(middle, other) != want || heuristic.Estimate(other, middle) != want {
			t.Errorf("%s estimates %d, not %d", id, heuristic.Estimate(middle, other), want)
		}
	}
	if HeuristicOf("guess").ID != "" {
		t.Error("an unknown heuristic was found")
	}
}

// A* never reopens a cell, which is safe only if no move lowers the estimate by more than the move costs.
func TestOnlyTheFlaggedHeuristicFallsFasterThanAMoveCosts(t *testing.T) {
	for _, heuristic := range Heuristics() {
		for move := range Move(MoveCount) {
			got := largestFall(heuristic, move) > move.Cost(model.Open)
			want := move.IsDiagonal() && heuristic.OverestimatesDiagonals
			if got != want {
				t.Errorf("%s falls by up to %d with move %d", heuristic.Name, largestFall(heuristic, move), move)
			}
		}
	}
}

func largestFall(heuristic Heuristic, move Move) Length {
	end := model.Cell{Row: 50, Col: 50}
	var largest Length
	for row := range 100 {
		for col := range 100 {
			cell := model.Cell{Row: row, Col: col}
			fall := heuristic.Estimate(cell, end) - heuristic.Estimate(move.From(cell), end)
			largest = max(largest, fall)
		}
	}
	return largest
}
