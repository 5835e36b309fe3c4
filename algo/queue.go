package algo

import (
	"findapath/internal/oplog"
	"findapath/model"
)

// queue is first in, first out. It holds cells[first:next]; the cells before those have been removed.
type queue struct {
	cells       []model.Index
	first, next int
	log         *recorder
}

func (s *search) emptyQueue() queue { return queue{log: s.log} }

func (q *queue) size() int { return q.next - q.first }

func (q *queue) isEmpty() bool { return q.first == q.next }

func (q *queue) front() model.Index { return q.cells[q.first] }

func (q *queue) add(cell model.Index) {
	if q.next == len(q.cells) {
		q.makeRoom()
	}
	q.cells[q.next] = cell
	q.next++
}

func (q *queue) remove() model.Index {
	front := q.cells[q.first]
	q.first++
	q.log.note(oplog.Remove, front, noMove)
	return front
}

// makeRoom slides the waiting cells over the removed ones. So the queue needs room for its longest line of cells,
// not for every cell of the maze. It leaves more room than it copies, which keeps the copying rare.
func (q *queue) makeRoom() {
	const leastRoom = 4096
	waiting := q.cells[q.first:q.next]
	if len(q.cells) <= 2*len(waiting) {
		q.cells = make([]model.Index, 4*len(waiting)+leastRoom)
	}
	q.next = copy(q.cells, waiting)
	q.first = 0
}
