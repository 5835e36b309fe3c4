// Package textenc reads text however it was saved: UTF-8, UTF-16 or Windows-1252, with any line ending.
package textenc

import (
	"bytes"
	"encoding/binary"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// Decode calls put with each character of data. Each comes from at least one byte that is never
// read again, so put may write a byte a character over data as it goes.
func Decode(data []byte, put func(rune)) {
	var raw, cleaned rune // the last character beyond ASCII, as a drawing repeats a few
	emit := func(r rune) {
		if r >= utf8.RuneSelf {
			if r != raw {
				raw, cleaned = r, plain(r)
			}
			r = cleaned
		}
		if r >= 0 {
			put(r)
		}
	}
	switch order := utf16Order(data); {
	case order != nil:
		high := map[bool]int{true: 1}[order == binary.LittleEndian]
		unit := func(at int) rune { return rune(data[at+high])<<8 | rune(data[at+1-high]) }
		for at := 0; at+1 < len(data); at += 2 {
			r := unit(at)
			if utf16.IsSurrogate(r) && at+3 < len(data) {
				at += 2
				r = utf16.DecodeRune(r, unit(at))
			}
			emit(r)
		}
	case isUTF8(data):
		for at := 0; at < len(data); {
			r, size := utf8.DecodeRune(data[at:])
			at += size
			emit(r)
		}
	default:
		for _, b := range data {
			emit(charmap.Windows1252.DecodeByte(b))
		}
	}
}

// isUTF8 judges a big file by its beginning, if that has enough to go on.
func isUTF8(data []byte) bool {
	if line := bytes.LastIndexByte(data[:min(len(data), 1<<20)], '\n'); len(data) > 1<<20 && line > 0 && !IsASCII(data[:line]) {
		data = data[:line]
	}
	return bytes.HasPrefix(data, []byte("\uFEFF")) || utf8.Valid(data)
}

// plain turns unusual spaces, signs and line breaks into the usual ones, and invisible characters into -1.
func plain(r rune) rune {
	switch {
	case r == '\uFEFF', r >= '\u200B' && r <= '\u200F', r == '\u2060', r == '\uFE0E', r == '\uFE0F':
		return -1
	case r == '\u0085', r == '\u2028', r == '\u2029':
		return '\n'
	case r >= '！' && r <= '～': // as an East Asian keyboard types ASCII
		return r - '！' + '!'
	case r == '−':
		return '-'
	case unicode.IsSpace(r):
		return ' '
	}
	return r
}

// utf16Order goes by the byte-order mark or, without one, by how the line endings are spelled.
func utf16Order(data []byte) binary.ByteOrder {
	sample := data[:min(len(data), 1<<16)]
	for _, order := range []binary.ByteOrder{binary.LittleEndian, binary.BigEndian} {
		ascii, endings := 0, 0
		for at := 0; at+1 < len(sample); at += 2 {
			switch unit := order.Uint16(sample[at:]); {
			case at == 0 && unit == 0xFEFF:
				return order
			case unit == '\n' || unit == '\r':
				endings++
			case unit >= ' ' && unit < utf8.RuneSelf:
				ascii++
			}
		}
		if endings > 1 || 2*(ascii+endings) == len(sample) && ascii > 0 {
			return order
		}
	}
	return nil
}

// IsASCII reports whether data is text that needs no decoding.
func IsASCII(data []byte) bool {
	if utf16Order(data) != nil {
		return false
	}
	var seen uint64
	for ; len(data) >= 8; data = data[8:] {
		seen |= binary.LittleEndian.Uint64(data)
	}
	for _, b := range data {
		seen |= uint64(b)
	}
	return seen&0x8080808080808080 == 0
}

// UnifyNewlines rewrites every line ending in text as "\n", in place. CR CR LF is one ending.
func UnifyNewlines(text []byte) []byte {
	first := bytes.IndexByte(text, '\r')
	if first < 0 {
		return text
	}
	length, returns := first, 0
	for _, b := range text[first:] {
		if b == '\r' {
			returns++
			continue
		}
		for ; returns > 0 && b != '\n'; returns-- {
			text[length] = '\n'
			length++
		}
		text[length], returns = b, 0
		length++
	}
	if returns > 0 {
		text[length] = '\n'
		length++
	}
	return text[:length]
}

// String decodes data, with "\n" for every line ending.
func String(data []byte) string {
	out := make([]byte, 0, len(data))
	Decode(data, func(r rune) { out = utf8.AppendRune(out, r) })
	return string(UnifyNewlines(out))
}

// LooksBinary reports whether decoded text begins with too many control characters to be text.
func LooksBinary(text []byte) bool {
	sample, controls := text[:min(len(text), 4096)], 0
	for _, b := range sample {
		if b < '\t' || b > '\r' && b < 0x1A {
			controls++
		}
	}
	return controls > 1+len(sample)/100
}
