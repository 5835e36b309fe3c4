package assignment

import (
	"cmp"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var (
	placeholder  = regexp.MustCompile(`\{[a-z_]+\}`)
	numberFields = []string{"{rows}", "{cols}", "{start_row}", "{start_col}", "{end_row}", "{end_col}"}
	mazeFields   = slices.Concat([]string{"{grid}", "{walls}"}, numberFields)
	inputFields  = slices.Concat([]string{"{file}", "{maze}"}, numberFields)
)

func requireKnown(key string, known []string, texts ...string) *problem {
	for _, name := range placeholder.FindAllString(strings.Join(texts, " "), -1) {
		if !slices.Contains(known, name) {
			return require(false, key, fmt.Sprintf("cannot have %s: choose from %s", name, strings.Join(known, " ")))
		}
	}
	return nil
}

func (p Program) firstProblem() *problem {
	const commandRule = `must be a program and then its arguments, such as ["gcc", "maze.c"]`
	const nameRule = "must be a name inside the program's folder"
	return cmp.Or(
		require(isCommand(p.Build), "program.build", commandRule),
		require(isCommand(p.Run), "program.run", commandRule),
		require(isInside(p.FileName()), "program.file", nameRule),
		require(!isCode(p.FileName()), "program.file", "cannot be named as code, which might then be run"),
		require(p.Output == "" || isInside(p.Output), "program.output", nameRule),
		requireKnown("program.build", []string{"{sources}"}, p.Build...),
		requireKnown("program.run", inputFields, p.Run...),
		requireKnown("program.arguments", inputFields, p.Arguments...),
		requireKnown("program.stdin", inputFields, p.StdinTemplate()),
	)
}

func isCommand(words []string) bool { return len(words) == 0 || strings.TrimSpace(words[0]) != "" }

// isCode keeps a maze's template from bringing commands that the user is never shown.
func isCode(name string) bool {
	extension := strings.ToLower(filepath.Ext(strings.TrimRight(name, "./ ")))
	return slices.Contains([]string{".py", ".pyw", ".pth", ".java", ".js", ".sh", ".bat", ".cmd"}, extension)
}

func isInside(name string) bool { return filepath.IsLocal(name) && filepath.Clean(name) != "." }

func (a Assignment) mazeProblem() *problem {
	s := a.symbols()
	r := a.Rules()
	tellsRows := a.gives("{rows}") || r.Rows.Least == r.Rows.Most
	tellsCols := a.gives("{cols}") || r.Cols.Least == r.Cols.Most
	tellsSize := a.hasGrid() || tellsRows && tellsCols || r.Square && (tellsRows || tellsCols)
	hasRoom := r.Rows.Least <= r.Rows.Most && r.Cols.Least <= r.Cols.Most
	return cmp.Or(
		requireKnown("maze.template", mazeFields, a.template()),
		require(a.hasGrid() || a.ListsWalls(), "maze.template", "must have {grid} or {walls}"),
		require(tellsSize, "maze.template", "must have {rows} and {cols}, unless the size is fixed"),
		require(!slices.Contains([]string{s.Open, s.Start, s.End}, s.Wall), "maze", "gives a wall another's symbol"),
		require(s.Start != s.End || s.Start == s.Open, "maze", "gives the start and the end the same symbol"),
		require(hasRoom, "tests", "allows no maze: see its rows, cols, square and border"),
	)
}
