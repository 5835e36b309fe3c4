//go:build unix

package building

const executableSuffix = ""

// A script, an ELF file, and macOS's plain and universal files.
var executableBeginnings = []string{"#!", "\x7fELF", "\xcf\xfa\xed\xfe", "\xca\xfe\xba\xbe"}
