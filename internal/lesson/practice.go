package lesson

import (
	"fmt"
	"strings"

	"findapath/algo"
	"findapath/internal/grading/referee"
	"findapath/internal/oplog"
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
	p.Message = fmt.Sprintf("You are the algorithm. Click a cell to %s it, or press %s. Which cell comes first?", add, phrase.Capital(remove))
	return p
}

// Verbs are "push" and "pop", or "add" and "remove".
func (p *Practice) Verbs() (add, remove string) {
	if p.Algorithm == algo.DFS {
		return "push", "pop"
	}
	return "add", "remove"
}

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
	p.Refused, p.Hinted = model.Cell{}, nil
	if fault := move(cell); fault != nil {
		p.Mistakes++
		p.Refused, p.Message = cell, "Not allowed: "+fault.Reason
		return
	}
	log := p.referee.Log()
	p.Message = "Correct: " + p.logLine(log[len(log)-1]) + ". What comes next?"
	if p.IsOver() {
		outcome := "there is no path"
		if path := p.referee.Path(); len(path) > 0 {
			outcome = "you found a path of " + phrase.Count(len(path)-1, "move")
		}
		p.Message = fmt.Sprintf("The search is over: %s, with %s and %s.", outcome, phrase.Count(p.Mistakes, "mistake"), phrase.Count(p.Hints, "hint"))
	}
}

// Hint shows the legal moves.
func (p *Practice) Hint() {
	if p.IsOver() {
		return
	}
	if p.Hinted == nil {
		p.Hints++
	}
	p.Refused, p.Hinted = model.Cell{}, p.referee.Legal()
	add, remove := p.Verbs()
	var cells []string
	for _, cell := range p.Hinted {
		cells = append(cells, cell.String())
	}
	switch at := p.referee.AtWork(); {
	case len(p.referee.Log()) == 0:
		p.Message = fmt.Sprintf("Hint: every search begins at the start, so %s %s.", add, cells[0])
	case p.referee.MustRemove() && at == model.Cell{}:
		p.Message = fmt.Sprintf("Hint: the loop begins by taking the front, so remove %s.", cells[0])
	case p.referee.MustRemove():
		p.Message = fmt.Sprintf("Hint: %v has no unvisited neighbour, so %s %s.", at, remove, cells[0])
	default:
		p.Message = fmt.Sprintf("Hint: %v has an unvisited neighbour, so %s %s.", at, add, phrase.List(cells, "or"))
	}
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

func (p *Practice) logLine(e oplog.Event) string {
	verb, remove := p.Verbs()
	if e.Op() == oplog.Remove {
		verb = remove
	}
	return verb + " " + p.Maze.Cell(e.Index()).String()
}

// Log is the text to hand in.
func (p *Practice) Log() string {
	lines := []string{Name(p.Algorithm) + " search by hand", "mistakes: " + phrase.Number(p.Mistakes), "hints: " + phrase.Number(p.Hints), ""}
	for _, e := range p.referee.Log() {
		lines = append(lines, p.logLine(e))
	}
	if p.IsOver() {
		answer := "There is no path."
		if path := p.referee.Path(); len(path) > 0 {
			answer = "path: " + strings.Trim(fmt.Sprint(path), "[]")
		}
		lines = append(lines, "", answer)
	}
	return strings.Join(lines, "\n") + "\n"
}
