package flows

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"findapath/gui/internal/dialogs"
	"findapath/internal/grading/building"
	"findapath/internal/grading/check"
	"findapath/internal/grading/testset"
	"findapath/internal/grading/trial"
	"findapath/internal/platform/safefile"
	"findapath/internal/workspace"
	"findapath/internal/workspace/document"
	"findapath/internal/workspace/modes"
	"findapath/internal/workspace/tasks"
	"findapath/internal/workspace/trying"
	"findapath/model"
	"findapath/model/mazefile"
)

// Programs tests the student's own program, and tests it again whenever it is saved.
type Programs struct {
	*Services
	Assignment *OwnAssignment

	attempts   int   // so that an earlier one gives way to a later
	tested     saves // as they were when the last attempt began
	isWatching bool
}

// saves changes when the program or the assignment's file is saved.
type saves struct {
	program    uint64
	assignment time.Time
}

func savesOf(program, assignmentFile string) saves {
	now := saves{program: trial.Fingerprint(program)}
	info, err := os.Stat(assignmentFile)
	if err == nil {
		now.assignment = info.ModTime()
	}
	return now
}

func newPrograms(s *Services) *Programs {
	p := &Programs{Services: s}
	p.Assignment = newOwnAssignment(s, &s.Prefs.Program.KeptAssignment, &s.Prefs.Program.Path, p.Test)
	s.Workspace.Program.OnMark = p.Assignment.useMark
	return p
}

// IsCurrent reports whether the window shows the program's results.
func (p *Programs) IsCurrent() bool { return p.Workspace.Mode() == p.Workspace.Program }

// HasProgram reports whether one has been chosen, now or before the app was last started.
func (p *Programs) HasProgram() bool { return p.Prefs.Program.Path != "" }

// Name is the program's, for a button.
func (p *Programs) Name() string {
	if !p.HasProgram() {
		return "none yet"
	}
	return check.Printable(filepath.Base(p.Prefs.Program.Path))
}

func (p *Programs) enter(then func()) {
	p.Workspace.Enter(workspace.Move{Mode: p.Workspace.Program, Then: then})
}

// Begin goes to the results. A program that is remembered is run only now, and never by merely starting the app.
func (p *Programs) Begin() {
	if p.Workspace.Program.Trial() == nil {
		p.Test()
	} else {
		p.enter(nil)
	}
}

// Test reads the assignment afresh, and tests the program if there is one.
func (p *Programs) Test() { p.enter(p.attempt) }

// Use tests another program.
func (p *Programs) Use(path string) {
	p.enter(func() {
		p.Prefs.Program.Path, _ = filepath.Abs(path)
		p.Prefs.Program.Smallest = ""
		p.SavePrefs()
		p.attempt()
	})
}

// ChooseFile asks for a source file, a zip or an executable.
func (p *Programs) ChooseFile() {
	p.pickFile("Choose your program", func(path string) { p.Use(building.ProgramAmong([]string{path})) })
}

// ChooseFolder asks for a folder of sources.
func (p *Programs) ChooseFolder() { p.pickFolder("Choose your program's folder", "", p.Use) }

func (p *Programs) attempt() {
	p.attempts++
	thisAttempt := p.attempts
	kept := p.Prefs.Program
	var before saves
	prepare := func(context.Context, func(float64)) (filedAssignment, error) {
		before = savesOf(kept.Path, kept.AssignmentFile)
		return assignmentIn(kept.KeptAssignment)
	}
	tasks.Start(p.Workspace.Tasks, "Reading the assignment", prepare, func(a filedAssignment, err error) {
		if thisAttempt != p.attempts {
			return
		}
		p.tested = before
		if err == nil {
			p.Assignment.current = a
		}
		if kept.Path != "" {
			p.start(trying.Job{Program: kept.Path, Assignment: a.Assignment, Folder: a.folder()}, err)
		}
	})
}

func (p *Programs) start(job trying.Job, assignmentErr error) {
	mode := p.Workspace.Program
	p.keepWatching()
	if assignmentErr != nil {
		mode.Refuse(job, assignmentErr)
		return
	}
	proceed := func() { mode.Test(job, p.lastFailure(), p.keepFailure) }
	refused := func() { mode.Refuse(job, errors.New("you chose not to run it")) }
	p.askBeforeRunning(job.Assignment, proceed, refused)
}

// lastFailure is nil if none is remembered.
func (p *Programs) lastFailure() *model.Maze {
	file, err := mazefile.Read(context.Background(), strings.NewReader(p.Prefs.Program.Smallest), mazefile.Options{})
	if err != nil {
		return nil
	}
	return file.Maze
}

