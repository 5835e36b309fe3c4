package judge

import (
	"context"
	"fmt"
	"slices"

	"findapath/algo"
	"findapath/internal/grading/claim"
	"findapath/internal/grading/referee"
	"findapath/internal/text/phrase"
	"findapath/model"
)

// The mistakes that only an answer without a path can show. The names are part of mazecli's JSON.
const (
	FalsePath   referee.Mistake = "false-path"
	WrongLength referee.Mistake = "wrong-length"
)

const adviceFalsePath = "Check that walls and edges stop the search, and that it says so when it runs out of cells."

// decideOtherForm judges an answer that is not a list of cells. It returns nil if the claim can be heard as one.
func (j *Judge) decideOtherForm(ctx context.Context, c claim.Claim) *Report {
	switch {
	case c.IsCut || c.ContradictsItself():
		return nil
	case c.Drawing != nil:
		return j.decideDrawing(ctx, c)
	case c.Unmarked != nil:
		return j.decideUnmarked(*c.Unmarked)
	case c.Length != nil:
		return j.decideLength(ctx, *c.Length)
	case c.FoundLine > 0:
		return j.decideFound(c.FoundLine)
	case c.IsMoves:
		legalCount, fault := walk(j.maze, c.Path)
		if fault != nil {
			return j.wrongReport(fault, c.Path[:legalCount])
		}
	}
	return nil
}

func (j *Judge) plainReport(verdict Verdict, message string) *Report {
	summary := Summary{Verdict: verdict, Message: message, Orders: []algo.Order{}}
	return &Report{Summary: summary, algorithm: j.task.Algorithm}
}

func (j *Judge) mayMeanNoPath(message string) *Report {
	report := j.plainReport(Unreadable, message)
	report.MayMeanNoPath = true
	return report
}

func (j *Judge) wrongReport(fault *Fault, drawable []claim.Printed) *Report {
	report := j.plainReport(Wrong, "")
	report.path = drawable
	report.blame(fault)
	return report
}

func (j *Judge) decideFound(line int) *Report {
	if j.shortest.Found() {
		return j.plainReport(Correct, "There is indeed a path.")
	}
	const reason = "It says that there is a path, but the end cannot be reached."
	return j.wrongReport(faultAt(claim.At(j.maze.End(), line), FalsePath, reason, adviceFalsePath), nil)
}

func (j *Judge) decideLength(ctx context.Context, length claim.Length) *Report {
	moves := length.Number
	if length.CountsCells {
		moves--
	}
	inUnits := func(moves int) string {
		if length.CountsCells {
			return phrase.Count(moves+1, "cell")
		}
		return phrase.Count(moves, "move")
	}
	wrong := func(mistake referee.Mistake, truth, advice string) *Report {
		reason := fmt.Sprintf("It gives a length of %s, but %s.", inUnits(moves), truth)
		return j.wrongReport(faultAt(claim.At(j.maze.End(), length.Line), mistake, reason, advice), nil)
	}
	const advice = "Check whether you count moves or cells, and that only the path's own are counted."
	fewest := j.shortest.Moves()
	isTooLong := moves >= j.maze.Rows()*j.maze.Cols()

	switch {
	case !j.shortest.Found() && (moves <= 0 || isTooLong):
		const doubt = "No path can have %s, so it may be this program's way to say that there is none."
		return j.mayMeanNoPath(fmt.Sprintf(doubt, inUnits(moves)))
	case !j.shortest.Found() && length.MayBeOther:
		return j.mayMeanNoPath("Its number may not be a length: this may be its way to say that there is no path.")
	case !j.shortest.Found():
		return wrong(FalsePath, "the end cannot be reached", adviceFalsePath)
	case moves == fewest && (j.usesQueue() || j.task.Order == ""):
		return j.plainReport(Correct, fmt.Sprintf("A shortest path does have %s.", inUnits(moves)))
	case j.usesQueue() || moves < fewest:
		return wrong(WrongLength, "the shortest path has "+inUnits(fewest), advice)
	case isTooLong || (moves-fewest)%2 != 0:
		// Each move changes colour on a chessboard, so all paths between two cells are odd or all are even.
		return wrong(WrongLength, "no path from the start to the end has that many", advice)
	case j.someOrderGives(ctx, moves):
		return j.plainReport(Correct, fmt.Sprintf("A depth-first search does find a path of %s.", inUnits(moves)))
	case j.task.Order != "":
		wanted := len(j.pathInOrder(ctx, j.task.Order)) - 1
		return wrong(WrongLength, "the order that was asked for gives "+inUnits(wanted), advice)
	}
	const doubt = "A depth-first path might have %s, but no fixed neighbour order gives that, so it cannot be checked."
	return j.plainReport(Unreadable, fmt.Sprintf(doubt, inUnits(moves)))
}

// someOrderGives reports whether the search finds a path of so many moves, in any order that is allowed.
func (j *Judge) someOrderGives(ctx context.Context, moves int) bool {
	orders := algo.Orders()
	if j.task.Order != "" {
		orders = []algo.Order{j.task.Order}
	}
	fits := func(path []model.Index) bool { return len(path) == moves+1 }
	return slices.ContainsFunc(orders, func(order algo.Order) bool {
		return fits(j.pathInOrder(ctx, order)) || j.pushAllFinds(ctx, order, fits)
	})
}

// pathInOrder is empty if the search is cancelled, which Decide reports.
func (j *Judge) pathInOrder(ctx context.Context, order algo.Order) []model.Index {
	j.solver.Record = false
	search, _ := j.solver.Solve(ctx, j.maze, algo.Options{Algorithm: j.task.Algorithm, Order: order})
	return search.Path
}

// Withdraw replaces a verdict that should not stand with Unreadable.
func (r *Report) Withdraw(message string) {
	summary := Summary{Verdict: Unreadable, Message: message, Orders: []algo.Order{}}
	*r = Report{Summary: summary, algorithm: r.algorithm}
}
