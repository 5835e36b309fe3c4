// Package textenc reads text however it was saved: UTF-8, UTF-16 or Windows-1252, with any line ending.
package textenc

import (
	"bytes"
	"encoding/binary"
	"iter"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// Runes yields the characters of data. Each comes from at least one byte that is never read again,
// so a caller may write a byte a character over data as it goes.
func Runes(data []byte) iter.Seq[rune] {
	order, isUTF8 := utf16Order(data), utf8.Valid(data) || bytes.HasPrefix(data, []byte("\uFEFF"))
	return func(yield func(rune) bool) {
		for at := 0; at < len(data); {
			r, size := rune(data[at]), 1
			switch {
			case order != nil:
				r, size = decodeUTF16(data[at:], order)
			case r < utf8.RuneSelf:
			case isUTF8:
				r, size = utf8.DecodeRune(data[at:])
			default:
				r = charmap.Windows1252.DecodeByte(data[at])
			}
			at += size
			if r >= utf8.RuneSelf {
				if r = plain(r); r < 0 {
					continue
				}
			}
			if !yield(r) {
				return
			}
		}
	}
}

// plain turns unusual spaces and line breaks into the usual ones, and invisible characters into -1.
func plain(r rune) rune {
	switch {
	case r == '\uFEFF', r >= '\u200B' && r <= '\u200F', r == '\u2060', r == '\uFE0E', r == '\uFE0F':
		return -1
	case r == '\u0085', r == '\u2028', r == '\u2029':
		return '\n'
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

func decodeUTF16(data []byte, order binary.ByteOrder) (rune, int) {
	if len(data) < 2 {
		return '\n', 1
	}
	r := rune(order.Uint16(data))
	if utf16.IsSurrogate(r) && len(data) >= 4 {
		return utf16.DecodeRune(r, rune(order.Uint16(data[2:]))), 4
	}
	return r, 2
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
	out, rest := text[:first], text[first:]
	for len(rest) > 0 {
		returns := len(rest) - len(bytes.TrimLeft(rest, "\r"))
		rest = rest[returns:]
		if len(rest) == 0 || rest[0] != '\n' {
			for range returns {
				out = append(out, '\n')
			}
		}
		next := bytes.IndexByte(rest, '\r')
		if next < 0 {
			next = len(rest)
		}
		out, rest = append(out, rest[:next]...), rest[next:]
	}
	return out
}

// String decodes data, with "\n" for every line ending.
func String(data []byte) string {
	out := make([]byte, 0, len(data))
	for r := range Runes(data) {
		out = utf8.AppendRune(out, r)
	}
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
