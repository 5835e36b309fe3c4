package replay

import (
	"cmp"
	"slices"

	"findapath/internal/oplog"
	"findapath/internal/search/catalogue"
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
	to := min(from+count, s.Len)
	if from >= to {
		return nil
	}
	return s.entries(from, to)
}

// Stores returns the moment's one or two stacks or queues.
func (m Moment) Stores() []Store {
	path := m.Run.Path
	if m.Phase == Pouring || m.Phase == Printing {
		// While pouring, PathTo is 0. While printing, PouredFrom is.
		secondTop := max(m.PouredFrom, m.PathTo)
		return []Store{stackOf(path[:m.PouredFrom]), storeInOrder(SecondStack, path[secondTop:])}
	}
	if m.Phase == Tracing && m.Ops == 0 && m.Run.StackIsPath() { // a student's path with no log
		return []Store{stackOf(path[:m.PathTo])}
	}
	switch m.Run.Search.Frontier {
	case catalogue.Stack:
		return []Store{m.stack()}
	case catalogue.Queue:
		return []Store{m.queue()}
	case catalogue.TwoQueues:
		return m.twoQueues()
	default:
		return []Store{m.priorityQueue()}
	}
}

// storeOf makes a store from a function that gives any one entry.
func storeOf(kind StoreKind, length int, entryAt func(place int) Entry) Store {
	entries := func(from, to int) []Entry {
		var list []Entry
		for place := from; place < to; place++ {
			list = append(list, entryAt(place))
		}
		return list
	}
	return Store{Kind: kind, Len: length, entries: entries}
}

// stackOf has the last of the cells on top.
func stackOf(cells []model.Index) Store {
	return storeOf(Stack, len(cells), func(place int) Entry { return Entry{Cell: cells[len(cells)-1-place]} })
}

func storeInOrder(kind StoreKind, cells []model.Index) Store {
	return storeOf(kind, len(cells), func(place int) Entry { return Entry{Cell: cells[place]} })
}

// stack reads the log backwards: the cell at each height is the one that was last pushed to that height.
func (m Moment) stack() Store {
	run := m.Run
	length := run.countsAfter(m.Ops).size
	entries := func(from, to int) []Entry {
		var list []Entry
		step := m.Ops
		size := length
		for height := length - from; height > length-to; height-- {
			step = run.lastPushTo(height, step, size)
			size = height
			list = append(list, Entry{Cell: run.Event(step).Index()})
		}
		return list
	}
	return Store{Kind: Stack, Len: length, entries: entries}
}

// queue is the latest cells added, as many as have not been removed.
func (m Moment) queue() Store {
	run := m.Run
	totals := run.countsAfter(m.Ops)
	removed := totals.adds - totals.size
	entries := func(from, to int) []Entry {
		var list []Entry
		for step := run.stepOfAdd(removed + from + 1); len(list) < to-from; step++ {
			event := run.Event(step)
			if event.Op() == oplog.Add {
				list = append(list, Entry{Cell: event.Index()})
			}
		}
		return list
	}
	return Store{Kind: Queue, Len: totals.size, entries: entries}
}

// addsOfWaitingCells lists the operations that added the cells still waiting, oldest first.
func (m Moment) addsOfWaitingCells() []oplog.Event {
	run := m.Run
	var adds []oplog.Event
	for number := 0; number*blockSize < m.Ops; number++ {
		if int(run.blocks[number].lastRemoval) <= m.Ops {
			continue
		}
		for _, event := range run.eventsOfBlock(number, m.Ops) {
			if event.Op() == oplog.Add && int(run.removalOf(event.Index())) > m.Ops {
				adds = append(adds, event)
			}
		}
	}
	return adds
}

func (m Moment) twoQueues() []Store {
	var fromStart, fromEnd []model.Index
	for _, event := range m.addsOfWaitingCells() {
		if event.IsFromEnd() {
			fromEnd = append(fromEnd, event.Index())
		} else {
			fromStart = append(fromStart, event.Index())
		}
	}
	return []Store{storeInOrder(StartQueue, fromStart), storeInOrder(EndQueue, fromEnd)}
}

// priorityQueue has the lowest priority first, and of equals the newest.
func (m Moment) priorityQueue() Store {
	type waitingCell struct {
		priority metric.Length
		step     int // that last added or updated it
	}
	adds := m.addsOfWaitingCells()
	waiting := make([]waitingCell, len(adds))
	for i, event := range adds {
		step := m.lastReached(event.Index())
		_, _, f := m.Run.scoresAt(step)
		waiting[i] = waitingCell{priority: f, step: step}
	}
	slices.SortFunc(waiting, func(a, b waitingCell) int {
		return cmp.Or(cmp.Compare(a.priority, b.priority), cmp.Compare(b.step, a.step))
	})
	return storeOf(PriorityQueue, len(waiting), func(place int) Entry { return m.Run.entryAt(waiting[place].step) })
}
