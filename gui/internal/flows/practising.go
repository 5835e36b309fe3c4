package flows

import (
	"findapath/algo"
	"findapath/algo/generate"
	"findapath/gui/internal/dialogs"
	"findapath/gui/internal/widgets"
	"findapath/internal/lesson"
	"findapath/internal/text/seed"
	"findapath/internal/workspace"
	"findapath/internal/workspace/document"
	"findapath/internal/workspace/modes"
	"findapath/model"
)

// Practising begins a search by hand, and keeps its log.
type Practising struct{ *Services }

// practiceMaze is where the maze comes from, as the form words it.
type practiceMaze string

const (
	freshMaze practiceMaze = "a fresh one, from the seed"
	openMaze  practiceMaze = "the one that is open"
)

// ShowPractice asks which search to practise, and on which maze.
func (p *Practising) ShowPractice() {
	kit := p.Dialogs.Kit
	algorithm := p.lectureAlgorithm()
	which := freshMaze
	describe := func(which practiceMaze) string { return string(which) }
	mazeChooser := widgets.NewChooser(kit, &which, []practiceMaze{freshMaze, openMaze}, describe, nil)
	seedEntry := newSeedEntry(kit)
	fresh := generate.Options{Kind: generate.Prim, Rows: 5, Cols: 7, Loops: generate.DefaultLoops}

	read := func() error {
		var err error
		if which == freshMaze {
			fresh.Seed, err = seed.Parse(seedEntry.Text)
		}
		return err
	}
	run := func() {
		if which == freshMaze {
			p.generate(fresh, func(loaded document.Loaded) { p.begin(algorithm, loaded.Maze, &loaded) })
		} else {
			p.BeginOnOpenMaze(algorithm)
		}
	}
	p.Dialogs.ShowForm(dialogs.Form{
		Title: "Practise by hand",
		Explanation: "You make each move of the search, in any neighbour order. " +
			"A wrong move is refused, with the reason.",
		Fields: []dialogs.Field{
			p.searchField(&algorithm),
			{Label: "Maze", Control: mazeChooser},
			{Label: "Seed", Control: seedEntry, Hint: seedHint},
		},
		Confirm: "Begin",
		Read:    read,
		Run:     run,
	})
}

// Begin practises on the open maze, or asks for another if that one will not do.
func (p *Practising) Begin() {
	doc := p.Workspace.Document
	_, isPractising := p.Workspace.Mode().(*modes.Practice)
	switch {
	case isPractising:
	case doc.IsPlacing() || doc.Maze().Rows()*doc.Maze().Cols() > lesson.MaxPracticeCells:
		p.ShowPractice()
	default:
		p.BeginOnOpenMaze(p.lectureAlgorithm())
	}
}

// BeginOnOpenMaze practises a search on the open maze.
func (p *Practising) BeginOnOpenMaze(algorithm algo.Algorithm) {
	if p.isMazeReady() {
		p.begin(algorithm, p.Workspace.Document.Snapshot(), nil)
	}
}

func (p *Practising) begin(algorithm algo.Algorithm, maze *model.Maze, open *document.Loaded) {
	practice, err := modes.NewPractice(p.Workspace.Player, maze, algorithm)
	if !p.Workspace.Tasks.Failed("Setting up the practice", err) {
		p.Workspace.Enter(workspace.Move{Mode: practice, Open: open})
	}
}

// CopyLog copies the log to hand in.
func (p *Practising) CopyLog(practice *modes.Practice) {
	log := practice.Search.Log()
	p.copyText("The log", textContent(log), func() { practice.Kept(log) })
}

// SaveLog saves the log to hand in.
func (p *Practising) SaveLog(practice *modes.Practice) {
	log := practice.Search.Log()
	name := p.Workspace.Document.Stem() + "-" + string(practice.Search.Algorithm) + ".log"
	p.pickNewFile("Save the log to hand in", name, func(path string) {
		p.writeFile(path, textContent(log), func() { practice.Kept(log) })
	})
}
