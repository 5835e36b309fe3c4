package algo

import (
	"fmt"
	"slices"
	"strings"

	"findapath/internal/search/catalogue"
	"findapath/internal/search/metric"
)

// Algorithm names a search. Each name is declared beside its search.
type Algorithm string

// Algorithms lists every search.
func Algorithms() []Algorithm {
	var algorithms []Algorithm
	for _, entry := range catalogue.All() {
		algorithms = append(algorithms, Algorithm(entry.ID))
	}
	return algorithms
}

// Heuristic names a way to estimate the cost from a cell to the end.
type Heuristic string

// The heuristics of A* and greedy best-first search.
const (
	Manhattan Heuristic = "manhattan"
	Octile    Heuristic = "octile"
	Euclidean Heuristic = "euclidean"
	Chebyshev Heuristic = "chebyshev"
)

// Heuristics lists every heuristic.
func Heuristics() []Heuristic {
	var heuristics []Heuristic
	for _, heuristic := range metric.Heuristics() {
		heuristics = append(heuristics, Heuristic(heuristic.ID))
	}
	return heuristics
}

// Order is the order in which neighbours are tried: the letters D, R, U and L, once each.
// Diagonals come after them: down-right, up-right, up-left, down-left.
type Order string

// DefaultOrder is down, right, up, left.
const DefaultOrder Order = "DRUL"

// Orders lists all 24 orders, the default first.
func Orders() []Order { return slices.Clone(allOrders) }

var allOrders = ordersBeginning("")

func ordersBeginning(prefix Order) []Order {
	if len(prefix) == len(DefaultOrder) {
		return []Order{prefix}
	}
	var orders []Order
	for _, letter := range DefaultOrder {
		if !prefix.has(letter) {
			orders = append(orders, ordersBeginning(prefix+Order(letter))...)
		}
	}
	return orders
}

func (o Order) has(letter rune) bool { return strings.ContainsRune(string(o), letter) }

func (o Order) isValid() bool {
	for _, letter := range DefaultOrder {
		if !o.has(letter) {
			return false
		}
	}
	return len(o) == len(DefaultOrder)
}

// Options choose a search. The zero value is the lectures' depth-first search.
type Options struct {
	Algorithm Algorithm
	Order     Order
	Diagonal  bool      // eight moves; a diagonal costs √2 and never cuts a wall's corner
	Heuristic Heuristic // the default is Manhattan, or Octile with diagonals
}

// Complete returns the options with every default filled in, or says which one is not valid.
func (o Options) Complete() (Options, error) {
	if o.Algorithm == "" {
		o.Algorithm = DFS
	}
	if o.Order == "" {
		o.Order = DefaultOrder
	}
	if o.Heuristic == "" {
		o.Heuristic = Manhattan
		if o.Diagonal {
			o.Heuristic = Octile
		}
	}
	switch {
	case catalogue.Of(o.Algorithm) == nil:
		return o, fmt.Errorf("unknown algorithm %q: choose from %v", o.Algorithm, Algorithms())
	case !o.Order.isValid():
		return o, fmt.Errorf("the order %q must have the letters D, R, U and L once each", o.Order)
	case metric.HeuristicOf(o.Heuristic).ID == "":
		return o, fmt.Errorf("unknown heuristic %q: choose from %v", o.Heuristic, Heuristics())
	}
	return o, nil
}