// keepFailure remembers the smallest failure, to be tried first next time. A program that is right needs none.
func (p *Programs) keepFailure(over *trying.Trial) {
	const mostCells = 5000 // preferences are small
	if over.Summary == nil || over.Summary.BuildFailure != nil {
		return
	}
	var text strings.Builder
	smallest := over.Summary.Smallest
	if smallest != nil && smallest.Maze.Rows()*smallest.Maze.Cols() <= mostCells {
		_ = mazefile.Write(&text, smallest.Maze, mazefile.Course) // to a builder, which cannot fail
	}
	p.Prefs.Program.Smallest = text.String()
	p.SavePrefs()
}

func (p *Programs) keepWatching() {
	if !p.isWatching {
		p.isWatching = true
		p.watch(p.tested)
	}
}

// watch waits for the files to change and then keep still, as an editor may save in steps.
func (p *Programs) watch(previous saves) {
	const interval = 200 * time.Millisecond
	isWanted := func() bool { return p.IsCurrent() && p.Dialogs.Top() == nil }
	p.Workspace.Loop.After(interval, func() {
		if !isWanted() {
			p.watch(previous)
			return
		}
		kept := p.Prefs.Program
		thisAttempt := p.attempts
		look := func(context.Context, func(float64)) (saves, error) {
			return savesOf(kept.Path, kept.AssignmentFile), nil
		}
		tasks.StartUnseen(p.Workspace.Tasks, look, func(now saves, _ error) {
			if now != p.tested && now == previous && thisAttempt == p.attempts && isWanted() {
				p.tested = now
				p.attempt()
			}
			p.watch(now)
		})
	})
}

// Draw shows the open maze with its tools, and runs the program on it. There must be a trial.
func (p *Programs) Draw() { p.enter(p.showOwnMaze) }

func (p *Programs) showOwnMaze() { p.Workspace.Program.Show(modes.Choice{IsOwnMaze: true}) }

// DrawOnExample opens a small maze that the assignment allows. There must be a trial.
func (p *Programs) DrawOnExample() {
	example, err := testset.Example(p.Workspace.Program.Trial().Assignment.Rules())
	if !p.Workspace.Tasks.Failed("Making a maze", err) {
		p.DrawOn(example)
	}
}

// DrawOn opens a copy of a maze that the program was given, to be changed.
func (p *Programs) DrawOn(c trial.Case) {
	loaded := document.Loaded{Maze: c.Maze.Clone(), Origin: document.Origin{Name: c.Name}}
	p.Workspace.Enter(workspace.Move{Mode: p.Workspace.Program, Open: &loaded, Then: p.showOwnMaze})
}

// SaveResult writes a maze, what the program made of it, and the command that runs it again.
func (p *Programs) SaveResult(job trying.Job, result *trial.Result) {
	a := p.Assignment.current
	isInItsFile := p.Prefs.Program.Assignment == ""
	p.pickFolder("Save this maze in a folder", "failing-maze", func(folder string) {
		save := func(ctx context.Context, _ func(float64)) (string, error) {
			command, err := saveResult(ctx, folder, job.Program, a, isInItsFile, result)
			if err != nil {
				return "", fmt.Errorf("could not save the maze: %w", safefile.Plain(err))
			}
			return command, nil
		}
		p.Dialogs.AskIfTaken(filepath.Join(folder, trial.SavedMaze), func() {
			tasks.Try(p.Workspace.Tasks, "Saving", save, func(command string) { p.tellOfCommand(folder, command) })
		})
	})
}

// saveResult puts an assignment that is in no file beside the maze, as the command needs it.
func saveResult(
	ctx context.Context, folder, program string, a filedAssignment, isInItsFile bool, result *trial.Result,
) (command string, err error) {
	if !isInItsFile {
		a = a.movedTo(filepath.Join(folder, "smallest-assignment"+assignmentExtension))
		if err := os.MkdirAll(folder, 0o777); err != nil {
			return "", err
		}
		if err := safefile.WriteBytes(ctx, a.file, []byte(textOfAssignment(a.Assignment))); err != nil {
			return "", err
		}
	}
	arguments := []string{program}
	if a.file != "" {
		arguments = []string{"--assignment", a.file, program}
	}
	return trial.Save(ctx, folder, *result, arguments)
}

func (p *Programs) tellOfCommand(folder, command string) {
	const saved = "The maze, what your program was given and what it printed are in %s. " +
		"This command runs it again in a terminal:\n\n%s"
	copyCommand := func() { p.copyText("The command", textContent(command), nothing) }
	p.Dialogs.Ask("The maze is saved", fmt.Sprintf(saved, check.Printable(folder), check.Printable(command)),
		dialogs.Choice{Label: "Close"},
		dialogs.Choice{Label: "Copy the command", Run: copyCommand},
	)
}
