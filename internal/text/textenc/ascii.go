package textenc

import (
	"slices"
	"unicode"
)

// IsASCII reports whether data has no character beyond ASCII.
func IsASCII(data []byte) bool {
	return !slices.ContainsFunc(data, func(b byte) bool { return b > unicode.MaxASCII })
}
