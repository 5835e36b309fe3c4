package algo

import (
	"findapath/internal/oplog"
	"findapath/model"
)

// stack is last in, first out.
type stack struct {
	cells []model.Index
	log   *recorder
}

func (s *search) emptyStack() stack { return stack{cells: s.roomForAnyPath(), log: s.log} }

func stackWithRoomFor(cells int) stack { return stack{cells: make([]model.Index, 0, cells)} }

// withoutLog returns the stack for use after the search, as the log holds the search alone.
func (s *stack) withoutLog() stack { return stack{cells: s.cells} }

func (s *stack) size() int { return len(s.cells) }

func (s *stack) isEmpty() bool { return len(s.cells) == 0 }

func (s *stack) top() model.Index { return s.cells[len(s.cells)-1] }

func (s *stack) push(cell model.Index) { s.cells = append(s.cells, cell) }

func (s *stack) pop() {
	s.log.note(oplog.Remove, s.top(), noMove)
	s.cells = s.cells[:len(s.cells)-1]
}
