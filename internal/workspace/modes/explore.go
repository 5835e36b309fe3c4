package modes

import (
	"slices"
	"strings"

	"findapath/internal/grading/convention"
	"findapath/internal/search/replay"
	"findapath/internal/workspace/document"
	"findapath/internal/workspace/searching"
	"findapath/model"
)

// Explore is where the app begins: drawing a maze, and watching the app's own searches solve it.
type Explore struct {
	doc      *document.Document
	editor   *document.Editor
	searcher *searching.Searcher
}

// NewExplore returns the mode. It holds the editor, so another mode can change the maze only through this one.
func NewExplore(doc *document.Document, editor *document.Editor, searcher *searching.Searcher) *Explore {
	return &Explore{doc: doc, editor: editor, searcher: searcher}
}

// Fits is true of every maze.
func (e *Explore) Fits(*model.Maze) bool { return true }

// Begin waits for Run.
func (e *Explore) Begin() {}

// Loss is nil, as the maze stays open.
func (e *Explore) Loss() *Loss { return nil }

// OtherMaze is nil.
func (e *Explore) OtherMaze() *model.Maze { return nil }

// Lanes is 2 while two searches are compared.
func (e *Explore) Lanes() int { return e.searcher.Settings().Lanes() }

// Runs are the app's own searches.
func (e *Explore) Runs() []*replay.Run { return e.searcher.Runs() }

// Note is what a search will not do that a user might expect, or else the sample's teaching point.
func (e *Explore) Note() string {
	var caveats []string
	for lane := range e.Lanes() {
		caveat := e.searcher.Caveat(lane)
		if caveat != "" && !slices.Contains(caveats, caveat) {
			caveats = append(caveats, caveat)
		}
	}
	point := e.doc.Origin().Note
	if point == "" || e.doc.IsEdited() { // an edit may have made it untrue
		if len(caveats) > 0 {
			return strings.Join(caveats, " ")
		}
		return "Drag on the maze to draw walls, or drag S and E to move them. Then press Run."
	}
	return strings.Join(append([]string{point}, caveats...), " ")
}

// Course is the lectures'.
func (e *Explore) Course() convention.Convention { return convention.Convention{} }

// Ending adds nothing: the search's own last sentence gives the result.
func (e *Explore) Ending() Ending { return Ending{} }

// CanEdit is true.
func (e *Explore) CanEdit() bool { return true }

// Click begins a stroke. One that paints may begin in the margin.
func (e *Explore) Click(click Click) Drag {
	switch {
	case !click.IsInMargin:
		e.editor.BeginStroke(click.Cell, e.doc.ToolAt(click.Cell, click.Tool))
	case click.Tool.Paints() && !e.doc.IsPlacing():
		e.editor.BeginStroke(click.Cell, click.Tool)
	default:
		return DragsNothing
	}
	return DragsTheTool
}

// Choose uses a tool on one cell. A key cannot drag, so it never picks up the start or the end.
func (e *Explore) Choose(cell model.Cell, tool document.Tool) {
	meant := e.doc.ToolAt(cell, tool)
	placesAMissingMark := e.doc.IsPlacing() && tool.Paints()
	if meant.Paints() || placesAMissingMark {
		tool = meant
	}
	e.editor.Apply(cell, tool)
}
