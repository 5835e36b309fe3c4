package catalogue

import "findapath/internal/search/metric"

// Conditions are what decide whether a search finds the cheapest path.
type Conditions struct {
	HasCosts  bool // some cell costs more than 1
	Diagonal  bool
	Heuristic metric.Heuristic
}

// Caveat warns that a search may miss the cheapest path. It returns "" if there is nothing to warn of.
type Caveat func(search *Entry, conditions Conditions) string

func alwaysCheapest(*Entry, Conditions) string { return "" }

func ignoresCosts(search *Entry, conditions Conditions) string {
	if conditions.HasCosts || conditions.Diagonal {
		return search.Name + " ignores costs, so its path may not be the cheapest."
	}
	return ""
}

func trustsHeuristic(search *Entry, conditions Conditions) string {
	if conditions.Diagonal && conditions.Heuristic.OverestimatesDiagonals {
		return conditions.Heuristic.Name + " distance overestimates diagonal moves, so " +
			search.Name + " may miss the cheapest path."
	}
	return ""
}

func ignoresCostSoFar(*Entry, Conditions) string {
	return "Greedy search ignores the cost so far, so it may miss the cheapest path."
}
