package safefile

import (
	"errors"
	"io/fs"
	"os"
	"testing"
	"time"
)

func TestARenameOutlastsAProgramThatHasTheFileOpen(t *testing.T) {
	path := oldFile(t, 0o644)
	scanner, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	attempts := 0
	attempt := func() error {
		attempts++
		return os.Rename(path, path+".new")
	}
	err = retry(attempt, mayPass, func(time.Duration) { _ = scanner.Close() })
	_, statErr := os.Stat(path)
	if err != nil || attempts < 2 || !errors.Is(statErr, fs.ErrNotExist) {
		t.Error(attempts, err, statErr)
	}
}
