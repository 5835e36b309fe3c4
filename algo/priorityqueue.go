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

type queueEntry struct {
	priority metric.Length
	cell     model.Index
}

// priorityQueue gives up its lowest entry first, and of equal entries the newest. Only the
// lowest entries are kept in order. The rest lie in buckets, each sorted when its turn comes,
// which is faster than a heap.
type priorityQueue struct {
	sorted        []queueEntry // every entry up to the current bucket, with the next to leave last
	currentBucket int64
	buckets       [bucketCount][]queueEntry // a ring: see slotOf
	occupied      [bucketCount / 64]uint64  // a bit for each slot that has entries
	size          int
}

func bucketOf(priority metric.Length) int64 { return priority >> bucketWidthBits }

func slotOf(bucket int64) uint64 { return uint64(bucket) % bucketCount }

// reset leaves the queue with just one entry.
func (q *priorityQueue) reset(cell model.Index, priority metric.Length) {
	for slot := range q.buckets {
		q.buckets[slot] = q.buckets[slot][:0]
	}
	clear(q.occupied[:])
	q.sorted = append(q.sorted[:0], queueEntry{priority, cell})
	q.currentBucket = bucketOf(priority)
	q.size = 1
}

func (q *priorityQueue) isEmpty() bool { return q.size == 0 }

func (q *priorityQueue) add(cell model.Index, priority metric.Length) {
	q.size++
	entry := queueEntry{priority, cell}
	bucket := bucketOf(priority)
	if bucket <= q.currentBucket {
		q.insertSorted(entry)
		return
	}
	slot := slotOf(bucket)
	q.buckets[slot] = append(q.buckets[slot], entry)
	q.occupied[slot/64] |= 1 << (slot % 64)
}

// insertSorted puts an entry in its place. That is near the end, except in a greedy search.
func (q *priorityQueue) insertSorted(entry queueEntry) {
	nearEnd := len(q.sorted) - 16
	if nearEnd > 0 && q.sorted[nearEnd].priority < entry.priority {
		place := sort.Search(nearEnd, func(i int) bool { return q.sorted[i].priority < entry.priority })
		q.sorted = slices.Insert(q.sorted, place, entry)
		return
	}
	q.sorted = append(q.sorted, entry)
	moveLastIntoPlace(q.sorted)
}

func (q *priorityQueue) removeLowest() model.Index {
	if len(q.sorted) == 0 {
		q.sortNextBucket()
	}
	last := len(q.sorted) - 1
	cell := q.sorted[last].cell
	q.sorted = q.sorted[:last]
	q.size--
	return cell
}

// sortNextBucket refills the empty sorted list from the next bucket that has entries.
func (q *priorityQueue) sortNextBucket() {
	q.skipEmptyBuckets()
	slot := slotOf(q.currentBucket)
	q.occupied[slot/64] &^= 1 << (slot % 64)
	q.sorted, q.buckets[slot] = q.buckets[slot], q.sorted

	const mostForInsertionSort = 256
	if len(q.sorted) > mostForInsertionSort {
		slices.SortStableFunc(q.sorted, func(a, b queueEntry) int { return cmp.Compare(b.priority, a.priority) })
		return
	}
	for length := 2; length <= len(q.sorted); length++ {
		moveLastIntoPlace(q.sorted[:length])
	}
}

// skipEmptyBuckets looks at up to 64 buckets at a time.
func (q *priorityQueue) skipEmptyBuckets() {
	for {
		slot := slotOf(q.currentBucket)
		occupiedAhead := q.occupied[slot/64] >> (slot % 64)
		if occupiedAhead != 0 {
			q.currentBucket += int64(bits.TrailingZeros64(occupiedAhead))
			return
		}
		q.currentBucket += int64(64 - slot%64)
	}
}

// moveLastIntoPlace moves the last entry of an otherwise descending list to its place, after its equals.
func moveLastIntoPlace(entries []queueEntry) {
	place := len(entries) - 1
	last := entries[place]
	for place > 0 && entries[place-1].priority < last.priority {
		entries[place] = entries[place-1]
		place--
	}
	entries[place] = last
}
