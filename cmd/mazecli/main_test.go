package main

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"findapath/internal/platform/appinfo"
)

var exampleFiles = map[string]string{
	"fork.txt":      "2 3\n1 1\n1 3\n2 9\n2 2\n",
	"a.lesson":      "lesson: 1\ntitle: A\n\nscene: B\nmaze:\n    s.e\n",
	"shut.txt":      "1 3\n1 1\n1 3\n1 2\n",
	"digits.txt":    "0 1 0\n0 0 1\n1 0 1\n",
	"costs.maze":    "*****\n*s9e*\n*.C.*\n*****\n",
	"a.map":         "type octile\nheight 2\nwidth 2\nmap\n..\n..\n",
	"a.map.scen":    "version 1\n0 x/a.map 2 2 0 0 1 0 7\n0 x/a.map 2 2 0 0 1 1 1.41421356\n",
	"set/fork.txt":  "2 3\n1 1\n1 3\n",
	"lab.toml":      "version = 1\nsearch = 'bfs'\n[answer]\nform = 'drawing'\nmark = '@'\nbase = 0\n",
	"bad.toml":      "version = 1\n[answer]\nmarks = '@'\n",
	"two.txt":       "Maze one\nS.E\n.#.\n\nMaze two\nE#.\n..S\n...\n",
	"own.toml":      "version = 1\n[maze]\ntemplate = '{grid}'\nwall = '0'\nopen = '1'\nstart = 'E'\nend = 'S'\n",
	"in/al/fork.md": "1,1 1,2 1,3",
}

