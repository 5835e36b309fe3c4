package grid

import (
	"iter"

	"findapath/model/mazefile/internal/pair"
	"findapath/model/mazefile/internal/source"
)

// lineSet is a set of line numbers. It has a bit for each, as a file may have a hundred million lines.
type lineSet []uint64

const linesPerWord = 64

func bitOf(line int) uint64 { return 1 << (line % linesPerWord) }

// filledLines is the lines that have something on them. It must be called before any line is rewritten.
func filledLines(text *source.Text) lineSet {
	set := make(lineSet, text.LineCount()/linesPerWord+1)
	for span, line := range text.Lines() {
		if !pair.IsBlank(line) {
			set[span.Number()/linesPerWord] |= bitOf(span.Number())
		}
	}
	return set
}

func (s lineSet) has(line int) bool {
	word := line / linesPerWord
	return word < len(s) && s[word]&bitOf(line) != 0
}

func (s lineSet) remove(line int) {
	word := line / linesPerWord
	if word < len(s) {
		s[word] &^= bitOf(line)
	}
}

func (s lineSet) all() iter.Seq[int] {
	return func(yield func(int) bool) {
		for line := range linesPerWord * len(s) {
			if s[line/linesPerWord]&bitOf(line) == 0 {
				continue
			}
			if !yield(line) {
				return
			}
		}
	}
}
