package safefile

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"sync"
)

// A draft is a temporary file in the folder of the file that it will become.

var (
	draftsMutex sync.Mutex
	drafts      = map[string]*os.File{} // by path
)

// Abandon removes the drafts of all unfinished writes, for a process that is about to end.
// It lets a batch that is being committed finish first. Any write that goes on afterwards waits for ever.
func Abandon() {
	draftsMutex.Lock()
	for path, file := range drafts {
		_ = file.Close() // Windows does not remove an open file
		_ = os.Remove(path)
	}
}

// writeDraft returns the path of a filled draft. It has the owner and permissions of like, unless that is nil.
func writeDraft(ctx context.Context, folder string, like fs.FileInfo, fill func(io.Writer) error) (string, error) {
	sweep(folder)
	file, err := createDraft(folder)
	if errors.Is(err, fs.ErrNotExist) {
		return "", fmt.Errorf("the folder %s does not exist", folder)
	}
	if err != nil {
		return "", err
	}
	if like != nil {
		keepOwner(file, like)
		_ = file.Chmod(like.Mode().Perm()) // some file systems have no permissions to keep
	}

	fillErr := fillAndSync(ctx, file, fill)
	closeErr := file.Close()
	if err := cmp.Or(fillErr, closeErr); err != nil {
		discard(file.Name())
		return "", err
	}
	return file.Name(), nil
}

func createDraft(folder string) (*os.File, error) {
	draftsMutex.Lock()
	defer draftsMutex.Unlock()
	file, err := os.OpenFile(temporaryPath(folder), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err == nil {
		drafts[file.Name()] = file
	}
	return file, err
}

// discard removes a draft, unless it has been renamed into place.
func discard(draft string) {
	draftsMutex.Lock()
	defer draftsMutex.Unlock()
	_ = os.Remove(draft)
	delete(drafts, draft)
}

func fillAndSync(ctx context.Context, file *os.File, fill func(io.Writer) error) error {
	buffered := bufio.NewWriterSize(cancellable{ctx: ctx, w: file}, 1<<16)
	if err := fill(buffered); err != nil {
		return err
	}
	if err := buffered.Flush(); err != nil {
		return err
	}
	return file.Sync()
}

// cancellable is a writer that fails once its context is cancelled.
type cancellable struct {
	ctx context.Context
	w   io.Writer
}

func (c cancellable) Write(p []byte) (int, error) {
	if err := c.ctx.Err(); err != nil {
		return 0, err
	}
	return c.w.Write(p)
}
