package safefile

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"
)

// Batch changes several files together, or none of them. Nothing shows until Commit, and Discard must follow
// in any case. Several goroutines may add to a batch at once.
type Batch struct {
	mutex    sync.Mutex
	copies   []*change // these land first, so that not even a power cut loses what they keep
	removals []*change // then these, as a disk may take ada.html and Ada.html for one file
	writes   []*change
}

// change is the replacement or the removal of one file.
type change struct {
	target   string
	draft    string // empty for a removal
	setAside string // where the old file is during a commit, if there was one
	isPlaced bool
}

// Write is like the function Write, but it refuses a pipe or a device, which could not be put back.
func (b *Batch) Write(ctx context.Context, path string, fill func(io.Writer) error) error {
	old, err := replaceable(path)
	if err != nil {
		return notSaved(path, err)
	}
	if old != nil && !old.Mode().IsRegular() {
		return notSaved(path, errors.New("it is not an ordinary file"))
	}
	target := followLinks(path)
	draft, err := writeDraft(ctx, filepath.Dir(target), old, fill)
	if err != nil {
		return notSaved(path, err)
	}
	b.add(&b.writes, &change{target: target, draft: draft})
	return nil
}

// Copy keeps what a file holds now, and its permissions, under a new name.
func (b *Batch) Copy(ctx context.Context, from, to string) error {
	source, err := os.Open(from)
	if err != nil {
		return fmt.Errorf("could not keep a copy of %s: %w", from, Plain(err))
	}
	defer func() { _ = source.Close() }()
	like, _ := source.Stat()
	draft, err := writeDraft(ctx, filepath.Dir(to), like, func(w io.Writer) error {
		_, err := io.Copy(w, source)
		return err
	})
	if err != nil {
		return notSaved(to, err)
	}
	b.add(&b.copies, &change{target: to, draft: draft})
	return nil
}

// Remove removes a file.
func (b *Batch) Remove(path string) { b.add(&b.removals, &change{target: path}) }

func (b *Batch) add(list *[]*change, c *change) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	*list = append(*list, c)
}

// Commit makes every change. If one fails, it takes back those before it.
func (b *Batch) Commit() error {
	draftsMutex.Lock() // so that Abandon cannot come half-way
	defer draftsMutex.Unlock()
	all := slices.Concat(b.copies, b.removals, b.writes)
	for i, c := range all {
		if err := c.apply(); err != nil {
			return errors.Join(notSaved(c.target, err), takeBack(all[:i+1]))
		}
	}
	for _, c := range all {
		if c.setAside != "" {
			_ = os.Remove(c.setAside)
		}
	}
	return nil
}

// Discard removes the drafts that were not committed.
func (b *Batch) Discard() {
	for _, c := range slices.Concat(b.copies, b.writes) {
		if c.draft != "" {
			discard(c.draft)
		}
	}
}

func (c *change) apply() error {
	aside := temporaryPath(filepath.Dir(c.target))
	err := rename(c.target, aside)
	if err == nil {
		c.setAside = aside
	} else if !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if c.draft == "" {
		return nil
	}
	err = rename(c.draft, c.target)
	c.isPlaced = err == nil
	return err
}

// takeBack stops at a file that it cannot restore, so that the copies, which come first, are left.
func takeBack(changes []*change) error {
	for _, c := range slices.Backward(changes) {
		var err error
		if c.setAside != "" {
			err = rename(c.setAside, c.target)
		} else if c.isPlaced {
			err = os.Remove(c.target)
		}
		if err != nil {
			return fmt.Errorf("could not put %s back as it was: %w", c.target, Plain(err))
		}
	}
	return nil
}
