package assignment

import "slices"

// Layout is how a program is given its maze, with every default filled in.
type Layout struct {
	Maze           // an end's symbol is Open if the grid does not mark it
	Stdin   string // with its placeholders
	Words   []string
	FirstIn int // the number of the first row and column in what the program is given
}

// Layout is for writing a program that reads the assignment's mazes. Its Words are the end of the command line.
func (a Assignment) Layout() Layout {
	layout := Layout{Maze: a.symbols(), Stdin: a.Program.StdinTemplate(), FirstIn: a.counted(1)}
	layout.Template = a.template()
	layout.Words = slices.Concat(a.Program.Run, a.Program.ArgumentsAfter(a.Program.Run))
	return layout
}
