package assignment

import (
	"io"

	"github.com/BurntSushi/toml"
)

// Write writes an assignment in the newest version, without the keys that have their defaults.
func Write(w io.Writer, a Assignment) error {
	a.Version = Version
	encoder := toml.NewEncoder(w)
	encoder.Indent = ""
	return encoder.Encode(a)
}
