package algo

import (
	"cmp"
	"math/bits"
	"slices"
	"sort"

	"findapath/internal/search/metric"
	"findapath/model"
)

// A new entry's priority is less than 15 moves above that of the last one removed: a move costs
// at most 9√2, and changes an estimate by at most 2. The ring of buckets spans over 17 moves.
const (
	bucketWidthBits = 13
	bucketCount     = 1024
)

type entry struct {
	priority metric.Length
	cell     model.Index
}

// priorityQueue gives up its lowest entry first, and of equal entries the newest. Only the
// lowest entries are kept in order. The rest lie in buckets, each sorted when its turn comes,
// which is faster than a heap.
type priorityQueue struct {
	lowest   []entry // every entry up to bucket number reached, the next to leave last
	reached  int64
	buckets  [bucketCount][]entry
	occupied [bucketCount / 64]uint64 // a bit for each bucket that has entries
	size     int
}

// reset leaves the queue with just one entry.
func (q *priorityQueue) reset(cell model.Index, priority metric.Length) {
	for i := range q.buckets {
		q.buckets[i] = q.buckets[i][:0]
	}
	clear(q.occupied[:])
	q.lowest = append(q.lowest[:0], entry{priority, cell})
	q.reached, q.size = priority>>bucketWidthBits, 1
}

func (q *priorityQueue) isEmpty() bool { return q.size == 0 }

func (q *priorityQueue) add(cell model.Index, priority metric.Length) {
	q.size++
	number := priority >> bucketWidthBits
	if number <= q.reached {
		q.insert(entry{priority, cell})
		return
	}
	slot := uint64(number) % bucketCount
	q.buckets[slot] = append(q.buckets[slot], entry{priority, cell})
	q.occupied[slot/64] |= 1 << (slot % 64)
}

// insert keeps lowest in order. The new entry's place is near the end, except in a greedy search.
func (q *priorityQueue) insert(e entry) {
	if far := len(q.lowest) - 16; far > 0 && q.lowest[far].priority < e.priority {
		q.lowest = slices.Insert(q.lowest, sort.Search(far, func(i int) bool { return q.lowest[i].priority < e.priority }), e)
		return
	}
	q.lowest = append(q.lowest, e)
	sinkLast(q.lowest)
}

func (q *priorityQueue) removeLowest() model.Index {
	if len(q.lowest) == 0 {
		q.sortNextBucket()
	}
	last := len(q.lowest) - 1
	cell := q.lowest[last].cell
	q.lowest = q.lowest[:last]
	q.size--
	return cell
}

func (q *priorityQueue) sortNextBucket() {
	for {
		slot := uint64(q.reached) % bucketCount
		if ahead := q.occupied[slot/64] >> (slot % 64); ahead != 0 {
			q.reached += int64(bits.TrailingZeros64(ahead))
			break
		}
		q.reached += int64(64 - slot%64)
	}
	slot := uint64(q.reached) % bucketCount
	q.occupied[slot/64] &^= 1 << (slot % 64)
	q.lowest, q.buckets[slot] = q.buckets[slot], q.lowest

	if len(q.lowest) > 256 {
		slices.SortStableFunc(q.lowest, func(a, b entry) int { return cmp.Compare(b.priority, a.priority) })
		return
	}
	for sorted := 2; sorted <= len(q.lowest); sorted++ {
		sinkLast(q.lowest[:sorted])
	}
}

// sinkLast moves the last entry of an otherwise descending list to its place, after its equals.
func sinkLast(entries []entry) {
	i := len(entries) - 1
	last := entries[i]
	for ; i > 0 && entries[i-1].priority < last.priority; i-- {
		entries[i] = entries[i-1]
	}
	entries[i] = last
}
