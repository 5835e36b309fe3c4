package document

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"findapath/internal/text/phrase"
	"findapath/internal/text/textenc"
	"findapath/model/mazefile"
)

// IsStated reports whether the user has said anything about how a file is to be read.
func IsStated(o mazefile.Options) bool {
	return o.Wall != "" || o.Lines != mazefile.Lines{} || len(o.Symbols) > 0 || o.CellWidth > 0 || o.SwapEnds
}

// SayTheSame reports whether two statements about a file are alike.
func SayTheSame(a, b mazefile.Options) bool { return describe(a) == describe(b) }

// ReadAsBefore reads a source as the user said at another time, and says so in a warning. It passes over what was said
// if that does not fit the file, or the file is in one of the app's own formats and leaves nothing open.
func (s Source) ReadAsBefore(ctx context.Context, stated mazefile.Options, progress func(float64)) (Loaded, error) {
	plain, plainErr := s.Read(ctx, mazefile.Options{}, progress)
	if !IsStated(stated) || (plainErr == nil && !plain.Imported) {
		return plain, plainErr
	}
	loaded, err := s.Read(ctx, stated, progress)
	if err != nil {
		return plain, plainErr
	}
	reminder := mazefile.Warning{Message: "this is read as you chose before: " + describe(stated)}
	loaded.Warnings = slices.Insert(loaded.Warnings, 0, reminder)
	return loaded, nil
}

func describe(stated mazefile.Options) string {
	var parts []string
	if lines := stated.Lines; lines.Last > 0 {
		parts = append(parts, fmt.Sprintf("lines %d to %d", max(lines.First, 1), lines.Last))
	} else if lines.First > 0 {
		parts = append(parts, fmt.Sprintf("from line %d", lines.First))
	}
	for _, symbol := range stated.Symbols {
		parts = append(parts, fmt.Sprintf("%q as %s", symbol.Name, symbol.Meaning))
	}
	if stated.CellWidth > 0 {
		parts = append(parts, phrase.Count(stated.CellWidth, "character")+" a cell")
	}
	if stated.SwapEnds {
		parts = append(parts, "the ends swapped")
	}
	return phrase.List(parts, "and")
}

// Excerpt is the top left of a file's text. It has no lines if the file is not text.
type Excerpt struct {
	Lines   []string
	IsWhole bool // no line is left out
}

// Excerpt numbers its lines as Read does.
func (s Source) Excerpt() (Excerpt, error) {
	const mostBytes, mostLetters = 4 << 20, 300
	reader, err := s.open()
	if err != nil {
		return Excerpt{}, err
	}
	defer func() { _ = reader.Close() }()
	content, err := io.ReadAll(io.LimitReader(textenc.NewReader(bufio.NewReader(reader)), mostBytes))
	if err != nil || textenc.LooksBinary(content) {
		return Excerpt{}, err
	}
	excerpt := Excerpt{IsWhole: len(content) < mostBytes}
	text := strings.TrimRight(string(textenc.UnifyNewlines(content)), "\n")
	for line := range strings.SplitSeq(text, "\n") {
		letters := []rune(line[:min(len(line), 4*mostLetters)])
		excerpt.Lines = append(excerpt.Lines, string(letters[:min(len(letters), mostLetters)]))
	}
	return excerpt, nil
}
