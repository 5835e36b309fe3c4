package lesson

import (
	"fmt"
	"strings"

	"findapath/algo"
	"findapath/internal/grading/referee"
	"findapath/internal/oplog"
	"findapath/internal/search/catalogue"
	"findapath/internal/search/replay"
	"findapath/internal/text/phrase"
	"findapath/model"
)

// MaxPracticeCells is the largest maze that can be searched by hand.
const MaxPracticeCells = 2500

// Practice is a student performing DFS or BFS by hand.
type Practice struct {
	Algorithm       algo.Algorithm
	Maze            *model.Maze
	Mistakes, Hints int

	Message string       // what the last move did, or why it was refused
	Refused model.Cell   // the cell of the last move, if it was refused
	Hinted  []model.Cell // the legal moves, if they were asked for

	referee *referee.Referee
}

// NewPractice begins a search by hand, for algo.DFS or algo.BFS.
func NewPractice(m *model.Maze, algorithm algo.Algorithm) *Practice {
	p := &Practice{Algorithm: algorithm, Maze: m, referee: referee.New(m, algorithm)}
	add, remove := p.Verbs()
	p.Message = fmt.Sprintf("You are the algorithm. Click a cell to %s it, or press %s. Which cell comes first?",
		add, phrase.Capital(remove))
	return p
}

// Verbs are "push" and "pop", or "add" and "remove".
func (p *Practice) Verbs() (add, remove string) { return catalogue.Of(p.Algorithm).Frontier.Verbs() }

// IsOver reports whether the search has ended.
func (p *Practice) IsOver() bool { return p.referee.IsOver() }

// Add pushes a cell, or adds it to the queue.
func (p *Practice) Add(cell model.Cell) { p.try(p.referee.Add, cell) }

// Choose takes the cell that is next out of the stack or queue, and puts any other in.
func (p *Practice) Choose(cell model.Cell) {
	if cell == p.referee.Next() {
		p.Remove()
	} else {
		p.Add(cell)
	}
}

// Remove pops the top, or removes the front.
func (p *Practice) Remove() { p.try(p.referee.Remove, p.referee.Next()) }

func (p *Practice) try(move func(model.Cell) *referee.Fault, cell model.Cell) {
	if p.IsOver() {
		return
	}
	p.Refused = model.Cell{}
	p.Hinted = nil

	fault := move(cell)
	switch {
	case fault != nil:
		p.Mistakes++
		p.Refused = cell
		p.Message = "Not allowed: " + fault.Reason
	case p.IsOver():
		p.Message = p.closingMessage()
	default:
		log := p.referee.Log()
		p.Message = "Correct: " + p.logLine(log[len(log)-1]) + ". What comes next?"
	}
}

func (p *Practice) closingMessage() string {
	outcome := "there is no path"
	path := p.referee.Path()
	if len(path) > 0 {
		outcome = "you found a path of " + phrase.Count(len(path)-1, "move")
	}
	return fmt.Sprintf("The search is over: %s, with %s and %s.",
		outcome, phrase.Count(p.Mistakes, "mistake"), phrase.Count(p.Hints, "hint"))
}

// Hint shows the legal moves. Asking twice for the same hint counts once.
func (p *Practice) Hint() {
	if p.IsOver() {
		return
	}
	if p.Hinted == nil {
		p.Hints++
	}
	p.Refused = model.Cell{}
	p.Hinted = p.referee.Legal()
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

// Run returns the moves so far, followed by the path once the search is over.
func (p *Practice) Run() *replay.Run {
	var path []model.Index
	if p.IsOver() {
		for _, cell := range p.referee.Path() {
			path = append(path, p.Maze.Index(cell))
		}
	}
	return replay.ByHand(p.Maze, p.Algorithm, p.referee.Log(), path)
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
