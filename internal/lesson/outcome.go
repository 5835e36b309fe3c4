package lesson

import (
	"strings"

	"findapath/algo"
	"findapath/internal/text/phrase"
)

// Summary is the outcome of a search in a few phrases. A phrase that does not apply is empty.
type Summary struct {
	Path    string // "12 moves", or "No path"
	Cost    string // "cost 14.5", if that is more than the number of moves
	Coins   string // "3 coins", if the path has any
	Visited string // "30 cells visited"
}

// OutcomeOf sums up a result whose path has so many coins on it.
func OutcomeOf(result algo.Result, coins int) Summary {
	summary := Summary{Path: "No path", Visited: phrase.Count(result.Visited, "cell") + " visited"}
	if !result.Found() {
		return summary
	}
	summary.Path = phrase.Count(result.Moves(), "move")
	if CostMatters(result) {
		summary.Cost = "cost " + phrase.Cost(result.Cost)
	}
	if coins > 0 {
		summary.Coins = phrase.Count(coins, "coin")
	}
	return summary
}

// Parts lists the phrases that apply.
func (s Summary) Parts() []string {
	var parts []string
	for _, part := range []string{s.Path, s.Cost, s.Coins, s.Visited} {
		if part != "" {
			parts = append(parts, part)
		}
	}
	return parts
}

// String joins the parts: "12 moves, 30 cells visited".
func (s Summary) String() string { return strings.Join(s.Parts(), ", ") }

// CostMatters reports whether a path costs more than its number of moves.
func CostMatters(result algo.Result) bool { return result.Cost > float64(result.Moves()) }
