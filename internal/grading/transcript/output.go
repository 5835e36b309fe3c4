package transcript

import (
	"io"
	"strings"
	"unicode"
	"unicode/utf8"

	"findapath/internal/text/textenc"
	"findapath/model"
)

// MaxBytes is how much of an output is read for the smallest maze.
const MaxBytes = 8 << 20

// MaxBytesFor is how much is read for a maze. It leaves room for a path through every cell of the largest.
func MaxBytesFor(m *model.Maze) int {
	const bytesPerCell, most = 64, 256 << 20
	return min(MaxBytes+bytesPerCell*m.Rows()*m.Cols(), most)
}

// Output is what a program printed, decoded.
type Output struct {
	Text  string
	IsCut bool // there was more than could be read
}

// ReadOutput reads at most so many bytes.
func ReadOutput(r io.Reader, limit int) (Output, error) {
	data, err := io.ReadAll(io.LimitReader(r, int64(limit)+1))
	text := textenc.Fold(textenc.String(data[:min(len(data), limit)]))
	isCut := len(data) > limit
	if isCut {
		text = text[:strings.LastIndexAny(text, "\n)]")+1] // half a number would read as another cell
	}
	return Output{Text: text, IsCut: isCut}, err
}

const adviceUTF8 = "Save it as UTF-8, and check it again."

// whyNotText is empty for text. It allows for the zero bytes of a C program that prints an array it has not filled.
func whyNotText(text string) string {
	sample := text[:min(len(text), 4096)]
	sample = strings.NewReplacer("\a", "", backspace, "").Replace(sample) // a terminal's bell, and its animations
	pieces := strings.FieldsFunc(sample, func(r rune) bool { return r == 0 })
	withoutZeros := strings.Join(pieces, "")
	switch {
	case textenc.LooksBinary([]byte(withoutZeros)):
		return "This is not text. Hand in what the program prints, not the program. If it is text: " + adviceUTF8
	case len(pieces) > 1 && 2*len(pieces) > len(withoutZeros):
		return "The output is not UTF-8: it has a zero byte beside each letter, as UTF-16 has. " + adviceUTF8
	}
	return ""
}

// Printable makes a line of output fit to be shown.
func Printable(line string) string {
	line = strings.ReplaceAll(withoutTerminalCodes(line), "\t", "    ")
	return strings.Map(func(r rune) rune {
		isJoiner := r == '\u200C' || r == '\u200D' // as in Persian and Indian names, and in emoji
		if !unicode.IsGraphic(r) && !isJoiner {
			return '?'
		}
		return r
	}, line)
}

// excerpt is the beginning of a line, fit to be put in a message.
func excerpt(line string) string {
	const longest = 120
	line = strings.TrimSpace(line)
	if len(line) > longest {
		line = strings.ToValidUTF8(line[:longest], "") + "…"
	}
	return Printable(line)
}

const (
	escape    = "\x1b"
	backspace = "\b"
)

// withoutTerminalCodes takes out colours, and codes that clear the screen or move the cursor.
func withoutTerminalCodes(text string) string { return withoutBackspaces(withoutEscapes(text)) }

// withoutBackspaces takes out what each backspace goes back over, as the program means to overwrite it.
func withoutBackspaces(text string) string {
	if !strings.Contains(text, backspace) {
		return text
	}
	kept := make([]byte, 0, len(text))
	for _, b := range []byte(text) {
		if b != backspace[0] {
			kept = append(kept, b)
			continue
		}
		last, size := utf8.DecodeLastRune(kept)
		if last != '\n' {
			kept = kept[:len(kept)-size]
		}
	}
	return string(kept)
}

func withoutEscapes(text string) string {
	if !strings.Contains(text, escape) {
		return text
	}
	var plain strings.Builder
	for {
		before, code, hasCode := strings.Cut(text, escape)
		plain.WriteString(before)
		if !hasCode {
			return plain.String()
		}
		text = afterTerminalCode(code)
	}
}

// afterTerminalCode skips what follows an escape: a bracket and its parameters, if any, and then one letter.
func afterTerminalCode(code string) string {
	if strings.HasPrefix(code, "[") {
		code = strings.TrimLeft(code[1:], "0123456789;:?")
	} else {
		code = strings.TrimPrefix(code, "(")
	}
	if isLetter(byteAt(code, 0)) {
		return code[1:]
	}
	return code
}
