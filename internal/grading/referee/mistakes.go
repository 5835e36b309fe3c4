package referee

import "findapath/model"

// Mistake names a way to go wrong.
type Mistake string

// The mistakes. The names are part of mazecli's JSON.
const (
	Reversed        Mistake = "reversed"
	ZeroBased       Mistake = "zero-based"
	SwappedAxes     Mistake = "swapped-axes"
	MissingStart    Mistake = "missing-start"
	MissingEnd      Mistake = "missing-end"
	PastEnd         Mistake = "past-end"
	Jump            Mistake = "jump"
	Diagonal        Mistake = "diagonal"
	ThroughWall     Mistake = "through-wall"
	Outside         Mistake = "outside"
	Revisit         Mistake = "revisit"
	DeadEndsKept    Mistake = "dead-ends-kept"
	NotShortest     Mistake = "not-shortest"
	FalseNoPath     Mistake = "false-no-path"
	EarlyPop        Mistake = "early-pop"
	OutOfTurn       Mistake = "out-of-turn"
	WrongOrder      Mistake = "wrong-order"
	WrongStart      Mistake = "wrong-start"
	StopsShort      Mistake = "stops-short"
	MissedNeighbour Mistake = "missed-neighbour"
)

// Fault is a wrong move.
type Fault struct {
	Mistake Mistake
	Cell    model.Cell
	Reason  string       // a sentence on which rule it breaks
	Advice  string       // a sentence on the likely cause in a program
	Legal   []model.Cell // the cells that could have been used instead
}

// Advice for the mistakes that both a log and a path can show.
const (
	AdviceWrongStart  = "Check how the start is read from the file."
	AdviceOutside     = "Put a border of walls round the maze, or check the bounds before each move."
	AdviceThroughWall = "Check that a cell is open before you move to it, and that walls are stored row first."
	AdviceRevisit     = "Mark each cell visited as you reach it, and never unmark it."
	AdviceDiagonal    = "Move only down, right, up and left."
	AdvicePastEnd     = "Test for the end on every turn of the loop, before looking at any neighbour."
	AdviceEarlyPop    = "Pop only when all four neighbours are blocked or visited, and check the bounds at every edge."
)
