package algo

import "findapath/model"

// queue is first in, first out. It is a ring, so it needs room only for the cells that wait.
type queue struct {
	ring           []model.Index // its length is a power of two
	removed, added int
}

func newQueue() queue { return queue{ring: make([]model.Index, 256)} }

func (q *queue) size() int { return q.added - q.removed }

func (q *queue) isEmpty() bool { return q.added == q.removed }

func (q *queue) front() model.Index { return q.ring[q.removed&(len(q.ring)-1)] }

func (q *queue) remove() model.Index {
	front := q.front()
	q.removed++
	return front
}

func (q *queue) add(cell model.Index) {
	if q.size() == len(q.ring) {
		// Two copies end to end keep every cell where the longer ring looks for it.
		q.ring = append(q.ring, q.ring...)
	}
	q.ring[q.added&(len(q.ring)-1)] = cell
	q.added++
}
