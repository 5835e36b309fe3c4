package flows

import (
	"context"
	"io"
	"strings"

	"findapath/internal/lesson"
	"findapath/internal/search/replay"
	"findapath/internal/text/phrase"
	"findapath/model/mazefile"
)

// Sharing takes what is on show out of the app: to the clipboard, or a text file.
type Sharing struct{ *Services }

// CopyMaze copies the maze as a drawing.
func (s *Sharing) CopyMaze() {
	if !s.isMazeReady() {
		return // a drawing would pass the stand-ins off as the start and the end
	}
	maze := s.Workspace.Snapshot()
	write := func(_ context.Context, out io.Writer, _ func(float64)) error {
		return mazefile.Write(out, maze, mazefile.Drawing)
	}
	s.copyText("The maze", write, nothing)
}

// CopyStep copies the step's number and sentence, for a slide or a handout.
func (s *Sharing) CopyStep() {
	ws := s.Workspace
	lines := []string{phrase.Capital(ws.Position())}
	for lane := range ws.Mode().Lanes() {
		lines = append(lines, lesson.Name(ws.Algorithm(lane))+": "+ws.Beat(lane).Sentence)
	}
	s.copyText("The step", textContent(strings.Join(lines, "\n")+"\n"), nothing)
}

// HasPath reports whether the search has ended with a path, though it may not all be listed yet.
func (s *Sharing) HasPath() bool {
	moment := s.Workspace.Player.Moment(0)
	return moment.Phase > replay.Searching && moment.Run.Found()
}

// CopyPath copies the path, a cell a line. There must be one.
func (s *Sharing) CopyPath() { s.copyText("The path", s.pathContent(), nothing) }

// SavePath saves the path, a cell a line. There must be one.
func (s *Sharing) SavePath() {
	write := s.pathContent()
	s.pickNewFile("Save the path", s.Workspace.Document.Stem()+"-path.txt", func(path string) {
		s.writeFile(path, write, nothing)
	})
}

func (s *Sharing) pathContent() content {
	run := s.Workspace.Player.Moment(0).Run
	return func(_ context.Context, out io.Writer, _ func(float64)) error {
		for _, index := range run.Path {
			if _, err := io.WriteString(out, run.Maze.Cell(index).String()+"\n"); err != nil {
				return err
			}
		}
		return nil
	}
}
