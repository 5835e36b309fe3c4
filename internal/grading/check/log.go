package check

import (
	"fmt"
	"slices"

	"findapath/internal/grading/referee"
	"findapath/internal/oplog"
	"findapath/internal/search/metric"
	"findapath/model"
)

// followed is a log taken through the referee, with the steps that it leaves unsaid filled in.
type followed struct {
	*referee.Referee
	lines    []int // of each legal operation
	fault    *finding
	isUnsure bool // it is neither plainly legal nor plainly not
}

func isRemoval(e oplog.Event) bool { return e.Op() == oplog.Remove }

func (f *followed) do(op operation) bool {
	move := f.Add
	if op.verb == removes {
		move = f.Remove
	}
	if fault := move(op.Cell); fault != nil {
		f.fault = &finding{*fault, op.line}
		return false
	}
	f.lines = append(f.lines, op.line)
	return true
}

// judgeLog follows the operations. path is the program's path, put right, if there is one.
func (c *checker) judgeLog(ops []operation, path []printed) *followed {
	f := c.follow(ops, path)
	if f.fault == nil && !f.isUnsure {
		return f
	}
	for i, change := range []func(model.Cell) model.Cell{countFromOne, swapAxes} {
		changed := slices.Clone(ops)
		for j := range changed {
			changed[j].Cell = change(changed[j].Cell)
		}
		if other := c.follow(changed, path); other.fault == nil && !other.isUnsure && c.isComplete(other) {
			other.fault = findingAt(ops[0].printed, misprints[i].mistake, "Your log "+misprints[i].reason+".", misprints[i].advice)
			other.fault.Cell = model.Cell{}
			return other
		}
	}
	return f
}

func (c *checker) isComplete(f *followed) bool { return f.HasVisited(c.maze.End()) || f.IsOver() }

func (c *checker) follow(ops []operation, path []printed) *followed {
	f := &followed{Referee: referee.New(c.maze, c.Algorithm)}
	// What comes once the end is reached may be tidying up, and tells nothing of what the search logs.
	search := ops
	if i := slices.IndexFunc(ops, func(op operation) bool { return op.Cell == c.maze.End() }); i >= 0 {
		search = ops[:i+1]
	}
	has := func(v verb) bool { return slices.ContainsFunc(search, func(op operation) bool { return op.verb == v }) }
	switch logsAdds := slices.ContainsFunc(search, func(op operation) bool {
		return op.verb == adds && op.Cell != c.maze.Start() && op.Cell != c.maze.End()
	}); {
	case has(removes) && !logsAdds && !c.isBFS() && (!has(adds) || len(search) > 3):
		c.followPops(f, ops, path)
		return f
	case has(removes) && !has(adds):
		ops = slices.Clone(search) // cells leave a queue in the order in which they joined it
		for i := range ops {
			ops[i].verb = adds
		}
		search = ops
	}
	logsRemovals := has(removes)

	if first := ops[0]; first.verb != adds || first.Cell != c.maze.Start() {
		f.do(operation{printed{c.maze.Start(), first.line}, adds})
	}
	var peeked model.Cell // BFS may look at the front, add its neighbours, and only then remove it
	for i, op := range ops {
		if op.verb == removes && op.Cell == peeked {
			peeked = model.Cell{}
			continue
		}
		said := len(f.lines)
		isNew := op.verb == adds && c.maze.At(op.Cell) != model.Wall && !f.HasVisited(op.Cell)
		for isNew && f.MustRemove() && !logsRemovals {
			f.do(operation{printed{f.Next(), op.line}, removes})
		}
		if isNew && f.MustRemove() && c.isBFS() && peeked == (model.Cell{}) && metric.Beside(f.Next(), op.Cell) {
			peeked = f.Next()
			f.do(operation{printed{peeked, op.line}, removes})
		}
		if !f.do(op) {
			if len(f.lines) > said { // the removals that were filled in did not help
				f = c.rewound(f, said)
				f.do(op)
			}
			if c.isTidyingUp(f, ops[i:], path) {
				f.fault = nil
			}
			return f
		}
	}
	for last := ops[len(ops)-1].line; !logsRemovals && f.MustRemove() && !f.HasVisited(c.maze.End()); {
		f.do(operation{printed{f.Next(), last}, removes})
	}
	return f
}

func (c *checker) rewound(f *followed, operations int) *followed {
	earlier := &followed{Referee: referee.New(c.maze, c.Algorithm)}
	for i, e := range f.Log()[:operations] {
		op := operation{printed{c.maze.Cell(e.Index()), f.lines[i]}, adds}
		if isRemoval(e) {
			op.verb = removes
		}
		earlier.do(op)
	}
	return earlier
}

