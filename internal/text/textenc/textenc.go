// Package textenc turns bytes into text. Text is UTF-8, or whatever its byte-order mark says.
package textenc

import (
	"bytes"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// String decodes data, with "\n" for every line ending. A byte that cannot be decoded reads as U+FFFD.
func String(data []byte) string {
	// These decoders replace what they cannot read, and never fail.
	decoded, _, _ := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
	return string(UnifyNewlines(decoded))
}

// NewReader decodes r into UTF-8 a piece at a time. It passes on any byte that is not valid UTF-8,
// so that the caller can tell such bytes apart, and it leaves line endings alone.
func NewReader(r io.Reader) io.Reader {
	return transform.NewReader(r, unicode.BOMOverride(transform.Nop))
}

// UnifyNewlines rewrites every line ending in text as "\n", in place. CR CR LF is one ending.
func UnifyNewlines(text []byte) []byte {
	length := bytes.IndexByte(text, '\r')
	if length < 0 {
		return text
	}
	returns := 0 // carriage returns that are not yet known to end lines of their own
	for _, b := range text[length:] {
		if b == '\r' {
			returns++
			continue
		}
		if b != '\n' {
			for range returns {
				text[length] = '\n'
				length++
			}
		}
		returns = 0
		text[length] = b
		length++
	}
	if returns > 0 {
		text[length] = '\n'
		length++
	}
	return text[:length]
}

// LooksBinary reports whether decoded text begins with too many control characters to be text.
func LooksBinary(text []byte) bool {
	const endOfFile = 0x1A // DOS ends a file with this, and terminal colours begin with the next
	sample := text[:min(len(text), 4096)]
	controls := 0
	for _, b := range sample {
		if b < '\t' || (b > '\r' && b < endOfFile) {
			controls++
		}
	}
	return controls > 1+len(sample)/100
}
