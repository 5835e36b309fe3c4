package document

import (
	"context"
	"errors"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"findapath/internal/platform/safefile"
	"findapath/internal/workspace/tasks"
	"findapath/model"
	"findapath/model/mazefile"
)

// Stem is the document's name less its extension, for naming the files that are made from it.
func (d *Document) Stem() string {
	return strings.TrimSuffix(d.origin.Name, filepath.Ext(d.origin.Name))
}

// SaveRequest says where and how to save.
type SaveRequest struct {
	Path   string
	Format mazefile.Format
	Saved  func() // called if all goes well

	// IfChanged is called, and nothing is written, if the file is not as it was when it was opened or last saved.
	// It is nil once the user has agreed to replace whatever the file holds.
	IfChanged func()
}

var errChangedOnDisk = errors.New("the file has been changed by another program")

// saveJob is one save. Saves take turns, so that an older one can never land on top of a newer.
type saveJob struct {
	SaveRequest
	maze       *model.Maze
	knownHash  string
	otherPaths []string // the files of every maze in the history
	previous   *saveJob
	done       chan struct{}

	// These are set before done is closed.
	written   fileState
	isWhole   bool     // the format holds all of the maze
	samePaths []string // those of otherPaths that lead to the file that was written
}

// Save writes the maze as it is now, in the background.
// If the format cannot hold all of it, it still counts as unsaved.
func (e *Editor) Save(request SaveRequest) {
	e.EndStroke()
	d := e.doc
	origin := d.origin
	state := d.history.state()
	job := &saveJob{SaveRequest: request, maze: d.Snapshot(), knownHash: origin.hash, done: make(chan struct{})}
	for _, other := range d.origins() {
		job.otherPaths = append(job.otherPaths, other.Path)
	}
	job.previous = d.lastSave
	d.lastSave = job
	d.savesUnderWay++

	tasks.Start(d.runner, "Saving "+filepath.Base(request.Path), job.run, func(_ struct{}, err error) {
		d.savesUnderWay--
		if errors.Is(err, errChangedOnDisk) {
			request.IfChanged()
		} else if !d.runner.Failed("Saving", err) {
			d.noteSave(job, origin, state)
			request.Saved()
		}
	})
}

func (j *saveJob) run(ctx context.Context, _ func(float64)) (struct{}, error) {
	defer close(j.done)
	previous, maze := j.previous, j.maze
	j.previous, j.maze = nil, nil // the job is kept until the next save, and these may be large
	previous.wait()
	j.written = previous.lastWritten() // until this job writes, that is still what the app wrote last

	if j.IfChanged != nil {
		now := stateOf(j.Path, fileState{}).hash
		if now != "" && now != j.knownHash && now != j.written.hash {
			return struct{}{}, errChangedOnDisk
		}
	}
	err := safefile.Write(ctx, j.Path, func(out io.Writer) error { return mazefile.Write(out, maze, j.Format) })
	if err != nil {
		return struct{}{}, err
	}
	j.written = stateOf(j.Path, fileState{})
	j.isWhole = len(mazefile.Losses(maze, j.Format)) == 0
	j.samePaths = slices.DeleteFunc(j.otherPaths, func(other string) bool { return !safefile.IsSame(other, j.Path) })
	return struct{}{}, nil
}

// wait returns once a save, if there is one, is over.
func (j *saveJob) wait() {
	if j != nil {
		<-j.done
	}
}

func (j *saveJob) lastWritten() fileState {
	if j == nil {
		return fileState{}
	}
	return j.written
}

// noteSave records what is on disk now. Whichever maze the file held before, it does so no longer.
func (d *Document) noteSave(job *saveJob, saved *Origin, state int) {
	for _, origin := range d.origins() {
		if slices.Contains(job.samePaths, origin.Path) {
			origin.savedState = neverSaved
			origin.hash = job.written.hash
			origin.onDisk = job.written
		}
	}
	if job.isWhole {
		*saved = Origin{
			Name:       filepath.Base(job.Path),
			Path:       job.Path,
			Format:     job.Format,
			IsOurs:     true,
			savedState: state,
			hash:       job.written.hash,
			onDisk:     job.written,
		}
	}
	d.autosave.KeepNow()
}

// origins lists the open maze's origin, and any that undo or redo could bring back.
func (d *Document) origins() []*Origin {
	origins := []*Origin{d.origin}
	for _, c := range slices.Concat(d.history.done, d.history.undone) {
		if c.origin != nil {
			origins = append(origins, c.origin)
		}
	}
	return origins
}
