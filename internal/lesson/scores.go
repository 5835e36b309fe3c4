package lesson

import (
	"math"
	"strings"

	"findapath/internal/search/catalogue"
	"findapath/internal/search/replay"
	"findapath/internal/text/phrase"
)

// ScoreNames are the numbers that order a priority queue: g, h, or all of g, h and f.
func ScoreNames(priority catalogue.Priority) []string { return thoseThatCount(priority, "g", "h", "f") }

// Scores are an entry's numbers, in the order of ScoreNames. They add up as they are shown:
// any hundredth that is lost in rounding comes off h, which is only an estimate.
func Scores(priority catalogue.Priority, entry replay.Entry) []string {
	toHundredths := func(score float64) float64 { return math.Round(score*100) / 100 }
	g, h, f := toHundredths(entry.G), entry.H, toHundredths(entry.F)
	if priority.CountsCost {
		h = f - g
	}
	return thoseThatCount(priority, phrase.Cost(g), phrase.Cost(h), phrase.Cost(f))
}

// ExplainScores says what ScoreNames stand for.
func ExplainScores(priority catalogue.Priority) string {
	meanings := thoseThatCount(priority,
		"g is the cost of the best way found so far from the start.",
		"h is an estimate of the cost from the cell to the end.",
		"f is g + h.",
	)
	names := ScoreNames(priority)
	return strings.Join(meanings, " ") + " The cell with the least " + names[len(names)-1] + " leaves first."
}

func thoseThatCount(priority catalogue.Priority, g, h, f string) []string {
	switch {
	case !priority.CountsEstimate:
		return []string{g}
	case !priority.CountsCost:
		return []string{h}
	}
	return []string{g, h, f}
}

// priorityText shows how an entry's priority is made up.
func priorityText(priority catalogue.Priority, entry replay.Entry) string {
	scores := Scores(priority, entry)
	if len(scores) == 1 {
		return ScoreNames(priority)[0] + " = " + scores[0]
	}
	return "f = " + scores[0] + " + " + scores[1] + " = " + scores[2]
}
