package algo

import (
	"findapath/internal/platform/memory"
	"findapath/internal/search/catalogue"
	"findapath/internal/search/metric"
	"findapath/model"
)

// search is what every algorithm works with. Its exported methods are the catalogue's Loops.
type search struct {
	maze       *model.Maze
	start, end model.Index
	priority   catalogue.Priority
	heuristic  metric.Heuristic
	moveTables

	space        []cellState // the lectures' maze space
	visitedCount int
	log          *recorder // nil unless the search is recorded

	turns          uint // of the search's loop
	askIfCancelled func() bool

	// These are kept from one search to the next, to save allocating them again.
	pathRoom      []model.Index
	costs         []metric.Length
	priorityQueue priorityQueue
}

// reset makes ready for a search: all unblocked cells are unvisited.
func (s *search) reset(maze *model.Maze, options Options, isRecorded bool) {
	s.maze = maze
	s.start = maze.Index(maze.Start())
	s.end = maze.Index(maze.End())
	s.priority = catalogue.Of(options.Algorithm).Priority
	s.heuristic = metric.HeuristicOf(options.Heuristic)
	s.prepareMoves(maze, options)

	s.space = memory.Copy(s.space, maze.Tiles())
	s.visitedCount = 0
	s.log = nil
	if isRecorded {
		s.log = newRecorder(maze)
	}
}

// roomForAnyPath returns an empty list that is too long for appending ever to copy it.
// Its pages cost no memory until they are touched.
func (s *search) roomForAnyPath() []model.Index {
	if cap(s.pathRoom) < len(s.space) {
		s.pathRoom = make([]model.Index, 0, len(s.space))
	}
	return s.pathRoom
}

// isCancelled reports whether to give up. It asks only once in 65,536 turns of a loop.
func (s *search) isCancelled() bool {
	s.turns++
	return s.turns%65536 == 0 && s.askIfCancelled()
}
