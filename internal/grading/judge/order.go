package judge

import (
	"context"
	"fmt"
	"slices"

	"findapath/algo"
	"findapath/internal/grading/claim"
	"findapath/internal/grading/referee"
	"findapath/internal/lesson"
	"findapath/internal/oplog"
	"findapath/internal/search/metric"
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
	first := j.departureFromTask(ctx, log, path)
	if first == nil {
		return nil
	}
	reason := fmt.Sprintf("This is legal, but in the order %s the next cell is %v, not %v.",
		lesson.OrderName(j.task.Order), first.want, first.got.Cell)
	const advice = "Try the neighbours in the order that was asked for."
	return faultAt(first.got, referee.WrongOrder, reason, advice, first.want)
}

// departureFromTask is departureFrom for the order that is demanded, in whichever styles the task accepts.
//
// A search that pushes all the neighbours explores them last first. So it obeys an order
// if it pushes them in that order, and also if it pushes them backwards in order to explore them so.
func (j *Judge) departureFromTask(ctx context.Context, log *followedLog, path []claim.Printed) *departure {
	order := j.task.Order
	if log != nil && !log.isLecture() {
		pushesAll := log.variant.Style == referee.PushAll || log.variant.Style == referee.MarkOnPop
		if pushesAll && slices.Contains(log.orders, lastFirst(order)) {
			return nil
		}
		return log.departure
	}
	first := j.departureFrom(ctx, order, log, path)
	isSame := func(index model.Index, printed claim.Printed) bool { return j.maze.Cell(index) == printed.Cell }
	isGiven := func(found []model.Index) bool { return slices.EqualFunc(found, path, isSame) }
	if first != nil && log == nil && j.pushAllFinds(ctx, order, isGiven) {
		return nil
	}
	return first
}

// pushAllFinds reports whether the task accepts a push-all DFS, and one in some order finds a path that fits.
func (j *Judge) pushAllFinds(ctx context.Context, order algo.Order, fits func(path []model.Index) bool) bool {
	if !j.task.AcceptsAnyStyle || j.usesQueue() {
		return false
	}
	j.solver.Record = false
	for _, options := range []algo.Options{
		{Algorithm: algo.PushAll, Order: order},
		{Algorithm: algo.PushAll, Order: lastFirst(order)},
		{Algorithm: algo.DFS, Order: lastFirst(order)}, // the path of a push-all DFS that marks on pop
	} {
		search, err := j.solver.Solve(ctx, j.maze, options)
		if err == nil && fits(search.Path) {
			return true
		}
	}
	return false
}

func lastFirst(order algo.Order) algo.Order {
	letters := []byte(order)
	slices.Reverse(letters)
	return algo.Order(letters)
}

// firstAddableIn returns the cell that a search in some order would add now.
func (log *followedLog) firstAddableIn(order algo.Order) model.Cell {
	for _, letter := range order {
		neighbour := metric.Lettered(letter).From(log.AtWork())
		if slices.Contains(log.Addable(), neighbour) {
			return neighbour
		}
	}
	return model.Cell{}
}

// noteChoice rules out the orders in which another cell would be added first. demanded may be empty.
func (log *followedLog) noteChoice(chosen claim.Printed, demanded algo.Order) {
	if len(log.Addable()) < 2 {
		return
	}
	log.orders = slices.DeleteFunc(log.orders, func(order algo.Order) bool {
		return log.firstAddableIn(order) != chosen.Cell
	})
	if demanded != "" && log.departure == nil && !slices.Contains(log.orders, demanded) {
		log.departure = &departure{got: chosen, want: log.firstAddableIn(demanded)}
	}
}

// fittingOrders lists the orders that give just this log and path.
func (j *Judge) fittingOrders(ctx context.Context, log *followedLog, path []claim.Printed) []algo.Order {
	if log != nil && !log.isLecture() {
		return log.orders
	}
	fitting := []algo.Order{}
	for _, order := range algo.Orders() {
		if j.departureFrom(ctx, order, log, path) == nil {
			fitting = append(fitting, order)
		}
	}
	return fitting
}

// remarkOnBreadthFirst is for a right answer with no log, which fits the given orders. It is usually empty.
func (j *Judge) remarkOnBreadthFirst(path []claim.Printed, orders []algo.Order) string {
	if j.usesQueue() || len(orders) > 0 || len(path)-1 != j.shortest.Moves() {
		return ""
	}
	return " It is also a shortest path, so it looks like the work of BFS, not DFS."
}

func describeOrders(orders []algo.Order) string {
	if len(orders) == 0 {
		return "No fixed order of trying the neighbours gives it."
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
