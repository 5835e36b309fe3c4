package lesson

import (
	"findapath/internal/oplog"
	"findapath/internal/search/metric"
	"findapath/internal/text/phrase"
	"findapath/model"
)

// fillBlank gives the words for a blank in a catalogue.Remark, which lists them all.
// A blank that it does not know stays in the sentence, where a test will find it.
func (n *narrator) fillBlank(blank string) string {
	maze := n.run.Maze
	event := n.run.Event(n.now.Ops)
	index := event.Index()
	record, _ := n.now.Record(index)
	switch blank {
	case "cell":
		return maze.Cell(index).String()
	case "from":
		return maze.Cell(n.run.ReachedFrom(n.now.Ops)).String()
	case "direction":
		return directionNames[event.Move()]
	case "end":
		return maze.End().String()
	case "side":
		return sideName(event)
	case "findings":
		return phrase.List(n.findings(maze.Cell(record.From), maze.Cell(index)), "and")
	case "obstacles":
		return phrase.List(n.obstacles(maze.Cell(index)), "and")
	case "barred":
		return whyBarred(maze.Tiles()[index])
	case "ifDeadEnd":
		return n.deadEndClause()
	case "priority":
		return priorityText(n.run.Search.Priority, n.now.Scored(index))
	case "oldCost":
		before := n.run.At(n.now.Step - 1)
		return phrase.Cost(before.Scored(index).G)
	case "newCost":
		return phrase.Cost(record.Distance)
	default:
		return "$" + blank
	}
}

func whyBarred(tile model.Tile) string {
	if tile == model.Wall {
		return "blocked"
	}
	return "already visited"
}

func sideName(event oplog.Event) string {
	if event.IsFromEnd() {
		return "end"
	}
	return "start"
}

// findings says what is wrong with each neighbour that is tried before the chosen one, and that it is unvisited.
func (n *narrator) findings(from, chosen model.Cell) []string {
	success := chosen.String() + " is unvisited"
	if n.run.ByHand { // a student may try neighbours in any order
		return []string{success}
	}
	if !metric.Beside(from, chosen) {
		return []string{"no straight move is left", success}
	}
	var findings []string
	for _, letter := range n.run.Options.Order {
		move := metric.Lettered(letter)
		if move.From(from) == chosen {
			break
		}
		findings = append(findings, n.obstacle(from, move))
	}
	return append(findings, success)
}

// obstacles says what is wrong with each neighbour of a dead end.
func (n *narrator) obstacles(from model.Cell) []string {
	var obstacles []string
	for _, letter := range n.run.Options.Order {
		obstacles = append(obstacles, n.obstacle(from, metric.Lettered(letter)))
	}
	if n.run.Options.Diagonal {
		obstacles = append(obstacles, "no diagonal is free")
	}
	return obstacles
}

// obstacle says why a move was not made.
func (n *narrator) obstacle(from model.Cell, move metric.Move) string {
	to := move.From(from)
	switch {
	case !n.run.Maze.Contains(to):
		return directionNames[move] + " is off the edge"
	case n.run.Maze.At(to) == model.Wall:
		return to.String() + " is blocked"
	default:
		return to.String() + " is visited"
	}
}

// deadEndClause explains a removal that adds nothing. A student's log may simply have stopped there.
func (n *narrator) deadEndClause() string {
	next := n.now.Step + 1
	isAddNext := next <= len(n.run.Log) && n.run.Event(next).Op() == oplog.Add
	if isAddNext || n.run.ByHand {
		return ""
	}
	return "; it has no unvisited neighbour to add"
}
