// Package samples holds the mazes that come with the app.
package samples

import (
	"bytes"
	"context"
	"embed"

	"findapath/model"
	"findapath/model/mazefile"
)

//go:embed *.maze bugs/*.maze
var files embed.FS

// Sample is a maze that makes one point.
type Sample struct {
	Name  string // its file's name, less .maze
	Title string
	Point string

	// Advanced is set if the point needs more than the lectures' two searches.
	Advanced bool

	folder string
}

// Content returns the sample's file.
func (s Sample) Content() ([]byte, error) { return files.ReadFile(s.folder + s.Name + ".maze") }

// Maze reads the sample.
func (s Sample) Maze() (*model.Maze, error) {
	content, err := s.Content()
	if err != nil {
		return nil, err
	}
	file, err := mazefile.Read(context.Background(), bytes.NewReader(content), mazefile.Options{})
	if err != nil {
		return nil, err
	}
	return file.Maze, nil
}

// Lessons lists the teaching mazes. The app opens on the first.
func Lessons() []Sample {
	return []Sample{
		{
			Name:  "two-routes",
			Title: "Two routes",
			Point: "Depth-first search takes the long way round. Breadth-first search finds the shortest.",
		},
		{
			Name:  "first-steps",
			Title: "First steps",
			Point: "Small enough to trace on paper: predict each push and pop, then press Step.",
		},
		{
			Name:  "dead-ends",
			Title: "Dead ends",
			Point: "Popping is how depth-first search backs out, so no dead end is left in its path.",
		},
		{
			Name:  "open-room",
			Title: "Open room",
			Point: "With no walls, depth-first search winds about while breadth-first search spreads in rings.",
		},
		{
			Name:  "lucky-dive",
			Title: "Lucky dive",
			Point: "When its first guesses are right, depth-first search visits far fewer cells.",
		},
		{
			Name:  "order-matters",
			Title: "Order matters",
			Point: "Another neighbour order gives depth-first search another path, and it is just as correct.",
		},
		{
			Name:  "one-way-only",
			Title: "One way only",
			Point: "A maze without loops has one path, so both searches find the same one.",
		},
		{
			Name:  "no-path",
			Title: "No path",
			Point: "Both searches visit every cell that they can reach, and stop with nothing left to try.",
		},
		{
			Name:  "start-is-end",
			Title: "Start is end",
			Point: "The loop never runs: the path is one cell and no moves.",
		},
		{
			Name:  "coins",
			Title: "Coins",
			Point: "Coins do not steer a search, so the shortest path may collect none.",
		},
		{
			Name:  "swamp",
			Title: "Swamp",
			Point: "The fewest moves are not the cheapest: Dijkstra goes round what " +
				"breadth-first search wades through.",
			Advanced: true,
		},
		{
			Name:     "greedy-trap",
			Title:    "Greedy trap",
			Point:    "Heading straight for the end can be the long way: compare greedy best-first search with A*.",
			Advanced: true,
		},
	}
}

// BugCatchers lists small mazes for testing a solver, each named for the bug that it exposes.
func BugCatchers() []Sample {
	catchers := []Sample{
		{
			Name: "start-not-marked",
			Point: "The search must try every neighbour, so it pushes the start again " +
				"unless that was marked visited.",
		},
		{
			Name:  "end-tested-after-pop",
			Point: "There is more to explore beyond the end, so a search that tests for it only after a pop runs on.",
		},
		{
			Name:  "end-never-tested",
			Point: "A search that runs until its stack is empty says that there is no path.",
		},
		{
			Name:  "rows-and-columns-swapped",
			Point: "The maze is wider than it is tall, so swapped coordinates fall outside it.",
		},
		{
			Name:  "off-by-one-top",
			Point: "The only path runs along the first row.",
		},
		{
			Name:  "off-by-one-bottom",
			Point: "The only path runs along the last row.",
		},
		{
			Name:  "off-by-one-left",
			Point: "The only path runs along the first column.",
		},
		{
			Name:  "off-by-one-right",
			Point: "The only path runs along the last column.",
		},
		{
			Name:  "no-border",
			Point: "There is no path, unless the search steps outside the maze.",
		},
		{
			Name:  "bfs-marks-on-removal",
			Point: "Cells can be reached two ways, so they are added twice unless marked when added.",
		},
		{
			Name:  "bfs-uses-a-stack",
			Point: "A long route and a short one: only a queue is sure to find the short one.",
		},
		{
			Name:  "start-equals-end",
			Point: "The end is on top before the loop begins, so nothing more may be pushed.",
		},
		{
			Name:  "no-path",
			Point: "The stack empties, and the program must say so rather than print what it visited.",
		},
		{
			Name:  "diagonal-moves",
			Point: "There is no path, unless the search slips between two walls at a corner.",
		},
		{
			Name:  "dead-ends-kept",
			Point: "The search meets dead ends, which must not be printed as part of the path.",
		},
		{
			Name:  "never-backs-up",
			Point: "Every neighbour order leads into a dead end, so the search must pop and go on.",
		},
		{
			Name:  "path-not-reversed",
			Point: "Printing straight from the stack gives the path from end to start.",
		},
	}
	for i := range catchers {
		catchers[i].Title = catchers[i].Name
		catchers[i].folder = "bugs/"
	}
	return catchers
}
