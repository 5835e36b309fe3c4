package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"findapath/internal/platform/appinfo"
)

func TestCommands(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, content := range map[string]string{
		"fork.txt":      "2 3\n1 1\n1 3\n2 9\n2 2\n",
		"shut.txt":      "1 3\n1 1\n1 3\n1 2\n",
		"digits.txt":    "0 1 0\n0 0 1\n1 0 1\n",
		"costs.maze":    "*****\n*s9e*\n*.C.*\n*****\n",
		"a.map":         "type octile\nheight 2\nwidth 2\nmap\n..\n..\n",
		"a.map.scen":    "version 1\n0 x/a.map 2 2 0 0 1 0 7\n0 x/a.map 2 2 0 0 1 1 1.41421356\n",
		"set/fork.txt":  "2 3\n1 1\n1 3\n",
		"in/al/fork.md": "1,1 1,2 1,3",
	} {
		_ = os.MkdirAll(filepath.Dir(name), 0o700)
		if err := os.WriteFile(name, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for _, c := range []struct {
		command, stdin string
		status         int
		stdout, stderr string
	}{
		{"solve fork.txt --trace", "", 0, "size: 2, 3\nstart: 1, 1\nend: 1, 3\n*****\n*s.e*\n*.*.*\n*****\npush (1,1)\npush (2,1)\npop (2,1)\npush (1,2)\npush (1,3)\n" +
			"2 moves, 4 cells visited\n(1,1) (1,2) (1,3)\n", "fork.txt:4: column 9 is outside 1 to 3\n"},
		{"solve --json fork.txt --algo BFS --order rdlu --end 1,2 --trace", "", 0, `{"rows":2,"cols":3,"start":[1,1],"end":[1,2],"algo":"bfs","found":true,"moves":1,"cost":1,"visited":3,"coins":0,` +
			`"warnings":[{"line":4,"message":"column 9 is outside 1 to 3"}],"path":[[1,1],[1,2]],"steps":[{"op":"add","cell":[1,1]},{"op":"remove","cell":[1,1]},` +
			`{"op":"add","cell":[1,2]},{"op":"add","cell":[2,1]}]}` + "\n", ""},
		{"solve shut.txt --json", "", 1, `"found":false,"moves":0,"cost":0,"visited":1,"coins":0,"warnings":[],"path":[]}`, ""},
		{"solve -", "s#e", 1, "No path, 1 cell visited\n", ""},
		{"solve costs.maze --algo dijkstra", "", 0, "4 moves, 1 coin, ", ""},
		{"solve costs.maze --algo bfs", "", 0, "2 moves, cost 10, ", "ignores costs"},
		{"solve digits.txt", "", 2, "", "--wall"},
		{"solve digits.txt --wall 1", "", 2, "", "--start ROW,COL and --end ROW,COL"},
		{"solve fork.txt --start 9,9", "", 2, "", "fork.txt: the start (9,9) is outside the 2×3 maze"},
		{"solve nothing.txt", "", 2, "", "nothing.txt: there is no such file"},
		{"solve fork.txt --algo best", "", 2, "", "choose from dfs, bfs"},
		{"solve", "", 2, "", "FILE is missing"},
		{"solvent", "", 2, "", "unknown command"},
		{"--version", "", 0, appinfo.Version, ""},
		{"completion bash", "", 0, "mazecli", ""},
		{"generate --kind prim --size 3x4 --seed 1", "", 0, "3 4\n1 1\n3 4\n", ""},
		{"generate --size 3x4 -o new.maze", "", 0, "", "seed: "},
		{"generate --size 3by4", "", 2, "", "ROWSxCOLS"},
		{"convert new.maze --to png -o new.png --json", "", 0, `"rows":3,"cols":4`, ""},
		{"convert new.png --to drawing", "", 0, "******\n*s", ""},
		{"convert costs.maze --to course", "", 0, "2 3\n1 1\n1 3\n2 2 c\n", "cannot hold cell costs"},
		{"convert a.map --to movingai", "", 0, "map\n..\n..\n", ""},
		{"render fork.txt -o a.svg --step 2 --overlay arrows --json", "", 0, `"output":"a.svg"`, ""},
		{"render fork.txt -o a.jpg", "", 2, "", ".png, .svg or .gif"},
		{"check fork.txt -", "(1,1) (1,2) (1,3)", 0, "correct\n", ""},
		{"check fork.txt - --json", "\n(1,3) (1,2) (1,1)", 1, `{"verdict":"wrong","mistake":"reversed","line":2,"message":"Your path runs from end to start.`, ""},
		{"check fork.txt -", "hello", 1, "unreadable\n", ""},
		{"mark set in -o out", "", 0, "1 student, 1 maze: 1 correct", ""},
		{"mark in set -o out", "", 2, "", "no maze in the folder"},
		{"scen a.map.scen --last 1 --json", "", 0, `{"scenarios":1,"mismatches":0,"search_ms":`, ""},
		{"scen a.map.scen", "", 1, "mismatches: 1", "a.map.scen:2: (1,1) to (1,2) costs 1, but 7 is published"},
	} {
		var stdout, stderr strings.Builder
		status := run(t.Context(), strings.Fields(c.command), strings.NewReader(c.stdin), &stdout, &stderr)
		if status != c.status || !strings.Contains(stdout.String(), c.stdout) || !strings.Contains(stderr.String(), c.stderr) || status == 2 && stdout.Len() > 0 {
			t.Errorf("%s: status %d\n%s%s", c.command, status, &stdout, &stderr)
		}
	}
}

func TestEveryCommandHasAnExample(t *testing.T) {
	for _, command := range strings.Fields("solve generate render convert check mark scen") {
		var help strings.Builder
		if run(t.Context(), []string{command, "--help"}, nil, &help, &help) != 0 || !strings.Contains(help.String(), "Examples:\n  mazecli "+command) {
			t.Error(help.String())
		}
	}
}
