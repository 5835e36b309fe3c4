package bench

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"findapath/algo/generate"
	"findapath/internal/search/scenario"
	"findapath/internal/testkit/mazetest"
	"findapath/model"
	"findapath/model/mazefile"
)

const (
	workloadSide = 512
	tripsPerMaze = 10
)

type trip struct{ start, end model.Cell }

// workload is some long searches on one maze.
type workload struct {
	maze  *model.Maze
	trips []trip
}

func workloads(b *testing.B) []workload {
	folder := os.Getenv("MOVINGAI")
	if folder != "" {
		return movingAIWorkloads(b, folder)
	}
	return generatedWorkloads(b)
}

// generatedWorkloads go from near one corner to near the other, in three kinds of maze.
func generatedWorkloads(b *testing.B) []workload {
	const near = 40
	mazes := []*model.Maze{
		generated(b, generate.Backtracker, workloadSide, 0),
		wideCorridors(b),
		generated(b, generate.Scatter, workloadSide, 70),
	}
	random := mazetest.Seeded(1)
	var loads []workload
	for _, maze := range mazes {
		load := workload{maze: maze}
		for len(load.trips) < tripsPerMaze {
			start := model.Cell{Row: 1 + random.IntN(near), Col: 1 + random.IntN(near)}
			end := model.Cell{Row: workloadSide - random.IntN(near), Col: workloadSide - random.IntN(near)}
			if maze.At(start) != model.Wall && maze.At(end) != model.Wall {
				load.trips = append(load.trips, trip{start, end})
			}
		}
		loads = append(loads, load)
	}
	return loads
}

// wideCorridors enlarges a small maze, so that its corridors are 32 cells wide between walls of one.
func wideCorridors(b *testing.B) *model.Maze {
	const corridor = 32
	placeInPlan := func(n int) int {
		room := 2*(n/(corridor+1)) + 1
		if n%(corridor+1) == corridor {
			return room + 1 // the wall after it
		}
		return room
	}
	plan := generated(b, generate.Backtracker, 31, 0)
	maze := mazetest.Open(workloadSide, workloadSide)
	for row := range workloadSide {
		for col := range workloadSide {
			tile := plan.At(model.Cell{Row: placeInPlan(row), Col: placeInPlan(col)})
			maze.Set(model.Cell{Row: row + 1, Col: col + 1}, tile)
		}
	}
	return maze
}

// movingAIWorkloads takes the last scenarios of each 512×512 map in a folder, or of every map if none is that size.
func movingAIWorkloads(b *testing.B, folder string) []workload {
	names, err := filepath.Glob(filepath.Join(folder, "*512*.map.scen"))
	must(b, err)
	if len(names) == 0 {
		names, err = filepath.Glob(filepath.Join(folder, "*.map.scen"))
		must(b, err)
	}
	if len(names) == 0 {
		b.Fatal("there is no .map.scen file in ", folder)
	}
	var loads []workload
	for _, name := range names {
		loads = append(loads, readWorkload(b, name))
	}
	return loads
}

func readWorkload(b *testing.B, scenarioFile string) workload {
	mapText, err := os.ReadFile(strings.TrimSuffix(scenarioFile, ".scen"))
	must(b, err)
	file, err := mazefile.Read(b.Context(), bytes.NewReader(mapText), mazefile.Options{})
	must(b, err)
	scenarioText, err := os.ReadFile(scenarioFile)
	must(b, err)
	scenarios, err := scenario.Parse(scenarioText)
	must(b, err)

	load := workload{maze: file.Maze}
	first := max(len(scenarios)-tripsPerMaze, 0)
	for _, s := range scenarios[first:] {
		load.trips = append(load.trips, trip{s.Start, s.End})
	}
	return load
}
