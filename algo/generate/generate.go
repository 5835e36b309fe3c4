// Package generate makes mazes from a seed. The same options give the same maze on every platform
// and in every release, so nothing here may change the order in which random numbers are used.
package generate

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"findapath/model"
)

// Kind names a way to make a maze.
type Kind string

// The kinds.
const (
	Backtracker Kind = "backtracker" // long winding corridors
	Prim        Kind = "prim"        // many short dead ends
	Kruskal     Kind = "kruskal"     // an even mix
	Wilson      Kind = "wilson"      // every possible maze is as likely
	Division    Kind = "division"    // rooms within rooms
	Scatter     Kind = "scatter"     // walls at random
)

// Kinds lists every kind.
func Kinds() []Kind { return []Kind{Backtracker, Prim, Kruskal, Wilson, Division, Scatter} }

// DefaultLoops is enough for depth-first and breadth-first search to find different paths in most mazes.
const DefaultLoops = 15

// Options describe a maze.
type Options struct {
	Kind       Kind
	Rows, Cols int
	Seed       uint64
	Loops      int // the percentage of the walls between rooms to open, or of all walls in a scatter
}

var carvers = map[Kind]func(*lattice){
	Backtracker: backtracker,
	Prim:        prim,
	Kruskal:     kruskal,
	Wilson:      wilson,
	Division:    division,
}

// Check says what is wrong with the options, or returns nil.
func (o Options) Check() error {
	switch {
	case !slices.Contains(Kinds(), o.Kind):
		return fmt.Errorf("unknown kind %q: choose from %v", o.Kind, Kinds())
	case o.Loops < 0 || o.Loops > 100:
		return fmt.Errorf("loops is a percentage from 0 to 100, not %d", o.Loops)
	case o.Rows == 1 && o.Cols == 1:
		return errors.New("a generated maze needs at least two cells")
	}
	return model.CheckSize(o.Rows, o.Cols)
}

// New makes a maze that has a path from its start, at the top left, to its end, at the bottom right.
func New(ctx context.Context, o Options) (*model.Maze, error) {
	if err := o.Check(); err != nil {
		return nil, err
	}
	m, err := model.New(o.Rows, o.Cols)
	if err != nil {
		return nil, err
	}
	dice := random(o.Seed)
	if o.Kind == Scatter {
		scatter(m, &dice, o.Loops)
	} else {
		l := newLattice(ctx, m, &dice)
		carvers[o.Kind](l)
		l.openLoops(o.Loops)
		l.fillEvenEdges()
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return m, nil
}
