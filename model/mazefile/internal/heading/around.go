package heading

import (
	"findapath/model/mazefile/internal/draft"
	"findapath/model/mazefile/internal/pair"
	"findapath/model/mazefile/internal/source"
)

// MaxLines bounds how many lines of numbers are kept to look for a size, a start and an end.
const MaxLines = 4096

// Around finds the heading of a maze that lies in some lines of a text.
func Around(text *source.Text, maze draft.Lines) *Heading {
	var lines []Line
	for span, line := range text.Lines() {
		if maze.Contain(span.Number()) {
			continue
		}
		parsed, isHeading := Parse(text, span.Number(), line)
		if isHeading && len(lines) < MaxLines {
			lines = append(lines, parsed)
		}
	}
	return New(lines, maze)
}

// SkipTheRest warns of each line that is neither in a draft's lines nor in its heading.
func (h *Heading) SkipTheRest(text *source.Text, d *draft.Draft) {
	for span, line := range text.Lines() {
		if !d.Lines.Contain(span.Number()) && !h.Uses(span.Number()) && !pair.IsBlank(line) {
			d.SkipStray(span.Number())
		}
	}
}
