package algo_test

// This file imports nothing from internal/, as another program could not. Every method that it calls is promised.

import (
	"fmt"
	"slices"
	"testing"

	"findapath/algo"
	"findapath/model"
)

// Another program cannot name the operations, so it knows them by number.
var opNames = []string{"add", "remove", "update"}

func TestAnotherProgramCanReadTheLog(t *testing.T) {
	maze, err := model.New(2, 4)
	if err != nil {
		t.Fatal(err)
	}
	maze.Set(model.Cell{Row: 1, Col: 2}, model.Ground(3))
	solver := algo.Solver{Record: true}
	result, err := solver.Solve(t.Context(), maze, algo.Options{Algorithm: algo.Bidirectional, Diagonal: true})
	if err != nil {
		t.Fatal(err)
	}

	var operations []string
	for _, event := range result.Log[:7] {
		cell := maze.Cell(event.Index())
		operations = append(operations, fmt.Sprintf("%s %v %t", opNames[event.Op()], cell, event.IsFromEnd()))
	}
	wantOperations := []string{
		"add (1,1) false", "add (2,4) true",
		"remove (1,1) false", "add (2,1) false", "add (1,2) false", "add (2,2) false",
		"remove (2,4) true",
	}
	if !slices.Equal(operations, wantOperations) {
		t.Errorf("the log begins %q", operations)
	}

	var moves []string
	for _, event := range result.Log[3:6] {
		move := event.Move()
		rows, cols := move.Offset()
		to := move.From(maze.Start())
		moves = append(moves, fmt.Sprint(rows, cols, to, move.Delta(maze), move.IsDiagonal(), move.Cost(maze.At(to))))
	}
	wantMoves := []string{"1 0 (2,1) 6 false 470832", "0 1 (1,2) 1 false 1412496", "1 1 (2,2) 7 true 665857"}
	if !slices.Equal(moves, wantMoves) {
		t.Errorf("the moves from the start are %q", moves)
	}
}
