package lesson

import (
	"fmt"
	"slices"
	"strings"

	"findapath/algo"
	"findapath/internal/grading/referee"
	"findapath/internal/oplog"
	"findapath/internal/search/catalogue"
	"findapath/internal/search/metric"
	"findapath/internal/search/replay"
	"findapath/internal/text/phrase"
	"findapath/model"
)

// MaxPracticeCells is the largest maze that can be searched by hand.
const MaxPracticeCells = 2500

// Practice is a student performing DFS or BFS by hand, and then recovering its path.
type Practice struct {
	Feedback
	Algorithm       algo.Algorithm
	Order           algo.Order // empty if neighbours may be tried in any
	Maze            *model.Maze
	Mistakes, Hints int

	referee   *referee.Referee
	recovered int // how many cells of the path, from its end
}

// NewPractice begins a search by hand, for algo.DFS or algo.BFS.
func NewPractice(m *model.Maze, algorithm algo.Algorithm, order algo.Order) *Practice {
	p := &Practice{Algorithm: algorithm, Order: order, Maze: m, referee: referee.New(m, algorithm)}
	add, remove := p.Verbs()
	p.Message = fmt.Sprintf("You are the algorithm. Click a cell to %s it, or press %s. Which cell comes first?",
		add, phrase.Capital(remove))
	return p
}

// Verbs are "push" and "pop", or "add" and "remove".
func (p *Practice) Verbs() (add, remove string) { return catalogue.Of(p.Algorithm).Frontier.Verbs() }

// HasBegun reports whether a move has been made.
func (p *Practice) HasBegun() bool { return len(p.referee.Log()) > 0 }

// IsOver reports whether the search has ended, and any path has been recovered.
func (p *Practice) IsOver() bool { return p.referee.IsOver() && !p.IsRecovering() }

// Add pushes a cell, or adds it to the queue.
func (p *Practice) Add(cell model.Cell) { p.try(p.addInOrder, cell) }

func (p *Practice) addInOrder(cell model.Cell) *referee.Fault {
	if p.referee.IsWaiting(cell) && cell != p.referee.Next() { // the click may have meant either move
		reason := "%v is in the queue already, and only the cell in front can be removed."
		if p.Pours() {
			reason = "%v is in the stack already, and only the cell on top can be popped."
		}
		return &referee.Fault{Reason: fmt.Sprintf(reason, cell)}
	}
	if slices.Contains(p.referee.Addable(), cell) && !slices.Contains(p.legal(), cell) {
		const tooSoon = "%v is open and unvisited, but in the order %s, another neighbour of %v comes before it."
		return &referee.Fault{Reason: fmt.Sprintf(tooSoon, cell, OrderName(p.Order), p.referee.AtWork())}
	}
	return p.referee.Add(cell)
}

// legal lists the cells with which a move can be made now.
func (p *Practice) legal() []model.Cell {
	legal := p.referee.Legal()
	for _, letter := range p.Order {
		neighbour := metric.Lettered(letter).From(p.referee.AtWork())
		if len(legal) > 1 && slices.Contains(legal, neighbour) {
			return []model.Cell{neighbour}
		}
	}
	return legal
}

// Choose takes the cell that is next out of the stack or queue, and puts any other in.
// Once the search has ended, it takes the cell for the next one of the path.
func (p *Practice) Choose(cell model.Cell) {
	switch {
	case p.IsRecovering():
		p.recover(cell)
	case cell == p.referee.Next():
		p.Remove()
	default:
		p.Add(cell)
	}
}

// CanRemove reports whether the search goes on, and has a top or a front. Removing it may still be a mistake.
func (p *Practice) CanRemove() bool { return !p.referee.IsOver() && p.referee.Next() != model.Cell{} }

// Remove pops the top, or removes the front.
func (p *Practice) Remove() { p.try(p.referee.Remove, p.referee.Next()) }

