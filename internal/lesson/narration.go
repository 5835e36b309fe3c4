package lesson

import (
	"fmt"

	"findapath/algo"
	"findapath/internal/oplog"
	"findapath/internal/search/metric"
	"findapath/internal/search/replay"
	"findapath/internal/text/phrase"
	"findapath/model"
)

// Beat is one line of pseudocode being carried out.
type Beat struct {
	Listing  *Listing
	Line     int // -1 if none is lit
	AlsoNext bool
	Sentence string
}

// Beats lists the lines that lead to a step. The last one does the step's work;
// those before it only test and look.
func Beats(run *replay.Run, step int) []Beat {
	n := narrator{run: run, now: run.At(step), before: run.At(step - 1), algorithm: run.Options.Algorithm}
	n.listing = ListingAt(n.now)
	switch n.now.Phase {
	case replay.Ready:
		return []Beat{Ready(n.algorithm)}
	case replay.Searching:
		n.operation(run.Event(step))
	case replay.Decided:
		n.decision()
	case replay.Pouring:
		n.pour()
	case replay.Printing:
		n.print()
	case replay.WalkingBack:
		n.walkBack()
	case replay.Tracing:
		n.say(-1, fmt.Sprintf("Cell %s of the printed path is %v.", phrase.Number(n.now.PathTo), n.cell(n.now.Current)))
	}
	return n.beats
}

// Ready is the beat before a search begins.
func Ready(a algo.Algorithm) Beat {
	return Beat{Listing: SearchListing(a), Line: -1, Sentence: fmt.Sprintf("The %s is empty and every open cell is unvisited.", StoreName(a))}
}

// Sentence says what a step did, and why.
func Sentence(run *replay.Run, step int) string {
	beats := Beats(run, step)
	return beats[len(beats)-1].Sentence
}

type narrator struct {
	run         *replay.Run
	algorithm   algo.Algorithm
	now, before replay.Moment
	listing     *Listing
	beats       []Beat
}

func (n *narrator) say(line int, sentence string) {
	n.beats = append(n.beats, Beat{Listing: n.listing, Line: line, Sentence: sentence})
}

func (n *narrator) cell(i model.Index) model.Cell { return n.run.Maze.Cell(i) }

func (n *narrator) operation(e oplog.Event) {
	cell := n.cell(e.Index())
	record, _ := n.now.Record(e.Index())
	switch {
	case e.Op() == oplog.Add && record.From == 0:
		n.begin(cell, e.IsFromEnd())
	case n.algorithm == algo.DFS:
		n.pushOrPop(e)
	case e.Op() == oplog.Remove:
		n.remove(e)
	default:
		n.reach(e, record)
	}
}

func (n *narrator) begin(cell model.Cell, fromEnd bool) {
	switch {
	case n.algorithm == algo.DFS:
		n.say(lineBegin, fmt.Sprintf("The search begins at the start, so %v is pushed and marked visited.", cell))
	case fromEnd:
		n.say(lineBegin, fmt.Sprintf("A second search begins at the end, so %v is added to a queue of its own.", cell))
	default:
		n.say(lineBegin, fmt.Sprintf("The search begins at the start, so %v is added to the queue and marked visited.", cell))
	}
}

func (n *narrator) pushOrPop(e oplog.Event) {
	top, cell := n.cell(n.before.Current), n.cell(e.Index())
	n.say(lineLoop, fmt.Sprintf("The stack is not empty and its top, %v, is not the end, so the loop goes on.", top))
	if e.Op() == oplog.Remove {
		n.say(lineLook, phrase.Sentence(phrase.List(n.rejected(top, model.Cell{}), "and")))
		n.say(linePop, fmt.Sprintf("%v has no open, unvisited neighbour, so it is popped.", top))
		return
	}
	var found []string
	if !n.run.ByHand {
		found = n.rejected(top, cell)
	}
	findings := phrase.List(append(found, cell.String()+" is unvisited"), "and")
	n.say(lineLook, phrase.Sentence(findings))
	n.say(linePush, phrase.Sentence(fmt.Sprintf("%s, so %v is pushed", findings, cell)))
}

// rejected says what is wrong with each neighbour that is tried before the chosen one.
func (n *narrator) rejected(from, chosen model.Cell) (reasons []string) {
	for _, letter := range n.run.Options.Order {
		move := metric.Lettered(letter)
		switch to := move.From(from); {
		case to == chosen:
			return reasons
		case !n.run.Maze.Contains(to):
			reasons = append(reasons, directionNames[move]+" is off the edge")
		case n.run.Maze.At(to) == model.Wall:
			reasons = append(reasons, to.String()+" is blocked")
		default:
			reasons = append(reasons, to.String()+" is visited")
		}
	}
	if chosen != (model.Cell{}) {
		return []string{"no straight move is left"}
	}
	if n.run.Options.Diagonal {
		reasons = append(reasons, "no diagonal is free")
	}
	return reasons
}

