package lesson

import (
	"fmt"
	"os"

	"findapath/algo"
	"findapath/internal/oplog"
	"findapath/internal/search/catalogue"
	"findapath/internal/search/replay"
	"findapath/internal/text/phrase"
	"findapath/model"
)

// Beat is one line of pseudocode being carried out.
type Beat struct {
	Listing  *Listing
	Line     int  // -1 if none is lit
	AlsoNext bool // the line after it is lit too
	Sentence string
}

// Beats lists the lines that lead to a step. The last one does the step's work;
// those before it only test and look.
func Beats(run *replay.Run, step int) []Beat {
	n := narrator{run: run, now: run.At(step)}
	switch n.now.Phase {
	case replay.Ready:
		return []Beat{ready(run.Search)}
	case replay.Searching:
		n.recite(n.remarksOnOperation())
	case replay.Decided:
		n.recite(n.remarksOnDecision())
	case replay.Pouring:
		n.tellPouring()
	case replay.Printing:
		n.tellPrinting()
	case replay.WalkingBack:
		n.tellWalkingBack()
	case replay.Tracing:
		n.sayf(noLine, "Cell %s of the printed path is %v.", phrase.Number(n.now.PathTo), n.currentCell())
	}
	return n.beats
}

// Ready is the beat before a search begins.
func Ready(algorithm algo.Algorithm) Beat { return ready(catalogue.Of(algorithm)) }

func ready(search *catalogue.Entry) Beat {
	return Beat{
		Listing:  search.Pseudocode,
		Line:     noLine,
		Sentence: fmt.Sprintf("The %s is empty and every open cell is unvisited.", search.Frontier.Noun()),
	}
}

// Sentence says what a step did, and why.
func Sentence(run *replay.Run, step int) string {
	beats := Beats(run, step)
	return beats[len(beats)-1].Sentence
}

// narrator gathers the beats of one step.
type narrator struct {
	run   *replay.Run
	now   replay.Moment
	beats []Beat
}

func (n *narrator) sayf(line int, format string, values ...any) {
	n.beats = append(n.beats, Beat{Listing: listingAt(n.now), Line: line, Sentence: fmt.Sprintf(format, values...)})
}

// recite says remarks from the catalogue, with their blanks filled in.
func (n *narrator) recite(remarks []catalogue.Remark) {
	for _, remark := range remarks {
		n.beats = append(n.beats, Beat{
			Listing:  listingAt(n.now),
			Line:     remark.Line,
			AlsoNext: remark.AlsoNext,
			Sentence: phrase.Capital(os.Expand(remark.Text, n.fillBlank)),
		})
	}
}

func (n *narrator) currentCell() model.Cell { return n.run.Maze.Cell(n.now.Current) }

func (n *narrator) outcome() Summary { return OutcomeOf(n.run.Result, n.run.Coins) }

func (n *narrator) remarksOnOperation() []catalogue.Remark {
	narration := n.run.Search.Narration
	event := n.run.Event(n.now.Step)
	isIdle := n.run.IsIdle(n.now.Step)
	switch {
	case isIdle && event.Op() == oplog.Remove:
		return narration.IdleRemove
	case isIdle:
		return narration.IdleAdd
	case event.Op() == oplog.Remove:
		return narration.Remove
	case event.Op() == oplog.Update:
		return narration.Update
	case n.run.ReachedFrom(n.now.Step) != 0:
		return narration.Add
	case event.IsFromEnd():
		return narration.BeginAtEnd
	default:
		return narration.Begin
	}
}

func (n *narrator) remarksOnDecision() []catalogue.Remark {
	if n.run.Found() {
		return n.run.Search.Narration.Found
	}
	return n.run.Search.Narration.NoPath
}

func (n *narrator) tellPouring() {
	n.sayf(linePourLoop, "The stack is not empty, so the pouring goes on.")
	n.sayf(linePour, "%v is on top, so it moves to the second stack, which reverses the order.", n.currentCell())
}

func (n *narrator) tellPrinting() {
	n.sayf(linePrintLoop, "The second stack is not empty, so the printing goes on.")
	if n.now.IsOver() {
		n.sayf(linePrint, "The end is printed last, so the path is complete: %v.", n.outcome())
	} else {
		n.sayf(linePrint, "%v is on top of the second stack, so it is printed next.", n.currentCell())
	}
}

func (n *narrator) tellWalkingBack() {
	maze := n.run.Maze
	pathSoFar := n.run.Path[n.now.PathFrom:]
	first := maze.Cell(pathSoFar[0])

	line := lineWalkBegins
	sentence := fmt.Sprintf("The walk back begins at the end, %v.", first)
	if len(pathSoFar) > 1 {
		link := n.linkBetween(pathSoFar[0], pathSoFar[1])
		n.sayf(lineWalkLoop, "%v is not the start, so the walk goes on.", maze.Cell(pathSoFar[1]))
		n.sayf(lineLookUp, "%s.", link)
		line = lineExtendPath
		sentence = fmt.Sprintf("%s, so %v comes before it in the path.", link, first)
	}
	if n.now.IsOver() {
		sentence = fmt.Sprintf("The walk has reached the start, so the path is complete: %v.", n.outcome())
	}
	n.sayf(line, "%s", sentence)
}

// linkBetween says which record joins two cells that follow each other in the path.
func (n *narrator) linkBetween(earlier, later model.Index) string {
	maze := n.run.Maze
	record, _ := n.now.Record(later)
	if record.From != earlier {
		return fmt.Sprintf("The end's search went on from %v to %v", maze.Cell(later), maze.Cell(earlier))
	}
	return fmt.Sprintf("%v %s %v", maze.Cell(later), n.run.Search.Narration.Link, maze.Cell(earlier))
}
