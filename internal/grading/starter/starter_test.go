package starter

import (
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"findapath/algo"
	"findapath/internal/grading/assignment"
	"findapath/internal/grading/trial"
	"findapath/model"
)

var everyLanguage = flag.Bool("every-language", false, "try every assignment in Java and C++ too, which is slow")

// Between them, these take every branch of the templates. Those with a star are tried in every language.
var assignments = map[string]string{
	"*the course's, from 0": `answer = {base = 0, axes = "xy", after = "Route \"??/\":", until = "Done"}`,
	"*a drawing of wide symbols": `program = {arguments = [], stdin = "{maze}", output = "out/path.txt"}
		maze = {template = "Maze 1\n{grid}\nEnd", wall = "█", open = "-", start = "-1", separator = " "}
		answer = {form = "drawing", mark = "*"}`,
	"*numbers everywhere": `maze.template = "{walls}\n2 by {cols}"
		program = {arguments = ["{start_row},{start_col}", "x"], stdin = "{file}\n{end_row} {end_col}\n"}
		tests.square = true
		answer.form = "directions"`,
	"*gaps": `program = {arguments = [], stdin = "", file = "in 2.txt"}
		maze = {template = "{grid}", wall = "1", open = "0"}
		tests.ends = "gaps"
		answer = {form = "drawing", mark = "digits"}`,
	"the course's": ``,
	"corners": `maze = {template = "{rows}\n{grid}\n", wall = "1", open = "0", separator = ","}
		tests = {ends = "corners", border = true}
		answer = {form = "numbers", base = 0}`,
	"a fixed size": `maze.template = "{walls}"
		tests = {rows = [6, 6], cols = [7, 7]}
		answer = {form = "length", counts = "cells"}`,
	"moves": `maze.template = "{rows}\n{start_row} {start_col} {end_row} {end_col}\n{walls}"
		tests.square = true
		answer.form = "length"`,
	"yes or no": `maze.template = "{grid}\n{start_row} {start_col}"
		answer = {form = "yes-no", found = "há saída", no_path = "sem saída"}`,
	"a mask": `maze = {template = "{grid}", wall = "0", open = "1", separator = " "}
		tests.ends = "corners"
		answer = {form = "drawing", mark = "1"}`,
}

// searches are breadth-first, in the order down, right, up, left.
var searches = map[string]string{
	".c": `*/ int n = maze->rows * maze->cols, size = 1, dr[] = {1, 0, -1, 0}, dc[] = {0, 1, 0, -1};
		Cell queue[n]; int from[n], depth[n]; bool seen[n]; memset(seen, 0, n);
		queue[0] = maze->start; depth[0] = 0; from[0] = -1; seen[index_of(maze, maze->start)] = true;
		for (int i = 0; i < size; i++) {
			if (index_of(maze, queue[i]) == index_of(maze, maze->end)) {
				for (int j = i; j >= 0; j = from[j]) path[depth[j]] = queue[j];
				return depth[i] + 1;
			}
			for (int d = 0; d < 4; d++) {
				Cell next = {queue[i].row + dr[d], queue[i].col + dc[d]};
				if (!is_open(maze, next) || seen[index_of(maze, next)]) continue;
				seen[index_of(maze, next)] = true; from[size] = i; depth[size] = depth[i] + 1; queue[size++] = next;
			}
		} /*`,
	".cpp": `
		std::vector<std::vector<Cell>> paths(1, {maze.start}); std::set<Cell> seen = {maze.start};
		for (size_t i = 0; i < paths.size(); i++) {
			Cell c = paths[i].back();
			if (c == maze.end) return paths[i];
			for (Cell next : {Cell{c.row + 1, c.col}, {c.row, c.col + 1}, {c.row - 1, c.col}, {c.row, c.col - 1}}) {
				if (!maze.isOpen(next) || !seen.insert(next).second) continue;
				paths.push_back(paths[i]); paths.back().push_back(next);
			}
		}`,
	".java": `
		List<List<Cell>> paths = new ArrayList<>(); paths.add(Arrays.asList(start));
		Set<Cell> seen = new HashSet<>(paths.get(0));
		for (int i = 0; i < paths.size(); i++) {
			Cell c = paths.get(i).get(paths.get(i).size() - 1);
			if (c.equals(end)) return paths.get(i);
			for (int[] d : new int[][] {{1, 0}, {0, 1}, {-1, 0}, {0, -1}}) {
				Cell next = new Cell(c.row + d[0], c.col + d[1]);
				if (!isOpen(next) || !seen.add(next)) continue;
				List<Cell> longer = new ArrayList<>(paths.get(i)); longer.add(next); paths.add(longer);
			}
		}`,
	".py": `
    paths, seen = [[maze.start]], {maze.start}
    for path in paths:
        row, col = path[-1]
        if path[-1] == maze.end:
            return path
        for cell in Cell(row + 1, col), Cell(row, col + 1), Cell(row - 1, col), Cell(row, col - 1):
            if maze.is_open(cell) and cell not in seen:
                seen.add(cell)
                paths.append(path + [cell])`,
}

