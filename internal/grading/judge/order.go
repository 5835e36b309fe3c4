package judge

import (
	"context"
	"fmt"

	"findapath/algo"
	"findapath/internal/grading/claim"
	"findapath/internal/grading/referee"
	"findapath/internal/lesson"
	"findapath/internal/oplog"
	"findapath/model"
)

// maxOrderCells is the largest maze on which all 24 orders are tried just to name one.
const maxOrderCells = 1 << 18

// departure is where a program first differs from the search in some order.
type departure struct {
	got  claim.Printed
	want model.Cell
}

// departureFrom compares a legal log, and then a legal path, with the search in one order.
// Either may be nil. It returns nil if they agree with it.
func (j *Judge) departureFrom(
	ctx context.Context, order algo.Order, log *followedLog, path []claim.Printed,
) *departure {
	j.solver.Record = log != nil
	search, err := j.solver.Solve(ctx, j.maze, algo.Options{Algorithm: j.task.Algorithm, Order: order})
	if err != nil {
		return nil // it is cancelled, which Decide reports
	}
	if log != nil {
		for i := range min(len(log.Log()), len(search.Log)) {
			got, want := log.Log()[i], search.Log[i]
			if got.Op() == oplog.Add && got.Index() != want.Index() {
				printed := claim.At(j.maze.Cell(got.Index()), log.lines[i])
				return &departure{got: printed, want: j.maze.Cell(want.Index())}
			}
		}
	}
	for i := range min(len(path), len(search.Path)) {
		want := j.maze.Cell(search.Path[i])
		if path[i].Cell != want {
			return &departure{got: path[i], want: want}
		}
	}
	return nil
}

// wrongOrder returns nil unless an order is demanded, and the log or the path departs from it.
func (j *Judge) wrongOrder(ctx context.Context, log *followedLog, path []claim.Printed) *Fault {
	if j.task.Order == "" {
		return nil
	}
	first := j.departureFrom(ctx, j.task.Order, log, path)
	if first == nil {
		return nil
	}
	reason := fmt.Sprintf("This is legal, but in the order %s the next cell is %v, not %v.",
		lesson.OrderName(j.task.Order), first.want, first.got.Cell)
	const advice = "Try the neighbours in the order that was asked for."
	return faultAt(first.got, referee.WrongOrder, reason, advice, first.want)
}

// fittingOrders lists the orders that give just this log and path.
func (j *Judge) fittingOrders(ctx context.Context, log *followedLog, path []claim.Printed) []algo.Order {
	fitting := []algo.Order{}
	for _, order := range algo.Orders() {
		if j.departureFrom(ctx, order, log, path) == nil {
			fitting = append(fitting, order)
		}
	}
	return fitting
}

func describeOrders(orders []algo.Order) string {
	if len(orders) == 0 {
		return "It follows no single neighbour order."
	}
	first := fmt.Sprintf("%s (%s)", lesson.OrderName(orders[0]), orders[0])
	switch len(orders) {
	case 1:
		return fmt.Sprintf("It seems to try neighbours in the order %s.", first)
	case len(algo.Orders()):
		return "Every neighbour order gives this."
	}
	return fmt.Sprintf("It fits %d neighbour orders, such as %s.", len(orders), first)
}
