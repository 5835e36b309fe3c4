package document

import (
	"fmt"

	"findapath/internal/text/phrase"
	"findapath/model/mazefile"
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
	skipped := o.Skipped
	if o.Stated.Lines != (mazefile.Lines{}) {
		skipped = 0 // the user chose to leave lines out
	}
	switch {
	case skipped == 1 && len(o.Warnings) == 1:
		return "1 line of this file was skipped. " + first
	case skipped > 0:
		const doubt = "This may not be the maze that you expect: %s of the file had to be skipped. %s"
		return fmt.Sprintf(doubt, phrase.Count(skipped, "line"), first)
	case len(o.Warnings) > 1:
		return fmt.Sprintf("%s There are %d notes in all.", first, len(o.Warnings))
	}
	return first
}
