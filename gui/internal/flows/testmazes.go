package flows

import (
	"context"
	"fmt"
	"os"
	"path/filepath"

	"findapath/internal/platform/safefile"
	"findapath/internal/text/phrase"
	"findapath/internal/workspace/tasks"
	"findapath/samples"
)

// SaveTestMazes writes the mazes that catch bugs into a folder, for a student's program to read.
func (c *Checking) SaveTestMazes() {
	c.pickFolder("Save the test mazes in a folder", "test-mazes", func(folder string) {
		write := func(ctx context.Context, _ func(float64)) (int, error) { return writeTestMazes(ctx, folder) }
		tasks.Try(c.Workspace.Tasks, "Saving the test mazes", write, func(written int) {
			c.Dialogs.Tell("Test mazes", describeTestMazes(folder, written))
		})
	})
}

// writeTestMazes leaves alone any file of the same name, as a student may have changed it.
func writeTestMazes(ctx context.Context, folder string) (written int, err error) {
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return 0, fmt.Errorf("could not make %s: %w", folder, safefile.Plain(err))
	}
	for _, sample := range samples.BugCatchers() {
		path := filepath.Join(folder, sample.Name+ourExtension)
		if _, err := os.Lstat(path); err == nil {
			continue
		}
		content, err := sample.Content()
		if err != nil {
			return written, err
		}
		if err := safefile.WriteBytes(ctx, path, content); err != nil {
			return written, err
		}
		written++
	}
	return written, nil
}

func describeTestMazes(folder string, written int) string {
	const saved = "Saved %s in %s. Each is in the course's format, and named for the bug that it exposes."
	message := fmt.Sprintf(saved, phrase.Count(written, "maze"), folder)
	if kept := len(samples.BugCatchers()) - written; kept > 0 {
		message += " " + phrase.Count(kept, "file") + " of the same name already there stayed untouched."
	}
	return message
}
