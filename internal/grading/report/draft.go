package report

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"findapath/internal/platform/safefile"
)

// Draft is a report on its way to a folder. The report that is there stays as it is until Commit.
type Draft struct {
	folder     string
	batch      safefile.Batch
	newFolders []string

	mutex  sync.Mutex
	hashes map[string]string // of what has been added, as in a record
	kept   map[string]string // the same, of the old files that stay; nil unless KeepTheRest was called
}

// NewDraft makes the folder if need be. Discard must follow in any case.
func NewDraft(folder string) (*Draft, error) {
	d := &Draft{folder: folder, hashes: map[string]string{}}
	if err := d.makeFolder(folder); err != nil {
		return nil, err
	}
	return d, d.makeFolder(d.pathOf(PagesFolder))
}

func (d *Draft) pathOf(name string) string { return filepath.Join(d.folder, name) }

func (d *Draft) makeFolder(path string) error {
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		d.newFolders = append(d.newFolders, path)
	}
	if err := os.MkdirAll(path, 0o777); err != nil {
		return fmt.Errorf("could not make the folder %s: %w", path, safefile.Plain(err))
	}
	return nil
}

// Add adds a file, by its path in the report. Several goroutines may call it at once.
func (d *Draft) Add(ctx context.Context, name string, fill func(io.Writer) error) error {
	hash := sha256.New()
	err := d.batch.Write(ctx, d.pathOf(name), func(w io.Writer) error { return fill(io.MultiWriter(w, hash)) })
	d.mutex.Lock()
	defer d.mutex.Unlock()
	d.hashes[name] = hex.EncodeToString(hash.Sum(nil))
	return err
}

// KeepTheRest makes the draft a change to the report that is there: files that are not added stay as they are.
func (d *Draft) KeepTheRest() {
	d.kept = map[string]string{}
	maps.Copy(d.kept, readRecord(d.folder).Hashes)
}

// Commit replaces the old report, whole or not at all, and returns a sentence on each dated copy that it keeps.
// It refuses to replace any of the inputs.
func (d *Draft) Commit(ctx context.Context, inputs []string) ([]string, error) {
	old := readRecord(d.folder)
	gone := d.pagesOfGoneStudents(old)
	var changed []string
	for _, name := range slices.Concat(slices.Sorted(maps.Keys(d.hashes)), gone) {
		if d.wouldLose(name, old) {
			changed = append(changed, name)
		}
	}
	if err := d.refuseInputs(changed, inputs); err != nil {
		return nil, err
	}
	notices, err := d.keepCopies(ctx, changed, old, time.Now())
	if err != nil {
		return nil, err
	}
	for _, name := range gone {
		d.batch.Remove(d.pathOf(name))
	}
	hashes := map[string]string{}
	maps.Copy(hashes, d.kept)
	maps.Copy(hashes, d.hashes)
	err = d.batch.Write(ctx, d.pathOf(recordName), func(w io.Writer) error {
		return json.NewEncoder(w).Encode(record{Version: recordVersion, Hashes: hashes})
	})
	if err != nil {
		return nil, err
	}
	return notices, d.batch.Commit()
}

// Discard removes whatever was not committed.
func (d *Draft) Discard() {
	d.batch.Discard()
	for _, folder := range slices.Backward(d.newFolders) {
		_ = os.Remove(folder) // which only an empty one allows
	}
}

// pagesOfGoneStudents leaves out any file that no marking wrote, even a copy of a page under another name.
func (d *Draft) pagesOfGoneStudents(old record) []string {
	if d.kept != nil {
		return nil
	}
	entries, _ := os.ReadDir(d.pathOf(PagesFolder))
	var gone []string
	for _, entry := range entries {
		name := PagesFolder + "/" + entry.Name()
		student, isPage := strings.CutSuffix(entry.Name(), ".html")
		if !isPage || !entry.Type().IsRegular() || d.hashes[name] != "" {
			continue
		}
		if old.Hashes[name] != "" || isOurPage(d.pathOf(name), student) {
			gone = append(gone, name)
		}
	}
	return gone
}

// wouldLose reports whether a file is there that is neither as it was written nor as it is about to be.
func (d *Draft) wouldLose(name string, old record) bool {
	if _, err := os.Stat(d.pathOf(name)); errors.Is(err, fs.ErrNotExist) {
		return false
	}
	hash := hashOfFile(d.pathOf(name))
	return hash == "" || (hash != old.Hashes[name] && hash != d.hashes[name])
}

func (d *Draft) refuseInputs(replaced, inputs []string) error {
	if len(replaced) == 0 {
		return nil
	}
	files := make([]fs.FileInfo, len(replaced))
	for i, name := range replaced {
		files[i], _ = os.Stat(d.pathOf(name))
	}
	for _, input := range inputs {
		info, _ := os.Stat(input)
		if slices.ContainsFunc(files, func(file fs.FileInfo) bool { return os.SameFile(file, info) }) {
			return fmt.Errorf("the report would replace %s, which is being marked; choose another folder", input)
		}
	}
	return nil
}