func (n *narrator) remove(e oplog.Event) {
	cell := n.cell(e.Index())
	switch n.algorithm {
	case algo.BFS:
		n.say(lineLoop, fmt.Sprintf("The queue is not empty and its front, %v, is not the end, so the loop goes on.", cell))
		n.say(lineRemove, fmt.Sprintf("%v is in front and is not the end, so it is removed%s.", cell, n.prospects()))
	case algo.Bidirectional:
		side := map[bool]string{false: "start", true: "end"}[e.IsFromEnd()]
		n.say(lineLoop, fmt.Sprintf("Neither queue is empty, and it is the %s's turn.", side))
		n.say(lineRemove, fmt.Sprintf("%v is in front of the %s's queue, so it is removed.", cell, side))
	default:
		n.say(lineLoop, fmt.Sprintf("The queue is not empty and its first cell, %v, is not the end, so the loop goes on.", cell))
		n.say(lineRemove, fmt.Sprintf("%v is first, with %s, so it is removed and is done.", cell, scores(n.algorithm, n.now.Scored(e.Index()))))
	}
}

// prospects explains a removal that adds nothing.
func (n *narrator) prospects() string {
	if step := n.now.Step; n.run.ByHand || step < len(n.run.Log) && n.run.Event(step+1).Op() == oplog.Add {
		return ""
	}
	return "; it has no unvisited neighbour to add"
}

func (n *narrator) reach(e oplog.Event, record replay.CellRecord) {
	cell, from := n.cell(e.Index()), n.cell(record.From)
	n.say(lineEach, fmt.Sprintf("Looking %s from %v finds %v.", directionNames[e.Move()], from, cell))
	switch {
	case e.Op() == oplog.Update:
		n.say(lineAlso, fmt.Sprintf("The way to %v through %v is cheaper, so its g falls from %s to %s.",
			cell, from, phrase.Cost(n.before.Scored(e.Index()).G), phrase.Cost(record.Distance)))
	case replay.IsBestFirst(n.algorithm):
		n.say(lineAdd, fmt.Sprintf("%v is a new neighbour of %v, so it is added with %s.", cell, from, scores(n.algorithm, n.now.Scored(e.Index()))))
	default:
		n.say(lineAdd, fmt.Sprintf("%v is unvisited, so it is added at the back, marked, and recorded as first accessed from %v.", cell, from))
		n.beats[len(n.beats)-1].AlsoNext = n.algorithm == algo.BFS
	}
}

func (n *narrator) decision() {
	store, last := StoreName(n.algorithm), len(n.listing.Lines)-1
	end := n.run.Maze.End()
	switch {
	case !n.run.Found():
		n.say(lineLoop, fmt.Sprintf("The %s is empty, so the loop ends.", store))
		n.say(last-1, fmt.Sprintf("The %s is empty and the end was never reached, so there is no path.", store))
	case n.algorithm == algo.DFS:
		n.say(lineLoop, fmt.Sprintf("The end, %v, is on top, so the loop ends.", end))
		n.say(last, "The end is on top, so the stack holds the path, but backwards.")
	case n.algorithm == algo.Bidirectional:
		n.say(lineAlso, "The other search has been here, so the loop ends.")
		n.say(last, "The two searches have met, so their records join into a path.")
	default:
		n.say(lineLoop, fmt.Sprintf("The end, %v, is next to leave the queue, so the loop ends.", end))
		n.say(last, "The end is next to leave the queue, so the records hold a path to it.")
	}
}

func (n *narrator) pour() {
	n.say(0, "The stack is not empty, so the pouring goes on.")
	n.say(1, fmt.Sprintf("%v is on top, so it moves to the second stack, which reverses the order.", n.cell(n.now.Current)))
}

func (n *narrator) print() {
	n.say(2, "The second stack is not empty, so the printing goes on.")
	if n.now.IsOver() {
		n.say(3, fmt.Sprintf("The end is printed last, so the path is complete: %s.", Outcome(n.run.Result, n.run.Coins)))
		return
	}
	n.say(3, fmt.Sprintf("%v is on top of the second stack, so it is printed next.", n.cell(n.now.Current)))
}

func (n *narrator) walkBack() {
	path, at := n.run.Path, n.now.PathFrom
	cell, line := n.cell(path[at]), 0
	sentence := fmt.Sprintf("The walk back begins at the end, %v.", cell)
	if at < len(path)-1 {
		later := n.cell(path[at+1])
		fact := fmt.Sprintf("%v was first accessed from %v", later, cell)
		if record, _ := n.now.Record(path[at+1]); record.From != path[at] {
			fact = fmt.Sprintf("The end's search went on from %v to %v", later, cell)
		} else if replay.IsBestFirst(n.algorithm) {
			fact = fmt.Sprintf("%v was last reached from %v", later, cell)
		}
		n.say(1, fmt.Sprintf("%v is not the start, so the walk goes on.", later))
		n.say(2, fact+".")
		line, sentence = 3, fmt.Sprintf("%s, so %v comes before it in the path.", fact, cell)
	}
	if n.now.IsOver() {
		sentence = fmt.Sprintf("The walk has reached the start, so the path is complete: %s.", Outcome(n.run.Result, n.run.Coins))
	}
	n.say(line, sentence)
}
