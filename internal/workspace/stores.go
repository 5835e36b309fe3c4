package workspace

import (
	"context"
	"time"

	"findapath/algo"
	"findapath/internal/search/replay"
)

// listing is the stores of one moment.
type listing struct {
	moment    replay.Moment
	stores    []replay.Store
	isWorking bool
}

// Stores returns the first lane's stacks or queues, or nil before there is a run. A priority queue has to be
// gathered and sorted, so on a big maze that is done in the background, and the last one stands in meanwhile.
func (w *Workspace) Stores() []replay.Store {
	m, l := w.Moment(0), w.searches.listing
	switch {
	case m.Run == nil:
		return nil
	case l == nil || !isBig(m.Run.Maze) || m.Run.Options.Algorithm == algo.DFS || m.Run.Options.Algorithm == algo.BFS:
		return m.Stores()
	case l.moment.Ops != m.Ops && !l.isWorking:
		l.isWorking = true
		Start(w, "Sorting the queue", func(context.Context, func(float64)) ([]replay.Store, error) {
			return m.Stores(), nil
		}, func(stores []replay.Store, _ error) {
			l.moment, l.stores = m, stores
			w.after(listingRest, func() {
				l.isWorking = false
				w.changed()
			})
		})
	}
	return l.stores
}

// listingRest leaves the other processor to the drawing for most of the time.
const listingRest = 60 * time.Millisecond
