package catalogue

import "findapath/model"

// Loops are the loops in package algo, a file each. Each returns its path from start to end, or nil if there is none.
// They are named through an interface because algo imports this package, which therefore cannot import algo.
type Loops interface {
	DepthFirst() []model.Index
	BreadthFirst() []model.Index
	Bidirectional() []model.Index
	BestFirst() []model.Index
	PushAll() []model.Index
}

// entries is in the order of the menu. The first is the default.
// A new search goes last, as other programs may know the rest by their places in algo.Algorithms.
var entries = []*Entry{depthFirst, breadthFirst, bidirectional, dijkstra, aStar, greedy, pushAll}

var depthFirst = &Entry{
	ID:           "dfs",
	Name:         "Depth-first",
	IsInLectures: true,
	IsBasic:      true,
	Loop:         Loops.DepthFirst,
	Frontier:     Stack,
	Recovery:     PourStack,
	Caveat:       ignoresCosts,
	Pseudocode: &Listing{Title: "Depth-first search", Lines: []Line{
		0: {0, "push the start; mark it visited"},
		1: {0, "while stack not empty, end not on top:"},
		2: {1, "seek an unvisited neighbour of the top"},
		3: {1, "if found: push it; mark it visited"},
		4: {1, "else: pop the top"},
		5: {0, "if the stack is empty: there is no path"},
		6: {0, "else: the stack holds the path"},
	}},
	Narration: Narration{
		Begin: []Remark{
			{Line: 0, Text: "The search begins at the start, so $cell is pushed and marked visited."},
		},
		Add: []Remark{
			{Line: 1, Text: "The stack is not empty and its top, $from, is not the end, so the loop goes on."},
			{Line: 2, Text: "$findings."},
			{Line: 3, Text: "$findings, so $cell is pushed."},
		},
		Remove: []Remark{
			{Line: 1, Text: "The stack is not empty and its top, $cell, is not the end, so the loop goes on."},
			{Line: 2, Text: "$obstacles."},
			{Line: 4, Text: "$cell has no open, unvisited neighbour, so it is popped."},
		},
		NoPath: []Remark{
			{Line: 1, Text: "The stack is empty, so the loop ends."},
			{Line: 5, Text: "The stack is empty and the end was never reached, so there is no path."},
		},
		Found: []Remark{
			{Line: 1, Text: "The end, $end, is on top, so the loop ends."},
			{Line: 6, Text: "The end is on top, so the stack holds the path, but backwards."},
		},
	},
}

var breadthFirst = &Entry{
	ID:           "bfs",
	Name:         "Breadth-first",
	IsInLectures: true,
	IsBasic:      true,
	Loop:         Loops.BreadthFirst,
	Frontier:     Queue,
	Recovery:     WalkBack,
	Caveat:       ignoresCosts,
	Pseudocode: &Listing{Title: "Breadth-first search", Lines: []Line{
		0: {0, "add the start; mark it visited"},
		1: {0, "while queue not empty, end not in front:"},
		2: {1, "remove the front cell"},
		3: {1, "for each unvisited neighbour of it:"},
		4: {2, "add it; mark it visited"},
		5: {2, "record who first accessed it"},
		6: {0, "if the queue is empty: there is no path"},
		7: {0, "else: the end is in front"},
	}},
	Narration: Narration{
		Begin: startIsQueued,
		Remove: []Remark{
			{Line: 1, Text: "The queue is not empty and its front, $cell, is not the end, so the loop goes on."},
			{Line: 2, Text: "$cell is in front and is not the end, so it is removed$ifDeadEnd."},
		},
		Add:    []Remark{neighbourIsFound, {Line: 4, AlsoNext: true, Text: addedAtTheBack}},
		NoPath: queueIsEmpty,
		Found:  endIsNext,
		Link:   "was first accessed from",
	},
}

var pushAll = &Entry{
	ID:       "push-all",
	Name:     "Push-all DFS",
	IsBasic:  true,
	Loop:     Loops.PushAll,
	Frontier: Stack,
	Recovery: WalkBack,
	Caveat:   ignoresCosts,
	Pseudocode: &Listing{Title: "Push-all DFS: BFS with a stack", Lines: []Line{
		0: {0, "push the start; mark it visited"},
		1: {0, "while stack not empty, end not on top:"},
		2: {1, "pop the top cell"},
		3: {1, "for each unvisited neighbour of it:"},
		4: {2, "push it; mark it visited"},
		5: {2, "record who first accessed it"},
		6: {0, "if the stack is empty: there is no path"},
		7: {0, "else: the end is on top"},
	}},
	Narration: Narration{
		Begin: depthFirst.Narration.Begin,
		Remove: []Remark{
			{Line: 1, Text: "The stack is not empty and its top, $cell, is not the end, so the loop goes on."},
			{Line: 2, Text: "$cell is on top and is not the end, so it is popped$ifDeadEnd."},
		},
		Add: []Remark{neighbourIsFound, {
			Line:     4,
			AlsoNext: true,
			Text:     "$cell is unvisited, so it is pushed, marked, and recorded as first accessed from $from.",
		}},
		NoPath: []Remark{
			{Line: 1, Text: "The stack is empty, so the loop ends."},
			{Line: 6, Text: "The stack is empty and the end was never reached, so there is no path."},
		},
		Found: []Remark{
			{Line: 1, Text: "The end, $end, is on top, so the loop ends."},
			{Line: 7, Text: "The end is on top. This stack is not the path, but the records hold one."},
		},
		Link: "was first accessed from",
	},
}

