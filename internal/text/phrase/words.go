package phrase

import (
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// Words splits text into words and numbers, in lower case and without accents.
func Words(text string) []string {
	var spread strings.Builder
	wasDigit := false
	for _, letter := range cases.Fold().String(norm.NFD.String(text)) {
		if unicode.Is(unicode.Mn, letter) {
			continue
		}
		isInAWord := unicode.IsLetter(letter) || unicode.IsDigit(letter)
		if !isInAWord || unicode.IsDigit(letter) != wasDigit {
			spread.WriteByte(' ')
		}
		if isInAWord {
			spread.WriteRune(letter)
		}
		wasDigit = unicode.IsDigit(letter)
	}
	return strings.Fields(spread.String())
}
