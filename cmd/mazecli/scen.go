package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"findapath/algo"
	"findapath/internal/search/replay"
	"findapath/internal/search/scenario"
	"findapath/internal/text/phrase"
	"findapath/model/mazefile"
)

type scenJSON struct {
	Scenarios  int     `json:"scenarios"`
	Mismatches int     `json:"mismatches"`
	SearchMS   float64 `json:"search_ms"`
}

func scenCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "scen FILE.scen",
		Short: "Run Moving AI scenarios against their published costs",
		Long: "Run Moving AI scenarios against their published costs.\n" +
			"Here astar, dijkstra and greedy move diagonally unless given --diagonal=false.",
		Example: "  mazecli scen arena.map.scen\n  mazecli scen arena.map.scen --algo dijkstra --last 10 --json",
		Args:    arguments("FILE.scen"),
	}
	search, asJSON := addSearchFlags(cmd, algo.AStar), addJSONFlag(cmd)
	mapPath := cmd.Flags().String("map", "", "the map's `FILE` (default the one beside the scenarios)")
	last := cmd.Flags().Uint("last", 0, "run only the last `N` scenarios, which are the longest")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if !cmd.Flags().Changed("diagonal") {
			search.Diagonal = replay.IsBestFirst(search.Algorithm)
		}
		scenarios, err := readScenarios(cmd, args[0])
		if err != nil {
			return err
		}
		if *last > 0 && *last < uint(len(scenarios)) {
			scenarios = scenarios[uint(len(scenarios))-*last:]
		}
		if *mapPath == "" {
			if *mapPath, err = findMap(args[0], scenarios); err != nil {
				return &fileError{args[0], err}
			}
		}
		file, err := readGrid(cmd, *mapPath, mazefile.Options{})
		if err != nil {
			return err
		}
		mismatches, spent, err := scenario.Run(cmd.Context(), file.Maze, scenarios, *search)
		if err != nil {
			return &fileError{args[0], err}
		}
		for _, m := range mismatches[:min(len(mismatches), 20)] {
			got := "has no path"
			if m.Found {
				got = "costs " + phrase.Cost(m.Got)
			}
			warn(cmd, args[0], m.Line, fmt.Sprintf("%v to %v %s, but %s is published", m.Start, m.End, got, phrase.Cost(m.Cost)))
		}
		summary := scenJSON{len(scenarios), len(mismatches), float64(spent.Microseconds()) / 1000}
		if *asJSON {
			err = printJSON(cmd, summary)
		} else {
			_, err = fmt.Fprintf(cmd.OutOrStdout(), "scenarios: %d\nmismatches: %d\nsearch time: %.1f ms\n", summary.Scenarios, summary.Mismatches, summary.SearchMS)
		}
		if err == nil && len(mismatches) > 0 {
			return errNegative
		}
		return err
	}
	return cmd
}

func readScenarios(cmd *cobra.Command, path string) (scenarios []scenario.Scenario, err error) {
	const limit = 64 << 20
	err = withInput(cmd, path, func(r io.Reader) error {
		data, err := io.ReadAll(io.LimitReader(r, limit+1))
		if err != nil {
			return err
		}
		if len(data) > limit {
			return errors.New("the file is over the limit of 64 MB for scenarios")
		}
		scenarios, err = scenario.Parse(data)
		return err
	})
	return scenarios, err
}

// findMap tries the scenario file's own name less .scen, and then the name that the scenarios give.
func findMap(scenPath string, scenarios []scenario.Scenario) (string, error) {
	name, folder := scenarios[0].Map, filepath.Dir(scenPath)
	for _, s := range scenarios {
		if s.Map != name {
			return "", &mazefile.Error{Line: s.Line, Message: "the scenarios are for more than one map"}
		}
	}
	for _, candidate := range []string{strings.TrimSuffix(scenPath, ".scen"), filepath.Join(folder, path.Base(name)), filepath.Join(folder, name)} {
		if info, err := os.Stat(candidate); err == nil && !info.IsDir() && candidate != scenPath {
			return candidate, nil
		}
	}
	return "", fmt.Errorf("cannot find the map %s: name it with --map", name)
}