// examples are run in order, among exampleFiles. Each stream must contain the text that is given for it.
var examples = []struct {
	command, stdin string
	status         int
	stdout, stderr string
}{
	{
		command: "solve fork.txt --trace",
		stdout: "size: 2, 3\nstart: 1, 1\nend: 1, 3\n*****\n*s.e*\n*.*.*\n*****\npush (1,1)\npush (2,1)\n" +
			"pop (2,1)\npush (1,2)\npush (1,3)\n" +
			"2 moves, 4 cells visited\n(1,1) (1,2) (1,3)\n",
		stderr: "fork.txt:4: column 9 is outside 1 to 3\n",
	},
	{
		command: "solve --json fork.txt --algo BFS --order rdlu --end 1,2 --trace",
		stdout: `{"rows":2,"cols":3,"start":[1,1],"end":[1,2],"algo":"bfs","found":true,"moves":1,` +
			`"cost":1,"visited":3,"coins":0,` +
			`"warnings":[{"line":4,"message":"column 9 is outside 1 to 3"}],"path":[[1,1],[1,2]],` +
			`"steps":[{"op":"add","cell":[1,1]},{"op":"remove","cell":[1,1]},` +
			`{"op":"add","cell":[1,2]},{"op":"add","cell":[2,1]}]}` +
			"\n",
	},
	{
		command: "solve shut.txt --json",
		status:  statusNo,
		stdout:  `"found":false,"moves":0,"cost":0,"visited":1,"coins":0,"warnings":[],"path":[]}`,
	},
	{command: "solve -", stdin: "s#e", status: statusNo, stdout: "No path, 1 cell visited\n"},
	{command: "solve costs.maze --algo dijkstra", stdout: "4 moves, 1 coin, "},
	{command: "solve costs.maze --algo bfs", stdout: "2 moves, cost 10, ", stderr: "ignores costs"},
	{command: "solve digits.txt", status: statusFailed, stderr: "--wall"},
	{command: "solve digits.txt --wall 1", status: statusFailed, stderr: "--start ROW,COL and --end ROW,COL"},
	{
		command: "solve fork.txt --start 9,9",
		status:  statusFailed,
		stderr:  "fork.txt: the start (9,9) is outside the 2×3 maze",
	},
	{command: "solve two.txt", status: statusFailed, stderr: "give --lines 2-3"},
	{command: "solve two.txt --lines 2-3", stdout: "start: 1, 1\nend: 1, 3\n"},
	{command: "solve two.txt --lines 6- --start-symbol E --end-symbol S", stdout: "start: 1, 1\nend: 2, 3\n"},
	{command: "solve two.txt --lines 2-3 --swap-ends", stdout: "start: 1, 3\nend: 1, 1\n"},
	{command: "solve two.txt --lines 3-2", status: statusFailed, stderr: "as in 2-11"},
	{command: "solve two.txt --lines 20-", status: statusFailed, stderr: "the file ends at line 8"},
	{command: "solve two.txt --lines 2-3 --start-symbol Q", status: statusFailed, stderr: `"Q" is not in the maze`},
	{command: "solve two.txt --start-symbol S --end-symbol S", status: statusFailed, stderr: "the start already"},
	{command: "solve - --cell-width 3", stdin: "S  ###...\n......E  \n", stdout: "*s*.*\n*..e*\n"},
	{command: "solve - --assignment own.toml", stdin: "E01\n11S\n", stdout: "*s*.*\n*..e*\n"},
	{command: "solve -", stdin: "44444\n4S0E4\n41104\n41104\n44444\n", status: statusFailed, stderr: "with --wall"},
	{command: "solve nothing.txt", status: statusFailed, stderr: "nothing.txt: there is no such file"},
	{command: "solve fork.txt --algo best", status: statusFailed, stderr: "choose from dfs, bfs"},
	{command: "solve", status: statusFailed, stderr: "FILE is missing"},
	{command: "solvent", status: statusFailed, stderr: "unknown command"},
	{command: "--version", stdout: appinfo.Version},
	{command: "completion bash", stdout: "mazecli"},
	{command: "generate --kind prim --size 3x4 --seed 1", stdout: "3 4\n1 1\n3 4\n"},
	{command: "generate --size 3x4 -o new.maze", stderr: "seed: "},
	{command: "generate --size 3by4", status: statusFailed, stderr: "ROWSxCOLS"},
	{command: "convert new.maze --to png -o new.png --json", stdout: `"rows":3,"cols":4`},
	{command: "convert new.png --to drawing", stdout: "******\n*s"},
	{command: "convert costs.maze --to course", stdout: "2 3\n1 1\n1 3\n2 2 c\n", stderr: "cannot hold cell costs"},
	{command: "convert a.map --to movingai", stdout: "map\n..\n..\n"},
	{command: "render fork.txt -o a.svg --step 2 --overlay arrows --json", stdout: `"output":"a.svg"`},
	{command: "render fork.txt -o a.pdf --panels code,Store --compare bfs --every-step --theme print --width 900"},
	{command: "render fork.txt -o a.png --panels stack", status: statusFailed, stderr: "store (the stack or queue)"},
	{command: "render fork.txt -o a.png --every-step", status: statusFailed, stderr: "only a PDF"},
	{command: "render fork.txt -o a.png --width 0", status: statusFailed, stderr: "cannot be 0"},
	{
		command: "worksheet --names - --versions 3 --seed 4 -o w.pdf --key k.pdf --json",
		stdin:   "Name\nRed Fox\nRed Fox\n",
		stdout:  `{"number":3,"name":"Version 3","rows":5,"cols":7,"start":[`,
		stderr:  "stdin:3: warning: Red Fox is listed again",
	},
	{command: "worksheet --names - -o w.pdf", stdin: "A\nZo\xeb", status: statusFailed, stderr: "stdin:2: a name here"},
	{command: "worksheet --names w.pdf -o a.pdf --key w.pdf", status: statusFailed, stderr: "also the input"},
	{command: "worksheet --size 2x2 -o w.pdf", status: statusFailed, stderr: "no 2×2 maze"},
	{command: "render a.lesson -o a.pdf --paper letter --json", stdout: `"scenes":1`},
	{command: "render a.lesson -o a.pdf --step 2", status: statusFailed, stderr: "--step is for a maze"},
	{command: "render fork.txt -o a.jpg", status: statusFailed, stderr: ".png, .svg or .gif"},
	{command: "check fork.txt -", stdin: "(1,1) (1,2) (1,3)", stdout: "correct\n"},
	{
		command: "check fork.txt - --json",
		stdin:   "\n(1,3) (1,2) (1,1)",
		status:  statusNo,
		stdout:  `{"verdict":"wrong","mistake":"reversed","line":2,"message":"Your path runs from end to start.`,
	},
	{command: "check fork.txt -", stdin: "hello", status: statusNo, stdout: "unreadable\n"},
	{command: "check fork.txt - --assignment lab.toml", stdin: "s@e\n...", stdout: "a shortest path"},
	{
		command: "check fork.txt - --assignment lab.toml --answer cells --algo dfs",
		stdin:   "0,0 0,1 0,2",
		stdout:  "a legal",
	},
	{command: "check fork.txt - --assignment bad.toml", status: statusFailed, stderr: "bad.toml:3: unknown key"},
	{command: "check fork.txt - --mark @", status: statusFailed, stderr: "--mark is only for --answer drawing"},
	{command: "check fork.txt - --answer yes-no --found a,b --found sim", stdin: "Sim!", stdout: "correct\n"},
	{
		command: "check fork.txt - --answer length --counts cells --after n= --until ;",
		stdin:   "9 n=3;",
		stdout:  "correct",
	},
	{command: "mark set in -o out --axes xy", stdout: "0 correct, 1 wrong"},
	{command: "mark set in -o out", stdout: "1 student, 1 maze: 1 correct"},
	{command: "mark in set -o out", status: statusFailed, stderr: "no maze in the folder"},
	{command: "scen a.map.scen --last 1 --json", stdout: `{"scenarios":1,"mismatches":0,"search_ms":`},
	{
		command: "scen a.map.scen",
		status:  statusNo,
		stdout:  "mismatches: 1",
		stderr:  "a.map.scen:2: (1,1) to (1,2) costs 1, but 7 is published",
	},
}

func TestCommands(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, content := range exampleFiles {
		_ = os.MkdirAll(filepath.Dir(name), 0o700)
		if err := os.WriteFile(name, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for _, c := range examples {
		var stdout, stderr strings.Builder
		status := run(t.Context(), strings.Fields(c.command), strings.NewReader(c.stdin), &stdout, &stderr)
		saysBoth := strings.Contains(stdout.String(), c.stdout) && strings.Contains(stderr.String(), c.stderr)
		printsThoughFailed := status == statusFailed && stdout.Len() > 0
		if status != c.status || !saysBoth || printsThoughFailed {
			t.Errorf("%s: status %d\n%s%s", c.command, status, &stdout, &stderr)
		}
	}
}

func TestEveryCommandHasAnExample(t *testing.T) {
	for _, command := range rootCommand().Commands() {
		var help strings.Builder
		status := run(t.Context(), []string{command.Name(), "--help"}, nil, &help, &help)
		if status != statusYes || !strings.Contains(help.String(), "Examples:\n  mazecli "+command.Name()) {
			t.Error(help.String())
		}
	}
}

// Scripts depend on these numbers.
func TestTheExitStatusesNeverChange(t *testing.T) {
	for maze, want := range map[string]int{"s.e": 0, "s#e": 1, "": 2} {
		got := run(t.Context(), []string{"solve", "-"}, strings.NewReader(maze), io.Discard, io.Discard)
		if got != want {
			t.Errorf("%q: status %d, want %d", maze, got, want)
		}
	}
}
