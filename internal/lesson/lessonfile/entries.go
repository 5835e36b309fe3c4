package lessonfile

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"findapath/internal/text/phrase"
)

// The keys of the format.
const (
	lessonKey  = "lesson"
	titleKey   = "title"
	sceneKey   = "scene"
	textKey    = "text"
	doKey      = "do"
	mazeKey    = "maze"
	searchKey  = "search"
	compareKey = "compare"
	overlayKey = "overlay"
	stepKey    = "step"
	untilKey   = "until"
	askKey     = "ask"
	goalKey    = "goal"
	changesKey = "changes"

	diagonalWord = "diagonal"
)

var keys = []string{
	lessonKey, titleKey, sceneKey, textKey, doKey, mazeKey, searchKey, compareKey, overlayKey, stepKey,
	untilKey, askKey, goalKey, changesKey,
}

// entry is a line such as "step: 4", and the lines that go on from it.
type entry struct {
	line  int
	key   string
	lines []string // the first is what follows the colon
}

// value is the entry as one line.
func (e entry) value() string { return strings.Join(strings.Fields(strings.Join(e.lines, " ")), " ") }

// fault gives an error the entry's line. It is nil if the error is.
func (e entry) fault(err error) error {
	if err == nil {
		return nil
	}
	return &Error{Line: e.line, Message: err.Error()}
}

var lineBreaks = strings.NewReplacer("\r\n", "\n", "\r", "\n")

func entriesIn(text string) ([]entry, error) {
	var entries []entry
	number := 0
	for line := range strings.SplitSeq(lineBreaks.Replace(text), "\n") {
		number++
		if strings.ContainsAny(line, "\x00\uFFFD") {
			return nil, &Error{Line: number, Message: "this is not UTF-8 text; save the file as UTF-8"}
		}
		content := strings.TrimSpace(line)
		key, value, hasColon := strings.Cut(content, ":")
		key = strings.ToLower(strings.TrimSpace(key))
		isIndented := strings.IndexFunc(line, unicode.IsSpace) == 0
		isKey := hasColon && slices.Contains(keys, key)
		last := len(entries) - 1
		switch {
		case isKey && (!isIndented || last < 0):
			entries = append(entries, entry{line: number, key: key, lines: []string{strings.TrimSpace(value)}})
		case last < 0: // such as a remark above the lesson
		case isKey && entries[last].key != mazeKey:
			const indented = "%q must be at the very beginning of its line"
			return nil, &Error{Line: number, Message: fmt.Sprintf(indented, key+":")}
		case content == "" || isIndented || entries[last].key == mazeKey && !hasColon:
			entries[last].lines = append(entries[last].lines, content)
		default:
			const unknown = "a line must begin with a space, or with %s and a colon"
			return nil, &Error{Line: number, Message: fmt.Sprintf(unknown, phrase.List(keys[2:], "or"))}
		}
	}
	return entries, nil
}
