package replay

import (
	"sort"

	"findapath/internal/oplog"
	"findapath/internal/search/catalogue"
	"findapath/model"
)

// history indexes a student's log in which a cell may come and go more than once. Two steps a cell cannot
// describe that, so it keeps every change to every cell.
type history struct {
	changes map[model.Index][]change // oldest first
	steps   []stepFacts              // steps[0] is for step 1
}

// change is what is true of a cell from a step onwards.
type change struct {
	step     int
	state    State
	isMarked bool
	record   CellRecord // only if it is marked
}

type stepFacts struct {
	atWork model.Index
	marked int32 // how many cells have ever been marked visited
	isIdle bool  // its cell is blocked, or was marked before
}

// cellAt returns a cell's last change up to a step. The zero change is that of a cell that has had none.
func (h *history) cellAt(cell model.Index, step int) change {
	changes := h.changes[cell]
	count := sort.Search(len(changes), func(i int) bool { return changes[i].step > step })
	if count == 0 {
		return change{}
	}
	return changes[count-1]
}

// historian writes a history by playing the log on a real stack or queue.
type historian struct {
	*history
	run     *Run
	waiting []int // the steps that added the waiting entries, oldest first
	numbers map[model.Index]int
	atWork  model.Index
}

func (r *Run) indexHistory() {
	r.history = &history{changes: map[model.Index][]change{}}
	h := historian{history: r.history, run: r, numbers: map[model.Index]int{}}
	clear(r.addedAt)
	clear(r.removedAt)
	for step := 1; step <= len(r.Log); step++ {
		var isIdle bool
		if r.Event(step).Op() == oplog.Add {
			isIdle = h.add(step)
		} else {
			isIdle = h.remove(step)
		}
		if !isIdle {
			r.noteIfFirst(step)
		}
		h.steps = append(h.steps, stepFacts{atWork: h.atWork, marked: int32(len(h.numbers)), isIdle: isIdle})
	}
}

// noteIfFirst keeps the step of each cell's first arrival, and of its first departure.
func (r *Run) noteIfFirst(step int) {
	event := r.Event(step)
	steps := r.addedAt
	if event.Op() == oplog.Remove {
		steps = r.removedAt
	}
	if steps[event.Index()] == 0 {
		steps[event.Index()] = int32(step)
	}
}

// add reports whether the step is idle.
func (h *historian) add(step int) bool {
	cell := h.run.Event(step).Index()
	h.waiting = append(h.waiting, step)
	if h.isBarred(cell, step) {
		return true
	}
	if h.run.Search.Marking == catalogue.OnRemoval {
		h.changes[cell] = append(h.changes[cell], change{step: step, state: Waiting})
	} else {
		h.mark(step, step, Waiting)
	}
	return false
}

// remove reports whether the step is idle.
func (h *historian) remove(step int) bool {
	cell := h.run.Event(step).Index()
	addStep := h.takeNext()
	if h.run.Search.Marking == catalogue.OnRemoval {
		if h.isBarred(cell, step) {
			h.atWork = cell
			return true
		}
		h.mark(step, addStep, Done)
		return false
	}

	if h.steps[addStep-1].isIdle {
		return true
	}
	left := change{step: step, state: Unvisited}
	if h.run.Search.Marking == catalogue.OnCall {
		left = change{step: step, state: Done, isMarked: true, record: h.cellAt(cell, step).record}
	}
	h.changes[cell] = append(h.changes[cell], left)
	h.atWork = h.run.ReachedFrom(addStep)
	return false
}

// takeNext returns the step that added the entry that leaves.
func (h *historian) takeNext() int {
	if h.run.Search.Frontier == catalogue.Queue {
		front := h.waiting[0]
		h.waiting = h.waiting[1:]
		return front
	}
	top := h.waiting[len(h.waiting)-1]
	h.waiting = h.waiting[:len(h.waiting)-1]
	return top
}

func (h *historian) isBarred(cell model.Index, step int) bool {
	return h.run.Maze.Tiles()[cell] == model.Wall || h.cellAt(cell, step).isMarked
}

// mark marks a step's cell visited, with the record of the entry that addStep added.
func (h *historian) mark(step, addStep int, state State) {
	event := h.run.Event(addStep)
	cell := event.Index()
	if h.numbers[cell] == 0 {
		number := len(h.numbers) + 1
		h.numbers[cell] = number
	}
	record := CellRecord{Number: h.numbers[cell], From: h.run.ReachedFrom(addStep), Move: event.Move()}
	if record.From != 0 {
		record.Distance = h.cellAt(record.From, step).record.Distance + 1
	}
	h.changes[cell] = append(h.changes[cell], change{step: step, state: state, isMarked: true, record: record})
	h.atWork = cell
}

// IsIdle reports whether a step's cell is blocked or already visited. Only other textbooks' searches take such steps.
func (r *Run) IsIdle(step int) bool { return r.history != nil && r.history.steps[step-1].isIdle }
