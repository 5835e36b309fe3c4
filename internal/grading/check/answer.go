package check

import (
	"slices"

	"findapath/internal/grading/referee"
)

// pickPath returns the block that the program gives as its path, or nil. If several might be and they
// disagree, it returns one of them and reports that it is unsure.
func (c *checker) pickPath(blocks []block) (path *reading, isUnsure bool) {
	// A form that comes again and again shows the stack or the queue as it changes.
	repeats := map[string]int{}
	for _, b := range blocks {
		if len(b.cells) > 1 {
			repeats[b.form]++
		}
	}
	var pool []reading
	for i, b := range blocks {
		if len(blocks) > 200 && i < len(blocks)-200 && !b.isNamed() {
			continue
		}
		r := c.read(b)
		isSnapshot := repeats[b.form] > 2 && !b.isNamed() && (r.likeness < whole || r.fault != nil && i == len(blocks)-1 && len(b.heading) > 0)
		if r.likeness != unlike && !isSnapshot && (r.fault == nil || !b.isTrace()) {
			pool = append(pool, r)
		}
	}
	narrow := func(keep func(reading) bool) {
		if slices.ContainsFunc(pool, keep) {
			pool = slices.DeleteFunc(pool, func(r reading) bool { return !keep(r) })
		}
	}
	otherSearch := vocabulary{c.either("bfs", "dfs"), c.either("breadth", "depth")}
	narrow(func(r reading) bool { return !r.heading.mention(otherSearch) })
	narrow(func(r reading) bool { return r.isNamed() && (r.likeness == whole || len(r.cells) > 2) })
	narrow(func(r reading) bool { return !r.isTrace() })
	narrow(func(r reading) bool { return r.likeness == whole })
	if len(pool) == 0 {
		return nil, false
	}

	good := -1
	for i, r := range pool {
		if r.fault == nil && (good < 0 || !c.isBFS() || len(r.cells) <= len(pool[good].cells)) {
			good = i
		}
	}
	if good < 0 {
		last := &pool[len(pool)-1]
		return last, last.likeness == fragment && !last.isNamed() && len(pool) > 1
	}
	// The same path backwards, or the list of visits, may follow a good path without spoiling it.
	isUnsure = slices.ContainsFunc(pool[good+1:], func(r reading) bool {
		return r.fault != nil && r.fault.Mistake != referee.Reversed && r.fault.Mistake != referee.DeadEndsKept
	})
	return &pool[good], isUnsure
}
