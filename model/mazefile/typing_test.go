package mazefile_test

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"findapath/model/mazefile"
)

// encoded leaves a text alone if the encoding lacks one of its characters.
func encoded(e encoding.Encoding) func(string) string {
	return func(text string) string {
		out, err := e.NewEncoder().String(text)
		if err != nil {
			return text
		}
		return out
	}
}

func replacing(old, with string) func(string) string {
	return func(text string) string { return strings.ReplaceAll(text, old, with) }
}

func afterLine(n int, extra string) func(string) string {
	return func(text string) string {
		lines := strings.SplitAfter(text, "\n")
		at := min(n, len(lines)-1)
		return strings.Join(lines[:at], "") + extra + strings.Join(lines[at:], "")
	}
}

func indented(by string) func(string) string {
	return func(text string) string { return by + strings.ReplaceAll(text, "\n", "\n"+by) }
}

var habits = map[string]func(string) string{
	"a BOM":               afterLine(0, "\uFEFF"),
	"UTF-16LE":            encoded(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)),
	"UTF-16BE":            encoded(unicode.UTF16(unicode.BigEndian, unicode.UseBOM)),
	"Windows-1252":        withWindows1252("Labyrinthe de Zoé\n", 0),
	"CRLF":                replacing("\n", "\r\n"),
	"CR":                  replacing("\n", "\r"),
	"CR CR LF":            replacing("\n", "\r\r\n"),
	"no last newline":     func(text string) string { return strings.TrimSuffix(text, "\n") },
	"a DOS end of file":   afterLine(99, "\x1A"),
	"a title":             afterLine(0, "Maze 3, for week 2\n"),
	"a short title":       afterLine(0, "Test\n\n"),
	"an underlined title": afterLine(0, "Lab maze\n========\n"),
	"a banner":            afterLine(0, "****************\n* My best maze *\n****************\n"),
	"a boxed title":       afterLine(0, "+---------+\n| My maze |\n+---------+\n\n"),
	"a footer":            afterLine(99, "\n-------------------\nMade by a teacher\n"),
	"a comment above":     afterLine(0, "# the first one\n"),
	"a comment inside":    afterLine(2, "// halfway\n"),
	"a hash comment":      afterLine(2, "# halfway down\n"),
	"an empty row":        afterLine(2, "\n"),
	"empty rows around":   func(text string) string { return "\n\n" + text + "\n \n" },
	"double spacing":      replacing("\n", "\n\n"),
	"indentation":         indented("    "),
	"trailing spaces":     replacing("\n", "  \n"),
	"one trailing space":  func(text string) string { return strings.Replace(text, "\n", " \n", 1) },
	"no-break spaces":     replacing(" ", "\u00A0"),
	"upper case":          strings.ToUpper,
	"lower case":          strings.ToLower,
}

func TestEveryWayOfSavingOrTypingGivesTheSameMaze(t *testing.T) {
	for _, c := range clean {
		for habit, change := range habits {
			if got := outcome(change(c.text), mazefile.Options{}); got != c.want {
				t.Errorf("%s with %s: %s", c.name, habit, got)
			}
		}
		if got := outcome(indented("\t")(c.text), mazefile.Options{}); got != c.want {
			t.Errorf("%s indented by tabs: %s", c.name, got)
		}
	}
}
