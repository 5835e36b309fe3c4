package lesson

import (
	"findapath/algo"
	"findapath/internal/search/catalogue"
	"findapath/internal/search/metric"
	"findapath/model"
)

// Caveat says what a search will not do on a maze that a user might expect of it, or is empty.
func Caveat(options algo.Options, hasCosts bool) string {
	search := catalogue.Of(options.Algorithm)
	return search.Caveat(search, catalogue.Conditions{
		HasCosts:  hasCosts,
		Diagonal:  options.Diagonal,
		Heuristic: metric.HeuristicOf(options.Heuristic),
	})
}

// HasCosts reports whether any cell costs more than 1.
func HasCosts(maze *model.Maze) bool {
	for _, tile := range maze.Tiles() {
		// The costly tiles lie between these two.
		if tile > model.Open && tile < model.Coin {
			return true
		}
	}
	return false
}
