package worksheet

import (
	"context"
	"fmt"
	"iter"
	"math/rand/v2"
	"slices"

	"findapath/algo"
	"findapath/internal/oplog"
	"findapath/model"
)

// A seed must keep its sheets, so nothing in this file may change which mazes are chosen. A test holds that.

const (
	mostCellsToTryAll = 12      // up to this, every maze of a size is tried
	wallsInHundred    = 27      // of the cells of a random maze
	mostMovesApart    = 12      // are its start and end, as a search by hand gets no further
	pilotMazes        = 300     // how many suitable mazes show what is usual for a size
	mostMisses        = 100_000 // random mazes in a row that are of no use, before the search gives up
	leastTableRows    = 11      // that a small maze aims at
	mostTableRows     = 40      // which is where the work of a large maze stops growing
)

// candidate is a maze that suits a worksheet, with the search that the sheet asks for.
type candidate struct {
	maze   *model.Maze
	result algo.Result
	rows   int // of the table
}

func (c candidate) steps() int { return len(c.result.Log) }

// answer is the same for two mazes if one's table could be copied for the other.
func (c candidate) answer() string { return fmt.Sprint(c.result.Log) }

// band is an amount of work: from so many rows of the table and steps of the search, to a fifth more of each.
type band struct{ leastRows, leastSteps int }

// aFifthMore keeps within 20% whether or not the first step, which is done for the student, is counted.
func aFifthMore(n int) int { return n + (n-1)/5 }

func (b band) mostRows() int { return aFifthMore(b.leastRows) }

func (b band) holds(c candidate) bool {
	rowsFit := c.rows >= b.leastRows && c.rows <= b.mostRows()
	return rowsFit && c.steps() >= b.leastSteps && c.steps() <= aFifthMore(b.leastSteps)
}

// chooser looks for mazes.
type chooser struct {
	Options
	solver algo.Solver
}

func chooseMazes(ctx context.Context, options Options) ([]candidate, band, error) {
	c := &chooser{Options: options, solver: algo.Solver{Record: true}}
	triesAll := c.Rows*c.Cols <= mostCellsToTryAll
	var pilot []candidate
	var supply iter.Seq[*model.Maze]
	if triesAll {
		pilot = c.collect(ctx, c.everyMaze(), -1, isBearable)
		supply = shuffled(pilot, c.Seed)
	} else {
		// The pilot has a seed of its own, so that sheets of every seed are as hard.
		pilot = c.collect(ctx, c.randomMazes(rand.NewPCG(0, 0)), pilotMazes, isBearable)
		supply = c.randomMazes(rand.NewPCG(c.Seed, 1))
	}

	var chosen []candidate
	work := c.usualWork(pilot, triesAll)
	if len(pilot) > 0 {
		chosen = c.collect(ctx, supply, c.count(), work.holds)
	}
	if ctx.Err() != nil {
		return nil, band{}, ctx.Err()
	}
	if len(chosen) < c.count() {
		return nil, band{}, c.tooFewMazes(len(chosen), triesAll)
	}
	return chosen, work, nil
}

// isBearable keeps the long walks of a large maze from passing for what is usual.
func isBearable(c candidate) bool { return c.rows <= 2*mostTableRows }

// collect takes suitable mazes with different answers, until it has as many as are wanted: all, if that is -1.
func (c *chooser) collect(
	ctx context.Context, mazes iter.Seq[*model.Maze], wanted int, isWanted func(candidate) bool,
) []candidate {
	var found []candidate
	isTaken := map[string]bool{}
	misses := 0
	for maze := range mazes {
		misses++
		next, isDoable := c.search(ctx, maze)
		if isDoable && isWanted(next) && c.teaches(ctx, maze) && !isTaken[next.answer()] {
			isTaken[next.answer()] = true
			next.maze = maze.Clone()
			found = append(found, next)
			misses = 0
		}
		hasGivenUp := wanted > 0 && misses > mostMisses
		if len(found) == wanted || hasGivenUp || ctx.Err() != nil {
			break
		}
	}
	return found
}

// search does what the sheet asks for. It reports whether that finds a path, and can be written down.
func (c *chooser) search(ctx context.Context, maze *model.Maze) (candidate, bool) {
	result, err := c.solver.Solve(ctx, maze, algo.Options{Algorithm: c.Algorithm, Order: c.Order})
	if err != nil || !result.Found() {
		return candidate{}, false
	}
	if c.hasStack() {
		return candidate{maze: maze, result: result, rows: len(result.Log)}, true
	}
	removals, longestQueue := measureQueue(result.Log)
	return candidate{maze: maze, result: result, rows: 1 + removals}, longestQueue <= c.cellsInARow()
}

