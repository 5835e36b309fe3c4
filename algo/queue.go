package algo

import "findapath/model"

// queue is first in, first out.
type queue []model.Index

func (q queue) isEmpty() bool { return len(q) == 0 }

func (q queue) front() model.Index { return q[0] }

func (q *queue) add(cell model.Index) { *q = append(*q, cell) }

func (q *queue) remove() model.Index {
	front := q.front()
	*q = (*q)[1:]
	return front
}

// emptyQueue returns one of two queues with room for every cell, so that adding never copies.
// Pages that stay untouched cost no memory.
func (s *search) emptyQueue(which int) queue {
	if cap(s.queues[which]) < len(s.marks) {
		s.queues[which] = make(queue, 0, len(s.marks))
	}
	return s.queues[which]
}
