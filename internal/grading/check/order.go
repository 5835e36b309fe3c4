package check

import (
	"fmt"
	"slices"

	"findapath/algo"
	"findapath/internal/grading/referee"
	"findapath/internal/lesson"
	"findapath/internal/oplog"
	"findapath/internal/search/replay"
	"findapath/model"
)

// maxOrderCells is the largest maze on which all 24 orders are tried just to name one.
const maxOrderCells = 1 << 18

// departure returns where a legal log, or else a legal path, first differs from the search in this order.
func (c *checker) departure(order algo.Order, log *followed, path []printed) (at printed, want model.Cell, differs bool) {
	c.solver.Record = log != nil
	result, _ := c.solver.Solve(c.ctx, c.maze, algo.Options{Algorithm: c.Algorithm, Order: order})
	if log != nil {
		for i, e := range log.Log()[:min(len(log.Log()), len(result.Log))] {
			if e.Index() != result.Log[i].Index() && e.Op() == oplog.Add {
				return printed{c.maze.Cell(e.Index()), log.lines[i]}, c.maze.Cell(result.Log[i].Index()), true
			}
		}
	}
	for i, p := range path[:min(len(path), len(result.Path))] {
		if want := c.maze.Cell(result.Path[i]); p.Cell != want {
			return p, want, true
		}
	}
	return printed{}, model.Cell{}, false
}

func (c *checker) wrongOrder(log *followed, path []printed) *finding {
	if c.Order == "" {
		return nil
	}
	at, want, differs := c.departure(c.Order, log, path)
	if !differs {
		return nil
	}
	return findingAt(at, referee.WrongOrder, fmt.Sprintf("This is legal, but in the order %s the next cell is %v, not %v.", lesson.OrderName(c.Order), want, at.Cell),
		"Try the neighbours in the order that was asked for.", want)
}

// likelyOrders lists the orders that give just this log and path. It is false if that was not worked out.
func (c *checker) likelyOrders(log *followed, path []printed) ([]algo.Order, bool) {
	if log == nil && len(path) == 0 || len(c.maze.Tiles()) > maxOrderCells {
		return nil, false
	}
	return slices.DeleteFunc(algo.Orders(), func(order algo.Order) bool {
		_, _, differs := c.departure(order, log, path)
		return differs
	}), true
}

func describeOrders(orders []algo.Order) string {
	switch len(orders) {
	case 0:
		return "It follows no single neighbour order."
	case 1:
		return fmt.Sprintf("It seems to try neighbours in the order %s (%s).", lesson.OrderName(orders[0]), orders[0])
	case len(algo.Orders()):
		return "Every neighbour order gives this."
	}
	return fmt.Sprintf("It fits %d neighbour orders, such as %s (%s).", len(orders), lesson.OrderName(orders[0]), orders[0])
}

// notShortest finds the first move of a legal path that brings it no nearer the end.
func (c *checker) notShortest(path []printed) *finding {
	best := c.shortest.Moves()
	if !c.isBFS() || len(path)-1 == best {
		return nil
	}
	backwards := c.maze.Clone()
	backwards.SetStart(c.maze.End())
	backwards.SetEnd(c.maze.Start())
	run, err := replay.Record(c.ctx, backwards, algo.Options{Algorithm: algo.BFS}, nil)
	if err != nil {
		return nil
	}
	last, i := run.At(run.Len()), 1
	for ; i < len(path)-1; i++ {
		if record, isVisited := last.Record(c.maze.Index(path[i].Cell)); !isVisited || int(record.Distance) != best-i {
			break
		}
	}
	better, _ := last.Record(c.maze.Index(path[i-1].Cell))
	return findingAt(path[i], referee.NotShortest, fmt.Sprintf("The path is legal, but it has %d moves and the shortest has %d: it leaves every shortest path at %v.", len(path)-1, best, path[i].Cell),
		"Remove from the front of a queue, not the top of a stack, and record who accessed a cell only the first time.", c.maze.Cell(better.From))
}
