package searching

import (
	"context"
	"time"

	"findapath/internal/search/catalogue"
	"findapath/internal/search/replay"
	"findapath/internal/workspace/document"
	"findapath/internal/workspace/tasks"
)

// listingRest leaves the other processor to the drawing for most of the time.
const listingRest = 60 * time.Millisecond

// listing is the stack or queues after some number of operations.
type listing struct {
	operations int
	stores     []replay.Store
	isWorking  bool
}

// Stores returns a moment's stacks or queues. Some have to be gathered and sorted, so on a big maze
// that is done in the background, and the last ones stand in meanwhile. They are nil until there are any.
func (s *Searcher) Stores(lane int, moment replay.Moment) []replay.Store {
	l := s.listings[lane]
	if l == nil || isQuickToList(moment.Run) {
		return moment.Stores()
	}
	if l.operations != moment.Ops && !l.isWorking {
		s.listInBackground(l, moment)
	}
	return l.stores
}

func isQuickToList(run *replay.Run) bool {
	frontier := catalogue.Of(run.Options.Algorithm).Frontier
	return frontier == catalogue.Stack || frontier == catalogue.Queue || !document.IsBig(run.Maze)
}

func (s *Searcher) listInBackground(l *listing, moment replay.Moment) {
	l.isWorking = true
	list := func(context.Context, func(float64)) ([]replay.Store, error) { return moment.Stores(), nil }
	tasks.Try(s.runner, "Sorting the queue", list, func(stores []replay.Store) {
		l.operations = moment.Ops
		l.stores = stores
		s.loop.After(listingRest, func() {
			l.isWorking = false
			s.loop.Changed()
		})
	})
}
