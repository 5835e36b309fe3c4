// Package seed reads a seed as people type it: a decimal number, or a word such as a student's login.
package seed

import (
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Parse returns the number that a seed stands for. A word gives the same number in every release,
// whatever its letter case.
func Parse(text string) (uint64, error) {
	text = strings.ToLower(norm.NFKC.String(strings.TrimSpace(text)))
	number, err := strconv.ParseUint(text, 10, 64)
	switch {
	case err == nil:
		return number, nil
	case text == "":
		return 0, errors.New("the seed is empty: give a whole number or a word")
	case !strings.ContainsFunc(text, unicode.IsLetter):
		return 0, fmt.Errorf("the seed %q must be a word, or a whole number of at most 19 digits", text)
	case isInAnotherBase(text):
		// As a word it would quietly give another maze than the number that was meant.
		return 0, fmt.Errorf("the seed %q must be written in decimal", text)
	}
	hash := sha256.Sum256([]byte(text))
	return uint64(binary.BigEndian.Uint32(hash[:])), nil // short enough to read out, and exact in any JSON reader
}

func isInAnotherBase(text string) bool {
	_, err := strconv.ParseUint(text, 0, 64)
	return err == nil
}