var bidirectional = &Entry{
	ID:       "bidirectional",
	Name:     "Bidirectional BFS",
	Loop:     Loops.Bidirectional,
	Frontier: TwoQueues,
	Recovery: WalkBothWays,
	Caveat:   ignoresCosts,
	Pseudocode: &Listing{Title: "Bidirectional BFS", Lines: []Line{
		0: {0, "add start to one queue, end to another"},
		1: {0, "while neither is empty, a ring from each:"},
		2: {1, "remove the front cell"},
		3: {1, "for each neighbour of it:"},
		4: {2, "if unvisited: add, mark and record it"},
		5: {2, "if the other side's: stop"},
		6: {0, "if a queue is empty: there is no path"},
		7: {0, "else: the two searches have met"},
	}},
	Narration: Narration{
		Begin: startIsQueued,
		BeginAtEnd: []Remark{
			{Line: 0, Text: "A second search begins at the end, so $cell is added to a queue of its own."},
		},
		Remove: []Remark{
			{Line: 1, Text: "Neither queue is empty, and it is the $side's turn."},
			{Line: 2, Text: "$cell is in front of the $side's queue, so it is removed."},
		},
		Add:    []Remark{neighbourIsFound, {Line: 4, Text: addedAtTheBack}},
		NoPath: queueIsEmpty,
		Found: []Remark{
			{Line: 5, Text: "The other search has been here, so the loop ends."},
			{Line: 7, Text: "The two searches have met, so their records join into a path."},
		},
		Link: "was first accessed from",
	},
}

var dijkstra = &Entry{
	ID:         "dijkstra",
	Name:       "Dijkstra",
	Loop:       Loops.BestFirst,
	Frontier:   PriorityQueue,
	Priority:   Priority{CountsCost: true},
	Recovery:   WalkBack,
	Caveat:     alwaysCheapest,
	Pseudocode: bestFirstPseudocode("Dijkstra's algorithm", "g", "else if cheaper now: update it"),
	Narration:  bestFirstNarration,
}

var aStar = &Entry{
	ID:         "astar",
	Name:       "A*",
	Loop:       Loops.BestFirst,
	Frontier:   PriorityQueue,
	Priority:   Priority{CountsCost: true, CountsEstimate: true},
	Recovery:   WalkBack,
	Caveat:     trustsHeuristic,
	Pseudocode: bestFirstPseudocode("A* search", "f = g + h", "else if cheaper now: update it"),
	Narration:  bestFirstNarration,
}

var greedy = &Entry{
	ID:         "greedy",
	Name:       "Greedy best-first",
	Loop:       Loops.BestFirst,
	Frontier:   PriorityQueue,
	Priority:   Priority{CountsEstimate: true},
	Recovery:   WalkBack,
	Caveat:     ignoresCostSoFar,
	Pseudocode: bestFirstPseudocode("Greedy best-first search", "h", "else: leave it as it is"),
	Narration:  bestFirstNarration,
}

func bestFirstPseudocode(title, priority, ifWaiting string) *Listing {
	return &Listing{Title: title, Lines: []Line{
		0: {0, "add the start with g = 0"},
		1: {0, "while queue not empty, end not first:"},
		2: {1, "remove the cell with least " + priority},
		3: {1, "for each neighbour that is not done:"},
		4: {2, "if new: add it; record its g and route"},
		5: {2, ifWaiting},
		6: {0, "if the queue is empty: there is no path"},
		7: {0, "else: the end is first"},
	}}
}

var bestFirstNarration = Narration{
	Begin: startIsQueued,
	Remove: []Remark{
		{Line: 1, Text: "The queue is not empty and its first cell, $cell, is not the end, so the loop goes on."},
		{Line: 2, Text: "$cell is first, with $priority, so it is removed and is done."},
	},
	Add: []Remark{
		neighbourIsFound,
		{Line: 4, Text: "$cell is a new neighbour of $from, so it is added with $priority."},
	},
	Update: []Remark{
		neighbourIsFound,
		{Line: 5, Text: "The way to $cell through $from is cheaper, so its g falls from $oldCost to $newCost."},
	},
	NoPath: queueIsEmpty,
	Found:  endIsNext,
	Link:   "was last reached from",
}

// What the searches with a queue say alike. Their pseudocode has these lines in the same places.
var (
	startIsQueued = []Remark{
		{Line: 0, Text: "The search begins at the start, so $cell is added to the queue and marked visited."},
	}
	neighbourIsFound = Remark{Line: 3, Text: "Looking $direction from $from finds $cell."}
	queueIsEmpty     = []Remark{
		{Line: 1, Text: "The queue is empty, so the loop ends."},
		{Line: 6, Text: "The queue is empty and the end was never reached, so there is no path."},
	}
	endIsNext = []Remark{
		{Line: 1, Text: "The end, $end, is next to leave the queue, so the loop ends."},
		{Line: 7, Text: "The end is next to leave the queue, so the records hold a path to it."},
	}
)

const addedAtTheBack = "$cell is unvisited, so it is added at the back, marked, " +
	"and recorded as first accessed from $from."
