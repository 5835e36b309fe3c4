package flows

import (
	"cmp"
	"strings"

	"findapath/algo"
	"findapath/gui/internal/dialogs"
	"findapath/gui/internal/widgets"
	"findapath/internal/grading/assignment"
	"findapath/internal/lesson"
	"findapath/internal/text/typed"
	"findapath/internal/workspace/searching"
)

// This file has the pages of the assignment's form.

func (f *assignmentForm) taskFields() []dialogs.Field {
	a := &f.draft
	kit := f.Dialogs.Kit
	nameOfSearch := func(search algo.Algorithm) string { return lesson.Name(cmp.Or(search, algo.DFS)) }
	return []dialogs.Field{
		{Label: "Title", Control: f.newTextEntry(&a.Title, "such as Lab 3"), Hint: "It heads the students' reports."},
		{
			Label:   "Search",
			Control: widgets.NewChooser(kit, &a.Search, searching.LectureAlgorithms(), nameOfSearch, f.changed),
			Hint:    "Breadth-first search must find a shortest path. Depth-first search may find any.",
		},
		{
			Label:   "Order",
			Control: widgets.NewChooser(kit, &a.Order, OrdersToCheck(), NameOfOrder, f.changed),
			Hint:    "The order in which neighbours must be tried.",
		},
	}
}

func (f *assignmentForm) programFields() []dialogs.Field {
	p := &f.draft.Program
	arguments := f.newArgumentsEntry()
	stdin := f.newStdinEntry()
	return []dialogs.Field{
		{
			Label: "It reads", Control: f.newInputChooser(arguments, stdin),
			Hint: "The common ways. Each fills in “Arguments” and “Typed for it”.",
		},
		{
			Label: "Maze's file", Control: f.newTextEntry(&p.File, "maze.txt"),
			Hint: "The maze is put beside the program under this name.",
		},
		{
			Label: "Arguments", Control: arguments,
			Hint: "{file} is the maze's file. Empty this if the program takes no arguments.",
		},
		{
			Label: "Typed for it", Control: stdin,
			Hint: `Its standard input. {file} is the file's name, {maze} the maze itself, and \n is Enter.`,
		},
		{
			Label: "Answer's file", Control: f.newTextEntry(&p.Output, "none: it is printed"),
			Hint: "The file that the program writes its answer to, if it does not print it.",
		},
		{
			Label: "Seconds", Control: f.newAmountEntry(&p.Seconds, "2", "the seconds"),
			Hint: "The time for each maze. Java and Python get a little more, to start.",
		},
		{
			Label: "Build with", Control: f.newCommandEntry(&p.Build, "“Build with”"),
			Hint: "Seldom needed. Such as: gcc -o solver {sources}",
		},
		{
			Label: "Run with", Control: f.newCommandEntry(&p.Run, "“Run with”"),
			Hint: `Seldom needed. Such as: node solver.js. Put "quotes" round a word that has a space.`,
		},
	}
}

// inputWay is what the two fields hold.
type inputWay struct{ arguments, stdin string }

var inputWays = []option[inputWay]{
	{inputWay{"{file}", `{file}\n`}, "a file that it is told the name of"},
	{inputWay{"", "{maze}"}, "the maze from standard input"},
	{inputWay{"", ""}, "a file of a fixed name"},
}

// newInputChooser fills in two entries, and follows what is typed in them.
func (f *assignmentForm) newInputChooser(arguments, stdin *widgets.Entry) *widgets.Button {
	way := inputWay{arguments.Text, stdin.Text}
	chooser := newChooser(f, &way, func() {
		chosen := way
		arguments.SetText(chosen.arguments)
		stdin.SetText(chosen.stdin)
	}, inputWays...)
	for _, entry := range []*widgets.Entry{arguments, stdin} {
		changed := entry.OnChanged
		entry.OnChanged = func(text string) {
			changed(text)
			way = inputWay{arguments.Text, stdin.Text}
			chooser.Update()
		}
	}
	return chooser
}

var layouts = []option[string]{
	{"", "the lectures': a list of walls"},
	{"{grid}", "a grid"},
	{"{rows} {cols}\n{grid}", "the size, then a grid"},
	{"{rows}\n{grid}", "the side, then a grid"},
	{"{rows} {cols}\n{start_row} {start_col}\n{end_row} {end_col}\n{grid}", "the size and the ends, then a grid"},
}