func read(t *testing.T, text string) assignment.Assignment {
	t.Helper()
	a, err := assignment.Read(strings.NewReader("version = 1\nsearch = \"bfs\"\n" + text))
	if err != nil {
		t.Fatal(err)
	}
	return a
}

func TestAStarterWithASearchIsRight(t *testing.T) {
	for name, text := range assignments {
		a := read(t, text)
		files, err := For(a)
		if err != nil || len(files) != len(languages) {
			t.Fatal(name, err)
		}
		for _, file := range files {
			isQuick := file.Name == "maze.c" || file.Name == "maze.py"
			if isQuick || name[0] == '*' || *everyLanguage {
				t.Run(name+"/"+file.Name, func(t *testing.T) {
					t.Parallel()
					checkStarter(t, a, file)
				})
			}
		}
	}
}

// checkStarter gives C every maze, and the slower languages a few.
func checkStarter(t *testing.T, a assignment.Assignment, file File) {
	program := filepath.Join(t.TempDir(), file.Name)
	text := strings.Replace(file.Text, "Write your search here.", searches[filepath.Ext(file.Name)], 1)
	if err := os.WriteFile(program, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	exam, err := trial.NewExam(t.Context(), a, "")
	if err != nil {
		t.Fatal(err)
	}
	options := trial.Options{OnlyExtra: true, Extra: exam.Cases}
	if file.Name != "maze.c" && !*everyLanguage {
		noPath := slices.IndexFunc(exam.Cases, func(c trial.Case) bool { return shortest(t, c.Maze) == nil })
		withPath := slices.IndexFunc(exam.Cases, func(c trial.Case) bool { return len(shortest(t, c.Maze)) > 5 })
		options.Extra = []trial.Case{exam.Cases[noPath], exam.Cases[withPath]}
	}
	summary, err := trial.Run(t.Context(), program, a, options, nil)
	if err != nil {
		t.Fatal(err)
	}
	for _, r := range summary.Results {
		want := PrintingOf(a).Answer(r.Maze, shortest(t, r.Maze))
		if r.Verdict != trial.Correct || r.Output.Text != want {
			t.Fatalf("%s: %s %s\n%s\nwant\n%s", r.Name, summary.Message, r.Message, r.Output.Text, want)
		}
	}
}

func shortest(t *testing.T, m *model.Maze) []model.Cell {
	result, err := algo.Solve(t.Context(), m, algo.Options{Algorithm: algo.BFS, Order: "DRUL"})
	if err != nil {
		t.Fatal(err)
	}
	var path []model.Cell
	for _, index := range result.Path {
		path = append(path, m.Cell(index))
	}
	return path
}

func TestStatedCommandsChooseTheLanguageAndTheName(t *testing.T) {
	for text, want := range map[string]string{
		`program.build = ["gcc", "-o", "solver", "{sources}"]`: "maze.c",
		`program.build = ["g++", "lab3.cc"]`:                   "lab3.cc",
		`program.run = ["./solver"]`:                           "maze.c maze.cpp",
		`program.run = ["java", "-cp", ".", "Solver"]`:         "Solver.java",
		`program.run = ["python3", "solve.py", "{file}"]`:      "solve.py",
	} {
		files, err := For(read(t, text))
		var names []string
		for _, file := range files {
			names = append(names, file.Name)
		}
		if err != nil || strings.Join(names, " ") != want {
			t.Errorf("%s: %v, %v", text, names, err)
		}
	}
}

func TestWhatCannotBeReadGetsAReasonAndNoStarter(t *testing.T) {
	for text, want := range map[string]string{
		`program.run = ["node", "maze.js"]`:                "runs node",
		`maze.template = "[{grid}]"`:                       "a line of its own",
		`maze.template = "{grid}\n{walls}"`:                "just one",
		`maze.template = "{rows}{cols}\n{walls}"`:          "size together",
		`maze.template = "{start_row}{start_col}\n{grid}"`: "start's row",
		`maze = {template = "{grid}", separator = "\n"}`:   "line break",
	} {
		files, err := For(read(t, text))
		if files != nil || err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", text, err)
		}
	}
}

func FuzzFor(f *testing.F) {
	for _, text := range assignments {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		a, err := assignment.Read(strings.NewReader("version = 1\n" + text))
		if err != nil {
			return
		}
		files, err := For(a)
		if (err == nil) == (len(files) == 0) || err != nil && !strings.HasPrefix(err.Error(), "the assignment") {
			t.Error(len(files), err)
		}
	})
}
