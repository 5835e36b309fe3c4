package submission

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"findapath/internal/grading/assignment"
	"findapath/internal/platform/safefile"
	"findapath/model"
	"findapath/model/mazefile"
)

// Maze is one of the mazes that were set.
type Maze struct {
	Name string // the file's, without its extension
	Path string
	*model.Maze

	content content
}

// MazeSet is the mazes in a folder, and what their setter should know about its files.
type MazeSet struct {
	Mazes    []*Maze
	Warnings []string

	leftOut []string // the names of the files that are not among Mazes
}

// ReadMazes reads every file in a folder, as an assignment says. One that is not a maze is left out with a warning.
func ReadMazes(ctx context.Context, a assignment.Assignment, folder Folder) (MazeSet, error) {
	entries, err := folder.visibleEntries()
	if err != nil {
		return MazeSet{}, err
	}
	var set MazeSet
	for _, entry := range entries {
		if !isSpecial(folder.Files, entry.Name()) {
			set.add(ctx, a, folder, entry.Name())
		}
	}
	if err := ctx.Err(); err != nil {
		return MazeSet{}, err
	}
	if len(set.Mazes) == 0 {
		return MazeSet{}, fmt.Errorf("there is no maze in the folder %s", folder.Path)
	}
	return set, nil
}

func (set *MazeSet) add(ctx context.Context, a assignment.Assignment, folder Folder, fileName string) {
	path := filepath.Join(folder.Path, fileName)
	name := strings.TrimSuffix(fileName, filepath.Ext(fileName))
	hasSameName := func(other *Maze) bool { return NameKey(other.Name) == NameKey(name) }

	file, err := readMaze(ctx, a, folder.Files, fileName)
	switch {
	case err != nil:
		set.warn(path, fmt.Sprintf("left out: %v", safefile.Plain(err)))
		set.leftOut = append(set.leftOut, name)
		return
	case slices.ContainsFunc(set.Mazes, hasSameName):
		set.warn(path, "left out: another maze has the same name")
		return
	case file.Skipped > 0:
		set.warn(path, fmt.Sprintf("lines that are not valid were skipped: %d", file.Skipped))
	}
	maze := &Maze{Name: name, Path: path, Maze: file.Maze}
	maze.content = contentOf(folder.Files, fileName, maze)
	set.Mazes = append(set.Mazes, maze)
}

// byNameKey has nil for a maze such as m-2 that was left out, so that its outputs are not taken for those of m.
func (set *MazeSet) byNameKey() map[string]*Maze {
	mazes := map[string]*Maze{}
	for _, name := range set.leftOut {
		if endsInCopyNumber.MatchString(name) {
			mazes[NameKey(name)] = nil
		}
	}
	for _, maze := range set.Mazes {
		mazes[NameKey(maze.Name)] = maze
	}
	return mazes
}

func (set *MazeSet) warn(path, message string) {
	set.Warnings = append(set.Warnings, path+": "+message)
}

func readMaze(ctx context.Context, a assignment.Assignment, files fs.FS, name string) (*mazefile.File, error) {
	r, err := files.Open(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = r.Close() }()
	file, err := a.ReadMaze(ctx, r, mazefile.Options{})
	if err != nil {
		return nil, err
	}
	if file.MissingStart || file.MissingEnd {
		return nil, errors.New("it marks no start or no end")
	}
	return file, nil
}
