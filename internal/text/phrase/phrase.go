// Package phrase words numbers and lists for users.
package phrase

import (
	"math"
	"strconv"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

var english = message.NewPrinter(language.BritishEnglish)

// Number writes a count with commas between thousands.
func Number(n int) string { return english.Sprintf("%d", n) }

// Count writes "1 move" or "2 moves".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return Number(n) + " " + noun + "s"
}

// Cost writes a cost with at most two decimals.
func Cost(cost float64) string {
	rounded := math.Round(cost*100) / 100
	return strconv.FormatFloat(rounded, 'f', -1, 64)
}

// List writes "a, b and c", with the given conjunction.
func List(items []string, conjunction string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	last := len(items) - 1
	return strings.Join(items[:last], ", ") + " " + conjunction + " " + items[last]
}

// Sentence gives a message a capital and a full stop.
func Sentence(text string) string {
	if text == "" || strings.HasSuffix(text, "?") {
		return Capital(text)
	}
	return strings.TrimSuffix(Capital(text), ".") + "."
}

// Capital gives text a capital first letter.
func Capital(text string) string {
	if text != "" && text[0] >= 'a' && text[0] <= 'z' {
		return strings.ToUpper(text[:1]) + text[1:]
	}
	return text
}
