// Package chars classifies the characters of a maze file, which are held as one byte each.
// The standard library would take such bytes for UTF-8.
package chars

import (
	"bytes"
	"strings"
)

const caseBit = 'a' - 'A'

// IsSpace reports whether b is white space.
func IsSpace(b byte) bool { return b == ' ' || (b >= '\t' && b <= '\r') }

// IsDigit reports whether b is 0 to 9.
func IsDigit(b byte) bool { return b >= '0' && b <= '9' }

// IsLetter reports whether b is A to Z, in either case.
func IsLetter(b byte) bool {
	lower := b | caseBit
	return lower >= 'a' && lower <= 'z'
}

// Lower puts A to Z in lower case.
func Lower(b byte) byte {
	if IsLetter(b) {
		return b | caseBit
	}
	return b
}

// Upper puts a to z in upper case.
func Upper(b byte) byte {
	if IsLetter(b) {
		return b &^ caseBit
	}
	return b
}

// Among reports whether b is one of the characters of set.
func Among(b byte, set string) bool { return strings.IndexByte(set, b) >= 0 }

// Contains reports whether line has b in it.
func Contains(line []byte, b byte) bool { return bytes.IndexByte(line, b) >= 0 }

// Count is how often b occurs in line.
func Count(line []byte, b byte) int { return bytes.Count(line, []byte{b}) }

// Head is the first n characters of line, or all of a shorter one.
func Head(line []byte, n int) []byte { return line[:min(len(line), n)] }

// TrimLeft drops the white space that begins a line.
func TrimLeft(line []byte) []byte {
	for len(line) > 0 && IsSpace(line[0]) {
		line = line[1:]
	}
	return line
}

// TrimRight drops the white space that ends a line.
func TrimRight(line []byte) []byte {
	for len(line) > 0 && IsSpace(line[len(line)-1]) {
		line = line[:len(line)-1]
	}
	return line
}

// Trim drops the white space around a line.
func Trim(line []byte) []byte { return TrimLeft(TrimRight(line)) }

// Indent is how much white space begins a line.
func Indent(line []byte) int { return len(line) - len(TrimLeft(line)) }

// IsComment reports whether a line begins as a comment does in some programming language.
func IsComment(line []byte) bool {
	line = bytes.TrimLeft(line, " \t\"")
	if len(line) == 0 {
		return false
	}
	return Among(line[0], "#/;%!") || bytes.HasPrefix(line, []byte("--"))
}
