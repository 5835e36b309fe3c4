package safefile

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"
)

func oldFile(t *testing.T, mode fs.FileMode) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "old.maze")
	if err := errors.Join(os.WriteFile(path, []byte("old"), mode), os.Chmod(path, mode)); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestAFailedSaveLeavesOnlyTheOldFile(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for want, save := range map[string]func(path string) error{
		"the disk is full": func(path string) error {
			return Write(t.Context(), path, func(w io.Writer) error {
				_, _ = w.Write([]byte("half"))
				return &fs.PathError{Op: "write", Path: "x", Err: syscall.ENOSPC}
			})
		},
		"read-only": func(path string) error {
			_ = os.Chmod(path, 0o444)
			return WriteBytes(t.Context(), path, []byte("new"))
		},
		"canceled":       func(path string) error { return WriteBytes(cancelled, path, []byte("new")) },
		"does not exist": func(path string) error { return WriteBytes(t.Context(), path+".gone/a.maze", nil) },
		"it is a folder": func(path string) error { return WriteBytes(t.Context(), filepath.Dir(path), nil) },
	} {
		path := oldFile(t, 0o644)
		err := save(path)
		content, _ := os.ReadFile(path)
		files, _ := os.ReadDir(filepath.Dir(path))
		if err == nil || !strings.Contains(err.Error(), want) || string(content) != "old" || len(files) != 1 {
			t.Errorf("%s: error %v, content %q, %d files", want, err, content, len(files))
		}
	}
}

func TestSavingFollowsLinksAndKeepsPermissions(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("links need a privilege on Windows")
	}
	path := oldFile(t, 0o640)
	for _, target := range []string{"old.maze", "not-yet.maze"} {
		link := filepath.Join(filepath.Dir(path), "link-to-"+target)
		if err := errors.Join(os.Symlink(target, link), WriteBytes(t.Context(), link, []byte("new"))); err != nil {
			t.Fatal(err)
		}
		content, _ := os.ReadFile(filepath.Join(filepath.Dir(path), target))
		info, _ := os.Lstat(link)
		if info.Mode()&fs.ModeSymlink == 0 || string(content) != "new" {
			t.Errorf("%s: the link is %v and the target holds %q", target, info.Mode(), content)
		}
	}
	info, _ := os.Stat(path)
	if info.Mode().Perm() != 0o640 {
		t.Errorf("the mode is now %v", info.Mode())
	}
}
