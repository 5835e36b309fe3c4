package modes

import (
	"context"
	"slices"

	"findapath/internal/grading/grades"
	"findapath/internal/grading/scoring"
	"findapath/internal/grading/trial"
	"findapath/internal/workspace/playback"
	"findapath/internal/workspace/tasks"
)

// Mistake is a group of students, and the work of one of them. It is replaced, and never changed.
type Mistake struct {
	Group         grades.Group
	Student       grades.Student
	Place, Member int // of the group among the class's, and of the student in the group

	Work    scoring.Work
	Run     *ProgramRun // nil if no maze failed, as when the program does not build
	Problem error       // why the work could not be read
}

// Mistake is nil if none is on show.
func (c *Class) Mistake() *Mistake { return c.mistake }

// ShowMistakeOf replays a student's smallest failure. It does nothing for a student who is in no group.
func (c *Class) ShowMistakeOf(id string) {
	results := c.results
	found := results.mistakeOf(id)
	if found == nil {
		return
	}
	c.wanted = id
	read := func(ctx context.Context, _ func(float64)) (*Mistake, error) {
		found.Problem = found.read(ctx, results.Class, c.player)
		return found, ctx.Err()
	}
	tasks.Try(c.runner, "Reading the output", read, func(mistake *Mistake) {
		if c.results == results && c.wanted == id {
			c.mistake = mistake
			c.showEnd()
		}
	})
}

// ShowGroup replays the smallest failure in one of the groups.
func (c *Class) ShowGroup(place int) {
	if place >= 0 && place < len(c.results.Groups) {
		c.ShowMistakeOf(c.results.Groups[place].Example.ID)
	}
}

// ShowMember replays another student of the group that is on show.
func (c *Class) ShowMember(member int) {
	if c.mistake != nil && member < len(c.mistake.Group.Students) {
		c.ShowMistakeOf(c.mistake.Group.Students[member].ID)
	}
}

// ShowNextGroup goes down or up the list from the group that was asked for last, which may not be on show yet.
func (c *Class) ShowNextGroup(rows int) {
	asked := c.results.mistakeOf(c.wanted)
	if asked != nil {
		c.ShowGroup(asked.Place + rows)
	}
}

func (r *ClassResults) mistakeOf(id string) *Mistake {
	for place, group := range r.Groups {
		member := slices.IndexFunc(group.Students, func(s grades.Student) bool { return s.ID == id })
		if member >= 0 {
			return &Mistake{Group: group, Student: group.Students[member], Place: place, Member: member}
		}
	}
	return nil
}

func (m *Mistake) read(ctx context.Context, class *grades.Class, player *playback.Player) error {
	details, err := class.Details(ctx, m.Student.ID)
	if err != nil {
		return err
	}
	m.Work = details.Work
	failure := details.Work.Smallest
	if failure == nil {
		return nil
	}
	result := &trial.Result{Verdict: failure.Verdict, Output: details.Output, Report: details.Report}
	result.Maze = details.Maze
	result.Stderr = failure.Stderr
	m.Run, err = NewProgramRun(ctx, player, result, details.Options)
	if err == nil {
		m.Run.Drawn = nil // how answers are read is for the assignment to say, and not for a click
	}
	return err
}
