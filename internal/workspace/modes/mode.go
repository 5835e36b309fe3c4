// Package modes holds the things that the window can be doing, a file each. One of them is current at a time.
package modes

import (
	"findapath/internal/grading/convention"
	"findapath/internal/lesson"
	"findapath/internal/render"
	"findapath/internal/search/replay"
	"findapath/internal/workspace/document"
	"findapath/model"
)

// Mode is what the window is doing.
type Mode interface {
	// Fits reports whether the mode can be entered while a maze is open.
	Fits(maze *model.Maze) bool
	// Begin is called once the mode is current, with the timeline paused at step 0.
	Begin()
	// Loss is what leaving now would lose, or nil.
	Loss() *Loss

	// OtherMaze is shown in place of the document's, which stays as it is. It is nil if the document's is shown.
	OtherMaze() *model.Maze
	// Lanes is how many mazes are shown side by side.
	Lanes() int
	// Runs has a run for each lane. It is empty until they have been worked out.
	Runs() []*replay.Run
	// Note stands above the maze.
	Note() string
	// Course is how cells are to be named.
	Course() convention.Convention
	// Ending is shown once the timeline has reached its last step.
	Ending() Ending

	// CanEdit reports whether the tools work on the maze.
	CanEdit() bool
	// Click does what a press of the mouse does, and says what a drag from there will do.
	Click(click Click) Drag
	// Choose does what Enter does with the keyboard's cell.
	Choose(cell model.Cell, tool document.Tool)
}

// Loss is the question to ask before leaving a mode.
type Loss struct {
	Title, Explanation string
	Stay, Leave        string // the two answers
}

// Ending is what a mode adds to the last step. The zero Ending adds nothing.
type Ending struct {
	Sentence string       // in place of the step's own
	Tone     lesson.Tone  // of the sentence
	Wrong    model.Cell   // where a student went wrong
	Legal    []model.Cell // what they could have done

	MissedPath []model.Index           // the path that a program said was not there
	Symbols    func(model.Cell) string // what a program drew in each cell; may be nil
}

// endingOf shows what a student was told of their last move.
func endingOf(told lesson.Feedback) Ending {
	return Ending{Sentence: told.Message, Tone: told.Tone, Wrong: told.Refused, Legal: told.Hinted}
}

// Overlaying is a mode that may write in the cells, whichever overlay the user has chosen.
type Overlaying interface {
	// Overlay is empty to leave that to the user.
	Overlay() render.Overlay
}

// Click is a press of the mouse on the maze or in its margin.
type Click struct {
	Cell       model.Cell
	IsInMargin bool
	Tool       document.Tool // the one that is chosen
}

// Drag is what moving the mouse does while its button is held.
type Drag uint8

// The kinds of drag.
const (
	DragsNothing Drag = iota
	DragsTheView
	DragsTheTool
)

// handRun is what the modes that show a student's own run have in common.
type handRun struct {
	run    *replay.Run
	course convention.Convention
}

func (h *handRun) Fits(maze *model.Maze) bool    { return maze == h.run.Maze }
func (h *handRun) OtherMaze() *model.Maze        { return nil }
func (h *handRun) Lanes() int                    { return 1 }
func (h *handRun) Runs() []*replay.Run           { return []*replay.Run{h.run} }
func (h *handRun) CanEdit() bool                 { return false }
func (h *handRun) Course() convention.Convention { return h.course }
