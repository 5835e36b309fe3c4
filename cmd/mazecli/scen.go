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
	"findapath/internal/search/catalogue"
	"findapath/internal/search/scenario"
	"findapath/internal/text/phrase"
	"findapath/model/mazefile"
)

type scenJSON struct {
	Scenarios  int     `json:"scenarios"`
	Mismatches int     `json:"mismatches"`
	SearchMS   float64 `json:"search_ms"`
}

type scenFlags struct {
	search  algo.Options
	mapPath string
	last    int
	asJSON  bool
}

func scenCommand() *cobra.Command {
	flags := &scenFlags{search: algo.Options{Algorithm: algo.AStar}}
	cmd := &cobra.Command{
		Use:   "scen FILE.scen",
		Short: "Run Moving AI scenarios against their published costs",
		Long: "Run Moving AI scenarios against their published costs.\n" +
			"Here astar, dijkstra and greedy move diagonally unless given --diagonal=false.",
		Example: "  mazecli scen arena.map.scen\n  mazecli scen arena.map.scen --algo dijkstra --last 10 --json",
		Args:    arguments("FILE.scen"),
		RunE:    flags.run,
	}
	addSearchFlags(cmd, &flags.search)
	addJSONFlag(cmd, &flags.asJSON)
	cmd.Flags().StringVar(&flags.mapPath, "map", "", "the map's `FILE` (default the one beside the scenarios)")
	cmd.Flags().Var((*wholeFlag)(&flags.last), "last", "run only the last `N` scenarios in the file")
	return cmd
}

func (flags *scenFlags) run(cmd *cobra.Command, args []string) error {
	scenPath := args[0]
	search := flags.search
	if !cmd.Flags().Changed("diagonal") {
		search.Diagonal = catalogue.Of(search.Algorithm).Frontier == catalogue.PriorityQueue
	}
	scenarios, err := readInput(cmd, scenPath, readScenarios)
	if err != nil {
		return err
	}
	count := len(scenarios)
	if flags.last > 0 && flags.last < count {
		scenarios = scenarios[count-flags.last:]
	}
	file, err := flags.readMap(cmd, scenPath, scenarios)
	if err != nil {
		return err
	}
	mismatches, spent, err := scenario.Run(cmd.Context(), file.Maze, scenarios, search)
	if err != nil {
		return &fileError{path: scenPath, err: err}
	}

	warnOfMismatches(cmd, scenPath, mismatches)
	summary := scenJSON{
		Scenarios:  len(scenarios),
		Mismatches: len(mismatches),
		SearchMS:   float64(spent.Microseconds()) / 1000,
	}
	if flags.asJSON {
		err = printJSON(cmd, summary)
	} else {
		_, err = fmt.Fprintf(cmd.OutOrStdout(), "scenarios: %d\nmismatches: %d\nsearch time: %.1f ms\n",
			summary.Scenarios, summary.Mismatches, summary.SearchMS)
	}
	if err == nil && len(mismatches) > 0 {
		return errNegative
	}
	return err
}

func warnOfMismatches(cmd *cobra.Command, scenPath string, mismatches []scenario.Mismatch) {
	const mostShown = 20
	for _, m := range mismatches[:min(len(mismatches), mostShown)] {
		got := "has no path"
		if m.IsBlocked {
			got = "begins or ends on a cell that is not open"
		} else if m.Found {
			got = "costs " + phrase.Cost(m.Got)
		}
		message := fmt.Sprintf("%v to %v %s, but %s is published", m.Start, m.End, got, phrase.Cost(m.Cost))
		warn(cmd, scenPath, m.Line, message)
	}
	if len(mismatches) > mostShown {
		warn(cmd, scenPath, 0, fmt.Sprintf("and %s more", phrase.Number(len(mismatches)-mostShown)))
	}
}

func readScenarios(r io.Reader) ([]scenario.Scenario, error) {
	const limit = 64 << 20
	data, err := io.ReadAll(io.LimitReader(r, limit+1))
	if err != nil {
		return nil, err
	}
	if len(data) > limit {
		return nil, errors.New("the file is over the limit of 64 MB for scenarios")
	}
	return scenario.Parse(data)
}

func (flags *scenFlags) readMap(
	cmd *cobra.Command, scenPath string, scenarios []scenario.Scenario,
) (*mazefile.File, error) {
	if flags.mapPath != "" {
		return readGrid(cmd, flags.mapPath, readFlags{})
	}
	mapPath, err := findMap(scenPath, scenarios)
	if err != nil {
		return nil, &fileError{path: scenPath, err: err}
	}
	return readGrid(cmd, mapPath, readFlags{})
}

// findMap tries the scenario file's own name less .scen, and then the name that the scenarios give.
func findMap(scenPath string, scenarios []scenario.Scenario) (string, error) {
	name := scenarios[0].Map
	for _, s := range scenarios {
		if s.Map != name {
			return "", &mazefile.Error{Line: s.Line, Message: "the scenarios are for more than one map"}
		}
	}
	folder := filepath.Dir(scenPath)
	candidates := []string{
		strings.TrimSuffix(scenPath, ".scen"),
		filepath.Join(folder, path.Base(name)),
		filepath.Join(folder, name),
	}
	for _, candidate := range candidates {
		info, err := os.Stat(candidate)
		if err == nil && !info.IsDir() && candidate != scenPath {
			return candidate, nil
		}
	}
	return "", fmt.Errorf("cannot find the map %s: name it with --map", name)
}