// teaches reports whether a maze makes depth-first search back up, and tells it from breadth-first search.
func (c *chooser) teaches(ctx context.Context, maze *model.Maze) bool {
	deep, err := c.solver.Solve(ctx, maze, algo.Options{Algorithm: algo.DFS, Order: c.Order})
	isPop := func(event oplog.Event) bool { return event.Op() == oplog.Remove }
	if err != nil || !slices.ContainsFunc(deep.Log, isPop) {
		return false
	}
	broad, err := c.solver.Solve(ctx, maze, algo.Options{Algorithm: algo.BFS, Order: c.Order})
	return err == nil && deep.Moves() > broad.Moves() && broad.Moves() >= c.leastDistance()
}

// leastDistance keeps the end away from the start, where there is room.
func (c *chooser) leastDistance() int {
	if c.Rows*c.Cols <= mostCellsToTryAll {
		return 1
	}
	return min(c.Rows*c.Cols/7, 5)
}

func measureQueue(log oplog.Log) (removals, longest int) {
	for step, event := range log {
		if event.Op() == oplog.Remove {
			removals++
		}
		adds := step + 1 - removals
		longest = max(longest, adds-removals)
	}
	return removals, longest
}

// usualWork returns the band that holds most of the pilot's mazes, among those that give a fair amount to do.
// Tiny mazes are too few for that to be asked.
func (c *chooser) usualWork(pilot []candidate, isTiny bool) band {
	fairRows := min(max(c.Rows*c.Cols/2, leastTableRows), mostTableRows)
	var best band
	bestCount := 0
	for _, example := range pilot {
		work := band{leastRows: example.rows, leastSteps: example.steps()}
		count := 0
		for _, other := range pilot {
			if work.holds(other) {
				count++
			}
		}
		isBetter := count > bestCount
		if !isTiny && distance(work.leastRows, fairRows) != distance(best.leastRows, fairRows) {
			isBetter = distance(work.leastRows, fairRows) < distance(best.leastRows, fairRows)
		}
		isCommon := count*20 >= len(pilot)
		if isCommon && (isBetter || bestCount == 0) {
			best = work
			bestCount = count
		}
	}
	return best
}

func distance(a, b int) int { return max(a-b, b-a) }

// below returns a number from 0 to n-1. Only PCG's own stream is promised never to change, so nothing else is used.
func below(dice *rand.PCG, n int) int { return int(dice.Uint64() % uint64(n)) }

func (c *chooser) cellNumbered(number int) model.Cell {
	return model.Cell{Row: number/c.Cols + 1, Col: number%c.Cols + 1}
}

// fill gives a maze its ends, and then its walls. Cells are numbered row by row from 0.
func (c *chooser) fill(maze *model.Maze, start, end int, isWall func(number int) bool) {
	for row := 1; row <= c.Rows; row++ {
		clear(maze.Row(row))
	}
	maze.SetStart(c.cellNumbered(start))
	maze.SetEnd(c.cellNumbered(end))
	for number := range c.Rows * c.Cols {
		if isWall(number) {
			maze.Set(c.cellNumbered(number), model.Wall) // which leaves the ends open
		}
	}
}

// randomMazes yields one maze for ever, filled anew each time.
func (c *chooser) randomMazes(dice *rand.PCG) iter.Seq[*model.Maze] {
	return func(yield func(*model.Maze) bool) {
		maze, _ := model.New(c.Rows, c.Cols)
		isWall := func(int) bool { return below(dice, 100) < wallsInHundred }
		for {
			start := below(dice, c.Rows*c.Cols)
			end := below(dice, c.Rows*c.Cols)
			if c.movesBetween(start, end) > mostMovesApart {
				continue
			}
			c.fill(maze, start, end, isWall)
			if !yield(maze) {
				return
			}
		}
	}
}

// movesBetween two cells is how many there would be with no walls.
func (c *chooser) movesBetween(a, b int) int {
	return distance(a/c.Cols, b/c.Cols) + distance(a%c.Cols, b%c.Cols)
}

// everyMaze yields one maze, filled in each possible way. Each bit of a number says whether a cell is a wall.
func (c *chooser) everyMaze() iter.Seq[*model.Maze] {
	return func(yield func(*model.Maze) bool) {
		maze, _ := model.New(c.Rows, c.Cols)
		cells := c.Rows * c.Cols
		for pair := range cells * cells {
			start := pair / cells
			end := pair % cells
			for walls := range 1 << cells {
				isWall := func(number int) bool { return walls>>number&1 == 1 }
				if isWall(start) || isWall(end) {
					continue
				}
				c.fill(maze, start, end, isWall)
				if !yield(maze) {
					return
				}
			}
		}
	}
}

func shuffled(candidates []candidate, seed uint64) iter.Seq[*model.Maze] {
	dice := rand.NewPCG(seed, 1)
	mazes := make([]*model.Maze, len(candidates))
	for i, next := range candidates {
		place := below(dice, i+1)
		mazes[i] = mazes[place]
		mazes[place] = next.maze
	}
	return slices.Values(mazes)
}
