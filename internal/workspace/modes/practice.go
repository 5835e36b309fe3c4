package modes

import (
	"fmt"

	"findapath/algo"
	"findapath/internal/lesson"
	"findapath/internal/render"
	"findapath/internal/text/phrase"
	"findapath/internal/workspace/document"
	"findapath/internal/workspace/playback"
	"findapath/model"
)

// Practice is a student making each move of a search by hand.
type Practice struct {
	handRun
	Search *lesson.Practice

	player  *playback.Player
	keptLog string // the log when it was last copied or saved
}

// NewPractice begins a search by hand on a maze that will never change.
// With no order, neighbours may be tried in any.
func NewPractice(
	player *playback.Player, maze *model.Maze, algorithm algo.Algorithm, order algo.Order,
) (*Practice, error) {
	if maze.Rows()*maze.Cols() > lesson.MaxPracticeCells {
		return nil, fmt.Errorf("a maze for practice may have at most %s cells", phrase.Number(lesson.MaxPracticeCells))
	}
	p := &Practice{Search: lesson.NewPractice(maze, algorithm, order), player: player}
	p.run = p.Search.Run()
	return p, nil
}

// Begin waits for the first move.
func (p *Practice) Begin() {}

// Kept says that the student has a copy of this log, so that leaving would lose nothing of it.
func (p *Practice) Kept(log string) { p.keptLog = log }

// Loss is the log, unless it is empty or has been kept.
func (p *Practice) Loss() *Loss {
	if p.run.Len() == 0 || p.Search.Log() == p.keptLog {
		return nil
	}
	if p.Search.IsOver() {
		const why = "Your search is over, but its log has not been saved or copied. Stay if you have to hand it in."
		return &Loss{Title: "Leave without your log?", Explanation: why, Stay: "Stay", Leave: "Leave"}
	}
	return &Loss{
		Title:       "Stop practising?",
		Explanation: "This ends your search by hand, and its log has not been saved or copied.",
		Stay:        "Go on practising",
		Leave:       "Stop",
	}
}

// Note says how to move. A sample's teaching point could give the answer away.
func (p *Practice) Note() string {
	if p.Search.IsOver() {
		return "You have finished. Save the log to hand it in, or try another maze."
	}
	return howToPractise(p.Search)
}

func howToPractise(search *lesson.Practice) string {
	add, remove := search.Verbs()
	how := fmt.Sprintf("Click a cell to %s it, and press %s to take one out. ", add, phrase.Capital(remove))
	switch {
	case search.IsRecovering() && search.Pours():
		return "Pour the stack into a second stack: click each cell in its turn."
	case search.IsRecovering():
		return "Walk back through the first-accessed records: click each cell in its turn."
	case search.Order == "":
		return how + "You may try neighbours in any order."
	}
	return how + "Try neighbours in the order " + lesson.OrderName(search.Order) + "."
}

// Overlay shows the records while they are needed.
func (p *Practice) Overlay() render.Overlay { return overlayOf(p.Search) }

func overlayOf(search *lesson.Practice) render.Overlay {
	if search.IsRecovering() && !search.Pours() {
		return render.Arrows
	}
	return ""
}

// Ending says what the last move did, and marks a refused cell or a hint.
func (p *Practice) Ending() Ending { return endingOf(p.Search.Feedback) }

// Click makes a move with the cell.
func (p *Practice) Click(click Click) Drag {
	if !click.IsInMargin {
		p.Choose(click.Cell, click.Tool)
	}
	return DragsNothing
}

// Choose makes a move with the cell, whichever tool is chosen.
func (p *Practice) Choose(cell model.Cell, _ document.Tool) {
	p.Move(func(search *lesson.Practice) { search.Choose(cell) })
}

// ByHand is the search.
func (p *Practice) ByHand() *lesson.Practice { return p.Search }

// Move makes any move, and shows it.
func (p *Practice) Move(move func(*lesson.Practice)) {
	move(p.Search)
	p.run = p.Search.Run()
	p.player.Finish()
}

// Practising is a mode in which a search may be done by hand.
type Practising interface {
	// ByHand is nil while none is.
	ByHand() *lesson.Practice
	Move(move func(*lesson.Practice))
}
