package lesson

import (
	"strings"

	"findapath/algo"
	"findapath/internal/search/catalogue"
	"findapath/internal/search/metric"
)

// Name is an algorithm's name in a menu.
func Name(algorithm algo.Algorithm) string { return catalogue.Of(algorithm).Name }

// StoreName is what an algorithm keeps its waiting cells in: "stack" or "queue".
func StoreName(algorithm algo.Algorithm) string { return catalogue.Of(algorithm).Frontier.Noun() }

var directionNames = [metric.MoveCount]string{
	metric.Down:      "down",
	metric.Right:     "right",
	metric.Up:        "up",
	metric.Left:      "left",
	metric.DownRight: "down-right",
	metric.UpRight:   "up-right",
	metric.UpLeft:    "up-left",
	metric.DownLeft:  "down-left",
}

// OrderName spells out an order: "down, right, up, left".
func OrderName(order algo.Order) string {
	var names []string
	for _, letter := range order {
		names = append(names, directionNames[metric.Lettered(letter)])
	}
	return strings.Join(names, ", ")
}
