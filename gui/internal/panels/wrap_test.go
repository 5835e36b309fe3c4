package panels

import (
	"strings"
	"testing"
	"unicode/utf8"
)

func TestWrappingKeepsEveryLetterWhole(t *testing.T) {
	for indent := range 8 {
		line := strings.Repeat("x", indent) + strings.Repeat("1,1→", 30)
		joined := ""
		for _, row := range wrap([]string{line}, 36) {
			if !utf8.ValidString(row.text) || utf8.RuneCountInString(row.text) > 36 {
				t.Fatalf("a row is %q", row.text)
			}
			joined += row.text
		}
		if joined != line {
			t.Errorf("%q became %q", line, joined)
		}
	}
}
