package flows

import (
	"slices"

	"findapath/internal/grading/building"
	"findapath/internal/lesson/lessonfile"
)

// This file decides what a file is for: a maze, a lesson, a program, an assignment, a kit or a class.

// Drop takes what was dropped on the window, or named when the app was started.
func (o *Opening) Drop(paths []string) {
	if lessonfile.IsNamed(paths[0]) {
		o.lessons.openFile(paths[0])
		return
	}
	asAMazeOrProgram := func() { o.dropMazeOrProgram(paths) }
	asAClass := func() { o.classes.takeOr(paths, asAMazeOrProgram) }
	o.programs.openKitOr(paths[0], asAClass)
}

func (o *Opening) dropMazeOrProgram(paths []string) {
	var programs []string
	for _, path := range paths {
		if building.MayBeProgram(path) {
			programs = append(programs, path)
		}
	}
	test := o.programs.Test
	if len(programs) > 0 {
		test = func() { o.programs.Use(building.ProgramAmong(programs)) }
	}

	assignment := slices.IndexFunc(paths, isAssignmentFile)
	switch {
	case assignment >= 0:
		o.programs.Assignment.open(paths[assignment], test)
	case len(programs) > 0:
		test()
	default:
		o.OpenFile(paths[0])
	}
}

// openChosen takes what was chosen with Open. A source file is read for the maze that is written in it,
// unless the user is at work on their program.
func (o *Opening) openChosen(path string) {
	if building.IsSource(path) && !o.programs.IsCurrent() {
		o.OpenFile(path)
	} else {
		o.Drop([]string{path})
	}
}
