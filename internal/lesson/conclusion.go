package lesson

import (
	"fmt"
	"math"
	"slices"

	"findapath/internal/search/replay"
	"findapath/internal/text/phrase"
)

// Conclusion says what comparing two finished runs on one maze has shown.
func Conclusion(left, right *replay.Run) string {
	if left.ByHand || right.ByHand { // it marks late, which changes its queue and not its path
		const peaks = "At its fullest, the %s on the left held %s, and the %s on the right %d."
		return fmt.Sprintf(peaks, StoreName(left.Options.Algorithm), phrase.Count(left.At(left.Len()).Peak(), "cell"),
			StoreName(right.Options.Algorithm), right.At(right.Len()).Peak())
	}
	names := map[*replay.Run]string{left: left.Search.Name, right: right.Search.Name}
	if left.Search == right.Search {
		names = map[*replay.Run]string{left: "the left search", right: "the right search"}
	}
	if !left.Found() {
		return "There is no path, and a search can be sure of that only once it has nothing left to try."
	}

	better, worse := left, right
	if right.Cost < left.Cost {
		better, worse = right, left
	}
	const roundingError = 1e-6
	if math.Abs(left.Cost-right.Cost) > roundingError {
		return phrase.Sentence(names[better] + " " + foundBetterPath(better, worse) + ", " + effortOf(better, worse))
	}

	paths := "Both found a path that is as good as the other's"
	if slices.Equal(left.Path, right.Path) {
		paths = "Both found the same path"
	}
	if left.Visited == right.Visited {
		return paths + ", and visited as many cells."
	}
	if worse.Visited < better.Visited {
		better, worse = worse, better
	}
	return paths + ", but " + names[better] + " visited fewer cells: " + against(better.Visited, worse.Visited) + "."
}

func foundBetterPath(better, worse *replay.Run) string {
	if CostMatters(better.Result) || CostMatters(worse.Result) {
		return "found the cheaper path, costing " + phrase.Cost(better.Cost) + " against " + phrase.Cost(worse.Cost)
	}
	moves := phrase.Count(better.Moves(), "move")
	return "found the shorter path, of " + moves + " against " + phrase.Number(worse.Moves())
}

func effortOf(better, worse *replay.Run) string {
	switch {
	case better.Visited > worse.Visited:
		return "but it had to visit more cells: " + against(better.Visited, worse.Visited)
	case better.Visited < worse.Visited:
		return "and it visited fewer cells too: " + against(better.Visited, worse.Visited)
	}
	return "and both visited as many cells"
}

func against(one, other int) string { return phrase.Number(one) + " against " + phrase.Number(other) }