func (p *Practice) try(move func(model.Cell) *referee.Fault, cell model.Cell) {
	if p.referee.IsOver() {
		return
	}
	fault := move(cell)
	switch {
	case fault != nil:
		p.refuse(cell, fault.Reason)
	case p.IsRecovering():
		p.Feedback = praise(p.firstRecoveryQuestion())
	case p.IsOver():
		p.Feedback = finish(p.closingMessage())
	default:
		log := p.referee.Log()
		p.Feedback = praise("Correct: " + p.logLine(log[len(log)-1]) + ". What comes next?")
	}
}

func (p *Practice) refuse(cell model.Cell, reason string) {
	p.Mistakes++
	p.Feedback = refusal(cell, "Not allowed: "+reason)
}

func (p *Practice) closingMessage() string {
	outcome := "there is no path"
	path := p.referee.Path()
	if len(path) > 0 {
		outcome = "you found a path of " + phrase.Count(len(path)-1, "move")
	}
	message := fmt.Sprintf("Finished: %s, with %s and %s.",
		outcome, phrase.Count(p.Mistakes, "mistake"), phrase.Count(p.Hints, "hint"))
	if len(path) > 0 && p.Pours() {
		message += " The start is now on top, ready to be printed."
	}
	return message
}

// Hint shows the legal moves. Asking twice for the same hint counts once.
func (p *Practice) Hint() {
	if p.IsOver() {
		return
	}
	if p.Hinted == nil {
		p.Hints++
	}
	if p.IsRecovering() {
		p.Feedback = Feedback{Message: "Hint: " + p.recoveryHint(), Hinted: []model.Cell{p.nextToRecover()}}
		return
	}
	p.Feedback = Feedback{Hinted: p.legal()}
	p.Message = p.hintMessage()
}

func (p *Practice) hintMessage() string {
	add, remove := p.Verbs()
	choices := cellTexts(p.Hinted)
	atWork := p.referee.AtWork()
	switch {
	case len(p.referee.Log()) == 0:
		return fmt.Sprintf("Hint: every search begins at the start, so %s %s.", add, choices[0])
	case p.referee.MustRemove() && atWork == model.Cell{}:
		return fmt.Sprintf("Hint: the loop begins by taking the front, so remove %s.", choices[0])
	case p.referee.MustRemove():
		return fmt.Sprintf("Hint: %v has no unvisited neighbour, so %s %s.", atWork, remove, choices[0])
	default:
		return fmt.Sprintf("Hint: %v has an unvisited neighbour, so %s %s.", atWork, add, phrase.List(choices, "or"))
	}
}

func cellTexts(cells []model.Cell) []string {
	var texts []string
	for _, cell := range cells {
		texts = append(texts, cell.String())
	}
	return texts
}

// Run returns the moves so far.
func (p *Practice) Run() *replay.Run {
	log := p.referee.Log()
	if !p.referee.IsOver() {
		return replay.ByHand(p.Maze, p.Algorithm, log, nil)
	}
	var path []model.Index
	for _, cell := range p.referee.Path() {
		path = append(path, p.Maze.Index(cell))
	}
	run := replay.ByHand(p.Maze, p.Algorithm, log, path).WithRecovery()
	if p.IsRecovering() || p.Pours() { // the full second stack stays on show
		const decision = 1
		return run.UpTo(len(log) + decision + p.recovered)
	}
	return run
}

func (p *Practice) logLine(event oplog.Event) string {
	add, remove := p.Verbs()
	cell := p.Maze.Cell(event.Index())
	if event.Op() == oplog.Remove {
		return remove + " " + cell.String()
	}
	return add + " " + cell.String()
}

// Log is the text to hand in.
func (p *Practice) Log() string {
	lines := []string{
		Name(p.Algorithm) + " search by hand",
		"mistakes: " + phrase.Number(p.Mistakes),
		"hints: " + phrase.Number(p.Hints),
		"",
	}
	for _, event := range p.referee.Log() {
		lines = append(lines, p.logLine(event))
	}
	if p.IsOver() {
		lines = append(lines, "", p.answerLine())
	}
	return strings.Join(lines, "\n") + "\n"
}

func (p *Practice) answerLine() string {
	path := p.referee.Path()
	if len(path) == 0 {
		return "There is no path."
	}
	return "path: " + strings.Join(cellTexts(path), " ")
}
