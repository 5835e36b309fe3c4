package building

import (
	"bytes"
	"context"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

func isMakefile(name string) bool {
	return slices.Contains([]string{"Makefile", "makefile", "GNUmakefile"}, name)
}

// buildWith runs a command, and takes the executable that it makes.
func (b *builder) buildWith(ctx context.Context, command []string) (*Program, error) {
	// An old executable is dated back, so that it shows if it is made again.
	longAgo := time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)
	for _, name := range b.files {
		_ = os.Chtimes(b.pathOf(name), longAgo, longAgo)
	}
	if _, err := b.run(ctx, command); err != nil {
		return nil, err
	}
	names, err := listFiles(os.DirFS(b.folder))
	if err != nil {
		return nil, err
	}
	made := only(names, func(name string) bool {
		info, err := os.Stat(b.pathOf(name))
		return err == nil && info.ModTime().After(longAgo) && isExecutable(b.pathOf(name))
	})
	if len(made) == 0 {
		return nil, unclear(command[0] + " made no executable, and the assignment names nothing else to run.")
	}
	return b.readyExecutable(made)
}

func (b *builder) readyExecutable(names []string) (*Program, error) {
	executables := only(names, func(name string) bool { return isExecutable(b.pathOf(name)) })
	name, err := chooseByName(executables)
	if err != nil {
		return nil, err
	}
	if len(executables) > 1 {
		b.noteChoice(name, executables)
	}
	return b.runAsStated([]string{name})
}

// isExecutable goes by how a file begins, as a zip may have lost its permissions.
func isExecutable(path string) bool {
	if slices.Contains([]string{".o", ".obj", ".class", ".so", ".dll", ".dylib"}, strings.ToLower(filepath.Ext(path))) {
		return false
	}
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer func() { _ = file.Close() }()
	beginning, _ := io.ReadAll(io.LimitReader(file, 4))
	return slices.ContainsFunc(executableBeginnings, func(magic string) bool {
		return bytes.HasPrefix(beginning, []byte(magic))
	})
}
