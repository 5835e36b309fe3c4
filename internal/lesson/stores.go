package lesson

import (
	"findapath/algo"
	"findapath/internal/search/catalogue"
	"findapath/internal/search/replay"
)

// EmptyStores returns what a search shows before it has run: one empty stack or queue.
func EmptyStores(algorithm algo.Algorithm) []replay.Store {
	switch catalogue.Of(algorithm).Frontier {
	case catalogue.Stack:
		return []replay.Store{{Kind: replay.Stack}}
	case catalogue.PriorityQueue:
		return []replay.Store{{Kind: replay.PriorityQueue}}
	default:
		return []replay.Store{{Kind: replay.Queue}}
	}
}
