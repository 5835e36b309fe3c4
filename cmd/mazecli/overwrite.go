package main

import (
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"slices"

	"github.com/spf13/cobra"

	"findapath/model/mazefile"
)

// replacesInput reports whether an output is the file that is read, by any name or link, or as standard input.
func replacesInput(cmd *cobra.Command, input, output string) bool {
	if isStdout(output) {
		return false
	}
	written, err := os.Stat(output)
	if err != nil || !written.Mode().IsRegular() {
		return false
	}
	var read fs.FileInfo
	stdin, isFile := cmd.InOrStdin().(*os.File)
	if input != "-" {
		read, _ = os.Stat(input)
	} else if isFile {
		read, _ = stdin.Stat()
	}
	return os.SameFile(read, written)
}

func refuseToReplace(output, loss string) error {
	return fmt.Errorf("%s is also the input, and replacing it would lose %s; name another file with -o", output, loss)
}

// lostInPlace names what the file at path holds and its conversion would not. It is empty if that is nothing.
func lostInPlace(path string, file *mazefile.File, to mazefile.Format) string {
	losses := mazefile.Losses(file.Maze, to)
	switch {
	case len(losses) > 0:
		return losses[0]
	case len(file.Warnings) > 0:
		return "what the warnings are about"
	case file.Format == mazefile.Picture:
		return "the picture"
	case file.Format == mazefile.MovingAI:
		return "its kinds of terrain"
	case file.Format != mazefile.PNG && mayHaveRemarks(path):
		return "the words in it"
	}
	return ""
}

var (
	longWord     = regexp.MustCompile(`\p{L}\p{Ll}{2,}`)
	headingWords = []string{"size", "start", "end"}
)

// mayHaveRemarks looks for a title or a comment, which a reader passes over without a warning.
func mayHaveRemarks(path string) bool {
	content, err := os.ReadFile(path)
	isRemark := func(word []byte) bool { return !slices.Contains(headingWords, string(word)) }
	return err != nil || slices.ContainsFunc(longWord.FindAll(content, len(headingWords)+1), isRemark)
}
