package algo

import "findapath/model"

// stack is last in, first out.
type stack []model.Index

func (s stack) isEmpty() bool { return len(s) == 0 }

func (s stack) top() model.Index { return s[len(s)-1] }

func (s *stack) push(cell model.Index) { *s = append(*s, cell) }

func (s *stack) pop() model.Index {
	top := s.top()
	*s = (*s)[:len(*s)-1]
	return top
}
