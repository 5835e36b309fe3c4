package bench

import (
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"findapath/algo"
	"findapath/internal/grading/assignment"
	"findapath/internal/grading/testset"
	"findapath/internal/grading/trial"
)

const planted = "../../internal/grading/trial/testdata/planted.c"

func plant(search algo.Algorithm, bugs string) assignment.Assignment {
	arguments := append([]string{"{file}", string(search)}, strings.Fields(bugs)...)
	return assignment.Assignment{Search: search, Program: assignment.Program{Arguments: arguments}}
}

// BenchmarkTrial times a right C program from its source to its verdict, beside a shell loop that judges nothing.
func BenchmarkTrial(b *testing.B) {
	const loop = `gcc -w -o "$2/a" "$1" && for m in "$2"/*.txt; do timeout 2 "$2/a" "$m" dfs >"$m.out"; done`
	folder := b.TempDir()
	a := plant(algo.DFS, "")
	set, err := testset.Fixed(b.Context(), a, "")
	must(b, err)
	for _, c := range set.Cases {
		writeFile(b, filepath.Join(folder, c.Name+".txt"), []byte(a.MazeText(c.Maze)))
	}
	mazecli := buildCLI(b)

	took := bestOf(15, func() {},
		func() { must(b, exec.Command(mazecli, "test", planted, "--hunt", "0").Run()) },
		func() { must(b, exec.Command("sh", "-c", loop, "sh", planted, folder).Run()) },
	)
	report(b, took[0], took[1], "times-the-shell-loop")
}

// A planted bug has the name that it should be given. The unknown ones should be given none.
var (
	knownBugs = strings.Fields(`never-left never-right never-up never-down no-first-row no-last-row no-first-column
		no-last-column bounds-swapped never-finds-end end-row-or-column start-is-end uses-empty endless-without-path
		silent-without-path prints-visited ignores-walls loses-first-wall loses-last-wall walls-swapped
		prints-reversed prints-no-start prints-no-end prints-swapped prints-one-less`)
	knownOnlyIn = map[algo.Algorithm][]string{
		algo.DFS: {"never-backs-up", "never-pops"},
		algo.BFS: {"stack-for-queue"},
	}
	unknownBugs = []string{
		"room-for-20-walls", "one-digit-columns", "starts-in-corner", "ends-in-corner", "one-row-too-many",
		"end-row-only", "room-for-30", "diagonal", "gives-up-after-50", "pops-twice", "prints-40-at-most",
		"never-left loses-last-wall", "prints-reversed uses-empty", "no-last-row never-up",
	}
)

// BenchmarkNaming counts how often a planted bug is named rightly, and times the longest shrinking.
func BenchmarkNaming(b *testing.B) {
	counts := map[string]float64{"wrongly-named": 0, "known-but-unnamed": 0}
	var longest time.Duration
	for _, search := range []algo.Algorithm{algo.DFS, algo.BFS} {
		for _, bug := range slices.Concat(knownBugs, knownOnlyIn[search], unknownBugs) {
			summary, shrinking := tryPlanted(b, search, bug)
			outcome := outcomeOfNaming(bug, summary)
			counts[outcome]++
			longest = max(longest, shrinking)
			if outcome != "rightly-named" && outcome != "rightly-unnamed" {
				b.Log(search, bug, outcome, summary.Bug.Name)
			}
		}
	}
	for outcome, count := range counts {
		b.ReportMetric(count, outcome)
	}
	report(b, longest, 3*time.Second, "longest-shrinking-as-share-of-3-seconds")
}

func tryPlanted(b *testing.B, search algo.Algorithm, bug string) (*trial.Summary, time.Duration) {
	a := plant(search, bug)
	a.Program.Seconds = 0.5
	var shrinking time.Duration
	var lastResult time.Time
	summary, err := trial.Run(b.Context(), planted, a, trial.Options{Hunt: trial.UsualHunt}, func(r trial.Result) {
		if r.Stage == trial.Smallest {
			shrinking = time.Since(lastResult)
		}
		lastResult = time.Now()
	})
	must(b, err)
	return summary, shrinking
}

func outcomeOfNaming(bug string, summary *trial.Summary) string {
	switch {
	case summary.Verdict == trial.Correct:
		return "not-shown"
	case summary.Bug.Name == bug:
		return "rightly-named"
	case summary.Bug.Name != "":
		return "wrongly-named"
	case slices.Contains(unknownBugs, bug):
		return "rightly-unnamed"
	}
	return "known-but-unnamed"
}
