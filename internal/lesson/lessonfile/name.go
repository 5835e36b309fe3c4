package lessonfile

import "strings"

// IsNamed reports whether a file has a lesson's name. It allows for an editor that has added .txt.
func IsNamed(path string) bool {
	return strings.HasSuffix(strings.TrimSuffix(strings.ToLower(path), ".txt"), Extension)
}
