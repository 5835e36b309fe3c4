package lesson

import (
	"findapath/internal/search/replay"
	"findapath/model"
)

// Prediction asks which cell a search takes next, for each step of a stretch of its run.
type Prediction struct {
	Feedback

	run         *replay.Run
	step, until int
	byHand      *Practice // keeps pace with the run, and explains a wrong answer
}

// NewPrediction asks for the steps after one, up to another. The run must be of DFS or BFS, and its log must have them.
func NewPrediction(run *replay.Run, step, until int) *Prediction {
	p := &Prediction{run: run, until: until, byHand: NewPractice(run.Maze, run.Options.Algorithm, run.Options.Order)}
	for p.step < step {
		p.advance()
	}
	p.Message = Question(run) + " Click it."
	return p
}

// Question is what a prediction asks of a run.
func Question(run *replay.Run) string {
	if run.StackIsPath() {
		return "Which cell is pushed or popped next?"
	}
	return "Which cell is added or removed next?"
}

func (p *Prediction) answer() model.Cell { return p.run.Maze.Cell(p.run.Event(p.step + 1).Index()) }

func (p *Prediction) advance() {
	p.byHand.Choose(p.answer())
	p.step++
}

// IsOver reports whether every step has been predicted.
func (p *Prediction) IsOver() bool { return p.step >= p.until }

// Run stops at the step that has been reached.
func (p *Prediction) Run() *replay.Run { return p.run.UpTo(p.step) }

// Choose takes an answer, and explains it whether it is right or wrong.
func (p *Prediction) Choose(cell model.Cell) {
	if p.IsOver() {
		return
	}
	if cell != p.answer() {
		p.Feedback = refusal(cell, "No. "+p.byHand.whyNot(cell)+" Try again.")
		return
	}
	p.explainNext("Yes: ")
}

// Reveal gives the answer, as a lecturer does once the room has guessed.
func (p *Prediction) Reveal() {
	if !p.IsOver() {
		p.explainNext("")
	}
}

func (p *Prediction) explainNext(opening string) {
	p.advance()
	explanation := opening + Sentence(p.run, p.step)
	if p.IsOver() {
		p.Feedback = finish(explanation)
	} else {
		p.Feedback = praise(explanation + " And next?")
	}
}

// whyNot takes a cell that is not the next one, so the referee is left as it was.
func (p *Practice) whyNot(cell model.Cell) string {
	if cell == p.referee.Next() {
		return p.referee.Remove(cell).Reason
	}
	return p.addInOrder(cell).Reason
}
