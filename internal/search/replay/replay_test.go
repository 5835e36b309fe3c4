package replay

import (
	"image"
	"math"
	"slices"
	"testing"

	"findapath/algo"
	"findapath/internal/oplog"
	"findapath/internal/search/catalogue"
	"findapath/internal/testkit/mazetest"
	"findapath/model"
)

// naiveReplay is a search's state kept the obvious way, one step after another.
type naiveReplay struct {
	run         *Run
	waiting     []model.Index // oldest first
	secondStack []model.Index
	pathSoFar   []model.Index
	states      map[model.Index]State
	records     map[model.Index]CellRecord
	peak        int
}

func moveLast(from, to *[]model.Index) {
	last := len(*from) - 1
	*to = append(*to, (*from)[last])
	*from = (*from)[:last]
}

func (n *naiveReplay) advanceTo(step int) {
	run := n.run
	switch {
	case step <= len(run.Log):
		n.operate(step)
	case step == len(run.Log)+1: // the decision changes nothing
	case !run.StackIsPath():
		earlier := run.Path[len(run.Path)-1-len(n.pathSoFar)]
		n.pathSoFar = slices.Insert(n.pathSoFar, 0, earlier)
	case len(n.waiting) > 0:
		moveLast(&n.waiting, &n.secondStack)
	default:
		moveLast(&n.secondStack, &n.pathSoFar)
	}
}

func (n *naiveReplay) operate(step int) {
	maze := n.run.Maze
	event := n.run.Event(step)
	index := event.Index()
	n.waiting = slices.DeleteFunc(n.waiting, func(other model.Index) bool { return other == index })
	if event.Op() == oplog.Remove {
		n.states[index] = Done
		return
	}
	n.waiting = append(n.waiting, index)
	n.states[index] = Waiting
	n.peak = max(n.peak, len(n.waiting))

	record := CellRecord{Number: n.records[index].Number, Move: event.Move(), FromEnd: event.IsFromEnd()}
	if event.Op() == oplog.Add {
		record.Number = len(n.states)
	}
	cell := maze.Cell(index)
	isOrigin := step == 1 || (cell == maze.End() && event.IsFromEnd())
	if !isOrigin {
		rows, cols := event.Move().Offset()
		record.From = maze.Index(model.Cell{Row: cell.Row - rows, Col: cell.Col - cols})
		length := 1.0
		if n.run.HasPriorities() {
			length = math.Hypot(float64(rows), float64(cols)) * float64(maze.At(cell).Cost())
		}
		record.Distance = n.records[record.From].Distance + length
	}
	n.records[index] = record
}

// storedCells lists the waiting cells as Moment.Stores should.
func (n *naiveReplay) storedCells() []model.Index {
	switch n.run.Search.Frontier {
	case catalogue.Stack:
		cells := slices.Concat(n.secondStack, n.waiting)
		slices.Reverse(cells)
		return cells
	case catalogue.Queue:
		return slices.Clone(n.waiting)
	case catalogue.TwoQueues:
		var fromStart, fromEnd []model.Index
		for _, cell := range n.waiting {
			if n.records[cell].FromEnd {
				fromEnd = append(fromEnd, cell)
			} else {
				fromStart = append(fromStart, cell)
			}
		}
		return slices.Concat(fromStart, fromEnd)
	default: // their order is checked against what the search removes next
		return slices.Sorted(slices.Values(n.waiting))
	}
}

type snapshot struct {
	stored, pathSoFar []model.Index
	states            []State
	records           []CellRecord
	visited, peak     int
}

func (n *naiveReplay) snapshot() snapshot {
	s := snapshot{stored: n.storedCells(), pathSoFar: slices.Clone(n.pathSoFar), visited: len(n.states), peak: n.peak}
	for cell := range model.Index(len(n.run.Maze.Tiles())) {
		s.states = append(s.states, n.states[cell])
		s.records = append(s.records, n.records[cell])
	}
	return s
}

// storedAt reads a moment's stores a few entries at a time, as a list on the screen does.
func storedAt(moment Moment) []model.Index {
	const pageLength = 3
	var cells []model.Index
	for _, store := range moment.Stores() {
		for from := 0; from < store.Len; from += pageLength {
			for _, entry := range store.Entries(from, pageLength) {
				cells = append(cells, entry.Cell)
			}
		}
	}
	return cells
}

// differenceFrom names what a moment has wrong, or returns "".
func (s snapshot) differenceFrom(moment Moment) string {
	run := moment.Run
	stored := storedAt(moment)
	if run.HasPriorities() {
		isRemovalNext := moment.Ops < len(run.Log) && run.Log[moment.Ops].Op() == oplog.Remove
		if isRemovalNext && run.Log[moment.Ops].Index() != stored[0] {
			return "the head of the priority queue"
		}
		slices.Sort(stored)
	}
	for cell := range model.Index(len(s.states)) {
		record, _ := moment.Record(cell)
		if math.Abs(record.Distance-s.records[cell].Distance) < 1e-6 {
			record.Distance = s.records[cell].Distance
		}
		if moment.State(cell) != s.states[cell] || record != s.records[cell] {
			return "the cell " + run.Maze.Cell(cell).String()
		}
	}
	switch {
	case !slices.Equal(stored, s.stored):
		return "the stack or queue"
	case !slices.Equal(run.Path[moment.PathFrom:moment.PathTo], s.pathSoFar):
		return "the path so far"
	case moment.Visited() != s.visited || moment.Peak() != s.peak:
		return "the counts"
	}
	return ""
}

func TestEveryStepEqualsANaiveReplay(t *testing.T) {
	algorithms := algo.Algorithms()
	for seed := range 120 {
		random := mazetest.Seeded(seed)
		maze := mazetest.Decorate(random, mazetest.Random(random, 13))
		options := mazetest.AnyOptions(random, algorithms[seed%len(algorithms)])
		run, err := Record(t.Context(), maze, options, nil)
		if err != nil {
			t.Fatal(err)
		}

		naive := naiveReplay{run: run, states: map[model.Index]State{}, records: map[model.Index]CellRecord{}}
		want := []snapshot{naive.snapshot()}
		forwards := []int{0}
		for step := 1; step <= run.Len(); step++ {
			naive.advanceTo(step)
			want = append(want, naive.snapshot())
			forwards = append(forwards, step)
		}
		backwards := slices.Clone(forwards)
		slices.Reverse(backwards)

		for _, step := range slices.Concat(forwards, backwards, random.Perm(len(want))) {
			difference := want[step].differenceFrom(run.At(step))
			if difference != "" {
				t.Fatalf("seed %d, %+v, step %d: %s differs", seed, options, step, difference)
			}
		}
		last := run.At(run.Len())
		if !last.IsOver() || last.PathTo-last.PathFrom != len(run.Path) || last.Visited() != run.Visited {
			t.Fatalf("seed %d: the last step does not show the result", seed)
		}
	}
}

func TestPathNearSkipsWhatIsOutOfSight(t *testing.T) {
	run, err := Record(t.Context(), mazetest.Open(1, 5000), algo.Options{}, nil)
	if err != nil {
		t.Fatal(err)
	}
	var columns []int
	for _, cell := range run.PathNear(image.Rect(1000, 1, 1010, 2), 0, len(run.Path), 1) {
		columns = append(columns, cell.Col)
	}
	if len(columns) > 2*stretchLength || !slices.Contains(columns, 1000) || !slices.Contains(columns, 1009) {
		t.Errorf("it yielded the columns %v", columns)
	}
}
