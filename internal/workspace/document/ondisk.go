package document

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"io"
	"os"
	"time"

	"findapath/internal/workspace/tasks"
	"findapath/model/mazefile"
)

// watchInterval is how often the open file is looked at. Asking works on network folders, where being told does not.
const watchInterval = time.Second

// fileState is what a file held when it was looked at. The zero state is no file.
type fileState struct {
	hash     string
	size     int64
	modified time.Time
}

// stateOf looks at a file. It reads it only if its size or time differs from an earlier state's.
// A pipe, a device and a file that cannot be read count as no file.
func stateOf(path string, earlier fileState) fileState {
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() {
		return fileState{}
	}
	if info.Size() == earlier.size && info.ModTime().Equal(earlier.modified) {
		return earlier
	}
	file, err := os.Open(path)
	if err != nil {
		return fileState{}
	}
	defer func() { _ = file.Close() }()
	hash := sha256.New()
	if info.Size() <= mazefile.MaxFileBytes { // a larger one is no maze, and must be refused quickly
		_, _ = io.Copy(hash, file) // if it cannot be read to its end, the hash differs, which errs on the safe side
	}
	return fileState{hash: hex.EncodeToString(hash.Sum(nil)), size: info.Size(), modified: info.ModTime()}
}

// HasChangedOnDisk reports whether another program has changed the file, and the user has yet to say what to do.
func (d *Document) HasChangedOnDisk() bool {
	o := d.origin
	return o.onDisk.hash != "" && o.onDisk.hash != o.hash && o.onDisk.hash != o.ignoredHash
}

// IgnoreChangeOnDisk keeps the maze that is open. It is on disk no longer, so it counts as unsaved.
func (d *Document) IgnoreChangeOnDisk() {
	d.origin.ignoredHash = d.origin.onDisk.hash
	d.origin.savedState = neverSaved
	d.autosave.KeepNow()
	d.loop.Changed()
}

// HasLostItsFile reports whether a file that was there has gone.
func (o *Origin) HasLostItsFile() bool { return o.onDisk.hash == "" && o.hash != "" }

func (d *Document) watchFile() {
	d.loop.After(watchInterval, func() {
		origin := d.origin
		before := *origin
		look := func(context.Context, func(float64)) (fileState, error) {
			return stateOf(before.Path, before.onDisk), nil
		}
		tasks.StartUnseen(d.runner, look, func(state fileState, _ error) {
			isOvertakenBySave := d.savesUnderWay > 0 || origin.hash != before.hash || origin.Path != before.Path
			if !isOvertakenBySave && state != origin.onDisk {
				origin.onDisk = state
				d.autosave.KeepNow()
				d.loop.Changed()
			}
			d.watchFile()
		})
	})
}
