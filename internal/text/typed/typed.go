// Package typed reads what people type into the one-line fields of a form, and writes it back.
// Each reader takes an empty field for the zero value, and is told what to call the field in an error.
package typed

import (
	"encoding/csv"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"unicode"
)

// Whole reads a number that is 0 or more.
func Whole(text, what string) (int, error) {
	text = strings.TrimSpace(text)
	if text == "" {
		return 0, nil
	}
	number, err := strconv.Atoi(text)
	if err != nil || number < 0 {
		return 0, fmt.Errorf("%s must be a whole number", what)
	}
	return number, nil
}

// Amount reads a number that is 0 or more. It may have a decimal point or a decimal comma.
func Amount(text, what string) (float64, error) {
	text = strings.TrimSpace(text)
	if text == "" {
		return 0, nil
	}
	_, afterComma, _ := strings.Cut(text, ",")
	mayBeThousands := len(afterComma) == 3
	amount, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	if err != nil || mayBeThousands || amount < 0 || math.IsInf(amount, 0) || math.IsNaN(amount) {
		return 0, fmt.Errorf("%s must be a number, such as 2 or 0.5", what)
	}
	return amount, nil
}

// AmountText is the inverse of Amount.
func AmountText(amount float64) string { return strconv.FormatFloat(amount, 'f', -1, 64) }

var rangePattern = regexp.MustCompile(`(?i)^\[?\s*(\d{1,9})(?:\s*(?:to|-|–|\.\.|,\s|\s)\s*(\d{1,9}))?\s*\]?$`)

// Range reads the least and the most, or one number that is both.
func Range(text, what string) ([]int, error) {
	text = strings.TrimSpace(text)
	if text == "" {
		return nil, nil
	}
	parts := rangePattern.FindStringSubmatch(text)
	if parts == nil {
		return nil, fmt.Errorf("%s must be one number, or two such as 1 to 20", what)
	}
	least, _ := strconv.Atoi(parts[1]) // the pattern has seen to the digits
	most, err := strconv.Atoi(parts[2])
	if err != nil {
		most = least
	}
	return []int{least, most}, nil
}

// RangeText is the inverse of Range.
func RangeText(limits []int) string {
	switch {
	case len(limits) != 2:
		return ""
	case limits[0] == limits[1]:
		return strconv.Itoa(limits[0])
	}
	return fmt.Sprintf("%d to %d", limits[0], limits[1])
}

// Words splits a command at its spaces, but for those in double quotes. It is no shell: a backslash is itself.
func Words(text, what string) ([]string, error) {
	text = strings.TrimSpace(text)
	if text == "" {
		return nil, nil
	}
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma = ' '
	reader.TrimLeadingSpace = true
	reader.FieldsPerRecord = -1
	lines, err := reader.ReadAll()
	if err != nil || len(lines) != 1 {
		return nil, fmt.Errorf(`%s must be one line, with any "quotes" round whole words`, what)
	}
	return lines[0], nil
}

// WordsText is the inverse of Words.
func WordsText(words []string) string {
	var quoted []string
	for _, word := range words {
		if word == "" || strings.Contains(word, `"`) || strings.ContainsFunc(word, unicode.IsSpace) {
			word = `"` + strings.ReplaceAll(word, `"`, `""`) + `"`
		}
		quoted = append(quoted, word)
	}
	return strings.Join(quoted, " ")
}

var (
	escape   = strings.NewReplacer(`\`, `\\`, "\n", `\n`, "\r", `\r`, "\t", `\t`)
	unescape = strings.NewReplacer(`\\`, `\`, `\n`, "\n", `\r`, "\r", `\t`, "\t")
)

// OnOneLine writes line breaks and tabs as C does.
func OnOneLine(text string) string { return escape.Replace(text) }

// WithLineBreaks is the inverse of OnOneLine.
func WithLineBreaks(text string) string { return unescape.Replace(text) }
