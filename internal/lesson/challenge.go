package lesson

import (
	"fmt"

	"findapath/algo"
	"findapath/internal/text/phrase"
	"findapath/model"
)

// Challenge is a student adding and removing walls until a goal holds.
type Challenge struct {
	Feedback
	Maze *model.Maze // it is replaced, and never changed

	goal        Goal
	order       algo.Order
	original    *model.Maze
	mostChanges int
	changes     int // how many cells differ from the original
	isMet       bool
}

// NewChallenge begins on a maze, of which so many cells may be changed.
func NewChallenge(maze *model.Maze, order algo.Order, goal Goal, mostChanges int) *Challenge {
	c := &Challenge{Maze: maze, goal: goal, order: order, original: maze, mostChanges: mostChanges}
	c.judge()
	return c
}

// ChallengeTask is what a challenge asks.
func ChallengeTask(goal Goal, mostChanges int) string {
	return goal.Sentence() + ". You may add or remove " + phrase.Count(mostChanges, "wall") + "."
}

// IsOver reports whether the goal holds. The student may still go on.
func (c *Challenge) IsOver() bool { return c.isMet }

// Choose puts a wall on an open cell, or takes one away. Choosing it again gives the change back.
func (c *Challenge) Choose(cell model.Cell) {
	if cell == c.Maze.Start() || cell == c.Maze.End() {
		c.Feedback = refusal(cell, "The start and the end stay as they are.")
		return
	}
	tile := c.original.At(cell)
	switch {
	case c.Maze.At(cell) != tile:
		c.changes--
	case c.changes == c.mostChanges:
		c.Feedback = refusal(cell, "You have no change left. Click a cell that you have changed, to take it back.")
		c.Hinted = c.changed()
		return
	case tile == model.Wall:
		c.changes++
		tile = model.Open
	default:
		c.changes++
		tile = model.Wall
	}
	c.Maze = c.Maze.Clone()
	c.Maze.Set(cell, tile)
	c.judge()
}

func (c *Challenge) changed() []model.Cell {
	var cells []model.Cell
	for index, tile := range c.Maze.Tiles() {
		if tile != c.original.Tiles()[index] {
			cells = append(cells, c.Maze.Cell(model.Index(index)))
		}
	}
	return cells
}

func (c *Challenge) judge() {
	var standing string
	c.isMet, standing = c.goal.Check(c.Maze, c.order)
	if c.isMet {
		c.Feedback = finish(fmt.Sprintf("Solved, with %s. %s", phrase.Count(c.changes, "change"), standing))
		return
	}
	left := phrase.Count(c.mostChanges-c.changes, "change")
	c.Feedback = Feedback{Message: fmt.Sprintf("%s You have %s left.", standing, left)}
}
