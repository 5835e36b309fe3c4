package mazefile

import (
	"bytes"
	"context"

	"findapath/internal/platform/memory"
	"findapath/model"
)

// The limit on cells is checked exactly once a grid is measured. This file only refuses huge ones sooner.

// headIsTooBig looks at just the first part of a very long file, which is enough for a grid of wide characters.
func headIsTooBig(ctx context.Context, data []byte, options Options) bool {
	const enough = 5 * model.MaxCells
	head := func(length int) *text {
		t, _ := newText(ctx, memory.Copy(nil, data[:length]), options)
		return t
	}
	if len(data) < 3*enough/2 {
		return false
	}
	if t := head(1 << 16); t == nil || beginsWithPairs(t) {
		return false
	}
	t := head(enough)
	return t != nil && isPlainlyTooBig(t)
}

// beginsWithPairs reports whether a text is a course file, whose bad lines are only skipped.
func beginsWithPairs(t *text) bool {
	pairs := 0
	for s, line := range t.lines() {
		if _, isPair := parsePair(line); isPair {
			pairs++
		}
		if s.line == 1000 {
			break
		}
	}
	return pairs > 3
}

// isPlainlyTooBig counts the lines that are as long as a row from the middle.
func isPlainlyTooBig(t *text) bool {
	if len(t.data) <= model.MaxCells || beginsWithPairs(t) {
		return false
	}
	middle := t.data[bytes.LastIndexByte(t.data[:len(t.data)/2], '\n')+1:]
	middle, _, _ = bytes.Cut(middle, []byte{'\n'})
	_, isPair := parsePair(middle)
	row, isRow := (&splitter{text: t, separator: chooseSeparator(t, [][]byte{middle[:min(len(middle), 1<<16)]})}).split(middle)
	cells := len(row) - bytes.Count(row, []byte{' '})
	if bytes.HasPrefix(trim(row), []byte{'*'}) {
		cells -= 2 // they may be a frame
	}
	if isPair || !isRow || cells < 1 || bytes.ContainsAny(middle, "[{\"'") {
		return false
	}
	rows := -2
	for _, line := range t.lines() {
		if len(line) == len(middle) {
			if rows++; rows*cells > model.MaxCells+model.MaxCells/100 {
				return true
			}
		}
	}
	return false
}
