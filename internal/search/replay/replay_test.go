package replay

import (
	"image"
	"math"
	"slices"
	"testing"

	"findapath/algo"
	"findapath/internal/oplog"
	"findapath/internal/testkit/mazetest"
	"findapath/model"
)

// naive is a search's state kept the obvious way, one step after another.
type naive struct {
	waiting, second, shown []model.Index // waiting is oldest first
	state                  map[model.Index]State
	records                map[model.Index]CellRecord
	peak                   int
}

func (n *naive) advance(r *Run, step int) {
	isDFS := r.Options.Algorithm == algo.DFS
	switch {
	case step == len(r.Log)+1:
	case step <= len(r.Log):
		n.operate(r, step)
	case !isDFS:
		n.shown = slices.Insert(n.shown, 0, r.Path[len(r.Path)-1-len(n.shown)])
	case len(n.waiting) > 0:
		n.second, n.waiting = append(n.second, n.waiting[len(n.waiting)-1]), n.waiting[:len(n.waiting)-1]
	default:
		n.shown, n.second = append(n.shown, n.second[len(n.second)-1]), n.second[:len(n.second)-1]
	}
}

func (n *naive) operate(r *Run, step int) {
	e := r.Event(step)
	cell := e.Index()
	n.waiting = slices.DeleteFunc(n.waiting, func(i model.Index) bool { return i == cell })
	if e.Op() == oplog.Remove {
		n.state[cell] = Done
		return
	}
	n.waiting, n.state[cell] = append(n.waiting, cell), Waiting
	n.peak = max(n.peak, len(n.waiting))
	record := CellRecord{Number: n.records[cell].Number, Move: e.Move(), FromEnd: e.IsFromEnd()}
	if e.Op() == oplog.Add {
		record.Number = len(n.state)
	}
	if at := r.Maze.Cell(cell); step > 1 && (at != r.Maze.End() || !e.IsFromEnd()) {
		rows, cols := e.Move().Offset()
		record.From = r.Maze.Index(model.Cell{Row: at.Row - rows, Col: at.Col - cols})
		length := 1.0
		if IsBestFirst(r.Options.Algorithm) {
			length = math.Hypot(float64(rows), float64(cols)) * float64(r.Maze.At(at).Cost())
		}
		record.Distance = n.records[record.From].Distance + length
	}
	n.records[cell] = record
}

type snapshot struct {
	stores        []model.Index
	shown         []model.Index
	states        []State
	records       []CellRecord
	visited, peak int
}

func (n *naive) snapshot(r *Run) snapshot {
	s := snapshot{stores: slices.Clone(n.waiting), shown: slices.Clone(n.shown), visited: len(n.state), peak: n.peak}
	switch r.Options.Algorithm {
	case algo.DFS:
		s.stores = slices.Concat(n.second, n.waiting)
		slices.Reverse(s.stores)
	case algo.BFS:
	case algo.Bidirectional:
		side := func(i model.Index) int { return map[bool]int{true: 1}[n.records[i].FromEnd] }
		slices.SortStableFunc(s.stores, func(a, b model.Index) int { return side(a) - side(b) })
	default:
		slices.Sort(s.stores) // their order is checked against what the search removes next
	}
	for cell := range model.Index(len(r.Maze.Tiles())) {
		s.states, s.records = append(s.states, n.state[cell]), append(s.records, n.records[cell])
	}
	return s
}

func (s snapshot) differenceFrom(m Moment) string {
	var stores []model.Index
	for _, store := range m.Stores() {
		for from := 0; from < store.Len; from += 3 {
			for _, entry := range store.Entries(from, 3) {
				stores = append(stores, entry.Cell)
			}
		}
	}
	if r := m.Run; IsBestFirst(r.Options.Algorithm) {
		if m.Ops < len(r.Log) && r.Log[m.Ops].Op() == oplog.Remove && r.Log[m.Ops].Index() != stores[0] {
			return "the head of the priority queue"
		}
		slices.Sort(stores)
	}
	for cell := range model.Index(len(s.states)) {
		record, _ := m.Record(cell)
		if math.Abs(record.Distance-s.records[cell].Distance) < 1e-6 {
			record.Distance = s.records[cell].Distance
		}
		if m.State(cell) != s.states[cell] || record != s.records[cell] {
			return "the cell " + m.Run.Maze.Cell(cell).String()
		}
	}
	switch {
	case !slices.Equal(stores, s.stores):
		return "the stack or queue"
	case !slices.Equal(m.Run.Path[m.PathFrom:m.PathTo], s.shown):
		return "the path so far"
	case m.Visited() != s.visited || m.Peak() != s.peak:
		return "the counts"
	}
	return ""
}

func TestEveryStepEqualsANaiveReplay(t *testing.T) {
	for seed := range 120 {
		random := mazetest.Seeded(seed)
		maze := mazetest.Decorate(random, mazetest.Random(random, 13))
		options := mazetest.AnyOptions(random, algo.Algorithms()[seed%6])
		run, err := Record(t.Context(), maze, options, nil)
		if err != nil {
			t.Fatal(err)
		}
		n := naive{state: map[model.Index]State{}, records: map[model.Index]CellRecord{}}
		want, forwards := []snapshot{n.snapshot(run)}, []int{0}
		for step := 1; step <= run.Len(); step++ {
			n.advance(run, step)
			want, forwards = append(want, n.snapshot(run)), append(forwards, step)
		}
		backwards := slices.Clone(forwards)
		slices.Reverse(backwards)
		for _, step := range slices.Concat(forwards, backwards, random.Perm(len(want))) {
			if what := want[step].differenceFrom(run.At(step)); what != "" {
				t.Fatalf("seed %d, %+v, step %d: %s differs", seed, options, step, what)
			}
		}
		if last := run.At(run.Len()); !last.IsOver() || last.PathTo-last.PathFrom != len(run.Path) || last.Visited() != run.Visited {
			t.Fatalf("seed %d: the last step does not show the result", seed)
		}
	}
}

func TestPathNearSkipsWhatIsOutOfSight(t *testing.T) {
	run, _ := Record(t.Context(), mazetest.Open(1, 5000), algo.Options{}, nil)
	var seen []int
	for _, cell := range run.PathNear(image.Rect(1000, 1, 1010, 2), 0, len(run.Path), 1) {
		seen = append(seen, cell.Col)
	}
	if len(seen) > 2*pathChunk || !slices.Contains(seen, 1000) || !slices.Contains(seen, 1009) {
		t.Errorf("it yielded %d cells, from column %d", len(seen), seen[0])
	}
}
