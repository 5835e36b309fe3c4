package flows

import (
	"context"
	"math/rand/v2"
	"strings"

	"findapath/algo"
	"findapath/gui/internal/dialogs"
	"findapath/gui/internal/widgets"
	"findapath/internal/lesson"
	"findapath/internal/text/seed"
	"findapath/internal/workspace"
	"findapath/internal/workspace/document"
	"findapath/internal/workspace/modes"
	"findapath/internal/workspace/tasks"
	"findapath/model"
)

// Practising begins a search by hand, and keeps its log.
type Practising struct {
	*Services
	order    algo.Order // that is demanded, or AnyOrder
	nextSeed uint64     // where the search for another maze begins
	previous keptLog    // of the practice that "Try another" left behind
}

// keptLog is a practice's log, and the name for its file.
type keptLog struct{ name, text string }

// Seeds are kept short enough to be read out.
const seedsToOffer = 10_000

func newPractising(s *Services) *Practising {
	return &Practising{Services: s, order: algo.DefaultOrder, nextSeed: rand.Uint64N(seedsToOffer)}
}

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
	order := p.order
	orderChooser := widgets.NewChooser(kit, &order, OrdersToCheck(), NameOfOrder, nil)
	seedEntry := kit.NewEntry("")
	seedEntry.PlaceHolder = "one is chosen for you"
	var typedSeed uint64
	hasSeed := func() bool { return strings.TrimSpace(seedEntry.Text) != "" }

	read := func() error {
		var err error
		if which == freshMaze && hasSeed() {
			typedSeed, err = seed.Parse(seedEntry.Text)
		}
		return err
	}
	run := func() {
		switch {
		case which == openMaze:
			p.BeginOnOpenMaze(algorithm, order)
		case hasSeed():
			p.beginOnSeed(algorithm, order, typedSeed)
		default:
			p.beginOnAnother(algorithm, order)
		}
	}
	const practiceSeedHint = "A seed always gives the same maze. Leave it empty for one that needs backing up, " +
		"and on which the two searches differ."
	p.Dialogs.ShowForm(dialogs.Form{
		Title: "Practise by hand",
		Explanation: "You make each move of the search, and then recover its path. " +
			"A wrong move is refused, with the reason.",
		Fields: []dialogs.Field{
			p.searchField(&algorithm),
			{Label: "Order", Control: orderChooser, Hint: "With any order, you can walk straight to the end."},
			{Label: "Maze", Control: mazeChooser},
			{Label: "Seed", Control: seedEntry, Hint: practiceSeedHint},
		},
		Confirm: "Begin",
		Read:    read,
		Run:     run,
	})
}

// Begin practises on the open maze if that is the user's own, and otherwise on one that is chosen for it.
func (p *Practising) Begin() {
	doc := p.Workspace.Document
	_, isPractising := p.Workspace.Mode().(*modes.Practice)
	isOwn := doc.Origin().Path != "" || doc.IsDirty()
	switch {
	case isPractising:
	case !isOwn:
		p.beginOnAnother(p.lectureAlgorithm(), p.order)
	case doc.IsPlacing() || doc.Maze().Rows()*doc.Maze().Cols() > lesson.MaxPracticeCells:
		p.ShowPractice()
	default:
		p.BeginOnOpenMaze(p.lectureAlgorithm(), p.order)
	}
}

// TryAnother goes on to the next maze. The log of a finished search is kept, so there is nothing to ask.
func (p *Practising) TryAnother(practice *modes.Practice) {
	search := practice.Search
	if search.IsOver() {
		p.previous = p.logOf(practice)
		practice.Kept(p.previous.text)
	}
	p.beginOnAnother(search.Algorithm, search.Order)
}

func (p *Practising) beginOnAnother(algorithm algo.Algorithm, order algo.Order) {
	from := p.nextSeed
	find := func(ctx context.Context, _ func(float64)) (uint64, error) {
		return lesson.NextPracticeSeed(ctx, from, order)
	}
	tasks.Try(p.Workspace.Tasks, "Choosing a maze", find, func(found uint64) { p.beginOnSeed(algorithm, order, found) })
}

func (p *Practising) beginOnSeed(algorithm algo.Algorithm, order algo.Order, mazeSeed uint64) {
	p.nextSeed = mazeSeed + 1
	p.generate(lesson.PracticeMaze(mazeSeed), func(loaded document.Loaded) {
		p.begin(algorithm, order, loaded.Maze, &loaded)
	})
}

// BeginOnOpenMaze practises a search on the open maze.
func (p *Practising) BeginOnOpenMaze(algorithm algo.Algorithm, order algo.Order) {
	if p.isMazeReady() {
		p.begin(algorithm, order, p.Workspace.Document.Snapshot(), nil)
	}
}

func (p *Practising) begin(algorithm algo.Algorithm, order algo.Order, maze *model.Maze, open *document.Loaded) {
	practice, err := modes.NewPractice(p.Workspace.Player, maze, algorithm, order)
	if !p.Workspace.Tasks.Failed("Setting up the practice", err) {
		p.Workspace.Enter(workspace.Move{Mode: practice, Open: open, Then: func() { p.order = order }})
	}
}

// CopyLog copies the log to hand in.
func (p *Practising) CopyLog(practice *modes.Practice) {
	log := practice.Search.Log()
	p.copyText("The log", textContent(log), func() { practice.Kept(log) })
}

func (p *Practising) logOf(practice *modes.Practice) keptLog {
	name := p.Workspace.Document.Stem() + "-" + string(practice.Search.Algorithm) + ".log"
	return keptLog{name: name, text: practice.Search.Log()}
}

// SaveLog saves the log to hand in.
func (p *Practising) SaveLog(practice *modes.Practice) {
	log := p.logOf(practice)
	p.save(log, func() { practice.Kept(log.text) })
}

// HasPrevious reports whether a finished practice has been left for another.
func (p *Practising) HasPrevious() bool { return p.previous != keptLog{} }

// SavePrevious saves its log.
func (p *Practising) SavePrevious() { p.save(p.previous, nothing) }

func (p *Practising) save(log keptLog, saved func()) {
	p.pickNewFile("Save the log", log.name, func(path string) { p.writeFile(path, textContent(log.text), saved) })
}
