package lesson

import (
	"fmt"
	"strings"

	"findapath/algo"
	"findapath/internal/search/metric"
	"findapath/internal/search/replay"
	"findapath/internal/text/phrase"
	"findapath/model"
)

var algorithmNames = map[algo.Algorithm]string{
	algo.DFS: "Depth-first", algo.BFS: "Breadth-first", algo.Bidirectional: "Bidirectional BFS",
	algo.Dijkstra: "Dijkstra", algo.AStar: "A*", algo.Greedy: "Greedy best-first",
}

// Name is an algorithm's name in a menu.
func Name(a algo.Algorithm) string { return algorithmNames[a] }

var directionNames = [...]string{"down", "right", "up", "left", "down-right", "up-right", "up-left", "down-left"}

// OrderName spells out an order: "down, right, up, left".
func OrderName(order algo.Order) string {
	var names []string
	for _, letter := range order {
		names = append(names, directionNames[metric.Lettered(letter)])
	}
	return strings.Join(names, ", ")
}

// StoreName is what an algorithm keeps its waiting cells in.
func StoreName(a algo.Algorithm) string {
	if a == algo.DFS {
		return "stack"
	}
	return "queue"
}

// Caveat says what a search will not do on a maze that a user might expect of it, or is empty.
func Caveat(o algo.Options, hasCosts bool) string {
	switch isWeighted := hasCosts || o.Diagonal; {
	case o.Algorithm == algo.Greedy:
		return "Greedy search ignores the cost so far, so it may miss the cheapest path."
	case o.Algorithm == algo.AStar && o.Diagonal && o.Heuristic == algo.Manhattan:
		return "Manhattan distance overestimates diagonal moves, so A* may miss the cheapest path."
	case isWeighted && !replay.IsBestFirst(o.Algorithm):
		return Name(o.Algorithm) + " ignores costs, so its path may not be the cheapest."
	}
	return ""
}

// HasCosts reports whether any cell costs more than 1.
func HasCosts(m *model.Maze) bool {
	for _, tile := range m.Tiles() {
		if tile-1 < model.Coin-1 {
			return true
		}
	}
	return false
}

// Describe says what a cell holds, and what the search knows about it at a moment.
func Describe(maze *model.Maze, m replay.Moment, cell model.Cell) string {
	var facts []string
	add := func(is bool, fact string) {
		if is {
			facts = append(facts, fact)
		}
	}
	tile := maze.At(cell)
	add(cell == maze.Start(), "start")
	add(cell == maze.End(), "end")
	add(tile == model.Wall, "wall")
	add(tile == model.Coin, "coin")
	add(tile != model.Wall && tile.Cost() > 1, fmt.Sprintf("costs %d", tile.Cost()))

	index := maze.Index(cell)
	record, isVisited := m.Record(index)
	add(!isVisited && tile != model.Wall, "unvisited")
	if isVisited {
		algorithm := m.Run.Options.Algorithm
		add(m.State(index) == replay.Done, "done")
		isPoured := algorithm == algo.DFS && m.Phase > replay.Decided
		add(m.State(index) == replay.Waiting && !isPoured, "in the "+StoreName(algorithm))
		add(m.State(index) == replay.Waiting && isPoured, "on the path")
		add(true, "visit "+phrase.Number(record.Number))
		add(record.From != 0, "from "+maze.Cell(record.From).String())
		if replay.IsBestFirst(algorithm) {
			add(true, scores(algorithm, m.Scored(index)))
		} else {
			add(true, "distance "+phrase.Cost(record.Distance))
		}
	}
	return cell.String() + " " + strings.Join(facts, ", ")
}

func scores(a algo.Algorithm, e replay.Entry) string {
	switch a {
	case algo.Dijkstra:
		return "g = " + phrase.Cost(e.G)
	case algo.Greedy:
		return "h = " + phrase.Cost(e.H)
	default:
		return fmt.Sprintf("f = %s + %s = %s", phrase.Cost(e.G), phrase.Cost(e.H), phrase.Cost(e.F))
	}
}
