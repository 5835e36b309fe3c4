package flows

import (
	"context"
	"path/filepath"
	"strings"
	"time"

	"fyne.io/fyne/v2"

	"findapath/gui/internal/look"
	"findapath/gui/internal/panels"
	"findapath/internal/grading/check"
	"findapath/internal/grading/testset"
	"findapath/internal/grading/trial"
	"findapath/internal/text/phrase"
	"findapath/internal/text/typed"
	"findapath/internal/workspace/modes"
	"findapath/internal/workspace/tasks"
	"findapath/internal/workspace/trying"
)

// assignmentPreview stands beside the form. It shows one maze as a program would get it, and what a real program
// makes of that.
type assignmentPreview struct {
	*Services
	panel   *panels.AssignmentPreview
	program string // empty until one is chosen

	draft   filedAssignment
	problem error
	example trial.Case
	view    panels.AssignmentPreviewView

	changes int         // so that the wait after an earlier one comes to nothing
	task    *tasks.Task // nil unless the program is running
}

func newAssignmentPreview(s *Services, program string) *assignmentPreview {
	p := &assignmentPreview{Services: s, program: program}
	choose := func() {
		s.pickFile("Choose a program to try", func(path string) {
			p.program = path
			p.askAndRun()
		})
	}
	p.panel = panels.NewAssignmentPreview(s.Dialogs.Kit, p.askAndRun, choose)
	return p
}

func (p *assignmentPreview) stop() {
	p.changes++
	if p.task != nil {
		p.task.Cancel()
	}
	p.task = nil
}

// show follows every change to the form. The program is run once the typing has paused.
func (p *assignmentPreview) show(draft filedAssignment, problem error) {
	const pause = 400 * time.Millisecond
	p.stop()
	p.draft = draft
	p.problem = problem
	if problem == nil {
		p.example, p.problem = testset.Example(draft.Rules())
	}
	if p.problem != nil {
		p.view = panels.AssignmentPreviewView{}
		p.say(phrase.Sentence(p.problem.Error()), look.Caution)
		return
	}

	p.view = panels.AssignmentPreviewView{Given: p.given()}
	// A command that is still being typed may be any other command, so it is never run unasked.
	needsAsking := len(p.newCommandsOf(draft.Assignment)) > 0 || !p.Prefs.Program.KnowsOfRights
	switch {
	case p.program == "":
		p.say("Choose a program, to see what would be read from its output.", look.Note)
	case needsAsking:
		p.view.CanRun = true
		p.say("Try the program, to see what would be read from its output.", look.Note)
	default:
		p.sayRunning()
		thisChange := p.changes
		p.Workspace.Loop.After(pause, func() {
			if thisChange == p.changes {
				p.run()
			}
		})
	}
}

func (p *assignmentPreview) say(reading string, colour fyne.ThemeColorName) {
	p.view.Reading = reading
	p.view.Colour = colour
	p.panel.Show(p.view)
}

func (p *assignmentPreview) sayRunning() {
	p.view.CanRun = false
	p.say("Running "+check.Printable(filepath.Base(p.program))+"…", look.Note)
}

// given is the command, what is typed for it, and the maze's file.
func (p *assignmentPreview) given() []panels.PreviewLine {
	a := p.draft
	command := a.Program.Run
	if len(command) == 0 {
		command = []string{"program"}
	}
	input := a.InputFor(p.example.Maze, command, a.Program.FileName())
	stdin := typed.OnOneLine(strings.ReplaceAll(input.Stdin, input.Text, "(the maze)"))
	lines := []panels.PreviewLine{{Label: "Run as", Text: check.Printable(typed.WordsText(input.Command))}}
	if stdin != "" {
		lines = append(lines, panels.PreviewLine{Label: "Typed", Text: check.Printable(stdin)})
	}
	label := "File"
	for _, line := range modes.PrintableLines(input.Text) {
		lines = append(lines, panels.PreviewLine{Label: label, Text: line})
		label = ""
	}
	return lines
}

func (p *assignmentPreview) askAndRun() {
	p.show(p.draft, p.problem)
	if p.problem == nil && p.view.CanRun {
		p.askBeforeRunning(p.draft.Assignment, p.run, nothing)
	}
}

// trialRun is a result, and what was read to reach it.
type trialRun struct {
	result  *trial.Result
	reading check.Reading
}

func (p *assignmentPreview) run() {
	p.stop()
	p.sayRunning()
	job := trying.Job{Program: p.program, Assignment: p.draft.Assignment, Folder: p.draft.folder()}
	example := p.example
	work := func(ctx context.Context, _ func(float64)) (run trialRun, err error) {
		run.result, err = job.RunOn(ctx, example)
		if err == nil {
			run.reading, err = check.Preview(ctx, example.Maze, run.result.Output, job.CheckOptions())
		}
		return run, err
	}
	thisChange := p.changes
	p.task = tasks.StartUnseen(p.Workspace.Tasks, work, func(run trialRun, err error) {
		switch {
		case thisChange != p.changes:
		case err != nil:
			p.say(phrase.Sentence(err.Error()), look.Caution)
		default:
			p.showRun(run)
		}
	})
}

func (p *assignmentPreview) showRun(run trialRun) {
	const mostBytes = 16 << 10
	printed := run.result.Output.Text + run.result.Stderr
	for _, line := range modes.PrintableLines(printed[:min(len(printed), mostBytes)]) {
		p.view.Printed = append(p.view.Printed, panels.PreviewLine{Text: line})
	}
	verdict := phrase.Sentence(run.result.Headline)
	p.say("Read: "+run.reading.Description+"\n"+verdict, look.OfVerdict(run.result.Verdict))
}
