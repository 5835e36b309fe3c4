package referee

import (
	"slices"
	"strings"
	"testing"

	"findapath/algo"
	"findapath/internal/oplog"
	"findapath/internal/testkit/mazetest"
	"findapath/model"
)

// cellOf reads "23" as row 2, column 3.
func cellOf(digits string) model.Cell {
	return model.Cell{Row: int(digits[0] - '0'), Col: int(digits[1] - '0')}
}

func cellsOf(text string) []model.Cell {
	var cells []model.Cell
	for digits := range strings.FieldsSeq(text) {
		cells = append(cells, cellOf(digits))
	}
	return cells
}

// play makes a move such as "+12", which adds (1,2), or "-12", which removes it.
func play(r *Referee, move string) *Fault {
	if move[0] == '+' {
		return r.Add(cellOf(move[1:]))
	}
	return r.Remove(cellOf(move[1:]))
}

// A foul is legal moves and then an illegal one.
type foul struct {
	moves   string
	mistake Mistake
	legal   string // instead of the last move
	saying  string
}

func checkFouls(t *testing.T, m *model.Maze, algorithm algo.Algorithm, fouls []foul) {
	t.Helper()
	for _, want := range fouls {
		r := New(m, algorithm)
		moves := strings.Fields(want.moves)
		last := len(moves) - 1
		for _, move := range moves[:last] {
			if fault := play(r, move); fault != nil {
				t.Fatalf("%s: %s is refused: %+v", want.moves, move, fault)
			}
		}
		got := play(r, moves[last])
		switch {
		case got == nil:
			t.Errorf("%s: it is allowed", want.moves)
		case got.Mistake != want.mistake || got.Cell != cellOf(moves[last][1:]):
			t.Errorf("%s: it is blamed as %+v", want.moves, got)
		case !slices.Equal(got.Legal, cellsOf(want.legal)) || !strings.Contains(got.Reason+got.Advice, want.saying):
			t.Errorf("%s: it is explained as %+v", want.moves, got)
		}
	}
}

func TestEachRuleOfAStack(t *testing.T) {
	checkFouls(t, mazetest.Draw("s.e.", ".#.."), algo.DFS, []foul{
		{"+12", WrongStart, "11", "must be pushed first"},
		{"-11", OutOfTurn, "11", "stack is empty"},
		{"+11 +01", Outside, "21 12", "outside the maze"},
		{"+11 +12 +22", ThroughWall, "13", "is blocked"},
		{"+11 +12 +11", Revisit, "13", "Mark the start"},
		{"+11 +12 +12", Revisit, "13", "not the one being left"},
		{"+11 +21 -21 +21", Revisit, "12", "never unmark"},
		{"+11 +21 +12", Diagonal, "21", "is diagonal from (2,1)"},
		{"+11 +13", Jump, "21 12", "the top of the stack"},
		{"+11 +12 -12", EarlyPop, "13", "unvisited neighbour, (1,3)"},
		{"+11 +21 -11", OutOfTurn, "21", "(2,1) is on top"},
		{"+11 +12 +13 +14", PastEnd, "", "cannot be pushed"},
		{"+11 +12 +13 -13", PastEnd, "", "cannot be popped"},
	})
	checkFouls(t, mazetest.Draw("s#e"), algo.DFS, []foul{{"+11 -11 +13", Jump, "", "the search is over"}})
}

func TestEachRuleOfAQueue(t *testing.T) {
	checkFouls(t, mazetest.Draw("s.e.", ".#.."), algo.BFS, []foul{
		{"+11 +12", OutOfTurn, "11", "must be removed before"},
		{"+11 -11 +12 +12", Revisit, "21", "when it is added"},
		{"+11 -11 +12 +13", Jump, "21", "the cell last removed"},
		{"+11 -11 +12 -12", MissedNeighbour, "21", "(1,1) still has an unvisited neighbour, (2,1)"},
		{"+11 -11 +12 +21 -21", OutOfTurn, "12", "(1,2) is in front"},
		{"+11 -11 +21 +12 -21 -12 +13 -13", PastEnd, "", "is in front"},
	})
}

// follow puts a real search's log to a referee, and calls between before each step.
func follow(t *testing.T, m *model.Maze, options algo.Options, between func(*Referee)) {
	t.Helper()
	solver := algo.Solver{Record: true}
	result, err := solver.Solve(t.Context(), m, options)
	if err != nil {
		t.Fatal(err)
	}
	r := New(m, options.Algorithm)
	for _, event := range result.Log {
		between(r)
		cell := m.Cell(event.Index())
		move := r.Add
		if event.Op() == oplog.Remove {
			move = r.Remove
		}
		if r.IsOver() || !slices.Contains(r.Legal(), cell) || move(cell) != nil {
			t.Fatalf("%+v on %s: %v is refused after %d steps", options, mazetest.Text(m), cell, len(r.Log()))
		}
	}
	if !r.IsOver() || !slices.Equal(r.Log(), result.Log) || !slices.Equal(r.Path(), mazetest.Cells(m, result.Path)) {
		t.Fatalf("%+v on %s: the referee ends with the path %v", options, mazetest.Text(m), r.Path())
	}
}

// refusesTheRest tries every cell that is not legal now, with the ring outside the maze.
func refusesTheRest(t *testing.T, m *model.Maze, r *Referee) {
	t.Helper()
	addable := r.Addable()
	for index := range m.Tiles() {
		cell := m.Cell(model.Index(index))
		if !slices.Contains(addable, cell) && r.Add(cell) == nil {
			t.Fatalf("on %s, %v is added", mazetest.Text(m), cell)
		}
		isRemovable := len(addable) == 0 && cell == r.Next() && cell != m.End()
		if !isRemovable && r.Remove(cell) == nil {
			t.Fatalf("on %s, %v is removed", mazetest.Text(m), cell)
		}
	}
}

// The run still ends as the real one does, so a refused move changes nothing.
func TestTheRealSearchesAreLegalAndNothingElseIs(t *testing.T) {
	for seed := range 200 {
		random := mazetest.Seeded(seed)
		m := mazetest.Random(random, 6)
		order := algo.Orders()[random.IntN(len(algo.Orders()))]
		for _, algorithm := range []algo.Algorithm{algo.DFS, algo.BFS} {
			follow(t, m, algo.Options{Algorithm: algorithm, Order: order}, func(r *Referee) { refusesTheRest(t, m, r) })
		}
	}
}

func TestAnyLegalPlayFindsAPathJustWhenThereIsOne(t *testing.T) {
	for seed := range 300 {
		random := mazetest.Seeded(seed)
		m := mazetest.Random(random, 9)
		shortest, _ := algo.Solve(t.Context(), m, algo.Options{Algorithm: algo.BFS})
		stack, queue := New(m, algo.DFS), New(m, algo.BFS)
		for _, r := range []*Referee{stack, queue} {
			for !r.IsOver() {
				move := r.Add
				if r.MustRemove() {
					move = r.Remove
				}
				legal := r.Legal()
				if fault := move(legal[random.IntN(len(legal))]); fault != nil {
					t.Fatalf("seed %d: %+v", seed, fault)
				}
			}
		}
		if len(queue.Path()) != len(shortest.Path) || (len(stack.Path()) > 0) != shortest.Found() {
			t.Errorf("on %s, the paths are %v and %v", mazetest.Text(m), stack.Path(), queue.Path())
		}
	}
}
