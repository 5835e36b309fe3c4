package modes

import (
	"slices"

	"findapath/internal/grading/convention"
	"findapath/internal/grading/grades"
	"findapath/internal/search/replay"
	"findapath/internal/workspace/document"
	"findapath/internal/workspace/playback"
	"findapath/internal/workspace/roster"
	"findapath/internal/workspace/tasks"
	"findapath/model"
)

// ClassPage is one of the pages of Class.
type ClassPage uint8

// The pages. All but the first need results.
const (
	SetUpPage ClassPage = iota
	StudentsPage
	MistakesPage
)

// Class shows a marked class: as a table of students, or grouped by mistake with a replay of each.
type Class struct {
	loop      *tasks.Loop
	runner    *tasks.Runner
	player    *playback.Player
	isCurrent func() bool

	page    ClassPage
	results *ClassResults // nil until a class is marked or opened
	table   *ClassTable
	mistake *Mistake // nil until one is asked for, and if nobody has made any
	wanted  string   // the student whose replay is on its way, or on show
}

// ClassResults is a class, and what takes a while to work out from it.
type ClassResults struct {
	*grades.Class
	Groups []grades.Group
	tally  string
	roster *roster.Roster
}

// NewClassResults is for a task's goroutine.
func NewClassResults(class *grades.Class) *ClassResults {
	return &ClassResults{Class: class, Groups: class.Groups(), tally: class.Tally(), roster: roster.New(class.Students)}
}

// ClassTable is the table as it is on show. It is replaced, and never changed.
type ClassTable struct {
	Query  roster.Query
	Rows   []grades.Student
	Chosen int // a row, or -1
}

// NewClass returns the mode, with no results yet. The player is its own only while isCurrent.
func NewClass(loop *tasks.Loop, runner *tasks.Runner, player *playback.Player, isCurrent func() bool) *Class {
	return &Class{loop: loop, runner: runner, player: player, isCurrent: isCurrent, table: &ClassTable{Chosen: -1}}
}

// Results is nil until there are some.
func (c *Class) Results() *ClassResults { return c.results }

// Title is the marked assignment's.
func (c *Class) Title() string {
	if c.results == nil {
		return "Class"
	}
	return c.results.Title
}

// Page is the one on show.
func (c *Class) Page() ClassPage { return c.page }

// Turn shows another page.
func (c *Class) Turn(page ClassPage) {
	c.page = page
	if page == MistakesPage && c.mistake == nil {
		c.ShowGroup(0)
	}
	c.showEnd()
}

func (c *Class) showEnd() {
	if c.isCurrent() {
		c.player.Finish()
	}
	c.loop.Changed()
}

// Show shows other results, from the top of their table.
func (c *Class) Show(results *ClassResults) {
	c.results = results
	c.table = &ClassTable{Rows: results.roster.List(roster.Query{}), Chosen: -1}
	c.mistake = nil
	c.wanted = ""
	c.Turn(StudentsPage)
}

// Update shows the same class after an override, and keeps the user's place.
func (c *Class) Update(results *ClassResults) {
	c.results = results
	c.Ask(c.table.Query)
	c.ShowMistakeOf(c.wanted)
}

// Table is another pointer whenever it has to be drawn again.
func (c *Class) Table() *ClassTable { return c.table }

// Ask lists other students, or lists them in another order.
func (c *Class) Ask(query roster.Query) {
	chosen, isAnyChosen := c.Chosen()
	rows := c.results.roster.List(query)
	isChosen := func(s grades.Student) bool { return isAnyChosen && s.ID == chosen.ID }
	c.table = &ClassTable{Query: query, Rows: rows, Chosen: slices.IndexFunc(rows, isChosen)}
	c.loop.Changed()
}

// ChooseRow chooses a student in the table, or nobody with -1.
func (c *Class) ChooseRow(row int) {
	c.table = &ClassTable{Query: c.table.Query, Rows: c.table.Rows, Chosen: min(row, len(c.table.Rows)-1)}
	c.loop.Changed()
}

// Chosen is the student in the table's chosen row.
func (c *Class) Chosen() (student grades.Student, isAnyChosen bool) {
	if c.table.Chosen < 0 {
		return grades.Student{}, false
	}
	return c.table.Rows[c.table.Chosen], true
}

// run is nil while no run is on show.
func (c *Class) run() *ProgramRun {
	if c.page != MistakesPage || c.mistake == nil {
		return nil
	}
	return c.mistake.Run
}

// Fits is true of every maze.
func (c *Class) Fits(*model.Maze) bool { return true }

// Begin shows where a run ends.
func (c *Class) Begin() { c.player.Finish() }

// Loss is nil, as everything is on the disk.
func (c *Class) Loss() *Loss { return nil }

// OtherMaze is the one that is replayed.
func (c *Class) OtherMaze() *model.Maze {
	if c.run() == nil {
		return nil
	}
	return c.run().Maze
}

// Lanes is 1.
func (c *Class) Lanes() int { return 1 }

// Runs has a student's run, if one is on show.
func (c *Class) Runs() []*replay.Run {
	if c.run() == nil {
		return nil
	}
	return c.run().Runs()
}

// Note sums up the class.
func (c *Class) Note() string {
	if c.page == SetUpPage {
		return "Drop the zip from your course's site here, and any assignment or gradebook."
	}
	return c.results.Title + ". " + c.results.tally
}

// Course is the assignment's.
func (c *Class) Course() convention.Convention {
	if c.run() == nil {
		return convention.Convention{}
	}
	return c.run().Course()
}

// Ending is the run's.
func (c *Class) Ending() Ending {
	if c.run() == nil {
		return Ending{Sentence: "There is no run to replay."}
	}
	return c.run().Ending()
}

// CanEdit is false.
func (c *Class) CanEdit() bool { return false }

// Click changes nothing.
func (c *Class) Click(Click) Drag { return DragsTheView }

// Choose changes nothing.
func (c *Class) Choose(model.Cell, document.Tool) {}
