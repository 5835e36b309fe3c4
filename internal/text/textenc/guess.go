package textenc

import (
	"bytes"
	"encoding/binary"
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
				raw, cleaned = r, FoldRune(r)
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
