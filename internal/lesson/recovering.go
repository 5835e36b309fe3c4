package lesson

import (
	"fmt"

	"findapath/internal/search/catalogue"
	"findapath/model"
)

// This file is the second lecture's part of a practice. With a stack the student pours it into a second stack,
// and with a queue they walk back through the first-accessed records. Either way the path comes from its end.

// enoughToShow is how many cells show that the student knows how. A long path teaches no more than that.
const enoughToShow = 5

// IsRecovering reports whether the search has found a path, and the student has yet to recover all of it.
func (p *Practice) IsRecovering() bool {
	return p.referee.IsOver() && p.recovered < len(p.referee.Path())
}

// Pours reports whether the path is recovered with a second stack.
func (p *Practice) Pours() bool { return catalogue.Of(p.Algorithm).Recovery == catalogue.PourStack }

// CanSkipRest reports whether the student has recovered enough of the path to leave the rest to the app.
func (p *Practice) CanSkipRest() bool { return p.IsRecovering() && p.recovered >= enoughToShow }

// SkipRest recovers the rest of the path, if that is allowed.
func (p *Practice) SkipRest() {
	if p.CanSkipRest() {
		p.recovered = len(p.referee.Path())
		p.Feedback = finish(p.closingMessage())
	}
}

func (p *Practice) nextToRecover() model.Cell {
	path := p.referee.Path()
	return path[len(path)-1-p.recovered]
}

func (p *Practice) lastRecovered() model.Cell {
	path := p.referee.Path()
	return path[len(path)-p.recovered]
}

func (p *Practice) firstRecoveryQuestion() string {
	if p.Pours() {
		return "The end is on top, so the loop stops. Now fill the second stack: click the cell that goes first."
	}
	return "The end is in front, so the loop stops. Now follow the records back: click the cell where the walk begins."
}

func (p *Practice) recover(cell model.Cell) {
	if cell != p.nextToRecover() {
		p.refuse(cell, p.whyNotRecover(cell))
		return
	}
	p.recovered++
	switch {
	case p.IsOver():
		p.Feedback = finish(p.closingMessage())
	case p.Pours():
		p.Feedback = praise(fmt.Sprintf("Correct: %v is now on the second stack. Which cell follows it?", cell))
	default:
		p.Feedback = praise(fmt.Sprintf("Correct: %v is on the path. From which cell was it first accessed?", cell))
	}
}

func (p *Practice) whyNotRecover(cell model.Cell) string {
	switch {
	case p.Pours():
		return fmt.Sprintf("Only the top of the first stack can be taken, and that is not %v.", cell)
	case p.recovered == 0:
		return fmt.Sprintf("Records lead towards the start, so a walk from %v would never reach the end.", cell)
	}
	return fmt.Sprintf("%v was not first accessed from %v. Its arrow shows its record.", p.lastRecovered(), cell)
}

func (p *Practice) recoveryHint() string {
	switch {
	case p.Pours():
		return fmt.Sprintf("%v is on top of the first stack.", p.nextToRecover())
	case p.recovered == 0:
		return fmt.Sprintf("the walk begins at the end, %v.", p.nextToRecover())
	}
	return fmt.Sprintf("%v was first accessed from %v.", p.lastRecovered(), p.nextToRecover())
}
