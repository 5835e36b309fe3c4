package starter

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"findapath/internal/grading/assignment"
)

// reading is what a program must do to read a maze. The maze is some lines, and then its body, which is the grid or
// the walls, and then some more lines.
type reading struct {
	IsOnStdin bool
	FileAt    *place // where the file's name is given, if it is
	FileName  string

	TypedLines int // how many lines to read from standard input, unless the maze is there
	Arguments  int // how many must be given

	Before, After int
	IsGrid        bool
	Symbols       []symbol // the longest first, as one may begin with another
	Separator     string

	Numbers            []number
	Rows, Cols         int    // if the assignment fixes them, and they are not given
	Copy               string // "rows" or "cols", if the maze is square and only the other is given
	StartRule, EndRule string // "corner" or "gap", for an end that is not given
	Margin             int
	Shift              int // to be added to a row or a column that is given
}

// place is a line or an argument.
type place struct {
	List  string // "lines", "typed" or "arguments"
	Index int    // from the end, if it is negative
}

// number is one of the numbers in a place.
type number struct {
	place
	Field string // such as "rows" or "start.row"
	Nth   int
	Shift int
}

type symbol struct{ Kind, Text string }

func readingOf(a assignment.Assignment) (reading, error) {
	layout := a.Layout()
	r := reading{FileName: a.Program.FileName(), Shift: PrintingOf(a).First - layout.FirstIn}
	r.IsOnStdin = strings.Contains(layout.Stdin, "{maze}")
	text := layout.Template
	if r.IsOnStdin {
		text = strings.ReplaceAll(layout.Stdin, "{maze}", strings.TrimSuffix(text, "\n")+"\n")
	}
	if err := r.findBody(linesOf(text)); err != nil {
		return r, err
	}
	for i, word := range layout.Words {
		r.look(word, place{List: "arguments", Index: i - len(layout.Words)})
	}
	if !r.IsOnStdin {
		for i, line := range linesOf(layout.Stdin) {
			r.look(line, place{List: "typed", Index: i})
		}
	}
	if r.IsGrid {
		if err := r.listSymbols(layout.Maze); err != nil {
			return r, err
		}
	}
	return r, r.fillIn(a.Rules())
}

func linesOf(text string) []string { return strings.Split(strings.TrimSuffix(text, "\n"), "\n") }

func (r *reading) findBody(lines []string) error {
	text := strings.Join(lines, "\n")
	r.Before = slices.IndexFunc(lines, func(line string) bool { return line == "{grid}" || line == "{walls}" })
	if r.Before < 0 || strings.Count(text, "{grid}")+strings.Count(text, "{walls}") > 1 {
		return errors.New("the assignment's template does not have just one {grid} or {walls}, on a line of its own")
	}
	r.After = len(lines) - r.Before - 1
	r.IsGrid = lines[r.Before] == "{grid}"
	for i, line := range lines {
		if i > r.Before {
			i -= len(lines)
		}
		r.look(line, place{List: "lines", Index: i})
	}
	return nil
}

// digits matches what will be one run of digits when a maze is filled in.
var digits = regexp.MustCompile(`(?:\d|\{(?:rows|cols|(?:start|end)_(?:row|col))\})+`)

// look notes whatever a line or an argument gives that is still needed.
func (r *reading) look(text string, at place) {
	if text == "{file}" && r.FileAt == nil && !r.IsOnStdin && at.List != "lines" {
		r.FileAt = &at
		r.use(at)
	}
	if strings.Contains(text, "{maze}") {
		return
	}
	for nth, run := range digits.FindAllString(strings.ReplaceAll(text, "{file}", r.FileName), -1) {
		field := strings.Replace(strings.Trim(run, "{}"), "_", ".", 1)
		isAlone := run[0] == '{' && strings.Index(run, "}") == len(run)-1
		isSize := field == "rows" || field == "cols"
		if !isAlone || r.has(field) || isSize && r.IsGrid { // a grid shows its own size
			continue
		}
		found := number{place: at, Field: field, Nth: nth}
		if !isSize {
			found.Shift = r.Shift
		}
		r.Numbers = append(r.Numbers, found)
		r.use(at)
	}
}

func (r *reading) use(at place) {
	switch at.List {
	case "typed":
		r.TypedLines = max(r.TypedLines, at.Index+1)
	case "arguments":
		r.Arguments = max(r.Arguments, -at.Index)
	}
}

func (r *reading) has(field string) bool {
	return slices.ContainsFunc(r.Numbers, func(n number) bool { return n.Field == field })
}

func (r *reading) listSymbols(maze assignment.Maze) error {
	r.Separator = maze.Separator
	r.Symbols = []symbol{{Kind: "wall", Text: maze.Wall}, {Kind: "open", Text: maze.Open}}
	for _, end := range []symbol{{Kind: "start", Text: maze.Start}, {Kind: "end", Text: maze.End}} {
		if end.Text != maze.Open {
			r.Symbols = append(r.Symbols, end)
		}
	}
	slices.SortStableFunc(r.Symbols, func(a, b symbol) int { return cmp.Compare(len(b.Text), len(a.Text)) })
	if strings.ContainsAny(maze.Wall+maze.Open+maze.Start+maze.End+maze.Separator, "\r\n") {
		return errors.New("the assignment's symbols or separator have a line break")
	}
	return nil
}

// fillIn works out what the program is not given.
func (r *reading) fillIn(rules assignment.Rules) error {
	r.Margin = rules.Margin()
	var startErr, endErr error
	r.StartRule, startErr = r.ruleFor("start", rules.FixedStart, rules.Gaps)
	r.EndRule, endErr = r.ruleFor("end", rules.FixedEnd, rules.Gaps)
	if r.IsGrid {
		return cmp.Or(startErr, endErr)
	}
	if !r.has("rows") && rules.Rows.Least == rules.Rows.Most {
		r.Rows = rules.Rows.Least
	}
	if !r.has("cols") && rules.Cols.Least == rules.Cols.Most {
		r.Cols = rules.Cols.Least
	}
	knowsRows := r.has("rows") || r.Rows > 0
	knowsCols := r.has("cols") || r.Cols > 0
	switch {
	case knowsRows && knowsCols:
	case knowsRows && rules.Square:
		r.Copy = "cols"
	case knowsCols && rules.Square:
		r.Copy = "rows"
	default:
		return errors.New("the assignment runs the maze's size together with other digits")
	}
	return cmp.Or(startErr, endErr)
}

func (r *reading) ruleFor(end string, isFixed, hasGaps bool) (string, error) {
	isMarked := slices.ContainsFunc(r.Symbols, func(s symbol) bool { return s.Kind == end })
	switch {
	case isMarked || r.has(end+".row") && r.has(end+".col"):
		return "", nil
	case !isFixed:
		return "", fmt.Errorf("the assignment runs the %s's row or column together with other digits", end)
	case hasGaps:
		return "gap", nil
	}
	return "corner", nil
}

// ReadsNumbers reports whether the program needs a way to pick numbers out of a line.
func (r reading) ReadsNumbers() bool { return len(r.Numbers) > 0 || !r.IsGrid }

// LeastLines is how many lines every maze has.
func (r reading) LeastLines() int { return r.Before + r.After }

// End is "start" or "end", for a number that is not a size.
func (n number) End() string { return strings.Split(n.Field, ".")[0] }

// Axis is "row" or "col", for a number that is not a size.
func (n number) Axis() string { return strings.Split(n.Field, ".")[1] }
