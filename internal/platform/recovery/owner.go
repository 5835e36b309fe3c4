package recovery

import (
	"os"
	"time"

	"findapath/internal/platform/process"
)

// A running copy touches its file every TouchInterval. A file that has gone untouched for longestSilence is abandoned.
const (
	TouchInterval  = 10 * time.Second
	longestSilence = 6 * TouchInterval
)

// owner is the copy of the app that wrote a file. Files from before it was recorded have the zero owner.
type owner struct {
	Host    string `json:"host"`
	Process int    `json:"process"`
	HasLock bool   `json:"has_lock"`
}

func thisHost() string {
	name, _ := os.Hostname()
	return name
}

// mayBeRunning reports whether the owner of a file may still be at work, given that no lock says so.
// A network folder may have no locks, or locks that only one computer can see.
func (o owner) mayBeRunning(path string, locksWork bool) bool {
	if o == (owner{}) {
		return false
	}
	if o.Host == thisHost() {
		hasLetGo := o.HasLock && locksWork
		if hasLetGo || process.HasEnded(o.Process) {
			return false
		}
	}
	info, err := os.Stat(path)
	return err == nil && time.Since(info.ModTime()) < longestSilence
}

// Touch shows that this copy is still running. It fails if the file has been taken away.
func (f *File) Touch() error { return os.Chtimes(f.path, time.Time{}, time.Now()) }

// Abandon leaves this copy's own file to be offered by the next start, on any computer.
func (f *File) Abandon() {
	_ = os.Chtimes(f.path, time.Time{}, time.Now().Add(-24*time.Hour))
	f.Release()
}
