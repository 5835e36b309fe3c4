package lesson

import (
	"findapath/algo"
	"findapath/internal/search/catalogue"
	"findapath/internal/search/replay"
)

// EmptyStores returns the stack or queues that a search shows before it has run.
func EmptyStores(algorithm algo.Algorithm) []replay.Store {
	switch catalogue.Of(algorithm).Frontier {
	case catalogue.Stack:
		return []replay.Store{{Kind: replay.Stack}}
	case catalogue.Queue:
		return []replay.Store{{Kind: replay.Queue}}
	case catalogue.TwoQueues:
		return []replay.Store{{Kind: replay.StartQueue}, {Kind: replay.EndQueue}}
	default:
		return []replay.Store{{Kind: replay.PriorityQueue}}
	}
}
