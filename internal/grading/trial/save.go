package trial

import (
	"context"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"findapath/internal/platform/safefile"
	"findapath/model/mazefile"
)

// SavedMaze is the name under which Save writes the maze.
const SavedMaze = "smallest.maze"

// Save writes a failure to a folder: the maze, what the program was given and printed, and the command that
// reproduces it, which it also returns. The arguments are those of "mazecli test" that name the program and the
// assignment.
func Save(ctx context.Context, folder string, failure Result, arguments []string) (string, error) {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return "", err
	}
	mazePath := filepath.Join(folder, SavedMaze)
	command := AsTyped(slices.Concat([]string{mazecliAsTyped(), "test", "--maze", mazePath}, arguments))
	var maze strings.Builder
	if err := mazefile.Write(&maze, failure.Maze, mazefile.Course); err != nil {
		return "", err
	}

	var batch safefile.Batch
	defer batch.Discard()
	for name, text := range map[string]string{
		SavedMaze:              maze.String(),
		"smallest-input.txt":   failure.Input.Text,
		"smallest-output.txt":  failure.Output.Text + failure.Stderr,
		"smallest-command.txt": command + "\n",
	} {
		err := batch.Write(ctx, filepath.Join(folder, name), func(w io.Writer) error {
			_, err := io.WriteString(w, text)
			return err
		})
		if err != nil {
			return "", err
		}
	}
	return command, batch.Commit()
}

// mazecliAsTyped is a whole path if mazecli is not on the PATH, but lies beside this program.
func mazecliAsTyped() string {
	const name = "mazecli"
	if _, err := exec.LookPath(name); err == nil {
		return name
	}
	this, _ := os.Executable()
	beside, err := exec.LookPath(filepath.Join(filepath.Dir(this), name))
	if err != nil {
		return name
	}
	return beside
}

var plainWord = regexp.MustCompile(`^[\w./:=+,@-]+$`)

// AsTyped writes a command as it would be typed in a POSIX shell or, on Windows, in PowerShell.
func AsTyped(command []string) string {
	quotedQuote := `'\''`
	if runtime.GOOS == "windows" {
		quotedQuote = "''"
	}
	words := slices.Clone(command)
	for i, word := range words {
		if !plainWord.MatchString(word) {
			words[i] = "'" + strings.ReplaceAll(word, "'", quotedQuote) + "'"
		}
	}
	if runtime.GOOS == "windows" && len(words) > 0 && words[0] != command[0] {
		words[0] = "& " + words[0] // or PowerShell would only print the text
	}
	return strings.Join(words, " ")
}
