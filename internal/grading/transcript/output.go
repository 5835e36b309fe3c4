package transcript

import (
	"io"
	"regexp"
	"strings"
	"unicode"

	"findapath/internal/text/textenc"
)

// MaxBytes is how much of an output is read.
const MaxBytes = 8 << 20

// Output is what a program printed, decoded.
type Output struct {
	Text  string
	IsCut bool // there was more than MaxBytes
}

// ReadOutput reads at most MaxBytes.
func ReadOutput(r io.Reader) (Output, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxBytes+1))
	text := textenc.Fold(textenc.String(data[:min(len(data), MaxBytes)]))
	isCut := len(data) > MaxBytes
	if isCut {
		text = text[:strings.LastIndexAny(text, "\n)]")+1] // half a number would read as another cell
	}
	return Output{Text: text, IsCut: isCut}, err
}

// isBinary allows for the zero bytes of a C program that prints an array it has not filled.
func isBinary(text string) bool {
	return textenc.LooksBinary([]byte(strings.ReplaceAll(text[:min(len(text), 4096)], "\x00", "")))
}

// Printable makes a line of output fit to be shown.
func Printable(line string) string {
	line = strings.ReplaceAll(withoutTerminalCodes(line), "\t", "    ")
	return strings.Map(func(r rune) rune {
		if !unicode.IsGraphic(r) {
			return '?'
		}
		return r
	}, line)
}

var terminalCodes = regexp.MustCompile("\x1b\\[[0-9;?]*[A-Za-z]")

func withoutTerminalCodes(line string) string {
	if !strings.Contains(line, "\x1b") {
		return line
	}
	return terminalCodes.ReplaceAllString(line, "")
}
