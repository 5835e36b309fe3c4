// Package phrase words numbers and lists for users.
package phrase

import (
	"math"
	"strconv"
	"strings"
)

// Number writes a count with commas between thousands.
func Number(n int) string {
	digits := strconv.Itoa(n)
	for i := len(digits) - 3; i > 0 && digits[i-1] != '-'; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

// Count writes "1 move" or "2 moves".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return Number(n) + " " + noun + "s"
}

// Cost writes a cost with at most two decimals.
func Cost(cost float64) string { return strconv.FormatFloat(math.Round(cost*100)/100, 'f', -1, 64) }

// List writes "a, b and c", with the given conjunction.
func List(items []string, conjunction string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:len(items)-1], ", ") + " " + conjunction + " " + items[len(items)-1]
}

// Sentence gives a message a capital and a full stop.
func Sentence(message string) string {
	if message == "" {
		return ""
	}
	return strings.TrimSuffix(Capital(message), ".") + "."
}

// Capital gives text a capital first letter.
func Capital(text string) string {
	if text != "" && text[0] >= 'a' && text[0] <= 'z' {
		return string(text[0]-'a'+'A') + text[1:]
	}
	return text
}
