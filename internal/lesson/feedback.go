package lesson

import "findapath/model"

// Feedback is what a student is told after a move of their own.
type Feedback struct {
	Message string
	Tone    Tone
	Refused model.Cell   // the cell of the move, if it was refused
	Hinted  []model.Cell // the legal moves, if they were asked for
}

// Tone is how a move went.
type Tone uint8

// The tones.
const (
	Plain Tone = iota
	Right
	Wrong
	Finished
)

// Latest is for an exercise that embeds its Feedback.
func (f Feedback) Latest() Feedback { return f }

func praise(message string) Feedback { return Feedback{Message: message, Tone: Right} }

func finish(message string) Feedback { return Feedback{Message: message, Tone: Finished} }

func refusal(cell model.Cell, message string) Feedback {
	return Feedback{Message: message, Tone: Wrong, Refused: cell}
}
