package modes

import (
	"findapath/algo"
	"findapath/internal/search/replay"
	"findapath/internal/workspace/document"
	"findapath/model"
)

// Awaiting shows the maze that a program is to solve, until its output is brought to be checked.
type Awaiting struct{ handRun }

// NewAwaiting returns the mode for a maze that will never change.
func NewAwaiting(maze *model.Maze) *Awaiting {
	return &Awaiting{handRun{run: replay.ByHand(maze, algo.Algorithms()[0], nil, nil)}}
}

// Begin waits.
func (a *Awaiting) Begin() {}

// Loss is nil, as there is nothing yet.
func (a *Awaiting) Loss() *Loss { return nil }

// Note says where to find mazes that are hard on programs.
func (a *Awaiting) Note() string {
	return "A program that is right on one maze may be wrong on another. The Maze list has some that catch common bugs."
}

// Ending says what the maze is for.
func (a *Awaiting) Ending() Ending {
	return Ending{Sentence: "Your program's run will be replayed on this maze."}
}

// Click changes nothing, as the program may have read the maze already.
func (a *Awaiting) Click(Click) Drag { return DragsTheView }

// Choose changes nothing either.
func (a *Awaiting) Choose(model.Cell, document.Tool) {}
