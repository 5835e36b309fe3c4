package replay

import (
	"cmp"
	"slices"

	"findapath/algo"
	"findapath/internal/oplog"
	"findapath/internal/search/metric"
	"findapath/model"
)

// StoreKind says which stack or queue a Store is.
type StoreKind uint8

// The kinds.
const (
	Stack StoreKind = iota
	SecondStack
	Queue
	StartQueue
	EndQueue
	PriorityQueue
)

// Entry is a cell in a stack or a queue. G, H and F are set in a priority queue only.
type Entry struct {
	Cell    model.Index
	G, H, F float64
}

// Store is a stack or a queue at one moment, listed from the entry that leaves first.
type Store struct {
	Kind    StoreKind
	Len     int
	entries func(from, to int) []Entry
}

// Entries returns up to count entries. Its cost follows count, not Len.
func (s Store) Entries(from, count int) []Entry {
	if to := min(from+count, s.Len); from < to {
		return s.entries(from, to)
	}
	return nil
}

// Stores returns the moment's one or two stacks or queues.
func (m Moment) Stores() []Store {
	r := m.Run
	cells := len(r.Path)
	switch algorithm := r.Options.Algorithm; {
	case m.Phase == Pouring || m.Phase == Printing:
		second := m.PouredFrom + m.PathTo
		return []Store{r.pathStore(Stack, m.PouredFrom, m.PouredFrom-1, -1), r.pathStore(SecondStack, cells-second, second, 1)}
	case algorithm == algo.DFS && m.Phase == Tracing && m.Ops == 0:
		return []Store{r.pathStore(Stack, m.PathTo, m.PathTo-1, -1)}
	case algorithm == algo.DFS:
		return []Store{m.stack()}
	case algorithm == algo.BFS:
		return []Store{m.queue()}
	case algorithm == algo.Bidirectional:
		return m.twoQueues()
	}
	return []Store{m.priorityQueue()}
}

func (r *Run) pathStore(kind StoreKind, length, first, direction int) Store {
	return Store{kind, length, func(from, to int) (entries []Entry) {
		for i := from; i < to; i++ {
			entries = append(entries, Entry{Cell: r.Path[first+i*direction]})
		}
		return entries
	}}
}

// stack is the chain of first-accessed records from the top.
func (m Moment) stack() Store {
	r := m.Run
	size := r.counts(m.Ops).size
	return Store{Stack, size, func(from, to int) (entries []Entry) {
		for cell := r.pushedToHeight(size-from, m.Ops); len(entries) < to-from; cell = r.parentBy(int(r.opened[cell])) {
			entries = append(entries, Entry{Cell: cell})
		}
		return entries
	}}
}

// queue is the latest cells added, as many as have not been removed.
func (m Moment) queue() Store {
	r := m.Run
	c := r.counts(m.Ops)
	return Store{Queue, c.size, func(from, to int) (entries []Entry) {
		for step := r.nthAdd(c.adds - c.size + from + 1); len(entries) < to-from; step++ {
			if e := r.Event(step); e.Op() == oplog.Add {
				entries = append(entries, Entry{Cell: e.Index()})
			}
		}
		return entries
	}}
}

// waiting lists the operations that added the cells still waiting, oldest first.
func (m Moment) waiting() (adds []oplog.Event) {
	r := m.Run
	for b := 0; b*blockSize < m.Ops; b++ {
		if int(r.blocks[b].lastClosed) <= m.Ops {
			continue
		}
		for _, e := range r.Log[b*blockSize : min((b+1)*blockSize, m.Ops)] {
			if e.Op() == oplog.Add && int(r.closedAt(e.Index())) > m.Ops {
				adds = append(adds, e)
			}
		}
	}
	return adds
}

func (m Moment) twoQueues() []Store {
	var fromStart, fromEnd []Entry
	for _, e := range m.waiting() {
		if e.IsFromEnd() {
			fromEnd = append(fromEnd, Entry{Cell: e.Index()})
		} else {
			fromStart = append(fromStart, Entry{Cell: e.Index()})
		}
	}
	return []Store{
		{StartQueue, len(fromStart), func(from, to int) []Entry { return fromStart[from:to] }},
		{EndQueue, len(fromEnd), func(from, to int) []Entry { return fromEnd[from:to] }},
	}
}

func (m Moment) priorityQueue() Store {
	type ranked struct {
		f    metric.Length
		step int
	}
	r, adds := m.Run, m.waiting()
	ranks := make([]ranked, len(adds))
	for i, e := range adds {
		step := m.lastReached(e.Index())
		_, _, f := r.scores(step)
		ranks[i] = ranked{f, step}
	}
	slices.SortFunc(ranks, func(a, b ranked) int { return cmp.Or(cmp.Compare(a.f, b.f), b.step-a.step) })
	return Store{PriorityQueue, len(ranks), func(from, to int) (entries []Entry) {
		for _, rank := range ranks[from:to] {
			entries = append(entries, r.entryBy(rank.step))
		}
		return entries
	}}
}

// Scored returns a visited cell's g, h and f in a best-first search.
func (m Moment) Scored(cell model.Index) Entry { return m.Run.entryBy(m.lastReached(cell)) }

func (r *Run) entryBy(step int) Entry {
	g, h, f := r.scores(step)
	return Entry{r.Event(step).Index(), metric.Float(g), metric.Float(h), metric.Float(f)}
}

func (r *Run) scores(step int) (g, h, f metric.Length) {
	g = r.costBy(step)
	if r.Options.Algorithm == algo.Dijkstra {
		return g, 0, g
	}
	h = r.estimate.Estimate(r.Maze.Cell(r.Event(step).Index()), r.Maze.End())
	if r.Options.Algorithm == algo.Greedy {
		return g, h, h
	}
	return g, h, g + h
}
