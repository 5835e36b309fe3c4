package source

import (
	"bytes"
	"iter"

	"findapath/model/mazefile/internal/draft"
	"findapath/model/mazefile/internal/pair"
)

// maxLines leaves room for the largest course file with an empty line after each of its own.
const maxLines = 40_000_000

// Span is part of a text. A file is under 4 GB, and a span is kept for every row, so its numbers are small.
type Span struct{ From, To, Line uint32 }

// Number is the number of the span's line, counted from 1.
func (s Span) Number() int { return int(s.Line) }

// At returns the characters of a span.
func (t *Text) At(s Span) []byte { return t.Data[s.From:s.To] }

// Lines yields every line that is not empty. It reports progress, and stops early if the reading is cancelled.
func (t *Text) Lines() iter.Seq2[Span, []byte] {
	return func(yield func(Span, []byte) bool) {
		nextReport := megabyte
		from := 0
		for number := uint32(1); from < len(t.Data); number++ {
			if t.Data[from] == '\n' {
				from++
				continue
			}
			line, _, _ := bytes.Cut(t.Data[from:], []byte{'\n'})
			to := from + len(line)
			if !yield(Span{From: uint32(from), To: uint32(to), Line: number}, line) {
				return
			}
			from = to + 1
			if from <= nextReport {
				continue
			}
			nextReport = from + megabyte
			if err := t.file.Report(float64(to) / float64(len(t.Data))); err != nil {
				return
			}
		}
	}
}

// LineCount is the number of the last line.
func (t *Text) LineCount() int { return t.lineCount }

func (t *Text) countLines() error {
	t.lineCount = bytes.Count(t.Data, []byte{'\n'})
	if !bytes.HasSuffix(t.Data, []byte{'\n'}) {
		t.lineCount++
	}
	if t.lineCount > maxLines {
		return draft.Refusef(0, "the file is over the limit of 40,000,000 lines")
	}
	return nil
}

// HasStatedLines reports whether the user has said which lines hold the maze.
func (o Options) HasStatedLines() bool { return o.Lines != draft.Lines{} }

// keepStatedLines empties the lines above those that the user has stated, and cuts off those below.
// So every reader sees only those lines, and they keep their numbers.
func (t *Text) keepStatedLines() error {
	stated := &t.Options.Lines
	if stated.Last == 0 || stated.Last > t.lineCount {
		stated.Last = t.lineCount
	}
	stated.First = max(stated.First, 1)
	if stated.First > t.lineCount {
		return draft.Refusef(0, "there is no line %d: the file ends at line %d", stated.First, t.lineCount)
	}
	var kept Span
	for span, line := range t.Lines() {
		isKept := span.Number() >= stated.First && span.Number() <= stated.Last
		if isKept && kept.Line == 0 {
			kept = span
		}
		if isKept {
			kept.To = span.To
		} else if !pair.IsBlank(line) {
			t.file.LinesLeftOut++
		}
	}
	if kept.Line == 0 {
		return draft.Refusef(0, "there is nothing in lines %d to %d", stated.First, stated.Last)
	}
	linesAbove := kept.Line - 1
	t.Data = t.Data[kept.From-linesAbove : kept.To]
	for i := range linesAbove {
		t.Data[i] = '\n'
	}
	t.lineCount = stated.Last
	return nil
}