func (f *assignmentForm) mazeFields() []dialogs.Field {
	m := &f.draft.Maze
	var layout *widgets.Button
	template := f.newEntry(typed.OnOneLine(m.Template), "the lectures'", func(text string) error {
		m.Template = typed.WithLineBreaks(text)
		layout.Update()
		return nil
	})
	layout = newChooser(f, &m.Template, func() { template.SetText(typed.OnOneLine(m.Template)) }, layouts...)
	separators := []option[string]{{"", "nothing"}, {" ", "a space"}, {",", "a comma"}, {"\t", "a tab"}}

	hasGrid := func() bool { return strings.Contains(m.Template, "{grid}") }
	const endsHint = "Give it the open cell's symbol if the grid does not mark it."
	return []dialogs.Field{
		{Label: "Layout", Control: layout, Hint: "The common ones. For any other, change the template."},
		{
			Label: "Template", Control: template,
			Hint: `{grid} or {walls}, with any of {rows} {cols} {start_row} {start_col} {end_row} {end_col}. ` +
				`\n ends a line.`,
		},
		{Label: "Wall", Control: f.newTextEntry(&m.Wall, "#"), IsShown: hasGrid, Hint: "The symbol for a wall."},
		{Label: "Open cell", Control: f.newTextEntry(&m.Open, "."), IsShown: hasGrid, Hint: "It may be a space."},
		{Label: "Start", Control: f.newTextEntry(&m.Start, "S, if needed"), IsShown: hasGrid, Hint: endsHint},
		{Label: "End", Control: f.newTextEntry(&m.End, "F, if needed"), IsShown: hasGrid, Hint: endsHint},
		{
			Label: "Between cells", Control: newChooser(f, &m.Separator, f.changed, separators...), IsShown: hasGrid,
			Hint: "What stands between the cells of a row.",
		},
	}
}

func (f *assignmentForm) testFields() []dialogs.Field {
	t := &f.draft.Tests
	ends := []option[assignment.Ends]{
		{"", "anywhere"}, {assignment.Corners, "in opposite corners"}, {assignment.Gaps, "gaps in the border"},
	}
	if t.Ends == assignment.Anywhere {
		ends[0].value = assignment.Anywhere // the file spells the default out
	}
	either := func(value *bool, ifNot, ifSo string) *widgets.Button {
		return newChooser(f, value, f.changed, option[bool]{false, ifNot}, option[bool]{true, ifSo})
	}
	const sizeHint = "Such as 1 to 20, or one number. No maze goes outside it."
	return []dialogs.Field{
		{Label: "Rows", Control: f.newRangeEntry(&t.Rows, "the rows"), Hint: sizeHint},
		{Label: "Columns", Control: f.newRangeEntry(&t.Cols, "the columns"), Hint: sizeHint},
		{Label: "Shape", Control: either(&t.Square, "any", "always square"), Hint: "Some programs read only one size."},
		{
			Label: "Border", Control: either(&t.Border, "not promised", "always walls"),
			Hint: "With a border of walls, a program need not test the bounds.",
		},
		{Label: "Start and end", Control: newChooser(f, &t.Ends, f.changed, ends...), Hint: "Where they may be."},
		{
			Label: "They may be", Control: either(&t.Apart, "the same cell", "only different cells"),
			Hint: "Whether a program must cope with a path of no moves.",
		},
		{
			Label: "Random mazes", Control: f.newCountEntry(&t.Random, "12", "the number of random mazes"),
			Hint: "How many are tried, beside those that catch bugs.",
		},
		{Label: "Their seed", Control: f.newSeedEntry(), Hint: "The same seed always gives the same mazes."},
		f.filesField("Your own mazes", &t.Files, "Files, such as mazes/*.maze, found from the assignment's folder."),
	}
}

func (f *assignmentForm) markFields() []dialogs.Field {
	t := &f.draft.Tests
	w := &f.draft.Weights
	weight := func(label string, value **float64) dialogs.Field {
		entry := f.newWeightEntry(value, assignment.UsualWeight, "a weight")
		return dialogs.Field{Label: label, Control: entry, Hint: "The points are shared out by these weights."}
	}
	return []dialogs.Field{
		{Label: "Points", Control: f.newAmountEntry(&t.Points, "100", "the points"), Hint: "For a right program."},
		f.filesField("Hidden mazes", &t.Hidden, "Files of your own that count for marks, and that students never see."),
		weight("Each bug maze", &w.Bugs),
		weight("Each of your own", &w.Files),
		weight("Each hidden one", &w.Hidden),
		weight("Each random one", &w.Random),
		{
			Label: "A slip keeps", Control: f.newWeightEntry(&w.Slip, assignment.UsualSlip, "“A slip keeps”"),
			Hint: "The share that a right path earns if it is printed wrongly, such as from the end to the start.",
		},
	}
}
