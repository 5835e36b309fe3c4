package lesson

import (
	"context"
	"fmt"
	"math"
	"strconv"
	"strings"

	"findapath/algo"
	"findapath/internal/search/replay"
	"findapath/internal/text/phrase"
	"findapath/model"
)

// Goal is what a challenge asks of a maze.
type Goal struct {
	Kind   GoalKind
	Number int // takes the place of the kind's N
}

// GoalKind is a goal as a lesson's file spells it, with N for its number.
type GoalKind string

// The kinds of goal.
const (
	NoPath       GoalKind = "no path"
	TimesAsLong  GoalKind = "dfs path N times bfs"
	EquallyLong  GoalKind = "dfs path as short as bfs"
	StackHolds   GoalKind = "stack holds N"
	QueueHolds   GoalKind = "queue holds N"
	ShortestPath GoalKind = "shortest path N"
)

// GoalKinds lists them all.
func GoalKinds() []GoalKind {
	return []GoalKind{TimesAsLong, EquallyLong, StackHolds, QueueHolds, ShortestPath, NoPath}
}

// HasNumber reports whether a goal of this kind needs one.
func (k GoalKind) HasNumber() bool { return strings.Contains(string(k), "N") }

// String is the goal as a file has it.
func (g Goal) String() string { return strings.Replace(string(g.Kind), "N", strconv.Itoa(g.Number), 1) }

// ParseGoal is the inverse of String, in any letter case and with any spacing.
func ParseGoal(text string) (Goal, error) {
	var goal Goal
	words := strings.Fields(strings.ToLower(text))
	for i, word := range words {
		number, err := strconv.Atoi(word)
		if err == nil && number >= 1 && number <= math.MaxInt16 {
			goal.Number = number
			words[i] = "N"
		}
	}
	var choices []string
	for _, kind := range GoalKinds() {
		if string(kind) == strings.Join(words, " ") {
			goal.Kind = kind
			return goal, nil
		}
		choices = append(choices, strconv.Quote(string(kind)))
	}
	return Goal{}, fmt.Errorf("the goal must be %s, where N is a whole number above 0", phrase.List(choices, "or"))
}

// Sentence asks for the goal.
func (g Goal) Sentence() string {
	switch g.Kind {
	case TimesAsLong:
		return fmt.Sprintf("Make depth-first search's path at least %d times as long as breadth-first's", g.Number)
	case EquallyLong:
		return "Make depth-first search find a shortest path"
	case StackHolds:
		return "Make the stack hold " + phrase.Count(g.Number, "cell") + " at once"
	case QueueHolds:
		return "Make the queue hold " + phrase.Count(g.Number, "cell") + " at once"
	case ShortestPath:
		return "Make the shortest path at least " + phrase.Count(g.Number, "move") + " long"
	case NoPath:
	}
	return "Leave no path"
}

// Check searches a maze in an order. It reports whether the goal holds, and says how near it is.
func (g Goal) Check(maze *model.Maze, order algo.Order) (holds bool, standing string) {
	record := func(algorithm algo.Algorithm) *replay.Run {
		run, _ := replay.Record(context.Background(), maze, algo.Options{Algorithm: algorithm, Order: order}, nil)
		return run // it cannot fail, as the order has been checked
	}
	deep, wide := record(algo.DFS), record(algo.BFS)
	peakOf := func(run *replay.Run) int { return run.At(run.Len()).Peak() }
	both := fmt.Sprintf("Depth-first takes %s, and breadth-first %d.", phrase.Count(deep.Moves(), "move"), wide.Moves())
	shortest := "The shortest path has " + phrase.Count(wide.Moves(), "move") + "."
	switch {
	case g.Kind == StackHolds:
		return peakOf(deep) >= g.Number, "The stack holds at most " + phrase.Count(peakOf(deep), "cell") + "."
	case g.Kind == QueueHolds:
		return peakOf(wide) >= g.Number, "The queue holds at most " + phrase.Count(peakOf(wide), "cell") + "."
	case !wide.Found():
		return g.Kind == NoPath, "There is no path."
	case g.Kind == TimesAsLong:
		return wide.Moves() > 0 && deep.Moves() >= g.Number*wide.Moves(), both
	case g.Kind == EquallyLong:
		return deep.Moves() == wide.Moves(), both
	}
	return g.Kind == ShortestPath && wide.Moves() >= g.Number, shortest
}
