package lesson

import (
	"fmt"
	"strings"

	"findapath/internal/search/replay"
	"findapath/internal/text/phrase"
	"findapath/model"
)

// Describe says what a cell holds, and what the search knows about it at a moment.
func Describe(maze *model.Maze, moment replay.Moment, cell model.Cell) string {
	facts := contentsOf(maze, cell)
	index := maze.Index(cell)
	record, isVisited := moment.Record(index)
	switch {
	case isVisited:
		facts = append(facts, knowledgeOf(moment, index, record)...)
	case moment.State(index) == replay.Waiting: // in a search that marks on removal
		facts = append(facts, stateText(moment, index), "not yet marked visited")
	case maze.At(cell) != model.Wall:
		facts = append(facts, "unvisited")
	}
	return cell.String() + " " + strings.Join(facts, ", ")
}

func contentsOf(maze *model.Maze, cell model.Cell) []string {
	var facts []string
	if cell == maze.Start() {
		facts = append(facts, "start")
	}
	if cell == maze.End() {
		facts = append(facts, "end")
	}
	tile := maze.At(cell)
	switch {
	case tile == model.Wall:
		facts = append(facts, "wall")
	case tile == model.Coin:
		facts = append(facts, "coin")
	case tile.Cost() > 1:
		facts = append(facts, fmt.Sprintf("costs %d", tile.Cost()))
	}
	return facts
}

func knowledgeOf(moment replay.Moment, cell model.Index, record replay.CellRecord) []string {
	run := moment.Run
	facts := []string{stateText(moment, cell), "visit " + phrase.Number(record.Number)}
	if record.From != 0 {
		facts = append(facts, "from "+run.Maze.Cell(record.From).String())
	}
	if run.HasPriorities() {
		return append(facts, priorityText(run.Search.Priority, moment.Scored(cell)))
	}
	return append(facts, "distance "+phrase.Cost(record.Distance))
}

// stateText is for a cell that has been pushed or added.
func stateText(moment replay.Moment, cell model.Index) string {
	switch {
	case moment.State(cell) == replay.Done:
		return "done"
	case moment.Run.StackIsPath() && moment.Phase > replay.Decided:
		return "on the path"
	default:
		return "in the " + moment.Run.Search.Frontier.Noun()
	}
}