// isTidyingUp reports whether the search has found the end, and the rest only empties the stack
// or the queue, or pushes the path to turn it round. Some programs stop when the end is next door.
func (c *checker) isTidyingUp(f *followed, rest []operation, path []printed) bool {
	end := c.maze.End()
	if !f.HasVisited(end) && (len(path) == 0 || !slices.Contains(f.Addable(), end)) {
		return false
	}
	var pushed []model.Cell
	for _, op := range rest {
		if op.verb == adds {
			if !f.HasVisited(op.Cell) && op.Cell != end {
				return false
			}
			pushed = append(pushed, op.Cell)
		}
	}
	if len(pushed) == 0 || !c.isBFS() && f.HasVisited(end) {
		return true
	}
	for i := 1; i < len(pushed); i++ {
		if !metric.Beside(pushed[i-1], pushed[i]) {
			return false
		}
	}
	last := pushed[len(pushed)-1]
	return (last == c.maze.Start() || len(pushed) > 1 && metric.Beside(last, c.maze.Start())) && (pushed[0] == end || metric.Beside(pushed[0], end))
}

// followPops works out the pushes of a DFS that logs only its pops. With the path's cells popped last,
// the cell that a popped one was pushed from is the next of its neighbours to be popped.
func (c *checker) followPops(f *followed, ops []operation, path []printed) {
	m := c.maze
	var pops []printed
	for _, op := range ops {
		if op.Cell == m.End() {
			break
		} else if op.verb == removes {
			pops = append(pops, op.printed)
		}
	}
	onPath := map[model.Cell]bool{}
	for _, p := range path {
		onPath[p.Cell] = true
	}
	for len(pops) > 0 && onPath[pops[len(pops)-1].Cell] {
		pops = pops[:len(pops)-1] // tidying up
	}
	if len(path) == 0 && c.shortest.Found() {
		return // without the path the pushes cannot be known
	}
	all := slices.Clone(pops)
	for _, p := range slices.Backward(path) {
		all = append(all, printed{p.Cell, 0})
	}
	if len(all) == 0 || all[len(all)-1].Cell != m.Start() {
		all = append(all, printed{m.Start(), ops[len(ops)-1].line})
	}
	turn := map[model.Cell]int{}
	for i, p := range all {
		turn[p.Cell] = i + 1
	}
	if f.isUnsure = len(turn) < len(all); f.isUnsure {
		return
	}

	for i, p := range all[:min(len(pops)+1, len(all))] {
		var unpushed []model.Cell
		for cell := p.Cell; cell != (model.Cell{}) && !f.HasVisited(cell); cell = nextPopped(cell, turn) {
			unpushed = append(unpushed, cell)
		}
		for _, cell := range slices.Backward(unpushed) {
			if f.fault == nil {
				f.do(operation{printed{cell, p.line}, adds})
			}
		}
		if f.fault == nil && (i < len(pops) || len(path) == 0) {
			f.do(operation{p, removes})
		}
		if f.fault != nil {
			c.blamePop(f, p, turn)
			return
		}
	}
}

// blamePop keeps only a fault that is certain, since the pushes were worked out and not seen.
func (c *checker) blamePop(f *followed, p printed, turn map[model.Cell]int) {
	isCertain := f.fault.Mistake == referee.ThroughWall || f.fault.Mistake == referee.Outside ||
		f.fault.Mistake == referee.EarlyPop && slices.ContainsFunc(f.fault.Legal, func(cell model.Cell) bool { return turn[cell] == 0 })
	if !isCertain || p.line == 0 {
		f.fault, f.isUnsure = nil, true
	}
}

func nextPopped(cell model.Cell, turn map[model.Cell]int) (next model.Cell) {
	for move := range metric.Move(4) {
		if other := move.From(cell); turn[other] > turn[cell] && (next == model.Cell{} || turn[other] < turn[next]) {
			next = other
		}
	}
	return next
}

// inferLog finds a log in words that are not known: two forms of line that take turns, where the
// second undoes the first as a pop or a removal would. It returns the pieces that are not part of it.
func (c *checker) inferLog(pieces []piece) ([]operation, []piece) {
	isOf := func(p piece, form string) bool { return len(p.cells) == 1 && p.form == form && !p.isLabel() }
	first := slices.IndexFunc(pieces, func(p piece) bool { return isOf(p, p.form) && p.cells[0].Cell == c.maze.Start() })
	if first < 0 {
		return nil, pieces
	}
	verbs := map[string]verb{pieces[first].form: adds}
	var ops []operation
	turns, end := 0, first
	for ; end < len(pieces) && isOf(pieces[end], pieces[end].form); end++ {
		p := pieces[end]
		if len(verbs) == 1 && verbs[p.form] == noVerb {
			verbs[p.form] = removes
		}
		if verbs[p.form] == noVerb || end > first && p.heading.mention(pathWords) {
			break
		}
		if len(ops) > 0 && ops[len(ops)-1].verb != verbs[p.form] {
			turns++
		}
		ops = append(ops, operation{p.cells[0], verbs[p.form]})
	}
	// It must go legally for a turn and back, or these may be lines of some other meaning.
	if turns < 2 {
		return nil, pieces
	}
	log := c.follow(ops, nil).Log()
	if i := slices.IndexFunc(log, isRemoval); i < 0 || !slices.ContainsFunc(log[i:], func(e oplog.Event) bool { return !isRemoval(e) }) {
		return nil, pieces
	}
	return ops, slices.Concat(pieces[:first], pieces[end:])
}

func describeLog(ops []operation) string {
	return fmt.Sprintf("a log on lines %d to %d", ops[0].line, ops[len(ops)-1].line)
}
