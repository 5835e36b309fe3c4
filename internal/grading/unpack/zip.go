package unpack

import (
	"archive/zip"
	"encoding/binary"
	"errors"
	"io"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/unicode/norm"
)

// MaxIndex is the room for the list of names in one program's zip. It holds some 60,000, most of which may be clutter.
const MaxIndex = 8 << 20

var (
	errLongIndex = errors.New("it lists too many files")
	errPassword  = errors.New("it is locked with a password")
)

// InZip lists a zip without unpacking it. It gives up once it has read maxIndex bytes of names.
func InZip(content io.ReaderAt, size, maxIndex int64) ([]File, error) {
	meter := &meteredReader{content: content, left: maxIndex, isOn: true}
	archive, err := zip.NewReader(meter, size)
	if errors.Is(err, zip.ErrFormat) || errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF) {
		return nil, errors.New("it is not a zip, or is not whole")
	}
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, err
	}
	meter.isOn = false

	files := make([]File, 0, len(archive.File))
	for _, entry := range archive.File {
		file := zipped(entry)
		if file.Name != "" {
			files = append(files, file)
		}
	}
	return files, nil
}

func zipped(entry *zip.File) File {
	entry.Name = strings.ReplaceAll(nameInUnicode(entry), `\`, "/") // some zips from Windows have backslashes
	file := File{
		Name: tidyName(entry.Name),
		Size: int64(min(entry.UncompressedSize64, math.MaxInt64)),
		Mode: entry.Mode(),
		Open: entry.Open,
	}
	const lockedFlag = 1
	if entry.Flags&lockedFlag != 0 {
		file.Open = func() (io.ReadCloser, error) { return nil, errPassword }
	}
	return file
}

// nameInUnicode follows the zip format: a name is in UTF-8, or has a UTF-8 twin in an extra field, or is in CP437.
func nameInUnicode(entry *zip.File) string {
	const unicodePathField, beforeName = 0x7075, 5
	extra := entry.Extra
	for len(extra) >= 4 {
		kind := binary.LittleEndian.Uint16(extra)
		end := min(4+int(binary.LittleEndian.Uint16(extra[2:])), len(extra))
		field := extra[4:end]
		if kind == unicodePathField && len(field) > beforeName && utf8.Valid(field[beforeName:]) {
			return string(field[beforeName:])
		}
		extra = extra[end:]
	}
	if utf8.ValidString(entry.Name) {
		return entry.Name
	}
	name, _ := charmap.CodePage437.NewDecoder().String(entry.Name) // every byte has a meaning
	return name
}

// tidyName drops the parts of a path that say nothing, but keeps those that lead outside, for Escapes to find.
// It composes accents, as source code does and macOS does not.
func tidyName(name string) string {
	parts := slices.DeleteFunc(strings.Split(name, "/"), func(part string) bool { return part == "" || part == "." })
	tidy := norm.NFC.String(strings.Join(parts, "/"))
	if strings.HasPrefix(name, "/") && tidy != "" {
		return "/" + tidy
	}
	return tidy
}

// meteredReader stops archive/zip, which keeps every name in memory, from reading an endless list of them.
type meteredReader struct {
	content io.ReaderAt
	left    int64
	isOn    bool
}

func (m *meteredReader) ReadAt(buffer []byte, offset int64) (int, error) {
	if m.isOn {
		m.left -= int64(len(buffer))
		if m.left < 0 {
			return 0, errLongIndex
		}
	}
	return m.content.ReadAt(buffer, offset)
}
