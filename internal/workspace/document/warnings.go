package document

import (
	"fmt"

	"findapath/internal/text/phrase"
)

// SummariseWarnings gives the first warning, and how many there are. It is empty if there are none.
func (o *Origin) SummariseWarnings() string {
	if len(o.Warnings) == 0 {
		return ""
	}
	first := o.Warnings[0].Message
	if line := o.Warnings[0].Line; line > 0 {
		first = fmt.Sprintf("line %d: %s", line, first)
	}
	first = phrase.Sentence(first)
	switch {
	case o.Skipped == 1 && len(o.Warnings) == 1:
		return "1 line of this file was skipped. " + first
	case o.Skipped > 0:
		const skipped = "This may not be the maze that you expect: %s of the file had to be skipped. %s"
		return fmt.Sprintf(skipped, phrase.Count(o.Skipped, "line"), first)
	case len(o.Warnings) > 1:
		return fmt.Sprintf("%s There are %d notes in all.", first, len(o.Warnings))
	}
	return first
}
