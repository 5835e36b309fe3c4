// Package storedpath lets JSON hold a path that is not UTF-8, which it would otherwise turn into another path.
package storedpath

import (
	"net/url"
	"strings"
	"unicode/utf8"
)

// escaped begins no whole path on any system.
const escaped = "escaped:"

// Encode leaves an ordinary path as it is.
func Encode(path string) string {
	if utf8.ValidString(path) {
		return path
	}
	return escaped + url.PathEscape(path)
}

// Decode is the inverse of Encode.
func Decode(stored string) string {
	rest, isEscaped := strings.CutPrefix(stored, escaped)
	path, err := url.PathUnescape(rest)
	if !isEscaped || err != nil {
		return stored
	}
	return path
}
